"""Tending wounds, and the Hardiness roll that it helps."""

from collections.abc import Iterator, Sequence

from rules.engine.display import Fact
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.inputs import AnyInput, Flag
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.action_points import effort, sides
from rules.games.action_points.arithmetic import AVERAGE_ROLL, DICE
from rules.games.action_points.procedures.base import Slow
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation


def wounded(character: Character) -> bool:
    return character.sheet.health < character.sheet.max_health


def wound_difficulty(table: Situation, patient: Character) -> int:
    lost = max(1 - patient.sheet.health / patient.sheet.max_health, 0)
    return AVERAGE_ROLL + round(table.house.crafts.severity * lost)


def roll_hardiness(play: Play, character: Character, modifier: int = 0) -> Steps[Roll]:
    """Roll Hardiness, using up the bonus from tending."""
    modifiers = [
        effort.skill(character, "hardiness"),
        Modifier(Status.TENDED.label, character.level(Status.TENDED)),
        Modifier("Circumstances", modifier),
    ]
    character.unmark(Status.TENDED)
    return play.roll(DICE, "Hardiness", character, modifiers)


class TendWounds(Slow, frozen=True, kw_only=True):
    def patients(self, table: Situation, actor: Character) -> list[Character]:
        """An NPC whose sheet is closed is always offered, since their health is a secret."""
        friends = [*sides.friendly(table, actor), actor]
        known = {each.id for each in friends if each.sheet_known or actor.allied_with(each)}
        hurt = [each for each in friends if each.id in known and wounded(each)]
        return [*hurt, *(each for each in friends if each.id not in known)]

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

    def modifiers(self, table: Situation, act: Act) -> list[Modifier]:
        house = table.house.crafts
        return [
            *effort.modifiers(table, act.actor, "medical_wisdom"),
            Modifier("Surgical tools", house.surgical_tools * act.actor.sheet.kit.surgical_tools),
            Modifier("Healing herbs", house.herbs * self.uses_herbs(act)),
        ]

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        patient = act.target
        return effort.odds(self.modifiers(table, act), wound_difficulty(table, patient), patient)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        healer, patient, kit = act.actor, act.target, act.actor.sheet.kit
        roll = yield from play.roll(DICE, "Medical wisdom", healer, self.modifiers(play, act))
        kit.herbs = max(kit.herbs - self.uses_herbs(act), 0)
        effort.spend_minutes(play, healer, self.minutes)
        bonus = roll.total - wound_difficulty(play, patient)
        if bonus <= patient.level(Status.TENDED):
            play.tell(f"{healer} can do no more for {patient}.", roll, tone=Tone.FAILURE)
            return
        patient.unmark(Status.TENDED)
        secret = not patient.sheet_known
        patient.conditions.append(
            Condition(key=Status.TENDED, level=bonus, source=healer.id, secret=secret)
        )
        if secret:
            # Beside the roll, the bonus would tell how much health they have left.
            aside = f"Their next Hardiness roll is at +{bonus}."
            play.tell(f"{healer} tends {patient}.", roll, tone=Tone.SUCCESS, aside=aside)
            return
        play.tell(
            f"{healer} tends {patient}, whose next Hardiness roll is at +{bonus}.",
            roll,
            tone=Tone.SUCCESS,
        )
