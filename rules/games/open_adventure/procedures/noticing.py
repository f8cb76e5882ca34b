"""Detect Motive, Detect Discrepancy and Search, against lies, disguises and hiding."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from rules.engine import conditions, piles, zones
from rules.engine.board import Area, Zone
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Option, Spot, Text
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.open_adventure import status
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.plans import Against, CheckPlan
from rules.games.open_adventure.procedures.base import words_input
from rules.games.open_adventure.procedures.rolled import Ruled
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.topics import Topic
from rules.games.open_adventure.types import Act, Character, Play, Situation


def _findings(play: Play, actor: Character) -> Steps[None]:
    reply = yield from play.ruling(
        f"What does {actor} notice?",
        Text(name="answer", label="They notice", optional=True),
        options=(Option("write", "Tell them"), Option("aloud", "I'll say it", declines=True)),
        topic=Topic.FINDINGS,
    )
    if "answer" in reply:
        play.tell(f"{actor} notices: {reply.text('answer')}")


class Detect(Ruled, frozen=True, kw_only=True):
    """It is against the thinnest pretence, and sees through any other that the roll beats too."""

    quiet: bool = True
    pierces: tuple[str, ...]

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        others, reach = status.noticed(table, actor), self.reach.yards(table)
        return [table.target(actor, others, reach=reach, optional=True), words_input("About what")]

    def _pretences(self, act: Act) -> list[Condition]:
        marks = status.marks(act.targets, *self.pierces)
        return sorted((each for _, each in marks), key=lambda each: each.level)

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        """Leave out a secret pretence, or the forecast would show that there is one."""
        seen = (each.level for each in self._pretences(act) if not each.secret)
        plan = plan.at(next(seen, plan.number), *act.targets)
        return replace(plan, private=any(not target.in_party for target in act.targets))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        plan = self.plan(play, act)
        for pretence in self._pretences(act)[:1]:
            plan = replace(plan, number=pretence.level, private=plan.private or pretence.secret)
        yield from self.attempt(play, act, plan)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        pretences = self._pretences(act)
        for pretence in pretences:
            if pretence.level - pretences[0].level <= attempt.effect:
                act.target.discard(pretence)
                what = conditions.label(play, pretence)
                detail = f": “{pretence.note}”" if pretence.note else ""
                play.tell(f"{act.actor} sees through {act.target} ({what}){detail}.")
        if not pretences:
            yield from _findings(play, act.actor)


class Search(Ruled, frozen=True, kw_only=True):
    """It is against whatever is easiest to find, and finds all else that the roll beats too."""

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        room = table.house.room
        return [
            Spot(
                name="at",
                label="Around",
                default=actor.at,
                reach=room,
                radius=room / 2,
                radius_if=("narrow", room / 4),
            ),
            Flag(name="narrow", label="Only half as wide, for a Benefit"),
            words_input("For what"),
        ]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return plan.plus(Modifier("Narrow search", int(act.flag("narrow"))))

    def _area(self, table: Situation, act: Act) -> Area:
        return Area(act.spot("at"), table.house.room / (4 if act.flag("narrow") else 2))

    def _hiders(self, table: Situation, act: Act) -> list[tuple[Character, int]]:
        """With the difficulty of finding each. Someone whom the GM hid may have no Effect."""
        return [
            (other, max((c.level for c in other.marked(*status.UNSEEN)), default=self.difficulty))
            for other in table.caught_in(self._area(table, act))
            if (other.hidden or other.has(*status.UNSEEN))
            and not (act.actor.allied_with(other) or other.has(Status.WITHDRAWN))
        ]

    def _stashes(self, table: Situation, act: Act) -> list[Zone]:
        area, theirs = self._area(table, act), zones.of_kind(table, Status.STASH)
        return [
            z
            for z in theirs
            if z.source != act.actor.id and z.area and table.board.covers(area, z.area.at)
        ]

    def _against_easiest(self, plan: CheckPlan, *levels: int) -> CheckPlan:
        return replace(plan.at(min(levels, default=plan.number)), private=True)

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        in_view = (
            *(level for who, level in self._hiders(table, act) if table.knows(act.actor, who)),
            *(stash.level for stash in self._stashes(table, act) if not stash.secret),
        )
        yield from self._against_easiest(self.plan(table, act), *in_view).facts()
        yield Fact("Before the roll", "The GM may change these")

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        """A secret door in the area is found unless the GM says otherwise."""
        area, board = self._area(table, act), table.board
        options = (
            *(
                Option(key, "A secret door")
                for key, door in board.doors.items()
                if door.disguised and board.covers(area, door.nearest_to(area.at))
            ),
            Option("none", "Nothing"),
            *(Option(each.id, each.name) for each in table.local.challenges if each.secret),
        )
        choice = Choice(name="secret", label="A success also finds", options=options)
        return [choice] if options[1:] else []

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        return f"{act.actor} tries {self.name}"

    def _levels(self, table: Situation, act: Act) -> list[int]:
        return [
            *(level for _, level in self._hiders(table, act)),
            *(z.level for z in self._stashes(table, act)),
        ]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        """Whoever is hiding there is a rival, so that the GM can have them oppose it."""
        plan = self._against_easiest(self.plan(play, act), *self._levels(play, act))
        hiders = [hider for hider, _ in self._hiders(play, act)]
        yield from self.attempt(
            play, act, replace(plan, rivals=hiders, countered_by=play.actions["hide"])
        )

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        opposed = attempt.plan.versus is not Against.NUMBER
        easiest = min(self._levels(play, act), default=self.difficulty)
        beaten = attempt.result.total if opposed else easiest + attempt.effect
        found, piled = [], []
        for hider, level in self._hiders(play, act):
            if opposed or level <= beaten:
                play.reveal(hider)
                conditions.end(play, hider, *status.UNSEEN)
                found.append(str(hider))
        for stash in self._stashes(play, act):
            if stash.level <= beaten:
                zones.clear(play, stash)
                found.append(f"what was hidden: {stash.note}")
        if "secret" in attempt.ruling and self.difficulty <= beaten:
            found += _uncover(play, attempt.ruling.text("secret"))
        if self.difficulty <= beaten:
            piled = piles.discover(play, act.actor, play.house.room / 2)
        for what in found:
            play.tell(f"{act.actor} finds {what}!", tone=Tone.SUCCESS)
        if not (found or piled):
            yield from _findings(play, act.actor)


def _uncover(play: Play, key: str) -> Iterator[str]:
    """Make a secret door or Challenge known, and name it."""
    if door := play.board.doors.get(key):
        play.board.doors[key] = structs.replace(door, secret=False)
        yield "a secret door"
    for challenge in play.local.challenges:
        if challenge.id == key:
            challenge.secret = False
            yield challenge.name
