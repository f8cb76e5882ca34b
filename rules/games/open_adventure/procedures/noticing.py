"""Detect Motive, Detect Discrepancy and Search, against lies, disguises and hiding."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.engine import timers
from rules.engine.board import Area
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Option, Spot, Text
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.open_adventure import origins, status
from rules.games.open_adventure.plans import Against, CheckPlan
from rules.games.open_adventure.procedures.base import words_input
from rules.games.open_adventure.procedures.rolled import Attempt, Rolled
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


class Detect(Rolled, frozen=True, kw_only=True):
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
                what = timers.label(play, pretence)
                detail = f": “{pretence.note}”" if pretence.note else ""
                play.tell(f"{act.actor} sees through {act.target} ({what}){detail}.")
        if not pretences:
            yield from _findings(play, act.actor)


def _is_stash(effect: Condition | None) -> bool:
    return effect is not None and effect.key == Status.STASH


class Search(Rolled, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        room = table.house.room
        return [
            Spot(name="at", label="Around", default=actor.at, reach=room, radius=room / 2),
            Flag(name="narrow", label="Only half as wide, for a Benefit"),
            words_input("For what"),
        ]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return plan.plus(Modifier("Narrow search", int(act.flag("narrow"))))

    def _hidden(self, table: Situation, act: Act) -> list[tuple[Character, Condition | None]]:
        """Who and what is there to be found. Someone whom the GM hid may have no Effect."""
        area = Area(act.spot("at"), table.house.room / (4 if act.flag("narrow") else 2))
        found: list[tuple[Character, Condition | None]] = []
        for other in table.present:
            if not act.actor.allied_with(other) and table.board.covers(area, other):
                best = max(
                    status.marked(other, *status.UNSEEN), key=lambda c: c.level, default=None
                )
                if best or other.hidden:
                    found.append((other, best))
            for stash in other.marked(Status.STASH) if other is not act.actor else ():
                place = origins.area(table, other, stash)
                if place and table.board.covers(area, place.at):
                    found.append((other, stash))
        return found

    def _against_easiest(self, plan: CheckPlan, hidden: Iterable[Condition | None]) -> CheckPlan:
        levels = (effect.level if effect else plan.number for effect in hidden)
        return replace(plan.at(min(levels, default=plan.number)), private=True)

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        in_view = (
            effect
            for bearer, effect in self._hidden(table, act)
            if table.knows(act.actor, bearer) and effect and not effect.secret
        )
        yield from self._against_easiest(self.plan(table, act), in_view).facts()
        yield Fact("Before the roll", "The GM may change these")

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        secrets = [each for each in table.local.challenges if each.secret]
        options = (Option("none", "Nothing"), *(Option(each.id, each.name) for each in secrets))
        return (
            [Choice(name="secret", label="A success also finds", options=options)]
            if secrets
            else []
        )

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        return f"{act.actor} tries {self.name}"

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        """Whoever is hiding there is a rival, so that the GM can have them oppose it."""
        hidden = self._hidden(play, act)
        plan = self._against_easiest(self.plan(play, act), (effect for _, effect in hidden))
        hiders = [bearer for bearer, effect in hidden if not _is_stash(effect)]
        plan = replace(plan, rivals=hiders, countered_by=play.actions["hide"])
        yield from self.attempt(play, act, plan)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        """The easiest to find is found, and any other whose Effect the roll also beats."""
        hidden, actor = self._hidden(play, act), act.actor
        levels = [effect.level if effect else self.difficulty for _, effect in hidden]
        for (bearer, effect), level in zip(hidden, levels, strict=True):
            if attempt.plan.versus is Against.NUMBER:
                missed = level - min(levels) > attempt.effect
            else:  # The roll has beaten every hider, which leaves only hidden objects in doubt.
                missed = _is_stash(effect) and level > attempt.result.total
            if missed:
                continue
            if effect and _is_stash(effect):
                bearer.discard(effect)
                play.tell(f"{actor} finds what was hidden: {effect.note}.", tone=Tone.SUCCESS)
            else:
                play.reveal(bearer)
                for unseen in status.UNSEEN:
                    bearer.unmark(unseen)
                play.tell(f"{actor} finds {bearer}!", tone=Tone.SUCCESS)
        for challenge in play.local.challenges:
            if attempt.ruling.values.get("secret") == challenge.id:
                challenge.secret = False
                play.tell(f"{actor} finds {challenge.name}!", tone=Tone.SUCCESS)
        yield from ()
