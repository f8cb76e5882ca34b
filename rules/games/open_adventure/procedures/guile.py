"""Effects that become somebody else's difficulty, and Improve, which raises them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta, structs

from rules.engine import conditions, zones
from rules.engine.board import Area, Zone
from rules.engine.inputs import AnyInput, Choice, Option, Text
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.open_adventure import status, upkeep
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.base import kind_input, note, words, words_input
from rules.games.open_adventure.procedures.boosts import Capped
from rules.games.open_adventure.procedures.rolled import Rolled, Ruled
from rules.games.open_adventure.sheet import Attribute, Hero, Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation

IMPROVABLE = (Status.HIDING, Status.DISGUISED, Status.LIE, Status.IMPERSONATING)
IMPROVED = ":improved"


def _remember(play: Play, act: Act, attempt: Attempt, bearer: Character, key: Status) -> None:
    """Keep an Effect as the difficulty of seeing through it, and its Check as the subject."""
    actor = act.actor
    spans = {Status.HIDING: upkeep.MAINTAINED, Status.SNEAKING: upkeep.to_next_turn(play, actor)}
    secret = play.in_secret is not None or not (actor.in_party or key in status.UNSEEN)
    fields: dict[str, Any] = {
        "source": actor,
        "level": attempt.effect,
        "subject": f"{act.action.id}:{attempt.plan.attribute}",
        "note": words(act),
        "until": spans.get(key),
        "secret": secret,
    }
    if key is Status.STASH:
        zones.add(play, key, Area(actor.at, 0), **fields)
    else:
        for earlier in bearer.marked(key) if key is not Status.LIE else ():
            bearer.discard(earlier)
        conditions.add(play, bearer, key, **fields)
    play.tell(
        f"It takes DS {attempt.effect} to see through that ({key.label}: {bearer}).", secret=secret
    )


class Pretence(Ruled, frozen=True, kw_only=True):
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


class Hide(Ruled, frozen=True, kw_only=True):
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
        awake = (
            c for c in table.present if not (actor.allied_with(c) or status.down(c) or c.part_of)
        )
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
            conditions.add(play, watcher, Status.ALERTED)
        play.tell(f"Anyone near {act.actor} now knows that someone is there.")
        yield from super().fail(play, act, attempt)


class Manipulate(Ruled, frozen=True, kw_only=True):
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
        conditions.add(play, act.target, Status.PERSUADED, source=act.actor, note=detail)
        play.tell(f"{act.target} goes along with it.")
        yield from ()


class Improve(Capped, frozen=True, kw_only=True):
    def _effects(
        self, table: Situation, actor: Character
    ) -> dict[str, tuple[Character, upkeep.Lasting]]:
        """Their own that are at hand, each with whom it is about, by the value of its option."""
        near = [each for each in status.in_play(table, actor) if table.board.within(actor, each, 0)]
        stashes = (
            z
            for z in zones.of_kind(table, Status.STASH)
            if z.area and table.board.within(actor, z.area.at, 0)
        )
        found: list[tuple[Character, upkeep.Lasting]] = [
            *((actor, each) for each in stashes),
            *status.marks(near, *IMPROVABLE),
        ]
        return {
            f"{bearer.id}/{effect.id}": (bearer, effect)
            for bearer, effect in reversed(found)
            if effect.source == actor.id
            and ":" in effect.subject
            and not (effect.secret and actor.in_party)
        }

    def keeps(self, table: Situation, act: Act) -> Sequence[upkeep.Lasting]:
        """The one that was chosen, unless it has ended since."""
        chosen = self._effects(table, act.actor).get(act.text("effect"))
        return [chosen[1]] if chosen else []

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if self._effects(table, actor) else "No lasting Effect of their own"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        options = tuple(
            Option(value, f"{Status(effect.key).label} {effect.level}: {bearer}", effect.note)
            for value, (bearer, effect) in self._effects(table, actor).items()
        )
        return [Choice(name="effect", label="Effect", options=options)]

    def left_open(self, table: Situation, act: Act) -> bool:
        """Only a second improvement needs the GM's permission."""
        return any(effect.subject.endswith(IMPROVED) for effect in self.keeps(table, act))

    def suggested(self, table: Situation, act: Act) -> Sequence[Attribute]:
        return [Attribute(effect.subject.split(":")[1]) for effect in self.keeps(table, act)]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        for effect in self.keeps(plan.table, act):
            original = plan.table.actions.get(effect.subject.split(":")[0])
            plan = (plan.like(original) if original else plan).at(effect.level)
        return plan

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        with play.secretly(act.actor, when=any(effect.secret for effect in self.keeps(play, act))):
            yield from super().resolve(play, act)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        for effect in self.keeps(play, act):
            level = effect.level + attempt.capped
            subject = effect.subject.removesuffix(IMPROVED) + IMPROVED
            if isinstance(effect, Zone):
                zones.update(play, structs.replace(effect, level=level, subject=subject))
            else:
                effect.level, effect.subject = level, subject
            play.tell(f"It now takes DS {level} to see through that ({Status(effect.key).label}).")
        yield from ()

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        if chosen := self._effects(play, act.actor).get(act.text("effect")):
            upkeep.end(play, *chosen)
        yield from ()
