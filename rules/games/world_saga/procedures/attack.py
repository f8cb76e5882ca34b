"""The Attack Test: a roll against the defender's choice, then damage against Hardiness."""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.engine import reactions
from rules.engine.actions import Timing, hindrance
from rules.engine.display import Fact
from rules.engine.effects import applying, requirements, running
from rules.engine.effects.context import Result
from rules.engine.effects.language import At, Effect, GameTest, NoRoll, Outcome, Script, Who
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Option
from rules.engine.labels import Labelled
from rules.engine.moments import Struck
from rules.engine.prompts import Steps
from rules.games.world_saga import phrases, rolls, status, targeting
from rules.games.world_saga.context import Context, Edge
from rules.games.world_saga.phrases import exposed
from rules.games.world_saga.procedures import damage
from rules.games.world_saga.procedures.action import OwnScript, Tier
from rules.games.world_saga.procedures.damage import Blow
from rules.games.world_saga.procedures.defence import Defence, Incoming, Parried
from rules.games.world_saga.procedures.tested import Tested, against, foreseen, odds, ticked
from rules.games.world_saga.rolls import Mod, Trial
from rules.games.world_saga.sheet import Weapon
from rules.games.world_saga.specials import arms
from rules.games.world_saga.terms import DEFENCES, MELEE, RANGED, Degree, Group, Is, Skill, Use
from rules.games.world_saga.topics import Topic
from rules.games.world_saga.types import Act, Character, Play, Situation

TRAINING_FOR = {Tier.TRAINED: 2, Tier.EXPERT: 4, Tier.MASTER: 6}
MASTER_BRAWLER = 6


class Spread(Labelled):
    ONE = "one", "One blow"
    TWICE = "twice", "Two blows at one foe"
    TWO_FOES = "two_foes", "A blow at each of two foes"
    ALL_AROUND = "all_around", "A blow at each adjacent foe"


class FirstTest(Struct, frozen=True):
    """It is rolled before the attack, which its outcomes sharpen."""

    roll: Annotated[NoRoll | GameTest, Meta(title="Roll")] = NoRoll()
    outcomes: Annotated[tuple[Outcome, ...], Meta(title="Outcomes")] = ()

    @property
    def script(self) -> Script:
        return Script(roll=self.roll, outcomes=self.outcomes)


OFF_BALANCE = phrases.fumble(exposed(2, Who.ACTOR))
WILD_SHOT = phrases.fumble(*OFF_BALANCE.effects, arms.stray_shot())


def attack_script(*on_hit: Effect, on_fumble: Outcome = OFF_BALANCE, **parts: Any) -> Script:
    hit = [phrases.success(*on_hit)] if on_hit else []
    return phrases.script(outcomes=(*hit, on_fumble), **parts)


