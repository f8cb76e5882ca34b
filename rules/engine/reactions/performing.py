"""The life of an act: pay, let others cut in, check again, resolve."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from rules.engine import cues, offers, readying, triggers
from rules.engine.actions import Act, Action, Timing, declare, hindrance
from rules.engine.effects import lasting, requirements, running
from rules.engine.effects.language import At, Trigger
from rules.engine.errors import Cancelled, Refused, Unplayable
from rules.engine.events import Deed, Tone
from rules.engine.inputs import AnyInput, Choice, Option, Target
from rules.engine.labels import label_of
from rules.engine.moments import Declared, Moment, Struck
from rules.engine.play import Play
from rules.engine.prompts import Question, Steps
from rules.engine.state import Character, H, S, W

MAX_DEPTH = 4
"""How many acts may be stacked before readied actions are no longer offered."""
MAX_NESTING, MAX_REACTIONS = 20, 500
"""Past these, deep or in all, a command's reactions are setting each other off for ever."""
HAPPENING: Action[Any, Any, Any] = Action(id="", name="", summary="")
BACK = Option("back", "Never mind", "Back to the choice", declines=True, goes_back=True)


def perform(play: Play[S, W, H], act: Act[S, W, H]) -> Steps[bool]:
    """Carry out an act, and say whether it got as far as resolving."""
    try:
        return act.action.postpone(play, act) or (yield from _carry_out(play, act))
    except Unplayable as error:
        if act.moment is None:
            raise
        # A refusal would undo what it answers, and do so each time that was tried.
        play.tell(f"{act.actor}'s {act.action.name} goes no further. {error}", sheet_of=act.actor)
        return False


def _carry_out(play: Play[S, W, H], act: Act[S, W, H]) -> Steps[bool]:
    aimed = act.action.script.aim.at is not At.NOBODY
    affected = (*act.targets, *(requirements.targets(play, act) if aimed else ()))
    if not all(target.allied_with(act.actor) for target in affected):
        play.expose(act.actor)
    act.action.pay(play, act)
    requirements.pay(play, act)
    act.needs = requirements.still_met(play, act.needs, act.actor)
    earlier = len(play.happenings)
    play.deeds.append(Deed(act.action.id, act.timing in (Timing.READIED, Timing.REACTION)))
    once_paid = _on_offer(act.action.form(play, act.actor), act)
    play.acts.append(act)
    try:
        if act.action.provokes and not act.action.is_involuntary:
            yield from window(play, Declared(act))
        if reason := _lost(play, act, once_paid):
            play.tell(f"{act.actor}'s {act.action.name} is lost: {reason}.", tone=Tone.FAILURE)
            return False
        yield from act.action.take_effect(play, act, _script(play, act))
        play.settle()
        yield from answer_happenings(play, since=earlier)
    except Cancelled:
        play.tell(f"The GM cancels {act.actor}'s {act.action.name}.", tone=Tone.MINOR)
        return False
    finally:
        play.acts.pop()
    return True


def _script(play: Play[S, W, H], act: Act[S, W, H]) -> Steps[None]:
    yield from running.run(running.context_for(play, act))


def _on_offer(form: Sequence[AnyInput], act: Act[S, W, H]) -> set[str]:
    """The labels of the choices in which what was chosen is still listed."""
    return {
        field.label
        for field in form
        if type(field) is Choice
        and any(option.value == act.values.get(field.name) for option in field.options)
    }


def _lost(play: Play[S, W, H], act: Act[S, W, H], once_paid: set[str]) -> str | None:
    if reason := stopped(play, act):
        return reason
    form = act.action.form(play, act.actor)
    for field in form:
        if isinstance(field, Target):
            picked = {each.id for each in act.picked.get(field.name, ())}
            if not picked <= {option.value for option in field.options}:
                return "its target is gone"
            if not act.overruled and not picked <= set(field.available):
                return "the target is out of reach"
    gone = once_paid - _on_offer(form, act)
    return f"the {min(gone).lower()} is gone" if gone else None


def stopped(play: Play[S, W, H], act: Act[S, W, H], *doings: str) -> str | None:
    """Why an act that has begun cannot go on."""
    if act.actor.gone:
        return "they are gone"
    if reason := act.foiled or act.action.barred(play, act.actor, *doings, scripted=False):
        return reason
    unmet = requirements.unmet(play, act.needs, act.actor, act.actor)
    return unmet and act.actor.private(unmet, "it can no longer be done")


def window(play: Play[S, W, H], moment: Moment[S]) -> Steps[None]:
    """Let readied actions, scripts with a trigger, and the game's interrupts answer a moment."""
    yield from _answer_readied(play, moment)
    for owner in play.present:
        yield from _answer_triggers(play, owner, moment)
    yield from play.game.interrupts(play, moment)


def answer_happenings(play: Play[S, W, H], *, since: int = 0) -> Steps[None]:
    """Play the traps and the triggers that waited for an act or a turn to finish."""
    yield from lasting.spring(play)
    while len(play.happenings) > since:
        trigger, owner, other, harm = play.happenings.pop(since)
        if trigger is Trigger.TURN_STARTS:
            yield from lasting.each_turn(play, owner)
        cause = Act(play, other, HAPPENING, {}, Timing.FREE)
        yield from _answer_triggers(play, owner, triggers.Happened(cause, trigger, owner, harm))
        yield from lasting.spring(play)


