"""The sample fight."""

from dataclasses import replace

from rules.engine.game import AnyGame, Creature, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.open_adventure.kinds import HERO
from rules.games.open_adventure.local import Challenge, Local
from rules.games.open_adventure.sample_map import MAP
from rules.games.open_adventure.sheet import Sheet
from rules.games.open_adventure.world import World

PARTY = {
    "Oda Ironside": Point(7, 6),
    "Pip Tallow": Point(7, 8),
    "Brother Ansel": Point(6, 7),
    "Yeva Quill": Point(5, 6),
}


def weir(game: AnyGame) -> Sample[Sheet, World, Local]:
    return Sample(
        id="weir",
        title="The Wreckers' Weir",
        plan=MAP,
        opening=(
            "The barge is holed and hard aground on the weir. Out of the reeds come the "
            "wreckers, and something long is moving in the sluice."
        ),
        cast=[
            *(
                Role(Creature(name, game.content.get(HERO, name).copy()), Side.PARTY, at)
                for name, at in PARTY.items()
            ),
            Role(game.creature("wrecker"), Side.FOE, Point(11, 5)),
            Role(replace(game.creature("wrecker"), name="Wrecker 2"), Side.FOE, Point(12, 8)),
            Role(game.creature("false-light-keeper"), Side.FOE, Point(16, 10)),
            Role(game.creature("sluice-eel"), Side.FOE, Point(10, 11)),
            Role(game.creature("mother-pitch"), Side.FOE, Point(15, 6)),
        ],
        local=Local(
            challenges=[
                Challenge("The flooding barge", points=8, maximum=8, difficulty=4, escalation=2),
                Challenge("The sluice gate", points=6, maximum=6, difficulty=5),
            ]
        ),
    )
