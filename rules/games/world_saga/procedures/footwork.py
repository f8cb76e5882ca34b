"""Moves and struggles that one Test and one row cannot describe."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import takewhile

from rules.dice import chance_that
from rules.engine import conditions
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.effects import applying, running
from rules.engine.effects.language import GameTest
from rules.engine.grids import SLACK, Point
from rules.engine.inputs import AnyInput, Flag, Path
from rules.engine.movement import as_far_as
from rules.engine.prompts import Steps
from rules.games.world_saga import movement, rolls, status
from rules.games.world_saga.context import Context
from rules.games.world_saga.procedures import tested
from rules.games.world_saga.procedures.action import SagaAction
from rules.games.world_saga.procedures.tested import Tested, odds
from rules.games.world_saga.rolls import Kind, Mod, Score, Trial
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Degree, Effort, Skill
from rules.games.world_saga.types import Act, Character, Play, Situation

MASTER_SNEAK = 6


class Stride(Tested, frozen=True, kw_only=True):
    """The turn's one Stride, which may be taken in parts with another action between them."""

    provokes: bool = False

    def own_effort(self, table: Situation, actor: Character) -> Effort:
        return Effort.FREE if movement.under_way(table, actor) else Effort.MOVE

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if not movement.can_stride(table, actor):
            return "No movement left"
        return super().unaffordable(table, actor, timing)

    def _left(self, table: Situation, actor: Character, steps: Sequence[Point] = ()) -> float:
        needs = table.footing(actor).needs(steps)
        if movement.under_way(table, actor):
            toll = needs - table.board.length(actor.at, steps)
            return movement.stride_left(table, actor, steps) - toll
        return status.squares(table, status.speed(actor)) - needs

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [Path(label="To", reach=self._left(table, actor))]

    def objection(self, table: Situation, act: Act) -> str | None:
        if not act.overruled and self._left(table, act.actor, act.path()) < -SLACK:
            return "Too far, as every second diagonal counts double"
        return super().objection(table, act)

    def pay(self, play: Play, act: Act) -> None:
        fresh = play.active is act.actor and not movement.under_way(play, act.actor)
        super().pay(play, act)
        if fresh:
            movement.set_out(play, act.actor)
            play.local.turn.striding = True

    def happen(self, context: Context) -> Steps[None]:
        yield from _pace_out(context, context.act.path())
        yield from super().happen(context)


def _pace_out(context: Context, steps: Sequence[Point]) -> Steps[None]:
    """Walk, and count the steps against the Stride or Tumble in progress."""
    play, actor = context.play, context.actor
    trail = movement.trail_after(play, actor, steps)
    tolls = play.footing(actor, unseen_too=True).tolls(steps)
    taken = yield from movement.go(play, context.act, steps)
    if play.active is actor:
        play.local.turn.trail = trail[: len(trail) - len(steps) + len(taken)]
        play.local.turn.toll += context.toll + sum(tolls[: len(taken)]) / status.squares(play, 1)


class Repeated(Tested, frozen=True, kw_only=True):
    """Its procedure rolls the script's Test several times."""

    def happen(self, context: Context) -> Steps[None]:
        if isinstance(test := self.script.roll, GameTest):
            yield from applying.apply(context, self.script.effects)
            yield from self.repeat(context, test)
        else:
            yield from super().happen(context)

    def repeat(self, context: Context, test: GameTest) -> Steps[None]:
        raise NotImplementedError


class Tumble(Repeated, frozen=True, kw_only=True):
    """A Move of its own, with a Test for each foe on the path. What is left goes on as a Stride."""

    provokes: bool = False

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        path = Path(label="To", reach=status.squares(table, status.speed(actor)))
        return [path, *super().inputs(table, actor)]

    def objection(self, table: Situation, act: Act) -> str | None:
        return None if _blockers(table, act) else "The path goes through no foe"

    def pay(self, play: Play, act: Act) -> None:
        super().pay(play, act)
        if play.active is act.actor:
            movement.set_out(play, act.actor)
            play.local.turn.tumbling = True

    def trial(self, table: Situation, act: Act, test: GameTest, rival: Character | None) -> Trial:
        return self._next_trial(table, act, test, 0)

    def _next_trial(self, table: Situation, act: Act, test: GameTest, passed: int) -> Trial:
        """The Test against the next foe on the path, once so many have been passed."""
        met = [foe.id for _, foe in _blockers(table, act)[: passed + 1]]
        others = [foe for foe in status.engaged_with(table, act.actor) if foe.id not in met]
        crowd = Mod("Other Engaged foes", -2 * len(others), Kind.UNTYPED)
        own = self.own_mods(table, act, first=not passed)
        return Trial(act.actor, Skill(test.test), [*own, crowd], [self.use])

    def repeat(self, context: Context, test: GameTest) -> Steps[None]:
        play, act, actor = context.play, context.act, context.actor
        steps, allowed = act.path(), movement.stride_left(play, actor)

        def paid_for() -> float:
            return allowed - status.squares(play, context.toll)

        for passed, (index, foe) in enumerate(_blockers(play, act)):
            if len(play.footing(actor, unseen_too=True).shorten(steps, paid_for())) <= index:
                break
            result = yield from tested.roll(
                context, test, self._next_trial(play, act, test, passed)
            )
            text, context.targets = f"{actor} tumbles past {foe}", [foe]
            yield from running.conclude(
                context, self.result(context, result.degree, text, result.roll)
            )
            if context.balked:
                steps = steps[:index] if passed else _still_engaged(play, actor, steps[:index])
                _balk_at(play, actor, foe, engaged=result.degree is Degree.FUMBLE)
                break
        yield from _pace_out(context, as_far_as(play, actor, steps, paid_for()))


