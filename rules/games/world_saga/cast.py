"""The two samples, which are our own."""

from dataclasses import replace

from rules.engine.game import AnyGame, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.world_saga.local import Journey, Land, Local
from rules.games.world_saga.sample_map import MAP
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.terms import Mode
from rules.games.world_saga.world import Stores, World

PLACES = {"isaure": (8, 6), "bram": (8, 8), "granny-osk": (8, 7), "teasel": (4, 7)}


def samples(game: AnyGame) -> tuple[Sample[Sheet, World, Local], ...]:
    made = game.creature
    party = [Role(made(name), Side.PARTY, Point(*at)) for name, at in PLACES.items()]
    return (
        Sample(
            id="heron_ford",
            title="The Winter Grain",
            plan=MAP,
            opening="A man in a stolen chain of office is carting off the village's winter grain, "
            "and the party has just walked into the barn. Isaure has already drawn her rapier, "
            "and Granny Osk is waiting for someone to come close.",
            cast=(
                *party,
                Role(made("false-bailiff"), Side.FOE, Point(12, 7)),
                Role(made("sack-hauler"), Side.FOE, Point(11, 5)),
                Role(replace(made("sack-hauler"), name="Sack Hauler 2"), Side.FOE, Point(13, 6)),
                Role(made("yard-gander"), Side.FOE, Point(12, 9)),
                Role(made("tally-clerk"), Side.FOE, Point(16, 4)),
            ),
        ),
        Sample(
            id="long_fen",
            title="Across the Long Fen",
            opening="Twelve hexes of fen lie between the party and Eelmarket. "
            "Let Granny Osk Guide, Teasel Hunt, Isaure Forage and Bram Cook; "
            "then the GM presses Next Day.",
            cast=party,
            fight=False,
            world=World(
                stores=Stores(vegetables=2, grain=2, dry_rations=8, water=16, wood=4, alcohol=2)
            ),
            local=Local(mode=Mode.JOURNEY, land=Land(plenty=2), journey=Journey(goal=12)),
        ),
    )
