"""The Attack Test: a roll against the defender's choice, then damage against Hardiness."""

import dataclasses
from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.engine import cues, reactions
from rules.engine.actions import Timing, hindrance
from rules.engine.display import Fact
from rules.engine.effects import applying, requirements, running
from rules.engine.effects.context import Result
from rules.engine.effects.language import (
    GameTest,
    GiveCondition,
    NoRoll,
    Outcome,
    Script,
    Special,
    Who,
)
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput
from rules.engine.moments import Struck
from rules.engine.prompts import Steps
from rules.engine.statuses import Span
from rules.games.world_saga import ground, rolls, status
from rules.games.world_saga.context import Context
from rules.games.world_saga.procedures import damage
from rules.games.world_saga.procedures.action import AN_ACTION, OwnScript
from rules.games.world_saga.procedures.damage import Blow
from rules.games.world_saga.procedures.defence import Defence, Incoming, Parried
from rules.games.world_saga.procedures.tested import against, foreseen, odds
from rules.games.world_saga.procedures.weapons import Armed
from rules.games.world_saga.rolls import Mod, Trial
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import DEFENCES, Degree, Group, Skill
from rules.games.world_saga.topics import Topic
from rules.games.world_saga.types import Act, Character, Play, Situation


class FirstTest(Struct, frozen=True):
    """It is rolled before the attack, which its outcomes sharpen."""

    roll: Annotated[NoRoll | GameTest, Meta(title="Roll")] = NoRoll()
    outcomes: Annotated[tuple[Outcome, ...], Meta(title="Outcomes")] = ()

    @property
    def script(self) -> Script:
        return Script(roll=self.roll, outcomes=self.outcomes)


OFF_BALANCE = GiveCondition(Is.EXPOSED, level="2", who=Who.ACTOR, lasts=Span.TO_TURN)
WILD_BLOW = Outcome(Degree.FUMBLE, (OFF_BALANCE,))
WILD_SHOT = Outcome(Degree.FUMBLE, (OFF_BALANCE, Special("stray_shot")))


