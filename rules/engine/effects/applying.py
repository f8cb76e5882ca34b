"""What each effect does."""

from collections.abc import Callable, Sequence
from typing import Any

from rules.engine import conditions, movement, naming, zones
from rules.engine.board import Area
from rules.engine.content import CREATURE
from rules.engine.effects import formulas, requirements, rolling
from rules.engine.effects import language as e
from rules.engine.effects.language import Effect, Who, Words
from rules.engine.effects.rolling import AnyContext
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import Option, Text
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, Condition, Side
from rules.engine.statuses import Bonus

MAX_SUMMONED = 20
MAX_EFFECTS, MAX_DICE = 5000, 20_000
"""How many effects one command may apply, and how many dice it may have rolled before one."""
FORMULAS = ("amount", "level", "count", "squares")


class Asked(Labelled):
    ANSWERS = "answers", "Answers"


def apply(context: AnyContext, effects: Sequence[Effect]) -> Steps[None]:
    play = context.play
    for effect in effects:
        play.effects_applied += 1
        if play.effects_applied > MAX_EFFECTS:
            raise Refused(f"That sets off more than {MAX_EFFECTS} effects at once.")
        if play.tape.position > MAX_DICE:
            raise Refused(f"That rolls more than {MAX_DICE} dice at once.")
        if isinstance(effect, e.Push) or getattr(effect, "who", None) is Who.TARGET:
            yield from _to_targets(context, effect)
        else:
            yield from _APPLY[type(effect)](context, effect)
            _show_dice(context)
        play.settle()
        if context.act.foiled and not conditions.can_act(play, context.actor):
            return


def _to_targets(context: AnyContext, effect: Effect) -> Steps[None]:
    """An amount is rolled once for them all, unless it depends on whom it is for."""
    everyone = context.targets
    apart = isinstance(effect, e.CallForATest | e.OnlyIf) or formulas.reads_target(
        *(getattr(effect, name, "") for name in FORMULAS)
    )
    if apart and len(everyone) > 1:
        for each in everyone:
            context.targets = [each]
            yield from _to_targets(context, effect)
        context.targets = everyone
        return
    with context.about_targets():
        yield from _APPLY[type(effect)](context, effect)
        _show_dice(context)


def _show_dice(context: AnyContext) -> None:
    if rolled := context.shown():
        context.play.tell(f"{context.actor} rolls for {context.act.action.name}.", *rolled)


def _harm(context: AnyContext, effect: e.Harm) -> Steps[None]:
    vocabulary = context.play.game.vocabulary
    if victims := context.whom(effect.who):
        amount = max((yield from context.amount(effect.amount, "Damage")), 0)
        if context.play.state.conceals(context.actor):
            _show_dice(context)  # Apart, or they would keep the harm from whoever takes it.
        for victim in victims:
            yield from vocabulary.harm(
                context, victim, amount, vocabulary.key(Words.HARMS, effect.kind)
            )


def _heal(context: AnyContext, effect: e.Heal) -> Steps[None]:
    vocabulary = context.play.game.vocabulary
    if patients := context.whom(effect.who):
        amount = max((yield from context.amount(effect.amount, "Healing")), 0)
        for patient in patients:
            yield from vocabulary.heal(
                context, patient, amount, vocabulary.key(Words.POOLS, effect.pool)
            )


def _named(
    context: AnyContext, effect: e.GiveCondition | e.GiveModifier | e.EndCondition | e.LayZone
) -> Condition:
    """A condition that is given no name takes that of the action."""
    name = effect.name.strip() or context.act.action.name
    return requirements.condition_of(context.play, effect.condition, name)


def _put_on(
    context: AnyContext, effect: e.GiveCondition | e.GiveModifier, how: str, **fields: Any
) -> Steps[None]:
    play, named = context.play, _named(context, effect)
    if not (bearers := context.whom(effect.who)):
        return
    count = max((yield from context.amount(effect.count, "Duration")), 1)
    fields |= {"source": context.actor, "span": effect.lasts, "count": count, "label": named.label}
    for bearer in bearers:
        new = conditions.add(play, bearer, named.key, **fields)
        lasts = f" ({conditions.lifetime(play, new.until)})" if new.until else ""
        told = f"{bearer}{how.replace('{}', conditions.title(play, new), 1)}{lasts}."
        play.tell(told, *context.shown(), secret=new.secret)
        yield from play.game.after_edit(play, bearer)


