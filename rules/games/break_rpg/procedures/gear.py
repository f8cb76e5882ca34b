"""Weapons in and out of the hand, and things out of the backpack."""

from collections.abc import Sequence

from rules.engine import conditions
from rules.engine.inputs import AnyInput, Choice, Option, Text
from rules.engine.prompts import Steps
from rules.games.break_rpg import arms
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.procedures.base import TurnAction
from rules.games.break_rpg.sheet import Carried, Weapon
from rules.games.break_rpg.types import Act, Character, Play, Situation


def _weapon_input(table: Situation, actor: Character, *places: Carried) -> Choice:
    options = tuple(
        Option(
            weapon.id,
            weapon.name,
            weapon.carried.label,
            "" if arms.at_hand(table, actor, weapon) else "Out of reach",
        )
        for place in places
        for weapon in actor.sheet.weapons
        if weapon.carried is place
    )
    return Choice(name="weapon", label="Weapon", options=options)


def _chosen(act: Act) -> Weapon:
    return next(each for each in act.actor.sheet.weapons if each.id == act.text("weapon"))


class DrawWeapon(TurnAction, frozen=True, kw_only=True):
    fight_only: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return bool(_weapon_input(table, actor, Carried.DROPPED, Carried.STOWED).options)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        no_arm = "Injured arm" if arms.one_armed(actor) else ""
        hands = (
            Option("main", "Main hand", "Drops what it holds"),
            Option("off", "Off hand", "Drops what it holds", no_arm),
        )
        return [
            _weapon_input(table, actor, Carried.DROPPED, Carried.STOWED),
            Choice(name="hand", label="Into", options=hands),
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        other_hand = Carried.OFF_HAND if act.text("hand") == "main" else Carried.MAIN_HAND
        other = arms.held(act.actor, other_hand)
        if other and other.missile != _chosen(act).missile:
            return "A melee weapon cannot be paired with a missile weapon"
        return None

    def appeal(self, table: Situation, actor: Character) -> int:
        return 0 if arms.held(actor, Carried.MAIN_HAND) else 20

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        weapon = _chosen(act)
        hand = Carried.MAIN_HAND if act.text("hand") == "main" else Carried.OFF_HAND
        verb = "picks up" if weapon.carried is Carried.DROPPED else "draws"
        dropping = ""
        if displaced := arms.held(act.actor, hand):
            arms.drop(play, act.actor, displaced)
            dropping = f", dropping the {displaced.name}"
        weapon.carried = hand
        play.tell(f"{act.actor} {verb} the {weapon.name}{dropping}.")
        yield from ()


class StowWeapon(TurnAction, frozen=True, kw_only=True):
    fight_only: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return any(weapon.in_hand for weapon in actor.sheet.weapons)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [_weapon_input(table, actor, Carried.MAIN_HAND, Carried.OFF_HAND)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        weapon = _chosen(act)
        weapon.carried = Carried.STOWED
        play.tell(f"{act.actor} stows the {weapon.name}.")
        yield from ()


class RetrieveItem(TurnAction, frozen=True, kw_only=True):
    fight_only: bool = False

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [Text(name="item", label="What", hint="Something from your Gear")]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        item = act.text("item")
        conditions.add(play, act.actor, Status.HOLDING, note=item)
        play.tell(f"{act.actor} takes something from the backpack: {item}.")
        yield from ()