def _answer_triggers(play: Play[S, W, H], owner: Character[S], moment: Moment[S]) -> Steps[None]:
    if not (waiting := triggers.waiting(play, owner, moment)):
        return
    timing = triggers.timing(play, owner)
    for action in (each for each in waiting if each.script.unasked):
        if moment.is_cancelled:
            return
        if (act := triggers.unasked(play, owner, action, moment)) and _may_react(play, owner):
            yield from perform(play, act)
    offered = [each for each in waiting if not each.script.unasked]
    if offered and not moment.is_cancelled:
        text, topic = f"{moment.gist()}. Cut in?", offered[0].script.trigger
        if act := (
            yield from offer(play, owner, offered, moment, text=text, topic=topic, timing=timing)
        ):
            yield from cut_in(play, act)


def _may_react(play: Play[S, W, H], actor: Character[S]) -> bool:
    play.reactions_taken += 1
    if len(play.acts) < MAX_NESTING and play.reactions_taken <= MAX_REACTIONS:
        return True
    if play.reactions_taken <= MAX_REACTIONS + 1:
        play.tell("Reactions keep setting each other off, so they stop here.", tone=Tone.MINOR)
    return False


def _answer_readied(play: Play[S, W, H], moment: Moment[S]) -> Steps[None]:
    owners = [c for c in play.combatants if readying.springs(play, c, moment)]
    if len(play.acts) > MAX_DEPTH:
        for owner in owners:
            too_deep = f"{MAX_DEPTH} reactions are already stacked"
            play.tell_of_readied(owner, f"{owner}'s readied action must wait: {too_deep}.")
        return
    questions = [offers.readied_question(play, owner, moment) for owner in owners]
    replies = yield from play.ask_all(questions)
    for owner, reply in zip(owners, replies, strict=True):
        if reply.choice == "now":
            try:
                act = offers.response(play, owner, reply.entries, moment)
            except Refused as refusal:
                play.tell(f"{owner} holds back. {refusal}", secret=True, confidant=owner)
            else:
                yield from spring(play, act)
        elif reply.choice != "later":
            if not isinstance(moment, Struck):  # Each blow is a choice of its own.
                moment.act.waved_on.add(owner.id)
            if reply.choice == "mute" and owner.readied:
                owner.readied.muted = True


def spring(play: Play[S, W, H], act: Act[S, W, H]) -> Steps[None]:
    act.actor.readied = None
    yield from cut_in(play, act)


def cut_in(play: Play[S, W, H], act: Act[S, W, H]) -> Steps[bool]:
    """Announce an act as an interrupt, on every screen, and perform it."""
    play.reveal(act.actor)
    cause = f" as {act.moment.describe()}" if act.moment else ""
    play.tell(f"{act.actor} cuts in{cause}: {act.action.name}!", tone=Tone.INTERRUPT)
    cues.show(play, cues.Kind.INTERRUPT, act.moment.actor if act.moment else act.actor, act.actor)
    return (yield from perform(play, act))


def offer(
    play: Play[S, W, H],
    actor: Character[S],
    actions: Sequence[Action[S, W, H]],
    moment: Moment[S],
    *,
    text: str,
    topic: str,
    timing: Timing = Timing.REACTION,
    decline: str | None = "Pass",
    note: str = "",
    details: tuple[str, ...] = (),
    odds: Mapping[str, str] | None = None,
) -> Steps[Act[S, W, H] | None]:
    """Let a character choose a reaction and fill it in. Give the act to `cut_in` or `perform`.

    Nobody is asked when none is available or, where they may not decline, when only one is.
    `odds` holds a few words for each action's button, by its id.
    """
    if all(hindrance(play, actor, each, timing) for each in actions) or not _may_react(play, actor):
        return None
    passing = [Option("pass", decline, declines=True)] if decline else []
    note = f"{moment.small_print()} {note}".strip()
    asked = Question(to=actor.id, text=text, note=note, details=details, area=moment.area)
    again, odds = False, odds or {}
    while available := [each for each in actions if not hindrance(play, actor, each, timing)]:
        chosen, has_choice = available[0], bool(decline) or len(available) > 1
        if has_choice:
            offered = (offers.option(play, actor, a, timing, odds.get(a.id, "")) for a in actions)
            reply = yield from play.ask(
                replace(
                    asked,
                    options=(*offered, *passing),
                    default="pass" if decline else chosen.id,
                    topic=topic,
                    topic_label=label_of(topic),
                    again=again,
                )
            )
            if reply.choice == "pass":
                return None
            chosen = next(action for action in actions if action.id == reply.choice)
        others = [BACK, *passing] if has_choice else []
        form = offers.details(play, actor, chosen, moment, timing, asked, others)
        entries = {field.name: field.prefilled for field in form.inputs}
        if not all(field.advanced or offers.settled(field, moment) for field in form.inputs):
            reply = yield from play.ask(form)
            if reply.choice == "pass":
                return None
            if again := reply.choice == BACK.value:
                continue
            entries = reply.entries
        try:
            return declare(play, actor, chosen, entries, timing, moment=moment)
        except Refused as refusal:
            play.tell(f"{actor} cannot react. {refusal}", secret=True, confidant=actor)
            return None
    return None
