"""The sample fight, which is our own."""

from dataclasses import replace

from rules.engine import origins
from rules.engine.game import AnyGame, Creature, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.break_rpg.creation import talented
from rules.games.break_rpg.kinds import CALLING
from rules.games.break_rpg.local import Local
from rules.games.break_rpg.sample_map import MAP
from rules.games.break_rpg.sheet import Aptitude, Sheet
from rules.games.break_rpg.world import World


def lantern_bridge(game: AnyGame) -> Sample[Sheet, World, Local]:
    def hero(name: str, calling: str, talent: Aptitude, at: Point) -> Role[Sheet]:
        origins.give(game, sheet := talented(2, talent), game.content.get(CALLING, calling))
        return Role(Creature(name, sheet), Side.PARTY, at)

    captain = replace(game.creature("bandit-captain"), name="Captain Marrow")
    return Sample(
        id="lantern_bridge",
        title="The Toll at Lantern Bridge",
        plan=MAP,
        opening="Bandits have chained off Lantern Bridge, and today's toll is everything you "
        "carry. Their captain whistles, and a hound made of glass gets to its feet.",
        cast=(
            hero("Brannoch Kettle", "vanguard", Aptitude.STRENGTH, Point(8, 6)),
            hero("Sable Quill", "duelist", Aptitude.DEXTERITY, Point(8, 8)),
            hero("Pim Thistledown", "stalker", Aptitude.DEXTERITY, Point(5, 9)),
            hero("Oriel of the Moths", "mystic", Aptitude.INSIGHT, Point(5, 5)),
            Role(captain, Side.FOE, Point(12, 7)),
            Role(game.creature("toll-bandit"), Side.FOE, Point(11, 5)),
            Role(game.creature("glass-hound"), Side.FOE, Point(14, 9)),
            Role(game.creature("reed-slinger"), Side.FOE, Point(15, 4)),
        ),
    )
