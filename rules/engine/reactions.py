"""The life of an act: pay, let others cut in, check again, resolve."""

from collections.abc import Callable, Sequence
from typing import Any

from rules.engine import movement, offers, readying, triggers
from rules.engine.actions import Act, Action, Scripted, Timing, declare, hindrance
from rules.engine.effects import lasting, requirements, running
from rules.engine.effects.language import At, Trigger
from rules.engine.errors import Cancelled, Refused, Unplayable
from rules.engine.events import Deed, Tone
from rules.engine.grids import Point
from rules.engine.inputs import AnyInput, Choice, Option, Target
from rules.engine.moments import Declared, Moment, Stepped, Struck
from rules.engine.play import Play
from rules.engine.prompts import Question, Steps
from rules.engine.state import Character, H, S, W, When
from rules.engine.statuses import Doing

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
    if reason := _stopped(play, act):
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


def _stopped(play: Play[S, W, H], act: Act[S, W, H], *doings: str) -> str | None:
    if act.actor.gone:
        return "they are gone"
    return act.foiled or act.action.barred(play, act.actor, *doings, needs=act.needs)


def walk(
    play: Play[S, W, H],
    act: Act[S, W, H],
    steps: Sequence[Point],
    *,
    dragging: Sequence[Character[S]] = (),
    over_walls: bool = False,
    pay: Callable[[Point], str | None] = lambda step: None,
) -> Steps[list[Point]]:
    """Move the actor square by square, with a window at each. Returns the steps taken.

    Each square is checked and paid for as it comes. Those who are dragged follow in single file.
    `pay` spends what the next square costs, or says why it cannot be paid for.
    """
    mover, previous = act.actor, None
    places = {each.id: each.at for each in dragging}
    had_room = bool(steps) and movement.has_room(play, mover, steps[-1])
    for taken, step in enumerate(steps):
        here = mover.at
        if not (reason := _stopped(play, act, Doing.MOVING)):
            yield from window(play, moment := Stepped(act, previous, step))
            yield from lasting.at_the_edge(play, moment, step)
            reason = _stopped(play, act, Doing.MOVING) or _balked(play, act, here, step, over_walls)
        if reason := reason or pay(step):
            act.foiled = reason
            play.tell(f"{mover} is stopped: {reason}.", tone=Tone.FAILURE)
            if taken and not mover.gone:
                movement.make_room(play, mover)
            return list(steps[:taken])
        previous = here
        # Whoever has been moved by something else meanwhile is left behind.
        dragging = [each for each in dragging if not each.gone and each.at == places[each.id]]
        for each in (mover, *dragging):
            places[each.id], step = step, each.at
            play.step(each, places[each.id])
        play.settle()
    if had_room:  # Someone may have got there first, in a reaction.
        movement.make_room(play, mover)
    if steps:
        yield from window(play, Stepped(act, previous, None))
    return list(steps)


def walk_aside(
    play: Play[S, W, H],
    mover: Character[S],
    steps: Sequence[Point],
    *,
    despite: tuple[str, ...] = (),
) -> Steps[list[Point]]:
    """A walk that someone else's act grants, such as a dive from a blast."""
    move: Action[S, W, H] = Scripted(id="", name="move", summary="", despite=despite)
    act = Act(play, mover, move, {}, Timing.FREE)
    play.acts.append(act)
    try:
        return (yield from walk(play, act, steps))
    finally:
        play.acts.pop()


def _balked(
    play: Play[S, W, H], act: Act[S, W, H], here: Point, step: Point, over_walls: bool
) -> str | None:
    if act.actor.at != here:
        return "thrown off course"
    walled_off = not (act.overruled or over_walls) and not play.board.up_to_a_wall(
        act.actor, [step]
    )
    return "the way is barred" if walled_off else None


def window(play: Play[S, W, H], moment: Moment[S]) -> Steps[None]:
    """Let readied actions, scripts with a trigger, and the game's interrupts answer a moment."""
    yield from _answer_readied(play, moment)
    for owner in play.present:
        yield from _answer_triggers(play, owner, moment)
    yield from play.game.interrupts(play, moment)


def strike(
    play: Play[S, W, H], act: Act[S, W, H], target: Character[S], *, by: Character[S] | None = None
) -> Steps[Character[S] | None]:
    """A blow has hit, and its damage comes next. Returns who takes it, if anyone still does."""
    return land(play, Struck(act, target, by=by))


def land(play: Play[S, W, H], blow: Struck[S]) -> Steps[Character[S] | None]:
    """The same as `strike`, for a game that has its own kind of `Struck`."""
    yield from window(play, blow)
    if blow.stopped:
        play.tell(f"The blow does not land: {blow.stopped}.", tone=Tone.FAILURE)
    lands = not (blow.stopped or blow.act.foiled or blow.target.gone)
    if blow.actor is blow.act.actor:
        blow.act.report(blow.result if lands else False, blow.target, die=blow.die)
    if lands:
        play.happen(Trigger.I_HIT, blow.actor, blow.target)
    return blow.target if lands else None


