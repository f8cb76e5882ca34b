"""Aid, Obstruct, Remove Drawback, Harry and Impede: conditions whose duration the GM decides."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from rules.engine import conditions, places, zones
from rules.engine.board import Area, Zone
from rules.engine.inputs import AnyInput, Choice, Number, Option, Spot
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.state import Side
from rules.engine.statuses import FightClock, Span, Until
from rules.games.open_adventure import status, training, upkeep
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.plans import Against, CheckPlan
from rules.games.open_adventure.procedures.areas import room_around
from rules.games.open_adventure.procedures.base import note, words, words_input
from rules.games.open_adventure.procedures.rolled import Rolled, Ruled
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation

EVERYONE = "everyone"


class Duration(Labelled):
    MAINTAINED = "maintained", "While maintained"
    ONE_ROUND = "one_round", "One round"
    ROUNDS = "rounds", "Several rounds"
    PERMANENT = "permanent", "Until cleared"
    UNTIL_MOVED = "until_moved", "Until they move out of it"


def action_input(table: Situation, actor: Character) -> Choice:
    rolled = (action for action in table.actions_of(actor) if isinstance(action, Rolled))
    options = tuple(Option(a.id, a.name) for a in rolled if training.check_of(a) == a.id)
    return Choice(name="action", label="For the action", options=options, default="attack")


class Lasting(Ruled, frozen=True, kw_only=True):
    span: Annotated[Duration, Meta(title="Lasts")] = Duration.MAINTAINED

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        spans = tuple(
            Option(span, span.label)
            for span in Duration
            if span is not Duration.UNTIL_MOVED or isinstance(self, Impede)
        )
        return [
            Choice(name="span", label="It lasts", options=spans, default=self.span),
            Number(name="rounds", label="If several, how many", default=3, low=1, high=99),
        ]

    def _until(self, attempt: Attempt) -> Until | None:
        return {
            Duration.MAINTAINED: upkeep.MAINTAINED,
            Duration.ONE_ROUND: upkeep.to_next_turn(attempt.plan.table, attempt.plan.actor),
            Duration.ROUNDS: Until(FightClock.ROUND, count=attempt.ruling.number("rounds")),
        }.get(Duration(attempt.ruling.text("span")))

    def put_on(
        self,
        play: Play,
        act: Act,
        attempt: Attempt,
        key: Status,
        subject: str = "",
        detail: str = "",
    ) -> None:
        until = self._until(attempt)
        conditions.add(
            play, act.target, key, source=act.actor, subject=subject, note=detail, until=until
        )

    def lay(
        self,
        play: Play,
        attempt: Attempt,
        key: Status,
        area: Area | None,
        subject: str,
        detail: str,
    ) -> None:
        """Leave it on the scene, in place of the same one of theirs."""
        maker, until = attempt.plan.actor, self._until(attempt)
        if until and until.of:
            until = conditions.expiry(play, Span.TO_SOURCE_TURN, None, maker)
        if side := attempt.ruling.text("side").removeprefix(EVERYONE):
            subject, detail = f"{subject}/{side}", note(detail, f"{Side(side).label} only")
        for zone in zones.of_kind(play, key):
            if (zone.source, zone.subject, zone.area) == (maker.id, subject, area):
                zones.clear(play, zone)
        secret = play.state.conceals(maker) and area is None
        zones.add(
            play, key, area, source=maker, subject=subject, note=detail, until=until, secret=secret
        )


def _side_input() -> Choice:
    sides = (Option(side, f"{side.label} only") for side in (Side.PARTY, Side.FOE))
    return Choice(name="side", label="It affects", options=(Option(EVERYONE, "Everyone"), *sides))


class Aid(Lasting, frozen=True, kw_only=True):
    """Aid or Obstruct. Each is for everyone who takes one action, unless the GM narrows it."""

    leaves: Status = Status.AIDING
    gives: str = "Benefit"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [action_input(table, actor), words_input()]

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        return [*super().also_rules(table, act), _side_input()]

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        action = play.actions[act.text("action")]
        self.lay(play, attempt, self.leaves, None, action.id, f"a {self.gives} to {action.name}")
        play.tell(f"{act.actor} creates a {self.gives} to {action.name}.")
        yield from ()


class RemoveDrawback(Lasting, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        side = [*status.friendly(table, actor), actor]
        target = table.target(actor, side, reach=self.reach.yards(table), label="For")
        return [target, action_input(table, actor), words_input()]

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        eased = play.actions[act.text("action")]
        self.put_on(play, act, attempt, Status.OFFSET, eased.id, eased.name)
        play.tell(f"{act.target} has one Drawback fewer to {eased.name}.")
        yield from ()


class Harry(Lasting, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        foes = status.opponents(table, actor)
        return [table.target(actor, foes, reach=self.reach.yards(table)), words_input()]

    def appeal(self, table: Situation, actor: Character) -> int:
        return int(actor.in_party)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        self.put_on(play, act, attempt, Status.HARRIED)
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

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        return [*super().also_rules(table, act), *([] if act.targets else [_side_input()])]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return plan if act.targets else replace(plan, against=Against.NUMBER)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        if act.targets:
            self.put_on(play, act, attempt, Status.IMPEDED, attempt.ruling.text("span"))
            play.tell(f"{act.target} now needs a Major Action to move.")
            return
        area = room_around(play, act.spot("at"))
        self.lay(play, attempt, Status.OBSTACLE, area, "", words(act))
        where = f"within {play.board.scale.show(area.radius)} of {places.describe(area.at)}"
        play.tell(f"{act.actor} makes it a Major Action to move {where}.")
        yield from ()


class Clear(Ruled, frozen=True, kw_only=True):
    def _in_the_way(self, table: Situation, actor: Character) -> list[Zone]:
        found = zones.of_kind(table, Status.OBSTACLE, Status.OBSTRUCTING)
        known = (zone for zone in found if not actor.in_party or zones.is_known(table, zone))
        margin = table.board.scale.per_square
        return [
            z
            for z in known
            if not z.area or table.board.within(actor, z.area.at, z.area.radius + margin)
        ]

    def listed(self, table: Situation, actor: Character) -> bool:
        return bool(self._in_the_way(table, actor))

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        options = tuple(
            Option(z.id, zones.label(table, z), z.note) for z in self._in_the_way(table, actor)
        )
        return [Choice(name="zone", label="What", options=options), words_input()]

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        for zone in play.board.zones:
            if zone.id == act.text("zone"):
                zones.clear(play, zone)
        yield from ()