def _give_condition(context: AnyContext, effect: e.GiveCondition) -> Steps[None]:
    level = yield from context.amount(effect.level, "Level")
    fields: dict[str, Any] = {"level": level, "forbids": effect.forbids, "secret": effect.secret}
    fields |= {"icon": effect.icon, "each_turn": effect.each_turn}
    fields |= {"light": effect.light, "dark_sight": effect.dark_sight}
    yield from _put_on(context, effect, " is marked {}", **fields)


def _lay_zone(context: AnyContext, effect: e.LayZone) -> Steps[None]:
    play, named = context.play, _named(context, effect)
    squares = max((yield from context.amount(effect.radius, "Radius")), 0)
    area = Area(requirements.centre(context.act), squares * play.board.scale.per_square)
    zone = zones.add(
        play,
        named.key,
        area,
        source=context.actor,
        span=effect.lasts,
        count=max((yield from context.amount(effect.count, "Duration")), 1),
        label=named.label,
        crossing=effect.crossing,
        each_turn=effect.each_turn,
    )
    told = f"{zones.label(play, zone)} covers {play.board.scale.show(area.radius)} all round."
    play.tell(told, *context.shown(), secret=not zones.is_known(play, zone))


def _give_modifier(context: AnyContext, effect: e.GiveModifier) -> Steps[None]:
    value = yield from context.amount(effect.amount, "Modifier")
    foe = context.target if effect.against_target else None
    on = context.play.game.vocabulary.label(Words.ROLLS, effect.on)
    note = f"{value:+} on {on}" + (f" against {foe}" if foe else "")
    fields = {"bonus": Bonus(effect.on, value, once=effect.once), "other": foe and foe.id}
    yield from _put_on(context, effect, f": {{}}, {note}", note=note, **fields)


def _end_condition(context: AnyContext, effect: e.EndCondition) -> Steps[None]:
    for bearer in context.whom(effect.who):
        conditions.end(context.play, bearer, _named(context, effect).key)
        yield from context.play.game.after_edit(context.play, bearer)


def _push(context: AnyContext, effect: e.Push) -> Steps[None]:
    squares = yield from context.amount(effect.squares, "Push")
    for victim in context.whom(Who.TARGET):
        if victim is not context.actor:
            yield from context.play.game.vocabulary.push(context, victim, squares)
        elif (moment := context.act.moment) and moment.pushes_from:
            movement.push(context.play, victim, moment.pushes_from, squares)


def _move(context: AnyContext, effect: e.Move) -> Steps[None]:
    play, actor, scale = context.play, context.actor, context.play.board.scale
    limit = max((yield from context.amount(effect.squares, "Move")), 0) * scale.per_square
    path = context.act.path() if "path" in context.act else []
    if actor.at in path:  # An earlier effect has walked this much of it.
        path = path[path.index(actor.at) + 1 :]
    if "path" not in context.act:
        play.tell(f"{actor} covers up to {scale.show(limit)}.", *context.shown(), tone=Tone.MINOR)
    elif path and play.board.grid.steps_apart(path[0], actor) <= 1:
        yield from play.game.vocabulary.move(context, movement.as_far_as(play, actor, path, limit))


def _cancel(context: AnyContext, effect: e.CancelTheAct) -> Steps[None]:
    if moment := context.act.moment:
        moment.cancel(f"{context.actor}'s {context.act.action.name} stops it")
    yield from ()


def _summon(context: AnyContext, effect: e.Summon) -> Steps[None]:
    play, actor = context.play, context.actor
    key = play.game.vocabulary.key(Words.CREATURES, effect.creature)
    creature = play.game.content.find(play.game.kind(CREATURE), key)
    if creature is None:
        play.tell(f"What {actor} summons is no longer in the compendium, so nothing comes.")
        return
    # Whatever is summoned is the GM's to play, so a friend of the party is an NPC.
    against_party = actor.in_party if effect.hostile else actor.is_foe
    for _ in range(min((yield from context.amount(effect.count, "Summoned")), MAX_SUMMONED)):
        unused = naming.unused(creature.name, {each.name for each in play.present})
        side, number = Side.FOE if against_party else Side.NPC, naming.split(unused)[1]
        summoned = yield from play.spawn(
            unused, creature.value, side, actor.at, size=creature.squares, given_number=number
        )
        summoned.portrait, summoned.icon = creature.picture, creature.icon
        where = f"beside {actor}"
        play.tell(f"{summoned} appears {where}.", *context.shown(), plural=f"appear {where}")