def answer_happenings(play: Play[S, W, H], *, since: int = 0) -> Steps[None]:
    """Play the triggers that waited for an act or a turn to finish."""
    while len(play.happenings) > since:
        trigger, owner, other, harm = play.happenings.pop(since)
        if trigger is Trigger.TURN_STARTS:
            yield from lasting.each_turn(play, owner)
        cause = Act(play, other, HAPPENING, {}, Timing.FREE)
        yield from _answer_triggers(play, owner, triggers.Happened(cause, trigger, owner, harm))


def _answer_triggers(play: Play[S, W, H], owner: Character[S], moment: Moment[S]) -> Steps[None]:
    waiting = triggers.waiting(play, owner, moment)
    timing = triggers.timing(play, owner)
    for action in (each for each in waiting if each.script.unasked):
        if moment.is_cancelled:
            return
        if (act := triggers.unasked(play, owner, action, moment)) and _may_react(play, owner):
            yield from perform(play, act)
    offered = [each for each in waiting if not each.script.unasked]
    if offered and not moment.is_cancelled:
        text, topic = f"{moment.describe()}.", offered[0].script.trigger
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
                yield from _spring(play, act)
        elif reply.choice != "later":
            if not isinstance(moment, Struck):  # Each blow is a choice of its own.
                moment.act.waved_on.add(owner.id)
            if reply.choice == "mute" and owner.readied:
                owner.readied.muted = True


def call_now(play: Play[S, W, H], owner: Character[S]) -> Steps[Act[S, W, H] | None]:
    """Take a readied action at a moment of the owner's own choosing."""
    action = readying.response_of(play, owner)
    if reason := hindrance(play, owner, action, Timing.READIED):
        raise Refused(f"{action.name}: {reason}.")
    reply = yield from play.ask(offers.call_question(play, owner))
    if reply.choice != "now" or not (yield from _allowed_off_trigger(play, owner)):
        return None
    act = offers.response(play, owner, reply.entries, None)
    yield from _spring(play, act)
    return act


def _allowed_off_trigger(play: Play[S, W, H], owner: Character[S]) -> Steps[bool]:
    """The table has not seen the trigger come about, so whether it has is for the GM to say."""
    readied = owner.readied
    if readied is None or readied.when is When.CALLED or not owner.in_party:
        return readied is not None
    with play.secretly(owner, when=readied.secret):
        ruling = yield from play.ruling(
            f"{owner} wants to act now, away from the trigger. {readying.describe(play, owner)}",
            options=(Option("yes", "Allow it"), Option("no", "Not yet")),
        )
        if ruling.choice == "no":
            play.tell(f"The GM rules that {owner}'s moment has not come.", tone=Tone.MINOR)
    return ruling.choice == "yes" and owner.readied is not None


def _spring(play: Play[S, W, H], act: Act[S, W, H]) -> Steps[None]:
    act.actor.readied = None
    yield from cut_in(play, act)


def cut_in(play: Play[S, W, H], act: Act[S, W, H]) -> Steps[bool]:
    """Announce an act as an interrupt, on every screen, and perform it."""
    play.reveal(act.actor)
    cause = f" as {act.moment.describe()}" if act.moment else ""
    play.tell(f"{act.actor} cuts in{cause}: {act.action.name}!", tone=Tone.INTERRUPT)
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
) -> Steps[Act[S, W, H] | None]:
    """Let a character choose a reaction and fill it in. Give the act to `cut_in` or `perform`.

    Nobody is asked when none is available or, where they may not decline, when only one is.
    """
    if all(hindrance(play, actor, each, timing) for each in actions) or not _may_react(play, actor):
        return None
    passing = [Option("pass", decline, declines=True)] if decline else []
    again = False
    while available := [each for each in actions if not hindrance(play, actor, each, timing)]:
        chosen, has_choice = available[0], bool(decline) or len(available) > 1
        if has_choice:
            offered = (offers.option(play, actor, each, timing) for each in actions)
            reply = yield from play.ask(
                Question(
                    to=actor.id,
                    text=text,
                    options=(*offered, *passing),
                    default="pass" if decline else chosen.id,
                    topic=topic,
                    area=moment.area,
                    again=again,
                )
            )
            if reply.choice == "pass":
                return None
            chosen = next(action for action in actions if action.id == reply.choice)
        others = [BACK, *passing] if has_choice else []
        details = offers.details(play, actor, chosen, moment, timing, text, others)
        entries = {field.name: field.prefilled for field in details.inputs}
        if not all(field.advanced or offers.settled(field, moment) for field in details.inputs):
            reply = yield from play.ask(details)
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
