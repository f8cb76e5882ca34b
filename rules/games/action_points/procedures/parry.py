"""Parry/Block: meeting an attack with a weapon or a shield."""

from rules.engine.events import Modifier
from rules.engine.prompts import Steps
from rules.games.action_points import awareness, effort, hands
from rules.games.action_points.arithmetic import DICE
from rules.games.action_points.procedures.defences import Defence, Incoming, footing
from rules.games.action_points.sheet import Weapon
from rules.games.action_points.status import Status
from rules.games.action_points.stock import FISTS
from rules.games.action_points.types import Act, Play, Situation


class Parry(Defence, frozen=True, kw_only=True):
    def usable(self, table: Situation, incoming: Incoming) -> list[Weapon]:
        defender = incoming.target
        weapons = [each for each in hands.melee_weapons(defender) if hands.holds(defender, each)]
        if not incoming.missile:
            return weapons
        blockable = table.house.combat.shields_stop_missiles and not incoming.burst
        return [weapon for weapon in weapons if blockable and hands.is_shield(weapon)]

    def answers(self, table: Situation, incoming: Incoming) -> bool:
        return bool(self.usable(table, incoming))

    def modifiers(self, table: Situation, incoming: Incoming, weapon: Weapon) -> list[Modifier]:
        defender = incoming.target
        return [
            *effort.modifiers(table, defender, weapon.skill, self.encumbrance),
            Modifier(weapon.name, weapon.parry),
            Modifier(
                "Outweighed", 0 if incoming.attacker_secret else _outweighed(incoming, weapon)
            ),
            footing(table, defender),
            awareness.half_noticed(defender, incoming.actor),
        ]

    def secret_modifier(self, incoming: Incoming, weapon: Weapon) -> int:
        """The penalty that is kept off the roll, since it would tell the attacker's damage."""
        return _outweighed(incoming, weapon) if incoming.attacker_secret else 0

    def assumed(self, table: Situation, incoming: Incoming) -> tuple[int, str]:
        heavier = self.secret_modifier(incoming, self.best(table, incoming))
        return 0, ", but less against so heavy a weapon" if heavier else ""

    def best(self, table: Situation, incoming: Incoming) -> Weapon:
        return max(
            self.usable(table, incoming) or [FISTS],
            key=lambda weapon: (
                effort.total(self.modifiers(table, incoming, weapon))
                + self.secret_modifier(incoming, weapon)
            ),
        )

    def known_modifiers(self, table: Situation, incoming: Incoming) -> list[Modifier]:
        return self.modifiers(table, incoming, self.best(table, incoming))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        defender, incoming = act.actor, self.incoming(act)
        weapon = self.best(play, incoming)
        verb = "block" if hands.is_shield(weapon) else "parry"
        modifiers = self.modifiers(play, incoming, weapon)
        roll = yield from play.roll(DICE, verb.capitalize(), defender, modifiers)
        secret_modifier = self.secret_modifier(incoming, weapon)
        incoming.defence = roll.total + secret_modifier
        play.tell(
            f"{defender} tries to {verb} {incoming.actor}'s {incoming.weapon}"
            f"{', whose weight tells against them' if secret_modifier else ''}.",
            roll,
            aside=f"Outweighed {secret_modifier}, so the DC is {incoming.defence}."
            if secret_modifier
            else "",
        )
        defender.unmark(Status.FOCUSING)
        effort.exert(play, defender, effort.stamina_for(play, defender, self.stamina_dc))


def _outweighed(incoming: Incoming, weapon: Weapon) -> int:
    return min(weapon.damage - incoming.weapon_damage, 0)