def _tell(context: AnyContext, effect: e.Tell) -> Steps[None]:
    if effect.says:
        text, confidant = context.worded(effect.says), None if effect.for_gm else context.actor
        context.play.tell(text, secret=effect.secret or effect.for_gm, confidant=confidant)
    yield from ()


def _ask(context: AnyContext, effect: e.AskTheGM) -> Steps[None]:
    play, moment = context.play, context.act.moment
    text = moment.to_rule_on if moment else ""
    text = text or f"{context.actor}’s {context.act.action.name} needs a ruling."
    question = context.worded(effect.question)
    if effect.yes or effect.no:
        options = (Option("yes", "Yes"), Option("no", "No"))
        reply = yield from play.ruling(text, note=question, options=options)
        yield from apply(context, effect.yes if reply.choice == "yes" else effect.no)
        return
    words = Text(name="words", label="Tell them", hint="Or say it aloud.", optional=True)
    reply = yield from play.ruling(text, words, note=question, topic=Asked.ANSWERS)
    if "words" in reply:
        told = f"The GM to {context.actor}: “{reply.text('words')}”"
        play.tell(told, secret=not context.actor.in_party)


def _branch(
    context: AnyContext, who: AnyCharacter, named: Who, effects: Sequence[Effect]
) -> Steps[None]:
    """Within a branch that was taken for someone other than the actor, they are the target."""
    everyone = context.targets
    context.targets = everyone if named is Who.ACTOR else [who]
    yield from apply(context, effects)
    context.targets = everyone


def _call_for_test(context: AnyContext, effect: e.CallForATest) -> Steps[None]:
    vocabulary, actor = context.play.game.vocabulary, context.actor
    for who in context.whom(effect.who):
        rival = next(iter(context.targets), None) if who is actor else actor
        purpose = effect.purpose or f"against {context.act.action.name}"
        result = yield from rolling.roll(context, effect.roll, who, rival, purpose)
        passed = vocabulary.passed(result.key)
        if result.text:
            tone = Tone.SUCCESS if passed else Tone.FAILURE
            context.play.tell(result.text, *result.rolls, tone=tone)
        yield from _branch(context, who, effect.who, effect.passed if passed else effect.failed)


def _only_if(context: AnyContext, effect: e.OnlyIf) -> Steps[None]:
    for who in context.whom(effect.who):
        unmet = requirements.refusal(context.play, effect.need, context.actor, who)
        yield from _branch(context, who, effect.who, effect.otherwise if unmet else effect.then)


def _roll_on_table(context: AnyContext, effect: e.RollOnATable) -> Steps[None]:
    if rows := sorted(effect.rows, key=lambda row: row.up_to):
        total = yield from context.amount(effect.dice)
        row = next((each for each in rows if total <= each.up_to), rows[-1])
        told = context.worded(row.says) or f"{context.actor} rolls {total}."
        context.play.tell(told, *context.shown())
        yield from apply(context, row.effects)


def _special(context: AnyContext, effect: e.Special) -> Steps[None]:
    rule = context.play.game.vocabulary.special(effect.rule)
    amount = yield from context.amount(effect.amount, rule.label)
    yield from rule.apply(context, context.whom(effect.who), amount) or ()


_APPLY: dict[type, Callable[[AnyContext, Any], Steps[None]]] = {
    e.Harm: _harm,
    e.Heal: _heal,
    e.GiveCondition: _give_condition,
    e.EndCondition: _end_condition,
    e.GiveModifier: _give_modifier,
    e.LayZone: _lay_zone,
    e.Push: _push,
    e.Move: _move,
    e.CancelTheAct: _cancel,
    e.CallForATest: _call_for_test,
    e.OnlyIf: _only_if,
    e.RollOnATable: _roll_on_table,
    e.Summon: _summon,
    e.Tell: _tell,
    e.AskTheGM: _ask,
    e.Special: _special,
}
