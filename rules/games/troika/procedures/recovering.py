"""Tending the dying, eating, resting and learning."""

from collections.abc import Iterable, Sequence

from rules import dice
from rules.engine import conditions
from rules.engine.display import Fact
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Option, Text
from rules.engine.prompts import Steps
from rules.games.troika import harm, kinds, recovery, rolls, status
from rules.games.troika.conditions import TREATABLE
from rules.games.troika.procedures import base
from rules.games.troika.sheet import Adventurer, Skill, Spell, answers_to
from rules.games.troika.skills import SkillKey, counts_as, key_of
from rules.games.troika.types import Act, Character, Play, Situation

MEALS_A_DAY = 3
PICKS = ("first", "second", "third")


class Tend(base.TurnAction, frozen=True, kw_only=True):
    bonus: base.Bonus = 0

    def listed(self, table: Situation, actor: Character) -> bool:
        return bool(_patients(table, actor))

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        patients = _patients(table, actor)
        if table.in_fight:
            return [base.within_a_step(table, actor, patients), base.STEP_AFTER]
        return [table.target(actor, patients)]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 20 if actor.in_party else 0

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        tried = rolls.skilled(act.actor, SkillKey.HEALING).plus(self.name, self.bonus)
        yield from tried.facts(table, "It works")
        if status.dying(act.target) and not table.in_fight:
            yield Fact("On a failure", "they die")

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, patient = act.actor, act.target
        if not (yield from base.close_in(play, act, patient)):
            return
        tried = rolls.skilled(actor, SkillKey.HEALING).plus(self.name, self.bonus)
        helped = yield from rolls.check(play, tried, f"to tend {patient}")
        act.report(helped, patient)
        if helped and status.dying(patient):
            harm.heal(play, patient, 1)
        elif helped:
            conditions.end(play, patient, *TREATABLE)
        elif status.dying(patient) and not play.in_fight:
            yield from harm.kill(play, patient)


class Eat(base.PackAction, frozen=True, kw_only=True):
    def price(self, table: Situation, actor: Character) -> str:
        return f"{_sheet(actor).provisions} left" if self.listed(table, actor) else ""

    def lacks(self, table: Situation, actor: Character) -> str | None:
        sheet = _sheet(actor)
        if not sheet.provisions:
            return "No Provisions"
        if sheet.meals >= MEALS_A_DAY:
            return "Three a day is the most"
        return "Stamina is full" if sheet.stamina >= sheet.max_stamina else None

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        sheet = _sheet(act.actor)
        sheet.provisions -= 1
        sheet.meals += 1
        roll = yield from play.roll("d6", "Provision", act.actor)
        play.tell(f"{act.actor} eats a Provision.")
        harm.heal(play, act.actor, roll.total, roll)


class Downtime(base.PackAction, frozen=True, kw_only=True):
    def unmet(self, table: Situation, actor: Character) -> str | None:
        return "Not in a fight" if table.in_fight else super().unmet(table, actor)


class Rest(Downtime, frozen=True, kw_only=True):
    def price(self, table: Situation, actor: Character) -> str:
        return f"{recovery.NIGHT} hours"

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return status.in_peril(actor)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        return recovery.rest(play, act.actor)


class GetBetter(Downtime, frozen=True, kw_only=True):
    def lacks(self, table: Situation, actor: Character) -> str | None:
        sheet = _sheet(actor)
        if not recovery.ticked(sheet):
            return "No skill is ticked"
        return None if sheet.rested else "Rest first"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        options = tuple(
            Option(value, each.name, f"Total {actor.sheet.skill + each.rank}")
            for value, each in _ticked(actor).items()
        )
        return [
            Choice(name=pick, label=f"{pick.title()} skill", options=options, default=option.value)
            for pick, option in zip(PICKS, options, strict=False)
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        picks = [act.text(pick) for pick in PICKS if pick in act]
        return "Choose each skill only once" if len(set(picks)) < len(picks) else None

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        for skill in _picked(act):
            total = act.actor.sheet.skill + skill.rank
            twelves = dice.chance_at_least("4d6", 2 * rolls.DOUBLE_SIX)
            chance = 1 - rolls.chance_under(total) if total < rolls.DOUBLE_SIX else twelves
            yield Fact.chance(skill.name, chance, act.actor)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        sheet = _sheet(act.actor)
        for skill in _picked(act):
            yield from recovery.advance(play, act.actor, skill)
        for skill in recovery.learnt(sheet):
            skill.ticked = False
        sheet.rested = False


class Train(Downtime, frozen=True, kw_only=True):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [Text(name="subject", label="Skill or spell", hint="One you have, or a new one.")]

    def objection(self, table: Situation, act: Act) -> str | None:
        return "Keep the name to 60 characters" if len(act.text("subject")) > 60 else None

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, sheet, subject = act.actor, _sheet(act.actor), act.text("subject")
        key = key_of(subject)
        known = next((each for each in recovery.learnt(sheet) if answers_to(each, key)), None)
        rank = known.rank if known else 0
        span = f"{rank + 1} weeks" if rank else "a week"
        ruling = yield from play.ruling(
            f"{actor} wants to study. Is there time, and a teacher?",
            note=f"{subject} takes {span}, and a Skill Total above {sheet.skill + rank} to teach.",
            options=(Option("yes", "There is"), Option("no", "Not now")),
            default="yes",
        )
        if ruling.choice == "no":
            play.tell(f"{actor} finds no chance to study {subject}.", tone=Tone.FAILURE)
            return
        play.tell(f"{actor} studies {subject} for {span}.")
        recovery.pass_hours(play, [actor], (rank + 1) * recovery.WEEK)
        if known and rank:
            yield from recovery.advance(play, actor, known)
        elif (yield from rolls.check(play, rolls.attempt(actor, "Skill"))):
            if known:
                known.rank = 1
            elif spell := (play.game.content.find(kinds.SPELL, subject)):
                sheet.spells.append(spell.copy())
            elif skill := play.game.content.find(kinds.SKILL, subject):
                sheet.skills.append(skill.copy())
            else:
                sheet.skills.append(Skill(name=subject, key=counts_as(subject)))
            play.tell(f"{actor} learns {subject} at rank 1.", tone=Tone.SUCCESS)


def _sheet(actor: Character) -> Adventurer:
    """A stat line reads as an adventurer who has nothing."""
    return status.adventurer(actor) or Adventurer(provisions=0)


def _patients(table: Situation, actor: Character) -> list[Character]:
    """The dying first."""
    everyone = [*base.non_opponents(table, actor), actor]
    ailing = [c for c in everyone if status.dying(c) or c.has(*TREATABLE)]
    return sorted(ailing, key=lambda each: not status.dying(each))


def _ticked(actor: Character) -> dict[str, Skill | Spell]:
    """By option value, which names the list too, since an id is unique only within its own."""
    return {
        f"{'skill' if isinstance(each, Skill) else 'spell'}:{each.id}": each
        for each in recovery.ticked(_sheet(actor))
    }


def _picked(act: Act) -> list[Skill | Spell]:
    ticked = _ticked(act.actor)
    return [ticked[act.text(pick)] for pick in PICKS if pick in act]
