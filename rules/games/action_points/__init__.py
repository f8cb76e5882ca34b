"""Action Points: 3d20 plus a modifier, and one pool of points for turns and interrupts alike."""

from rules.games.action_points.game import ActionPoints

GAME = ActionPoints()