class Attack(Armed, frozen=True, kw_only=True):
    """The outcomes of its script follow each blow, unless the script has a roll of its own."""

    attack: bool = True
    weight: int = 10
    script: OwnScript = Script(cost=AN_ACTION, outcomes=(WILD_BLOW,))
    first: Annotated[FirstTest, Meta(title="Test first")] = FirstTest()
    defences: Annotated[tuple[Skill, ...], Meta(title="Defences")] = DEFENCES
    ignores_cover: bool = False

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        shoots = any(self.reach(table, actor, each) for each in self.weapons(table, actor))
        fields = (
            *self.aiming(table, actor),
            *[ground.COVER] * (shoots and not self.ignores_cover),
            *requirements.inputs(table, self.first.script, actor),
            *super().inputs(table, actor),
            *self.roll_inputs(table, actor),
        )
        return list({field.name: field for field in fields}.values())

    # The numbers

    def trial(self, table: Situation, act: Act, test: GameTest, rival: Character | None) -> Trial:
        """The Test that comes first takes none of the attack's own modifiers."""
        if test.against:
            stress = self.stress(table, act.actor)
            return Trial(act.actor, Skill(test.test), [stress], [Use.ACTION, Use.ATTACK])
        return Trial(act.actor, Skill(test.test), uses=[Use.ACTION])

    def swing(self, table: Situation, act: Act, blow: Blow) -> Trial:
        actor, victim, house = act.actor, blow.victim, table.house.combat
        mods = [
            *self.own_mods(table, act, first=blow.first),
            *(Mod(self.name, edge.attack) for edge in blow.edges),
            *(Mod("Second blow", edge.later) for edge in blow.edges if not blow.first),
            self.stress(table, actor),
            Mod("Exhausted target", 4 * status.exhausted(victim)),
            Mod("From hiding", house.ambush * actor.has(Is.HIDDEN)),
        ]
        if blow.ranged and not table.board.clear(actor, victim):
            mods.append(Mod("No clear line", house.obstacle))
        if blow.ranged and not self.ignores_cover:
            covered = ground.covered_from_shot(table, act, victim)
            mods.append(Mod(Is.COVER.label, house.cover * covered))
            mods.append(Mod(Is.GREATER_COVER.label, -6 * victim.has(Is.GREATER_COVER)))
        skill = blow.weapon.group.skill if blow.weapon else Skill.BRAWL
        return Trial(actor, skill, mods, [Use.ACTION, Use.ATTACK, Use.BLOW], victim)

    def incoming(self, act: Act, blow: Blow) -> Incoming:
        penalty = Mod(self.name, sum(edge.defence for edge in blow.edges))
        return Incoming(act, blow.victim, penalty, blow.ranged)

    def guards(self, table: Situation, incoming: Incoming) -> list[Defence]:
        """The defences that the target can make, the best first."""
        victim = incoming.target
        if status.exhausted(victim):
            return []
        braced = [Skill.BLOCK] if incoming.ranged and victim.has(Is.BRACED) else []
        known = [action for action in table.actions_of(victim) if isinstance(action, Defence)]
        guards = [
            guard
            for skill in dict.fromkeys([*self.defences, *braced])
            for guard in [each for each in known if each.rolled is skill]
            or [Defence.plain(self.id, skill)]
        ]
        usable = [guard for guard in guards if not hindrance(table, victim, guard, Timing.REACTION)]
        return sorted(
            usable,
            key=lambda guard: (
                not (guard.rolled is Skill.PARRY and victim.has(Is.RIPOSTE)),
                -rolls.target_number(table, guard.guard(victim, incoming)),
            ),
        )

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        if isinstance(test := self.first.roll, GameTest):
            trial = foreseen(table, test, self.trial(table, act, test, None))
            first = rolls.target_number(table, trial)
            yield Fact.chance(f"{trial.skill.label} first, {first} or under", rolls.chance(first))
        for victim in self.attacked(table, act)[:1]:
            blow = Blow(victim, self.weapon(table, act), self.edges(table, act.actor))
            swing, incoming = self.swing(table, act, blow), self.incoming(act, blow)
            yield from odds(table, swing)
            yield damage.foretell(table, act, blow)
            for guard in self.guards(table, incoming):
                yield against(
                    table, rolls.target_number(table, swing), guard.guard(victim, incoming)
                )

    # Doing it

    def happen(self, context: Context) -> Steps[None]:
        play, act, actor = context.play, context.act, context.actor
        weapon, context.targets = self.weapon(play, act), act.targets or self.attacked(play, act)
        play.expose(actor)
        yield from applying.apply(context, self.script.effects)
        if isinstance(test := self.first.roll, GameTest):
            first = Context(play, act, context.targets, self.first.script, edges=context.edges)
            result = yield from self.attempt(first, test, next(iter(first.targets), None))
            yield from running.conclude(first, result)
        edges = [*self.edges(play, actor), *context.edges]
        for count, victim in enumerate(self.attacked(play, act)):
            blow = Blow(victim, weapon, edges, first=not count)
            if self._can_land(play, act, blow):
                yield from self._strike(play, act, blow)
        if level := max(edge.exposes for edge in edges):
            yield from applying.apply(context, [GiveCondition(Is.EXPOSED, level=str(level))])
        if not isinstance(self.script.roll, NoRoll):
            context.script = replace(self.script, effects=())
            yield from running.run(context)
        if weapon and weapon.group is Group.CROSSBOWS:
            weapon.loaded = False
        status.wear_out(play, actor, weapon)

    def _can_land(self, table: Situation, act: Act, blow: Blow) -> bool:
        """A reaction to one blow may have felled, parted or disarmed them before the next."""
        actor, weapon = act.actor, blow.weapon
        if any(each.gone or status.down(each) for each in (actor, blow.victim)):
            return False
        in_hand = not weapon or any(weapon is held for held in actor.sheet.wielding(weapon.group))
        return in_hand and self.reaches(table, act, weapon, blow.victim)

    def _strike(self, play: Play, act: Act, blow: Blow) -> Steps[None]:
        actor, victim, incoming = act.actor, blow.victim, self.incoming(act, blow)
        means = ", ".join([self.name, blow.weapon.name] if blow.weapon else [self.name])
        text = f"{actor} {'shoots at' if blow.ranged else 'attacks'} {victim} ({means})"
        hard = f"Any defence is at {incoming.penalty.value}." if incoming.penalty.value < 0 else ""
        guards = self.guards(play, incoming)
        defence = yield from reactions.offer(
            play,
            victim,
            guards,
            incoming,
            text=f"{text}. Defend!",
            note=hard,
            topic=Topic.DEFENCE,
            decline=None,
        )
        if actor.gone or victim.gone:
            return
        result = yield from rolls.roll(play, self.swing(play, act, blow))
        incoming.score = result.score
        miss = "a wild miss" if result.degree is Degree.FUMBLE else "a miss"
        verdict, tone = (result, Tone.PLAIN) if result.passed else (miss, Tone.FAILURE)
        play.tell(f"{text}: {verdict}.", result.roll, tone=tone)
        if result.passed and defence:
            yield from reactions.perform(play, defence)
        if result.passed and not incoming.turned:
            yield from self._land(play, act, blow, result)
            return
        cues.miss(play, actor, victim)
        missed = Degree.FAILURE if result.passed else result.degree
        yield from self._follow(play, act, victim, Result(missed, result.score.die))
        chosen = defence.action if defence else None
        if isinstance(chosen, Defence) and chosen.rolled is Skill.PARRY and victim.has(Is.RIPOSTE):
            yield from reactions.window(play, Parried(act, victim))

    def _land(self, play: Play, act: Act, blow: Blow, hit: rolls.Result) -> Steps[None]:
        victim = yield from reactions.land(play, Struck(act, blow.victim, result=hit.degree))
        if victim is None or act.actor.gone or status.down(act.actor):
            return
        lethal = not (self.clumsy(act.actor) or act.ticked("gently"))
        blow = dataclasses.replace(blow, victim=victim)
        yield from damage.deal(play, act, blow, hit.degree, lethal=lethal)
        if not status.down(victim):
            yield from self._follow(play, act, victim, Result(hit.degree, hit.score.die))

    def _follow(self, play: Play, act: Act, victim: Character, result: Result) -> Steps[None]:
        if isinstance(self.script.roll, NoRoll):
            yield from running.conclude(Context(play, act, [victim], self.script), result)


class Shot(Attack, frozen=True, kw_only=True):
    """What Fire and every shooting manoeuvre have in common."""

    opens_guard: bool = True
    defences: Annotated[tuple[Skill, ...], Meta(title="Defences")] = (Skill.DODGE,)
    script: OwnScript = Script(cost=AN_ACTION, outcomes=(WILD_SHOT,))
