"""Reads a game's samples, each a map and a cast, from the `samples.yaml` beside its code."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins

from rules.engine import catalogues, packs
from rules.engine.changes import Plain
from rules.engine.content import Content
from rules.engine.decoding import strictly
from rules.engine.game import Creature, Game, Role, Sample
from rules.engine.grids import Point
from rules.engine.regions import Region
from rules.engine.scenery import Door, Ground, Patch, Plan, ribbon, slab
from rules.engine.state import H, L, S, Side, W

Pair = tuple[float, float]


class _Slab(Struct, tag="slab"):
    ground: Ground
    box: tuple[float, float, float, float]
    """Left, top, right and bottom."""

    def patch(self) -> Patch:
        return slab(self.ground, *self.box)


class _Ribbon(Struct, tag="ribbon"):
    ground: Ground
    width: float
    course: list[Pair]

    def patch(self) -> Patch:
        return ribbon(self.ground, self.width, *self.course)


class _Member(Struct, kw_only=True):
    at: Point
    side: Side = Side.FOE
    name: str = ""
    creature: str = ""
    icon: str = ""
    hero: Plain = {}
    """Without a creature, the arguments from which the game makes a sheet."""
    sheet: Plain = {}
    """Fields that replace those of the sheet."""
    hidden: bool = False


class _Record(Struct, kw_only=True):
    id: str
    title: str
    opening: str
    cast: list[_Member]
    floor: list[_Slab | _Ribbon] = []
    walls: list[tuple[Pair, ...]] = []
    doors: list[Door] = []
    terrain: dict[str, list[Point]] = {}
    region: Region | None = None
    fight: bool = True
    world: Plain | None = None
    local: Plain | None = None
    pack: str = ""
    """The path of a pack with a definition, whose creatures the cast may name."""


def read(game: Game[S, W, H, L], hero: Callable[..., S] | None = None) -> list[Sample[S, W, L]]:
    """`hero` is given the game, and then a member's `hero` as keywords."""

    def role(game: Game[S, W, H, L], member: _Member) -> Role[S]:
        if hero and not member.creature:
            made = Creature(member.name, hero(game, **member.hero))
        else:
            made = game.creature(member.creature)
        fields: Any = to_builtins(made.sheet) | member.sheet
        sheet = strictly(fields, game.sheet_type) if member.sheet else made.sheet
        icon = member.icon or made.icon or game.icon_for(sheet)
        creature = Creature(member.name or made.name, sheet, made.size, icon)
        return Role(creature, member.side, member.at, member.hidden)

    path = Path(inspect.getfile(type(game))).with_name("samples.yaml")

    def sample(record: _Record) -> Sample[S, W, L]:
        pack = None
        if record.pack:
            pack = packs.whole(game, packs.parse((path.parent / record.pack).read_bytes()))
        stocked = game.with_content(Content([*game.content, *pack.entries])) if pack else game
        floor = [each.patch() for each in record.floor]
        return Sample(
            id=record.id,
            title=record.title,
            opening=record.opening,
            cast=[role(stocked, member) for member in record.cast],
            plan=Plan(floor=floor, walls=record.walls, doors=record.doors, terrain=record.terrain),
            region=record.region,
            fight=record.fight,
            world=None if record.world is None else strictly(record.world, game.world_type),
            local=None if record.local is None else strictly(record.local, game.local_type),
            pack=pack,
        )

    return [sample(each) for each in strictly(catalogues.read(path), list[_Record])]
