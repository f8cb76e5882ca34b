"""Effects that become somebody else's difficulty, and Improve, which raises them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from rules.engine import timers
from rules.engine.board import Area
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Option, Text
from rules.engine.prompts import Steps
from rules.engine.state import Condition, Until
from rules.games.open_adventure import origins, status, upkeep
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.base import kind_input, note, words, words_input
from rules.games.open_adventure.procedures.boosts import Capped
from rules.games.open_adventure.procedures.rolled import Attempt, Rolled
from rules.games.open_adventure.sheet import Attribute, Hero, Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation

REMEMBERED = (Status.HIDING, Status.STASH, Status.DISGUISED, Status.LIE, Status.IMPERSONATING)


def _remember(play: Play, act: Act, attempt: Attempt, bearer: Character, key: Status) -> None:
    """Keep an Effect as the difficulty of seeing through it."""
    actor, maintained = act.actor, key == Status.HIDING
    spans = {
        Status.HIDING: upkeep.until_dropped(play, actor),
        Status.SNEAKING: timers.until_turn_of(actor),
    }
    area = Area(actor.at, 0) if key == Status.STASH else None
    origin = origins.record(play, bearer, act.action.id, attempt.plan.attribute, area)
    if key not in (Status.STASH, Status.LIE):
        bearer.unmark(key)
    condition = Condition(
        key=key,
        level=attempt.effect,
        source=actor.id,
        subject=origin,
        note=note(words(act), upkeep.NOTE * maintained),
        until=spans.get(key),
        secret=play.in_secret is not None or not (actor.in_party or key in status.UNSEEN),
    )
    bearer.conditions.append(condition)
    play.tell(
        f"It takes DS {attempt.effect} to see through that ({key.label}: {bearer}).",
        secret=condition.secret,
    )


class Pretence(Rolled, frozen=True, kw_only=True):
    provokes: bool = False
    leaves: Status

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        others, reach = status.noticed(table, actor), self.reach.yards(table)
        return [
            table.target(actor, others, reach=reach, optional=True),
            words_input("The pretence"),
        ]

    def bearer(self, act: Act) -> Character:
        return act.actor

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        # A foe's or an NPC's trickery is told to the GM alone.
        with play.secretly(act.actor, when=not act.actor.in_party):
            yield from super().resolve(play, act)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        _remember(play, act, attempt, self.bearer(act), self.leaves)
        yield from ()


class Disguise(Pretence, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        side = [actor, *status.friendly(table, actor)]
        return [
            table.target(actor, side, reach=self.reach.yards(table), label="Who"),
            words_input("As"),
        ]

    def bearer(self, act: Act) -> Character:
        return act.target


class Hide(Rolled, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        side = [actor, *status.friendly(table, actor)]
        return [
            table.target(actor, side, reach=self.reach.yards(table), label="Who"),
            Text(name="words", label="Or an object", optional=True),
        ]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        with play.secretly(act.actor, when=bool(words(act)) and not act.actor.in_party):
            yield from super().resolve(play, act)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        if words(act):
            _remember(play, act, attempt, act.actor, Status.STASH)
        else:
            _remember(play, act, attempt, act.target, Status.HIDING)
        yield from ()


class Sneak(Rolled, frozen=True, kw_only=True):
    def _watchers(self, table: Situation, actor: Character) -> list[Character]:
        reach = self.reach.yards(table)
        awake = (c for c in table.present if not (actor.allied_with(c) or status.down(c)))
        return [c for c in awake if reach is None or table.board.within(actor, c, reach)]

    def rivals(self, table: Situation, act: Act) -> Sequence[Character]:
        return [each for each in self._watchers(table, act.actor) if table.knows(act.actor, each)]

    def keeps(self, table: Situation, act: Act) -> Sequence[Condition]:
        return act.actor.marked(Status.HIDING)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        """Watchers whom the actor does not know of oppose it too, so the difficulty is not told."""
        plan = replace(self.plan(play, act), rivals=self._watchers(play, act.actor), private=True)
        yield from self.attempt(play, act, plan)

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        return f"{act.actor} tries {self.name}"

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        _remember(play, act, attempt, act.actor, Status.SNEAKING)
        yield from ()

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        for watcher in attempt.plan.rivals:
            upkeep.place(watcher, Condition(key=Status.ALERTED, until=Until(timers.ROUND, count=2)))
        play.tell(f"Anyone near {act.actor} now knows that someone is there.")
        yield from super().fail(play, act, attempt)


class Manipulate(Rolled, frozen=True, kw_only=True):
    defenses: Annotated[tuple[Kind, ...], Meta(title="Defenses", min_length=1)] = (
        Kind.MIND,
        Kind.SPIRIT,
    )

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        others = [
            other
            for other in status.noticed(table, actor)
            if not status.out(other)
            and not (actor.in_party and other.in_party and isinstance(other.sheet.stats, Hero))
        ]
        return [
            table.target(actor, others, reach=self.reach.yards(table)),
            kind_input("Against their", self.defenses),
            words_input("To do what"),
        ]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return plan.at_defense(Kind(act.text("kind")))

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        detail = note(words(act), f"by {act.actor}")
        upkeep.place(act.target, Condition(key=Status.PERSUADED, source=act.actor.id, note=detail))
        play.tell(f"{act.target} goes along with it.")
        yield from ()


class Improve(Capped, frozen=True, kw_only=True):
    def _effects(self, table: Situation, actor: Character) -> list[status.Marked]:
        return [
            (bearer, effect)
            for bearer, effect in status.marks(status.in_play(table, actor), *REMEMBERED)
            if effect.source == actor.id
            and effect.subject in bearer.sheet.origins
            and not (effect.secret and actor.in_party)
        ]

    def _chosen(self, table: Situation, act: Act) -> list[status.Marked]:
        return [m for m in self._effects(table, act.actor) if m[1].subject == act.text("effect")]

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if self._effects(table, actor) else "No lasting Effect of their own"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        options = tuple(
            Option(effect.subject, f"{timers.title(table, effect)} on {bearer}", effect.note)
            for bearer, effect in reversed(self._effects(table, actor))
        )
        return [Choice(name="effect", label="Effect", options=options)]

    def keeps(self, table: Situation, act: Act) -> Sequence[Condition]:
        return [effect for _, effect in self._chosen(table, act)]

    def suggested(self, table: Situation, act: Act) -> Sequence[Attribute]:
        return [
            bearer.sheet.origins[effect.subject].attribute
            for bearer, effect in self._chosen(table, act)
        ]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        table = plan.table
        for bearer, effect in self._chosen(table, act):
            original = table.actions.get(bearer.sheet.origins[effect.subject].action, self)
            plan = plan.at(effect.level)
            plan = plan if original is self else plan.like(original)
        return plan

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        secret = any(effect.secret for _, effect in self._chosen(play, act))
        with play.secretly(act.actor, when=secret and not act.actor.in_party):
            yield from super().resolve(play, act)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        for bearer, effect in self._chosen(play, act):
            effect.level += attempt.capped
            what = f"{timers.label(play, effect)}: {bearer}"
            play.tell(f"It now takes DS {effect.level} to see through that ({what}).")
        yield from ()

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        for bearer, effect in self._chosen(play, act):
            bearer.discard(effect)
            play.tell(
                f"The Effect is lost ({timers.label(play, effect)}: {bearer}).", tone=Tone.FAILURE
            )
        yield from ()
