"""Picking locks, repairing armor and tending wounds."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from rules.engine import conditions, locks
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.fields import MAX_ROWS
from rules.engine.inputs import AnyInput, Choice, Flag, Number, Option, Text
from rules.engine.prompts import Steps
from rules.engine.scenery import Door
from rules.games.action_points import effort, wounds
from rules.games.action_points.arithmetic import DOUBLING
from rules.games.action_points.bounds import amount, modifier
from rules.games.action_points.local import Lock
from rules.games.action_points.procedures.base import Priced, Slow
from rules.games.action_points.rolls import SkillRoll, skill_roll
from rules.games.action_points.sheet import Material
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation

ANOTHER = "another"
CRAFTS = {Material.METAL: "metalwork", Material.LEATHER: "leatherwork", Material.CLOTH: "tailoring"}


def _difficulty(lock: Lock) -> int:
    return lock.difficulty + DOUBLING * lock.jammed


def _locked_doors(table: Situation, actor: Character) -> list[Door]:
    return [door for door in table.doors_known_to(actor).values() if door.locked]


def _at_a_door(table: Situation, actor: Character) -> bool:
    return any(table.board.at_hand(door, actor) for door in _locked_doors(table, actor))


class PickLock(Priced, frozen=True, kw_only=True):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        shut = (Option(lock.id, lock.name) for lock in table.local.locks if not lock.open)
        another = Option(ANOTHER, "Another lock", "The GM says how hard it is")
        return [Choice(name="lock", label="Lock", options=(*shut, another))]

    def check(self, table: Situation, actor: Character) -> SkillRoll:
        no_picks = 0 if actor.sheet.kit.lock_picks else table.house.crafts.no_picks
        return skill_roll(table, actor, "lock_picking", Modifier("No picks", no_picks))

    def chosen(self, table: Situation, act: Act) -> Lock | None:
        return next((lock for lock in table.local.locks if lock.id == act.text("lock")), None)

    def objection(self, table: Situation, act: Act) -> str | None:
        """On a scene with no locked door drawn, a door is wherever the GM says."""
        lock, doors = self.chosen(table, act), _locked_doors(table, act.actor)
        if lock and lock.door and doors and not (act.overruled or _at_a_door(table, act.actor)):
            return "Stand beside the door"
        return super().objection(table, act)

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        lock = self.chosen(table, act) or Lock()
        return self.check(table, act.actor).odds(_difficulty(lock))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, lock = act.actor, self.chosen(play, act) or (yield from self._new_lock(play, act))
        roll = yield from self.check(play, actor).roll(play)
        short = _difficulty(lock) - roll.total
        act.report(short <= 0)
        if short <= 0:
            lock.open, lock.jammed = True, False
            play.tell(f"{actor} picks the lock ({lock.name}).", roll, tone=Tone.SUCCESS)
            if lock.door:
                locks.unlock_nearest(play, actor)
        elif short >= play.house.crafts.jam_margin and not lock.jammed:
            lock.jammed = True
            play.tell(f"{actor} jams the lock ({lock.name}).", roll, tone=Tone.FAILURE)
        else:
            play.tell(f"The lock holds against {actor} ({lock.name}).", roll, tone=Tone.FAILURE)

    def _new_lock(self, play: Play, act: Act) -> Steps[Lock]:
        usual = Lock()
        reply = yield from play.ruling(
            f"{act.actor} tries to pick a lock. How hard is it?",
            Text(name="name", label="Lock", default=usual.name),
            Number(name="difficulty", label="Difficulty", default=usual.difficulty, low=0),
            Flag(name="door", label="On a door", default=_at_a_door(play, act.actor)),
        )
        lock = Lock(reply.text("name")[:60], reply.number("difficulty"), door=reply.flag("door"))
        if len(play.local.locks) < MAX_ROWS:
            play.local.locks.append(lock)
        return lock


class RepairArmor(Slow, frozen=True, kw_only=True):
    at_station: Annotated[int, modifier("DC at a crafting station")]
    difficulty: Annotated[int, modifier("DC without one")]
    restores: Annotated[int, amount("Defense Rating restored", least=1)]

    def damaged(self, table: Situation, actor: Character) -> list[Character]:
        friends = [actor, *(each for each in table.others(actor) if not each.opposes(actor))]
        return [each for each in friends if each.sheet.armor.rating < each.sheet.armor.maximum]

    def unmet(self, table: Situation, actor: Character) -> str | None:
        whole = None if self.damaged(table, actor) else "No armor needs it"
        return super().unmet(table, actor) or whole

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        hint = "The work stops when the armor is whole."
        return [
            table.target(actor, self.damaged(table, actor), label="Whose armor"),
            Flag(name="station", label="At a crafting station"),
            Number(name="attempts", label="Attempts", default=1, low=1, high=24, hint=hint),
        ]

    def check(self, table: Situation, act: Act) -> SkillRoll:
        return skill_roll(table, act.actor, CRAFTS[act.target.sheet.armor.material])

    def needed(self, act: Act) -> int:
        return self.at_station if act.flag("station") else self.difficulty

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        return self.check(table, act).odds(self.needed(act))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, armor = act.actor, act.target.sheet.armor
        whose = "their own" if act.target is actor else f"{act.target}'s"
        for _ in range(act.number("attempts")):
            if armor.rating >= armor.maximum:
                break
            roll = yield from self.check(play, act).roll(play, self.name)
            effort.spend_minutes(play, actor, self.minutes)
            act.report(roll.total >= self.needed(act), act.target)
            if roll.total < self.needed(act):
                play.tell(f"{actor} gets nowhere with {whose} armor.", roll, tone=Tone.FAILURE)
                continue
            armor.change(self.restores)
            result = "makes whole" if armor.rating == armor.maximum else "patches"
            play.tell(f"{actor} {result} {whose} armor.", roll, tone=Tone.SUCCESS)


class TendWounds(Slow, frozen=True, kw_only=True):
    def patients(self, table: Situation, actor: Character) -> list[Character]:
        """An NPC whose sheet is closed is always offered, since their health is a secret."""
        friends = [*(each for each in table.others(actor) if not each.opposes(actor)), actor]
        unknown = [each for each in friends if not table.can_read(actor, each)]
        return [*(c for c in friends if table.can_read(actor, c) and wounds.wounded(c)), *unknown]

    def unmet(self, table: Situation, actor: Character) -> str | None:
        unhurt = None if self.patients(table, actor) else "Nobody is wounded"
        return super().unmet(table, actor) or unhurt

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        patient = table.target(actor, self.patients(table, actor), label="Patient")
        if not (doses := actor.sheet.kit.herbs):
            return [patient]
        return [patient, Flag(name="herbs", label="Use herbs", default=True, hint=f"{doses} left.")]

    def check(self, table: Situation, act: Act) -> SkillRoll:
        house = table.house.crafts
        tools = Modifier(
            "Surgical tools", house.surgical_tools * act.actor.sheet.kit.surgical_tools
        )
        herbs = Modifier("Healing herbs", house.herbs * act.ticked("herbs"))
        return skill_roll(table, act.actor, "medical_wisdom", tools, herbs)

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        needed = wounds.difficulty(table, act.target)
        return self.check(table, act).odds(needed, act.target)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        healer, patient, kit = act.actor, act.target, act.actor.sheet.kit
        roll = yield from self.check(play, act).roll(play)
        kit.herbs = max(kit.herbs - act.ticked("herbs"), 0)
        effort.spend_minutes(play, healer, self.minutes)
        bonus = roll.total - wounds.difficulty(play, patient)
        act.report(bonus >= 0, patient)
        if bonus <= patient.level(Status.TENDED):
            play.tell(f"{healer} can do no more for {patient}.", roll, tone=Tone.FAILURE)
            return
        # Beside the roll, the bonus would tell how much health an NPC has left.
        conditions.add(play, patient, Status.TENDED, level=bonus, secret=not patient.in_party)
        helped = patient.private(f", whose next Hardiness roll is at +{bonus}")
        play.tell(f"{healer} tends {patient}{helped}.", roll, tone=Tone.SUCCESS)
