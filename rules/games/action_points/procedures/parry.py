"""Parry/Block: meeting an attack with a weapon or a shield."""

from rules.engine import conditions
from rules.engine.events import Modifier
from rules.engine.moments import Moment
from rules.engine.prompts import Steps
from rules.games.action_points import effort, hands
from rules.games.action_points.procedures.defences import Defence, Incoming, footing
from rules.games.action_points.rolls import SkillRoll
from rules.games.action_points.sheet import FISTS, Sheet, Weapon
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation


class Parry(Defence, frozen=True, kw_only=True):
    def usable(self, table: Situation, incoming: Incoming) -> list[Weapon]:
        defender = incoming.target
        weapons = [each for each in hands.melee_weapons(defender) if hands.holds(defender, each)]
        if not incoming.missile:
            return weapons
        blockable = table.house.combat.shields_stop_missiles and not incoming.burst
        return [weapon for weapon in weapons if blockable and hands.is_shield(weapon)]

    def fits(self, table: Situation, actor: Character, moment: Moment[Sheet]) -> bool:
        return isinstance(moment, Incoming) and bool(self.usable(table, moment))

    def best(self, table: Situation, incoming: Incoming) -> tuple[Weapon, SkillRoll, int]:
        """The weapon, its roll, and a penalty that is kept apart lest it tell their damage."""
        defender, ways = incoming.target, []
        for weapon in self.usable(table, incoming) or [FISTS]:
            outweighed = min(weapon.damage - incoming.weapon_damage, 0)
            known = outweighed * table.can_read(defender, incoming.actor)
            own = (Modifier(weapon.name, weapon.parry), Modifier("Outweighed", known))
            check = self.skill_roll(table, incoming, weapon.skill, *own, footing(table, defender))
            ways.append((weapon, check, outweighed - known))
        return max(ways, key=lambda way: way[1].bonus + way[2])

    def quote(self, table: Situation, incoming: Incoming) -> tuple[SkillRoll, int, str]:
        _, check, secret = self.best(table, incoming)
        return check, 0, ", but less against so heavy a weapon" if secret else ""

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        defender, incoming = act.actor, self.incoming(act)
        weapon, check, secret = self.best(play, incoming)
        verb = "block" if hands.is_shield(weapon) else "parry"
        roll = yield from check.roll(play, verb.capitalize())
        incoming.defence = roll.total + secret
        tries = f"{defender} tries to {verb} {incoming.actor}'s {incoming.weapon}"
        if secret:
            aside = f"Outweighed {secret}, so the DC is {incoming.defence}."
            play.tell(f"{tries}, whose weight tells against them.", roll, aside=aside)
        else:
            play.tell(f"{tries}.", roll)
        conditions.end(play, defender, Status.FOCUSING)
        effort.strain(play, defender, self.stamina_dc)