def _still_engaged(table: Situation, mover: Character, steps: Sequence[Point]) -> list[Point]:
    """As much of a path as leaves no foe with whom they are Engaged."""
    return list(takewhile(lambda step: not movement.obstruction(table, mover, [step]), steps))


def _balk_at(play: Play, mover: Character, foe: Character, *, engaged: bool) -> None:
    clear_of = play.local.turn.clear_of if play.active is mover and not foe.gone else []
    if engaged and foe.id in clear_of:
        clear_of.remove(foe.id)
    elif not engaged and not play.board.adjacent(mover, foe):
        clear_of.append(foe.id)


def _blockers(table: Situation, act: Act) -> list[tuple[int, Character]]:
    """Each foe on the path, with the index of the first step into their space."""
    found: dict[str, tuple[int, Character]] = {}
    for index, step in enumerate(act.path()):
        if foe := movement.in_the_way(table, act.actor, step):
            found.setdefault(foe.id, (index, foe))
    return list(found.values())


class Sneak(SagaAction, frozen=True, kw_only=True):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        swift = actor.sheet.trained(Skill.STEALTH) >= MASTER_SNEAK
        pace = 1 if actor.has(Is.PRONE) else status.speed(actor) // (1 if swift else 2)
        return [
            Path(label="To", reach=status.squares(table, pace)),
            Flag(name="cover", label="It ends behind Cover"),
        ]

    def _watchers(self, table: Situation, act: Act) -> list[Character]:
        reach, end = status.squares(table, table.house.combat.notice_range), act.path()[-1]
        about = status.opponents if table.in_fight else status.strangers
        return [
            other
            for other in about(table, act.actor)
            if table.board.near(other, end, reach) and table.board.in_sight(other, end)
        ]

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        own = rolls.target_number(table, _stealth(act.actor))
        yield Fact("Stealth", f"{own} or under")
        for watcher in self._watchers(table, act):
            chance = rolls.chance(rolls.target_number(table, _watch(watcher)), own)
            yield Fact.chance(f"Noticed by {watcher}", chance, watcher)

    def happen(self, context: Context) -> Steps[None]:
        play, act, actor = context.play, context.act, context.actor
        watchers = self._watchers(play, act)
        yield from movement.go(play, act, act.path(), unseen=True)
        if act.flag("cover") and not act.foiled:
            conditions.add(play, actor, Is.COVER)
        noticed = bool(watchers) and (yield from _noticed(play, actor, watchers))
        # In a fight they have until the end of the turn to get out of sight.
        if noticed or not (play.in_fight or status.out_of_sight(play, actor)):
            conditions.end(play, actor, Is.HIDDEN)
        yield from super().happen(context)


def _stealth(sneak: Character) -> Trial:
    return Trial(sneak, Skill.STEALTH, uses=[Use.ACTION])


def _watch(watcher: Character) -> Trial:
    return Trial(watcher, Skill.INVESTIGATE, uses=[Use.ATTACK])


def _noticed(play: Play, sneak: Character, watchers: Sequence[Character]) -> Steps[bool]:
    stealth = yield from rolls.roll(play, _stealth(sneak))
    play.tell(f"{sneak} treads softly.", stealth.roll)
    for watcher in watchers:
        watch = yield from rolls.roll(play, _watch(watcher))
        noticed = watch.score.beats(stealth.score)
        play.tell(f"{watcher} {'notices' if noticed else 'does not notice'}.", watch.roll)
        if noticed:
            return True
    return False


class Escape(Repeated, frozen=True, kw_only=True):
    """One Test against each holder, who is the Attacker and so loses a tie."""

    def forecast_test(
        self, table: Situation, act: Act, test: GameTest, rival: Character | None
    ) -> Iterator[Fact]:
        trial = tested.foreseen(table, test, self.trial(table, act, test, None))
        yield from odds(table, trial)
        own = rolls.target_number(table, trial)
        for holder in filter(None, status.holders(table, act.actor)):
            chance = _chance_to_escape(own, rolls.target_number(table, _grip(holder)))
            yield Fact.chance(f"To escape {holder}", chance, holder)

    def repeat(self, context: Context, test: GameTest) -> Steps[None]:
        play, act, actor = context.play, context.act, context.actor
        for holder in status.holders(play, actor):
            result = yield from tested.roll(context, test, self.trial(play, act, test, None))
            free, text, shown = result.passed, self.headline(context), result.roll
            if holder:
                play.tell(f"{actor} struggles against {holder}.", shown)
                grip = yield from rolls.roll(play, _grip(holder))
                free, shown = not grip.score.beats(result.score), grip.roll
                text = f"{holder} tries to hold on. {self.name}"
            degree = Degree.SUCCESS if free else Degree.FAILURE
            if result.degree is Degree.FUMBLE:
                degree = Degree.FUMBLE
            context.targets = [holder] if holder else []
            yield from running.conclude(context, self.result(context, degree, text, shown))


def _chance_to_escape(own: int, theirs: int) -> Fraction:
    def escapes(die: int, grip: int) -> bool:
        return die != 20 and not Score(grip, theirs).beats(Score(die, own))

    return chance_that(escapes, "d20", "d20")


def _grip(holder: Character) -> Trial:
    return Trial(holder, Skill.BRAWL, uses=[Use.ATTACK])
