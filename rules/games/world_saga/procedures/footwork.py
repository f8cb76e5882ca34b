"""Moves and struggles that one Test and one row cannot describe."""

from collections.abc import Iterable, Sequence

from rules.engine.actions import Timing
from rules.engine.board import SLACK
from rules.engine.display import Fact
from rules.engine.grids import Point
from rules.engine.inputs import AnyInput, Flag, Path
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.world_saga import movement, rolls, status
from rules.games.world_saga.effects.base import Context
from rules.games.world_saga.outcomes import Basic
from rules.games.world_saga.procedures.action import Effort, SagaAction
from rules.games.world_saga.procedures.tested import Tested, odds
from rules.games.world_saga.rolls import Kind, Mod, Trial
from rules.games.world_saga.terms import Degree, Is, Skill, Use
from rules.games.world_saga.types import Act, Character, Play, Situation

MASTER_SNEAK = 6


class Stride(Tested, frozen=True, kw_only=True):
    """The turn's one Stride, which may be taken in parts with another action between them.

    With a Test it is a Tumble, which rolls for each foe on the path.
    """

    provokes: bool = False

    def takes(self, table: Situation, actor: Character) -> Effort:
        return Effort.FREE if table.active is actor and table.local.turn.striding else Effort.MOVE

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if not movement.can_stride(table, actor):
            return "No movement left"
        return super().unaffordable(table, actor, timing)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        path = Path(label="To", reach=movement.stride_left(table, actor))
        return [path, *super().inputs(table, actor)] if isinstance(self.test, Basic) else [path]

    def objection(self, table: Situation, act: Act) -> str | None:
        if not act.overruled and movement.stride_left(table, act.actor, act.path()) < -SLACK:
            return "Too far, as every second diagonal counts double"
        if isinstance(self.test, Basic):
            return None if _blockers(table, act) else "The path goes through no foe"
        return super().objection(table, act)

    def happen(self, context: Context) -> Steps[None]:
        play, act, actor = context.play, context.act, context.actor
        steps = act.path()
        if isinstance(self.test, Basic):
            steps = yield from self._tumble(context, self.test)
        trail = movement.trail_after(play, actor, steps)
        taken = yield from movement.go(play, act, steps)
        if play.active is actor:
            turn = play.local.turn
            turn.striding, turn.trail = True, trail[: len(trail) - len(steps) + len(taken)]
            turn.toll += context.penalty

    def trial(self, table: Situation, act: Act, test: Basic) -> Trial:
        others = len(status.engaged_with(table, act.actor)) - any(
            table.board.adjacent(act.actor, foe) for _, foe in _blockers(table, act)[:1]
        )
        crowd = Mod("Other Engaged foes", -2 * max(others, 0), Kind.UNTYPED)
        return Trial(act.actor, test.skill, [*self.own_mods(table, act), crowd], [self.use])

    def _tumble(self, context: Context, test: Basic) -> Steps[list[Point]]:
        play, act, actor = context.play, context.act, context.actor
        steps, allowed = act.path(), movement.stride_left(play, actor)
        for index, foe in _blockers(play, act):
            limit = allowed - status.squares(play, context.penalty)
            result = yield from rolls.roll(play, self.trial(play, act, test))
            yield from self.conclude(
                context, result.degree, f"{actor} tumbles past {foe}", result.roll
            )
            if context.balked:
                if result.degree is Degree.FAILURE and not play.board.adjacent(actor, foe):
                    play.local.turn.clear_of += (
                        [foe.id] if play.active is actor and not foe.gone else []
                    )
                return movement.as_far_as(play, actor, steps[:index], limit)
        return movement.as_far_as(
            play, actor, steps, allowed - status.squares(play, context.penalty)
        )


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
        pace = status.speed(actor) // (1 if swift else 2)
        return [
            Path(label="To", reach=status.squares(table, pace)),
            Flag(name="cover", label="It ends behind Cover"),
        ]

    def _watchers(self, table: Situation, act: Act) -> list[Character]:
        reach, end = status.squares(table, table.house.combat.notice_range), act.path()[-1]
        about = table.foes(act.actor) if table.in_fight else status.strangers(table, act.actor)
        return [other for other in about if table.board.within(other, end, reach)]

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
            status.mark(actor, Condition(key=Is.COVER))
        if watchers and (yield from _noticed(play, actor, watchers)):
            status.lift(play, actor, Is.HIDDEN)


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


class Escape(Tested, frozen=True, kw_only=True):
    """One Test against each holder, who is the Attacker and so loses a tie."""

    def _holders(self, table: Situation, actor: Character) -> list[Character | None]:
        ids = dict.fromkeys(hold.other for hold in status.holds_on(actor))
        return [table.find(each) for each in ids]

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        trial = self.trial(table, act, Basic(Skill.BRAWL))
        yield from odds(table, trial)
        own = rolls.target_number(table, trial)
        for holder in filter(None, self._holders(table, act.actor)):
            kept = rolls.chance(rolls.target_number(table, _grip(holder)), own)
            lost_on_twenty = (1 - rolls.chance(rolls.target_number(table, _grip(holder)))) / 20
            yield Fact.chance(f"To escape {holder}", 1 - kept - lost_on_twenty, holder)

    def attempt(self, context: Context, test: Basic) -> Steps[None]:
        play, act, actor = context.play, context.act, context.actor
        for holder in self._holders(play, actor):
            result = yield from rolls.roll(play, self.trial(play, act, test))
            free, text, shown = result.passed, self.headline(context), result.roll
            if holder:
                play.tell(f"{actor} struggles against {holder}.", shown)
                grip = yield from rolls.roll(play, _grip(holder))
                free, shown = not grip.score.beats(result.score), grip.roll
                text = f"{holder} tries to hold on. {self.name}"
            degree = Degree.SUCCESS if free else Degree.FAILURE
            if result.degree is Degree.FUMBLE:
                degree = Degree.FUMBLE
            yield from self.conclude(
                Context(play, act, [holder] if holder else []), degree, text, shown
            )


def _grip(holder: Character) -> Trial:
    return Trial(holder, Skill.BRAWL, uses=[Use.ATTACK])