class Attack(Tested, frozen=True, kw_only=True):
    """The outcomes of its script follow each blow, unless the script has a roll of its own."""

    attack: bool = True
    weight: int = 10
    script: OwnScript = attack_script()
    first: Annotated[FirstTest, Meta(title="Test first")] = FirstTest()
    groups: Annotated[tuple[Group, ...], Meta(title="Weapons", description="None for fists.")] = (
        MELEE
    )
    defences: Annotated[tuple[Skill, ...], Meta(title="Defences")] = DEFENCES
    spread: Annotated[Spread, Meta(title="Blows")] = Spread.ONE
    edge: Annotated[Edge, Meta(title="Modifiers")] = Edge()
    ours: tuple[str, str] | None = None
    """A field of its `Edge`, and the house rule for manoeuvres that gives the number."""
    legendary: bool = False
    """It takes the house rules' Training Rank for Opportune Strike, not that of its tier."""
    culprit: str = ""
    """The id of the only foe at whom it can be aimed, when it answers something of theirs."""
    ignores_cover: bool = False
    reloads: bool = False
    pulled: bool = False
    """-2 damage and non-lethal, except for a master."""

    # Weapons and targets

    def trained_with(self, table: Situation, actor: Character) -> list[Weapon]:
        least = (
            table.house.combat.opportune_rank if self.legendary else TRAINING_FOR.get(self.tier, 0)
        )
        in_hand = actor.sheet.wielding(*self.groups)
        return [weapon for weapon in in_hand if actor.sheet.trained(weapon.group.skill) >= least]

    def weapons(self, table: Situation, actor: Character) -> list[Weapon]:
        """The weapons that can be used now, the best first."""
        usable = [w for w in self.trained_with(table, actor) if w.loaded or self.reloads]
        return sorted(usable, key=lambda w: -actor.sheet.rank(w.group.skill) - w.damage)

    def weapon(self, table: Situation, act: Act) -> Weapon | None:
        usable = self.weapons(table, act.actor)
        chosen = [w for w in usable if "weapon" in act and w.id == act.text("weapon")]
        return next(iter(chosen or usable), None)

    def _clumsy(self, actor: Character) -> bool:
        return self.pulled and actor.sheet.trained(Skill.BRAWL) < MASTER_BRAWLER

    def edges(self, table: Situation, actor: Character) -> list[Edge]:
        ours = {self.ours[0]: getattr(table.house.manoeuvres, self.ours[1])} if self.ours else {}
        return [self.edge, Edge(**ours), Edge(damage=-2 * self._clumsy(actor))]

    def reach(self, table: Situation, actor: Character, weapon: Weapon | None) -> float:
        house = table.house.combat
        ranges = (house.bow_range, house.crossbow_range, house.thrown_range)
        plain = dict(zip(RANGED, ranges, strict=True)).get(weapon.group, 0) if weapon else 0
        return status.squares(table, plain * max(edge.reach for edge in self.edges(table, actor)))

    def listed(self, table: Situation, actor: Character) -> bool:
        armed = not self.groups or bool(self.trained_with(table, actor))
        return (armed or self.tier is Tier.NONE) and super().listed(table, actor)

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if reason := super().unmet(table, actor):
            return reason
        if self.groups and not self.weapons(table, actor):
            return "Not loaded" if self.trained_with(table, actor) else "No weapon for it in hand"
        return None

    def candidates(self, table: Situation, actor: Character) -> list[Character]:
        foes = targeting.candidates(table, actor, At.FOE)
        fit = (f for f in foes if not requirements.unmet(table, self.script.aim.only, actor, f))
        return [foe for foe in fit if self.culprit in ("", foe.id)]

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        fields = (
            *self._aiming(table, actor),
            *requirements.inputs(table, self.first.script, actor),
            *super().inputs(table, actor),
            *self.roll_inputs(table, actor),
        )
        return list({field.name: field for field in fields}.values())

    def _aiming(self, table: Situation, actor: Character) -> Iterator[AnyInput]:
        usable, among = self.weapons(table, actor), self.candidates(table, actor)
        reach = max((self.reach(table, actor, weapon) for weapon in usable), default=0)
        if shot := reach > 0:
            among.sort(key=lambda foe: not table.board.clear(actor, foe))
        if self.spread is Spread.TWO_FOES:
            yield table.targets(actor, among, reach=reach, most=2, through_walls=shot)
        elif self.spread is not Spread.ALL_AROUND:
            yield table.target(actor, among, reach=reach, through_walls=shot)
        if usable[1:]:
            named = tuple(Option(weapon.id, weapon.name) for weapon in usable)
            yield Choice(name="weapon", label="Weapon", options=named, advanced=True)
        if self.pulled and not self._clumsy(actor):
            yield Flag(name="gently", label="Non-lethal", advanced=True)

    def objection(self, table: Situation, act: Act) -> str | None:
        weapon = self.weapon(table, act)
        reached = all(self._reaches(table, act, weapon, foe) for foe in act.targets)
        return None if reached else "Out of range for that weapon"

    def _reaches(self, table: Situation, act: Act, weapon: Weapon | None, foe: Character) -> bool:
        """A shot needs no clear line to a foe whose place is known."""
        actor, board, reach = act.actor, table.board, self.reach(table, act.actor, weapon)
        return act.overruled or (
            board.near(actor, foe, reach) if reach else board.adjacent(actor, foe)
        )

    def attacked(self, table: Situation, act: Act) -> list[Character]:
        actor = act.actor
        around = [foe for foe in self.candidates(table, actor) if table.board.adjacent(actor, foe)]
        others = [foe for foe in around if all(foe is not picked for picked in act.targets)]
        match self.spread:
            case Spread.ALL_AROUND:
                return around
            case Spread.TWO_FOES:
                return [*act.targets, *others][:2]
            case _:
                return act.targets * (2 if self.spread is Spread.TWICE else 1)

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
            mods.append(Mod(Is.COVER.label, house.cover * victim.has(Is.COVER)))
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
            yield from applying.apply(context, [exposed(level)])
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
        return in_hand and self._reaches(table, act, weapon, blow.victim)

    def _strike(self, play: Play, act: Act, blow: Blow) -> Steps[None]:
        actor, victim, incoming = act.actor, blow.victim, self.incoming(act, blow)
        means = ", ".join([self.name, blow.weapon.name] if blow.weapon else [self.name])
        text = f"{actor} {'shoots at' if blow.ranged else 'attacks'} {victim} ({means})"
        hard = f" Any defence is at {incoming.penalty.value}." if incoming.penalty.value < 0 else ""
        guards = self.guards(play, incoming)
        defence = yield from reactions.offer(
            play, victim, guards, incoming, text=f"{text}.{hard}", topic=Topic.DEFENCE, decline=None
        )
        if actor.gone or victim.gone:
            return
        result = yield from rolls.roll(play, self.swing(play, act, blow))
        incoming.score = result.score
        verdict = (
            str(result)
            if result.passed
            else "a wild miss"
            if result.degree is Degree.FUMBLE
            else "a miss"
        )
        play.tell(
            f"{text}: {verdict}.", result.roll, tone=Tone.PLAIN if result.passed else Tone.FAILURE
        )
        if result.passed and defence:
            yield from reactions.perform(play, defence)
        if result.passed and not incoming.turned:
            yield from self._land(play, act, blow, result)
            return
        missed = Degree.FAILURE if result.passed else result.degree
        yield from self._follow(play, act, victim, Result(missed, result.score.die))
        chosen = defence.action if defence else None
        if isinstance(chosen, Defence) and chosen.rolled is Skill.PARRY and victim.has(Is.RIPOSTE):
            yield from reactions.window(play, Parried(act, victim))

    def _land(self, play: Play, act: Act, blow: Blow, hit: rolls.Result) -> Steps[None]:
        victim = yield from reactions.land(play, Struck(act, blow.victim, result=hit.degree))
        if victim is None or act.actor.gone or status.down(act.actor):
            return
        lethal = not (self._clumsy(act.actor) or ticked(act, "gently"))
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
    script: OwnScript = attack_script(on_fumble=WILD_SHOT)
