"""Tending wounds, which helps the patient's next Hardiness roll."""

from collections.abc import Iterator, Sequence

from rules.engine import conditions
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Flag
from rules.engine.prompts import Steps
from rules.games.action_points import effort, wounds
from rules.games.action_points.procedures.base import Slow
from rules.games.action_points.rolls import SkillRoll, skill_roll
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation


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

    def uses_herbs(self, act: Act) -> bool:
        return "herbs" in act and act.flag("herbs")

    def check(self, table: Situation, act: Act) -> SkillRoll:
        house = table.house.crafts
        tools = Modifier(
            "Surgical tools", house.surgical_tools * act.actor.sheet.kit.surgical_tools
        )
        herbs = Modifier("Healing herbs", house.herbs * self.uses_herbs(act))
        return skill_roll(table, act.actor, "medical_wisdom", tools, herbs)

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        needed = wounds.difficulty(table, act.target)
        return self.check(table, act).odds(needed, act.target)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        healer, patient, kit = act.actor, act.target, act.actor.sheet.kit
        roll = yield from self.check(play, act).roll(play)
        kit.herbs = max(kit.herbs - self.uses_herbs(act), 0)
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
