"""Aid, Obstruct, Remove Drawback, Harry and Impede: conditions whose duration the GM decides."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from rules.engine import timers
from rules.engine.inputs import AnyInput, Choice, Number, Option, Spot
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.state import Condition, Until
from rules.games.open_adventure import origins, status, upkeep
from rules.games.open_adventure.plans import Against, CheckPlan
from rules.games.open_adventure.procedures.areas import room_around
from rules.games.open_adventure.procedures.base import note, words, words_input
from rules.games.open_adventure.procedures.rolled import Attempt, Rolled
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation


class Duration(Labelled):
    MAINTAINED = "maintained", "While maintained"
    ONE_ROUND = "one_round", "One round"
    ROUNDS = "rounds", "Several rounds"
    PERMANENT = "permanent", "Until cleared"


def action_input(table: Situation, actor: Character) -> Choice:
    rolled = (action for action in table.actions_of(actor) if isinstance(action, Rolled))
    options = tuple(Option(action.id, action.name) for action in rolled)
    return Choice(name="action", label="For the action", options=options, default="attack")


class Lasting(Rolled, frozen=True, kw_only=True):
    span: Annotated[Duration, Meta(title="Lasts")] = Duration.MAINTAINED

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        spans = tuple(Option(span, span.label) for span in Duration)
        return [
            Choice(name="span", label="It lasts", options=spans, default=self.span),
            Number(name="rounds", label="If several, how many", default=3, low=1, high=99),
        ]

    def leave(
        self,
        play: Play,
        attempt: Attempt,
        bearer: Character,
        key: Status,
        detail: str,
        subject: str = "",
    ) -> None:
        owner, span = attempt.plan.actor, Duration(attempt.ruling.text("span"))
        until = {
            Duration.MAINTAINED: upkeep.until_dropped(play, owner),
            Duration.ONE_ROUND: timers.until_turn_of(owner),
            Duration.ROUNDS: Until(timers.ROUND, count=attempt.ruling.number("rounds")),
            Duration.PERMANENT: None,
        }[span]
        detail = note(detail, upkeep.NOTE * (span is Duration.MAINTAINED))
        condition = Condition(key=key, source=owner.id, subject=subject, note=detail, until=until)
        upkeep.place(bearer, condition)


class Aid(Lasting, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [action_input(table, actor), words_input()]

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        aided = play.actions[act.text("action")]
        self.leave(play, attempt, act.actor, Status.AIDING, f"+1 AS to {aided.name}", aided.id)
        play.tell(f"{act.actor}'s side has a Benefit to {aided.name}.")
        yield from ()


class Obstruct(Aid, frozen=True, kw_only=True):
    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        hard = play.actions[act.text("action")]
        self.leave(play, attempt, act.actor, Status.OBSTRUCTING, f"+1 DS to {hard.name}", hard.id)
        play.tell(f"{act.actor} gives everyone a Drawback to {hard.name}.")
        yield from ()


class RemoveDrawback(Lasting, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        side = [*status.friendly(table, actor), actor]
        target = table.target(actor, side, reach=self.reach.yards(table), label="For")
        return [target, action_input(table, actor), words_input()]

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        eased = play.actions[act.text("action")]
        self.leave(play, attempt, act.target, Status.OFFSET, eased.name, eased.id)
        play.tell(f"{act.target} has one Drawback fewer to {eased.name}.")
        yield from ()


class Harry(Lasting, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        foes = status.opponents(table, actor)
        return [table.target(actor, foes, reach=self.reach.yards(table)), words_input()]

    def appeal(self, table: Situation, actor: Character) -> int:
        return int(actor.in_party)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        self.leave(play, attempt, act.target, Status.HARRIED, "+1 AS to attacks on them")
        play.tell(f"Attacks on {act.target} have a Benefit.")
        yield from ()


class Impede(Lasting, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        foes, reach = status.opponents(table, actor), self.reach.yards(table)
        return [
            table.target(actor, foes, reach=reach, label="One foe", optional=True),
            Spot(
                name="at",
                label="Or an area",
                optional=True,
                reach=reach,
                radius=table.house.room / 2,
            ),
            words_input(),
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        if ("at" in act) == bool(act.targets):
            return "Pick either a foe or an area"
        return super().objection(table, act)

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return plan if act.targets else replace(plan, against=Against.NUMBER)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        if act.targets:
            self.leave(play, attempt, act.target, Status.IMPEDED, "moving takes a Major Action")
            play.tell(f"{act.target} now needs a Major Action to move.")
            return
        area = room_around(play, act.spot("at"))
        origin = origins.record(play, act.actor, self.id, attempt.plan.attribute, area)
        square = f"column {area.at.x + 1:g}, row {area.at.y + 1:g}"
        where = f"within {play.board.scale.show(area.radius)} of {square}"
        self.leave(play, attempt, act.actor, Status.OBSTACLE, note(words(act), where), origin)
        play.tell(f"{act.actor} makes it a Major Action to move {where}.")
        yield from ()
