"""The sample fight, which is our own."""

from rules.engine import origins
from rules.engine.game import AnyGame, Creature, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.action_points.creation import CALLING
from rules.games.action_points.local import Ground, Local, Lock
from rules.games.action_points.sample_map import MAP
from rules.games.action_points.sheet import Cover, Hiding, Sheet
from rules.games.action_points.world import World


def playhouse(game: AnyGame) -> Sample[Sheet, World, Local]:
    def hero(name: str, calling: str, notes: str, at: Point) -> Role[Sheet]:
        origins.give(game, sheet := Sheet(notes=notes), game.content.get(CALLING, calling))
        return Role(Creature(name, sheet), Side.PARTY, at)

    archer = game.creature("trick-archer")
    archer.sheet.hiding = Hiding(44, Cover.FOLIAGE)
    return Sample(
        id="toll_bridge",
        title="Last night at the Gilded Lark",
        plan=MAP,
        opening="The playhouse has closed owing you a season's wages, and you have come for the "
        "cash box. The leading man has come too, in his third-act armor, and the painted forest "
        "is moving.",
        cast=(
            hero("Berrin", "soldier", "Kept the door, and never once saw the ending.", Point(8, 6)),
            hero("Ysolde", "surgeon", "Hauled scenery by billhook, and set bones.", Point(7, 8)),
            hero("Tamsin", "hunter", "Shot the apple nightly. Counts her arrows.", Point(3, 4)),
            hero("Corvin", "burglar", "Sold the same front seat to eleven people.", Point(4, 10)),
            Role(game.creature("rusted-knight"), Side.FOE, Point(9, 6)),
            Role(game.creature("stage-carpenter"), Side.FOE, Point(8, 9)),
            Role(game.creature("performing-baboon"), Side.FOE, Point(5, 11)),
            Role(game.creature("fire-eater"), Side.FOE, Point(11, 3)),
            Role(archer, Side.FOE, Point(13, 11), hidden=True),
        ),
        local=Local(
            ground=Ground(old_house=True),
            locks=[Lock("Manager's door", 40, door=True), Lock("Cash box", 52)],
        ),
    )
