"""What the language of effects means in Open Adventure."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from rules.engine import conditions, reactions
from rules.engine.actions import Timing
from rules.engine.display import Fact, Pool
from rules.engine.effects import vocabulary
from rules.engine.effects.context import Context, Result, evaluate
from rules.engine.effects.language import At, GameTest, Words
from rules.engine.events import Modifier, Tone
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.statuses import Rolls
from rules.games.open_adventure import attempts, costs, injury, scores, specials, status
from rules.games.open_adventure.attempts import Outcome
from rules.games.open_adventure.house import House
from rules.games.open_adventure.local import Cost, Local
from rules.games.open_adventure.plans import Against, CheckPlan
from rules.games.open_adventure.playing import NOTES, Playing
from rules.games.open_adventure.procedures import attacks
from rules.games.open_adventure.procedures.grabs import holds_on
from rules.games.open_adventure.sheet import Attribute, Kind, Sheet
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation
from rules.games.open_adventure.world import World

AnyPlaying = Context[Sheet, World, House, Local]
AGILITY = [kind.agility for kind in Kind]


class Test(Labelled):
    REACTION = "reaction", "Reaction"


class Hurt(Labelled):
    """Harm with a twist. Its key begins with its kind."""

    PIERCING = "body_piercing", "Body, piercing"
    UNARMORED = "body_unarmored", "Body, ignoring Armor"
    BODY_NO_WOUND = "body_no_wound", "Body, ignoring Armor, with no Wound"
    MIND_NO_WOUND = "mind_no_wound", "Mind, with no Wound"
    SPIRIT_NO_WOUND = "spirit_no_wound", "Spirit, with no Wound"


def _note(context: AnyPlaying, **notes: int) -> None:
    if isinstance(context, Playing):
        context.notes |= notes


def _squares(band: str, table: Situation, who: Character) -> int:
    return int(getattr(table.house, band) / table.board.scale.per_square)


def _boldest_foe(table: Situation, who: Character) -> int:
    return max((scores.defense(table, foe, Kind.SPIRIT) for foe in table.foes(who)), default=0)


def _opposition(key: str) -> tuple[Against, list[Attribute]]:
    if key in list(Attribute):
        return Against.OPPOSED, [Attribute(key)]
    return Against.OPPOSED_REACTION if key == Test.REACTION else Against(key or Against.NUMBER), []


def _plan(
    table: Situation,
    act: Act,
    test: GameTest,
    who: Character,
    rival: Character | None,
    *,
    own: bool = True,
) -> CheckPlan:
    """A Defense is rolled as its attribute, and opposes as a score. A save is not their `own`."""
    attacking = act.action.attack and own
    if rival and attacking:
        rival = attacks.protector_of(table, who, rival)
    key, stats = table.game.vocabulary.key(Words.TESTS, test.test), who.sheet.stats
    against, resist = _opposition(test.against)
    if key == Test.REACTION:
        attribute = scores.best_of(who, AGILITY)
    else:
        attribute = Attribute(key) if key in list(Attribute) else Kind[Against(key).name].agility
    action = act.action if own else reactions.HAPPENING
    plan = CheckPlan.of(table, who, action, attribute, [rival] if rival else [])
    plan = replace(plan, against=against, resist=resist)
    if key == Test.REACTION:
        plan = plan.plus(Modifier("Reaction", scores.reaction(who) - stats.score(attribute)))
    return attacks.as_attack(plan, None) if attacking else plan


def _attribute(attribute: Attribute, table: Situation, who: Character) -> int:
    return who.sheet.stats.score(attribute)


class Vocabulary(vocabulary.Vocabulary[Sheet, World, House, Local]):
    efforts = (Cost.MAJOR, Cost.MINOR)
    tests = (*Attribute, Test.REACTION, Against.BODY, Against.MIND, Against.SPIRIT)
    results = tuple(Outcome)
    trap_test = Attribute.COORDINATION.value
    falls_back = {Outcome.FUMBLE: Outcome.FAILURE}
    harms = (*Kind, *Hurt)
    rolls = (*Rolls, *Attribute, Against.BODY, Against.MIND, Against.SPIRIT, scores.Guard.ARMOR)
    requirements = specials.REQUIREMENTS
    specials = specials.SPECIALS
    context_type = Playing
    numbers = {
        **{each: partial(_attribute, each) for each in Attribute},
        **{f"{kind}_defense": partial(scores.defense, kind=kind) for kind in Kind},
        "reaction": lambda table, who: who.sheet.stats.reaction,
        **{band: partial(_squares, band) for band in ("room", "stone_throw", "bow_shot")},
        **dict.fromkeys(NOTES, lambda table, who: 0),
        "total_wounds": lambda table, who: injury.wounds(who),
        "body_left": lambda table, who: who.sheet.stats.left(Kind.BODY),
        "fear": lambda table, who: who.level(Status.AFRAID),
        "round": lambda table, who: table.fight.round if table.in_fight else 0,
        "allies": lambda table, who: sum(not status.down(each) for each in table.allies(who)),
        "foes": lambda table, who: len(table.foes(who)),
        "boldest_foe": _boldest_foe,
    }

    def pool_labels(self) -> dict[str, str]:
        return {kind.value: f"{kind.label} Points" for kind in Kind}

    def pool(self, table: Situation, who: Character, key: str) -> Pool | None:
        """A stat block's Challenge Points serve for all three."""
        pools, key = self.game.pools(table, who), self.key(Words.POOLS, key)
        return next((each for each in pools if each.path.endswith(key)), pools[0])

    def spend(self, play: Play, who: Character, pool: str, points: int) -> None:
        super().spend(play, who, pool, points)
        injury.settle(play, who)

    def candidates(self, table: Situation, actor: Character, at: At) -> list[Character]:
        if at is At.FOE:
            return status.opponents(table, actor)
        if at is At.ANYONE:
            return status.noticed(table, actor)
        return [*status.friendly(table, actor), *([actor] if at is At.ALLY_OR_SELF else [])]

    def cannot_take(
        self, table: Situation, actor: Character, effort: str, timing: Timing
    ) -> str | None:
        return costs.unaffordable(table, actor, Cost(effort), timing)

    def take(self, play: Play, act: Act, effort: str) -> None:
        if costs.spend(play, act.actor, Cost(effort), act.timing):
            holds = [hold for each in act.targets for hold in holds_on(each, act.actor)]
            costs.commit_major(play, act, holds)
        costs.break_cover(play, act)

    def roll_test(
        self,
        context: AnyPlaying,
        test: GameTest,
        who: Character,
        rival: Character | None,
        purpose: str,
    ) -> Steps[Result]:
        """The modifier counts as Benefits, and `@die` is the Effect."""
        play, act = context.play, context.act
        plan = _plan(play, act, test, who, rival, own=who is act.actor and not purpose)
        plan = plan.plus(Modifier("Modifier", (yield from context.amount(test.modifier))))
        if test.difficulty.strip():
            number = yield from context.amount(test.difficulty, "Difficulty")
            readers = scores.readers(play, test.difficulty, act.actor, context.targets[:1])
            plan = plan.at(number, *readers)
        if purpose and test.test == Test.REACTION and status.down(who):
            _note(context, shortfall=plan.base)
            return Result(Outcome.FAILURE, text=f"{who} is in no state to react.")
        if purpose and test.difficulty.strip() and plan.base <= 0:
            return Result(Outcome.SUCCESS)
        on = "".join(f" on {each}" for each in plan.rivals)
        text = f"{who} rolls {purpose}" if purpose else f"{who} tries {act.action.name}{on}"
        attempt = yield from attempts.make(play, plan, text)
        _note(context, shortfall=attempt.result.shortfall)
        return Result(attempt.outcome, attempt.margin)

    def forecast_test(
        self, table: Situation, act: Act, test: GameTest, rival: Character | None
    ) -> Iterable[Fact]:
        modifier, number = (
            evaluate(table, each, act.actor, rival) for each in (test.modifier, test.difficulty)
        )
        if modifier.terms or number.terms:
            return ()
        plan = _plan(table, act, test, act.actor, rival).plus(
            Modifier("Modifier", modifier.constant)
        )
        if test.difficulty.strip():
            readers = scores.readers(table, test.difficulty, act.actor, [rival] if rival else [])
            plan = plan.at(number.constant, *readers)
        return plan.facts()

    def strike(self, context: AnyPlaying, target: Character) -> Steps[Character | None]:
        return super().strike(context, attacks.protector_of(context.play, context.actor, target))

    def harm(self, context: AnyPlaying, victim: Character, amount: int, kind: str) -> Steps[None]:
        play = context.play
        if rolled := context.shown():
            play.tell(f"{context.actor} rolls {amount} for the Effect.", *rolled, tone=Tone.MINOR)
        if context.act.action.attack:
            amount += conditions.damage_bonus(play, context.actor, victim)
        action = context.act.action
        lost = yield from injury.hurt(
            play,
            victim,
            amount,
            Kind(kind.partition("_")[0]),
            armored=kind not in (Hurt.UNARMORED, Hurt.BODY_NO_WOUND),
            pierce=kind == Hurt.PIERCING,
            wounding=not kind.endswith("no_wound"),
            by={*action.counts_as, *(["magic"] if action.spell else [])},
        )
        _note(context, lost=lost)
