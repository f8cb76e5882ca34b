"""Weapons in and out of the hand, and things out of the backpack."""

from collections.abc import Sequence
from typing import cast

from rules.engine import conditions, piles, transfers
from rules.engine.inputs import AnyInput, Choice, Option, Text
from rules.engine.items import Pile
from rules.engine.prompts import Steps
from rules.games.break_rpg import arms
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.procedures.base import TurnAction
from rules.games.break_rpg.sheet import Carried, Weapon
from rules.games.break_rpg.types import Act, Character, Play, Situation


def _to_draw(table: Situation, actor: Character) -> dict[str, tuple[Weapon, Pile | None]]:
    """What lies within reach, and then what they have stowed."""
    lying = {
        key: (weapon, pile)
        for key, (pile, row) in piles.items_beside(table, actor).items()
        if isinstance(weapon := transfers.unpacked(table.game, row), Weapon)
    }
    return lying | {w.id: (w, None) for w in actor.sheet.weapons if w.carried is Carried.STOWED}


class DrawWeapon(TurnAction, frozen=True, kw_only=True):
    fight_only: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return bool(_to_draw(table, actor))

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        no_arm = "Injured arm" if arms.one_armed(actor) else ""
        hands = (
            Option("main", "Main hand", "Drops what it holds"),
            Option("off", "Off hand", "Drops what it holds", no_arm),
        )
        weapons = tuple(
            Option(key, weapon.name, pile.title if pile else Carried.STOWED.label)
            for key, (weapon, pile) in _to_draw(table, actor).items()
        )
        return [
            Choice(name="weapon", label="Weapon", options=weapons),
            Choice(name="hand", label="Into", options=hands),
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        other_hand = Carried.OFF_HAND if act.text("hand") == "main" else Carried.MAIN_HAND
        other = arms.held(act.actor, other_hand)
        if other and other.missile != _to_draw(table, act.actor)[act.text("weapon")][0].missile:
            return "A melee weapon cannot be paired with a missile weapon"
        return None

    def appeal(self, table: Situation, actor: Character) -> int:
        return 0 if arms.held(actor, Carried.MAIN_HAND) else 20

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        weapon, pile = _to_draw(play, act.actor)[act.text("weapon")]
        hand = Carried.MAIN_HAND if act.text("hand") == "main" else Carried.OFF_HAND
        verb, dropping = "picks up" if pile else "draws", ""
        if displaced := arms.held(act.actor, hand):
            arms.drop(play, act.actor, displaced)
            dropping = f", dropping the {displaced.name}"
        if pile:
            row = next(each for each in pile.items if each.id == weapon.id)
            weapon = cast(Weapon, transfers.move(play, row, pile, act.actor, 1))
        weapon.carried = hand
        play.tell(f"{act.actor} {verb} the {weapon.name}{dropping}.")
        yield from ()


class StowWeapon(TurnAction, frozen=True, kw_only=True):
    fight_only: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return any(weapon.in_hand for weapon in actor.sheet.weapons)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        held = (Option(w.id, w.name, w.carried.label) for w in actor.sheet.weapons if w.in_hand)
        return [Choice(name="weapon", label="Weapon", options=tuple(held))]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        weapon = next(each for each in act.actor.sheet.weapons if each.id == act.text("weapon"))
        weapon.carried = Carried.STOWED
        play.tell(f"{act.actor} stows the {weapon.name}.")
        yield from ()


class RetrieveItem(TurnAction, frozen=True, kw_only=True):
    fight_only: bool = False

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [Text(name="item", label="What", hint="Something from your belongings")]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        item = act.text("item")
        conditions.add(play, act.actor, Status.HOLDING, note=item)
        play.tell(f"{act.actor} takes something from the backpack: {item}.")
        yield from ()
