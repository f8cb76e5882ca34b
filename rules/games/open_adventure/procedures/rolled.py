"""The Action Check: plan it, let the GM rule, roll, and apply the outcome."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from rules.engine import cues
from rules.engine.actions import Automation
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Number, Option, Values, options_of
from rules.engine.labels import Labelled
from rules.engine.prompts import Question, Steps
from rules.games.open_adventure import attempts, costs, injury, odds, rulings, scores, weapons
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.house import Rulings
from rules.games.open_adventure.local import Cost
from rules.games.open_adventure.mishaps import mishap
from rules.games.open_adventure.plans import USUAL_DIFFICULTY, Against, CheckPlan
from rules.games.open_adventure.procedures.base import Band, Procedure, words
from rules.games.open_adventure.sheet import Attribute, Hero, Tool
from rules.games.open_adventure.types import Act, Character, Play, Situation


class Time(Labelled):
    """The time chart, shortest first."""

    ROUND = "round", "6 seconds"
    MINUTE = "minute", "1 minute"
    QUARTER_HOUR = "quarter_hour", "15 minutes"
    HOUR = "hour", "1 hour"
    HALF_DAY = "half_day", "12 hours"
    DAY = "day", "1 day"
    WEEK = "week", "1 week"
    MONTH = "month", "1 month"


class Rolled(Procedure, frozen=True, kw_only=True):
    attributes: Annotated[
        tuple[Attribute, ...],
        Meta(title="Attributes", description="The best is suggested. With none, any will do."),
    ] = ()
    against: Annotated[Against, Meta(title="Against")] = Against.NUMBER
    difficulty: Annotated[int, Meta(title="Suggested difficulty", ge=0, le=99)] = USUAL_DIFFICULTY
    resist: Annotated[
        tuple[Attribute, ...],
        Meta(title="Opposed with", description="The opponent rolls the best of these."),
    ] = ()
    reach: Annotated[Band, Meta(title="Range")] = Band.REACH
    tool: Annotated[Tool, Meta(title="Tool needed")] = Tool.NONE
    base_time: Time = Time.ROUND

    # What each procedure fills in

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return ()

    def rivals(self, table: Situation, act: Act) -> Sequence[Character]:
        return act.targets

    def suggested(self, table: Situation, act: Act) -> Sequence[Attribute]:
        return self.attributes

    def using(self, table: Situation, act: Act) -> Collection[str]:
        """What the weapon or the spell counts as."""
        return ()

    def die(self, attempt: Attempt) -> int:
        """What `@die` means in its script's outcome."""
        return attempt.margin

    def strain(self, act: Act, attempt: Attempt) -> int:
        """The points that it costs as a Stunt."""
        return 1 if attempt.result.success else attempt.result.shortfall

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        """Add what is particular to this action."""
        return plan

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        """What else the GM decides in the same ruling."""
        return ()

    def claims(self, table: Situation, act: Act) -> bool:
        """Whether the player asks for something that needs the GM's approval."""
        return False

    def unopposed(self, table: Situation, act: Act) -> bool:
        """Whether the chapter lets it succeed with no Check."""
        return False

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        """What the procedure does about a success, before any outcome in its script."""
        yield from ()

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        if attempt.result.fumbled:
            yield from mishap(play, act.actor)

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        at = " and ".join(str(each) for each in plan.rivals if each is not act.actor)
        return f"{act.actor} tries {self.name}{at and f' on {at}'}"

    def usual_score(self, table: Situation, character: Character) -> int:
        """Their Action Score for it, before they have chosen how to go about it."""
        return scores.own_score(table, character, self, self.attributes)

    # The Check

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        attributes = (Option("best", "As suggested"), *rulings.attribute_options(actor))
        inputs = [
            *self.asks_for(table, actor),
            Choice(name="attribute", label="Attribute", options=attributes, advanced=True),
            Number(name="claimed", label="Benefits you claim", low=0, high=20, advanced=True),
            Flag(name="ask", label="Ask the GM to rule first", advanced=True),
        ]
        if isinstance(actor.sheet.stats, Hero) and not self.spell:
            inputs.append(Flag(name="stunt", label="A Stunt", advanced=True))
        if not table.in_fight:
            times = options_of(Time)
            inputs.append(
                Choice(
                    name="time",
                    label="Time taken",
                    options=times,
                    default=self.base_time,
                    advanced=True,
                )
            )
        return inputs

    def objection(self, table: Situation, act: Act) -> str | None:
        too_low = self.plan(table, act).score < odds.LEAST_SCORE
        if too_low and not (self.awaits_ruling(table, act) or self.unopposed(table, act)):
            return "An Action Score of 1 is too low to try, so claim a Benefit or get help"
        return None

    def plan(self, table: Situation, act: Act) -> CheckPlan:
        actor, chosen = act.actor, act.text("attribute")
        suggested = scores.best_of(actor, self.suggested(table, act))
        slower = self._steps_slower(act)
        lacking = self.tool is not Tool.NONE and not weapons.has_tool(table, actor, self.tool)
        stunt = act.ticked("stunt")
        attribute = suggested if chosen == "best" else Attribute(chosen)
        using = {*self.using(table, act), *(["stunt"] if stunt else [])}
        plan = CheckPlan.of(table, actor, self, attribute, self.rivals(table, act), using)
        plan = replace(plan, against=self.against, number=self.difficulty, resist=self.resist)
        plan = plan.plus(
            Modifier("Claimed", act.number("claimed")), Modifier("Extra time", max(slower, 0))
        )
        plan = plan.minus(
            Modifier(f"No {self.tool.label.lower()}", table.house.missing_tool * lacking),
            Modifier("Hurried", max(-slower, 0)),
        )
        return self.adjust(replace(plan, stunt=stunt), act)

    def _steps_slower(self, act: Act) -> int:
        taken = Time(act.text("time")) if "time" in act else self.base_time
        return list(Time).index(taken) - list(Time).index(self.base_time)

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        if self.unopposed(table, act):
            yield Fact("Check", "None is needed")
        else:
            yield from self.plan(table, act).facts()
        if self.awaits_ruling(table, act):
            yield Fact("Before the roll", "The GM may change these")

    def left_open(self, table: Situation, act: Act) -> bool:
        """Whether the chapter leaves this Check to the GM."""
        return self.automation is Automation.RULING

    def _requested(self, table: Situation, act: Act) -> bool:
        """Whether someone wants a ruling, or the player went beyond the chapter's suggestion."""
        allowed = ("best", *(self.suggested(table, act) or Attribute))
        liberties = (
            act.text("attribute") not in allowed
            or act.number("claimed") > 0
            or self._steps_slower(act) > 0
            or (self.plan(table, act).stunt and not self.spell)
            or self.claims(table, act)
        )
        return act.flag("ask") or table.local.rule_next or (liberties and act.actor.in_party)

    def awaits_ruling(self, table: Situation, act: Act) -> bool:
        wanted = table.house.rulings
        routine = wanted is Rulings.OPEN and self.left_open(table, act)
        usual = (wanted is Rulings.ALWAYS or routine) and not self.unopposed(table, act)
        return usual or self._requested(table, act)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        yield from self.attempt(play, act, self.plan(play, act))

    def attempt(self, play: Play, act: Act, plan: CheckPlan) -> Steps[None]:
        extras = self.also_rules(play, act)
        verdict = "works" if self.unopposed(play, act) else "roll"
        ruling, asks = Values(play.read(extras, {}, None)), self.awaits_ruling(play, act)
        if asks:
            form, routine = rulings.ruling_inputs(plan), not self._requested(play, act)
            play.local.rule_next = False
            question = Question(
                to=None,
                text=f"{self._gist(play, act, plan)}.",
                note=" ".join(self._small_print(act, plan)),
                inputs=(*form, *extras),
                options=rulings.VERDICTS,
                default=verdict,
                topic=f"rulings:{self.category}" if routine else "",
                topic_label=f"Rulings: {self.group}" if routine else "",
            )
            reply = yield from play.ask(question)
            verdict, ruling = reply.choice, reply
            if verdict != "impossible":
                plan = rulings.ruled(plan, form, reply)
        if verdict == "impossible" or (verdict != "works" and plan.score < odds.LEAST_SCORE):
            play.tell(f"{act.actor} cannot attempt {self.name} here.", tone=Tone.FAILURE)
            act.foiled = "not possible"
            costs.refund(play, act, self.cost_for(play, act.actor))
            return
        if asks and self.cost_for(play, act.actor) is Cost.MAJOR:
            costs.commit_major(play, act, self.keeps(play, act))
        attempt = yield from attempts.make(play, plan, self._told(play, act, plan), verdict, ruling)
        if act.actor.gone:
            return  # What they left on others would wait for a turn that never comes.
        result = attempt.result
        if not (result.success and self.attack):  # A blow reports itself as it lands.
            aimed_at: Sequence[Character | None] = act.targets
            for target in aimed_at or [None]:
                act.report(attempt.outcome, target, die=self.die(attempt))
                if target and self.attack:
                    cues.miss(play, act.actor, target)
        yield from (self.succeed if result.success else self.fail)(play, act, attempt)
        if plan.stunt:
            yield from injury.lose(play, act.actor, plan.attribute.kind, self.strain(act, attempt))

    def _gist(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        if len(plan.rivals) > 1:
            return f"{act.actor} tries {self.name} against {len(plan.rivals)}"
        return self.headline(table, act, plan)

    def _small_print(self, act: Act, plan: CheckPlan) -> Iterator[str]:
        if words(act):
            yield f"“{words(act)}”"
        if len(plan.rivals) > 1:
            yield f"Against {', '.join(map(str, plan.rivals))}."
        if plan.stunt and not self.spell:
            yield "As a Stunt."
        yield f"Suggested: {plan.summary}."

    def _told(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        said = f" (“{words(act)}”)" if words(act) else ""
        stunt = ", as a Stunt" * (plan.stunt and not self.spell)
        return f"{self.headline(table, act, plan)}{said}{stunt}"


class Ruled(Rolled, frozen=True, kw_only=True):
    """A Check whose attribute or difficulty the chapter leaves to the GM."""

    automation: Automation = Automation.RULING
