"""What a Spellcaster can do beside the spells on their sheet."""

from rules.engine.actions import Automation
from rules.games.open_adventure import training
from rules.games.open_adventure.local import Cost
from rules.games.open_adventure.procedures import casting

ACTIONS = (
    casting.Cast(
        id=training.CASTING,
        name="Spellcasting",
        summary="Make up a spell. The GM adds range and strangeness to the task's difficulty.",
        automation=Automation.RULING,
    ),
    casting.EndSpell(
        id="end_spell",
        name="End a Spell",
        summary="Stop maintaining a spell, and lose its Drawback.",
        cost=Cost.FREE,
    ),
)
