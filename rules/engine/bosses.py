"""A boss takes extra turns, and has parts that are targeted apart.

While it fights, each part is a character that stands where it does and takes no turn.
"""

import copy
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, Struct

from rules.engine.abilities import Abilities
from rules.engine.events import Tone
from rules.engine.layout import Adds, Folded
from rules.engine.rows import Row
from rules.engine.state import AnyCharacter, Character, S

if TYPE_CHECKING:
    from rules.engine.play import AnyPlay
    from rules.engine.situation import AnySituation, Situation


class Part(Row, kw_only=True):
    name: Annotated[str, Meta(title="Part", min_length=1, max_length=28)] = "Limb"
    health: Annotated[int, Meta(title="Its health", ge=1, le=99)] = 5
    destroyed: Annotated[bool, Meta(title="Destroyed")] = False
    abilities: Abilities = []
    """The boss has these until the part is destroyed."""


class Boss(Struct, kw_only=True):
    extra_turns: Annotated[int, Meta(title="Extra turns each round", ge=0, le=9)] = 0
    parts: Annotated[list[Part], Meta(title="Parts", max_length=12), Adds("a part")] = []


AsBoss = Annotated[Boss, Meta(title="As a boss"), Folded()]
"""The type of a sheet's field `boss`, in a game that has them."""
NO_BOSS = Boss()


def of(character: AnyCharacter) -> Boss:
    boss = getattr(character.sheet, "boss", None)
    return boss if isinstance(boss, Boss) else NO_BOSS


def parts_of(table: "AnySituation", boss: AnyCharacter) -> list[tuple[Part, AnyCharacter]]:
    """Each part that can be targeted just now, and the character that stands for it."""
    rows = {(boss.id, row.id): row for row in of(boss).parts}
    present = table.present if rows else ()
    return [(rows[each.part_of], each) for each in present if each.part_of in rows]


def body_of(table: "Situation[S, Any, Any]", character: Character[S]) -> Character[S]:
    """The boss whose part this is, or else the character."""
    return table.find(character.body_id) or character


def without_parts(among: Iterable[Character[S]]) -> list[Character[S]]:
    """Those who stand by themselves, for whatever counts bodies or offers a list of people."""
    return [each for each in among if not each.part_of]


def settle(play: "AnyPlay") -> None:
    """Keep a character for each whole part of each foe who is fighting, and none for any other."""
    parts = {each.part_of: each for each in play.state.characters.values() if each.part_of}
    for boss in play.combatants:
        rows = of(boss).parts
        for row in rows if rows and boss.is_foe and not play.game.is_down(boss) else ():
            _settle_part(play, boss, row, parts.pop((boss.id, row.id), None))
    for part in parts.values():
        # It was not destroyed, so it grows again if its boss is back up within this command.
        part.gone, part.part_of = True, None


def _settle_part(play: "AnyPlay", boss: AnyCharacter, row: Part, part: AnyCharacter | None) -> None:
    if part and not row.destroyed and (part.gone or play.game.is_down(part)):
        row.destroyed = True
        play.tell(f"{boss} loses a part: {row.name}.", tone=Tone.HARM)
    if row.destroyed or not row.id:
        if part:
            part.gone = True
        return
    part = part or _grown(play, boss, row)
    part.name = f"{boss.name[:30]}: {row.name}"
    _resize(play, part, row.health)
    for name in ("at", "size", "height", "hidden", "spotted_at", "sheet_open", "colour"):
        setattr(part, name, getattr(boss, name))


def _resize(play: "AnyPlay", part: AnyCharacter, full: int) -> None:
    """Follow a change to its row in mid-fight. A part that is hurt does not heal by it."""
    health = play.game.pools(play, part)[0]
    if (
        health.maximum_path
        and (most := play.game.slot(part.sheet, health.maximum_path)).value != full
    ):
        now = play.game.slot(part.sheet, health.path)
        left = full if now.value >= most.value else min(now.value, full)
        most.set(full)
        now.set(left)


def _grown(play: "AnyPlay", boss: AnyCharacter, row: Part) -> AnyCharacter:
    """It defends itself as the boss does, but has its own health and nothing to use or to loot."""
    sheet, game = copy.deepcopy(boss.sheet), play.game
    sheet.boss = Boss()
    for name in (*game.item_lists, *game.ability_lists):
        getattr(sheet, name, []).clear()
    part = Character(
        id=play.tape.new_id(),
        name=row.name,
        side=boss.side,
        sheet=sheet,
        at=boss.at,
        part_of=(boss.id, row.id),
    )
    health = game.pools(play, part)[0]
    for path in filter(None, (health.maximum_path, health.path)):
        play.game.slot(sheet, path).set(row.health)
    play.state.characters[part.id] = part
    return part
