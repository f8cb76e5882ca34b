"""The life of an act: pay, let others cut in, check again, resolve."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from rules.engine import readying
from rules.engine.actions import Act, Action, Timing, declare, hindrance
from rules.engine.display import Fact
from rules.engine.errors import Cancelled, Refused
from rules.engine.events import Deed, Tone
from rules.engine.grids import Point
from rules.engine.inputs import AnyInput, Entries, Option, Target
from rules.engine.moments import Declared, Moment, Stepped
from rules.engine.play import Play
from rules.engine.prompts import CheckedQuestion, Question, Reply, Steps
from rules.engine.state import Character, H, S, W

MAX_DEPTH = 4
"""How many reactions may be stacked on one act before no more windows open."""
BACK = Option("back", "Never mind", "Back to the choice", declines=True, goes_back=True)


def perform(play: Play[S, W, H], act: Act[S, W, H]) -> Steps[bool]:
    """Carry out an act, and say whether it got as far as resolving."""
    if not all(target.allied_with(act.actor) for target in act.targets):
        play.expose(act.actor)
    act.action.pay(play, act)
    play.deeds.append(Deed(act.action.id, act.timing in (Timing.READIED, Timing.REACTION)))
    play.acts.append(act)
    try:
        if act.action.provokes:
            yield from window(play, Declared(act))
        if reason := _lost(play, act):
            play.tell(f"{act.actor}'s {act.action.name} is lost: {reason}.", tone=Tone.FAILURE)
            return False
        yield from act.action.resolve(play, act)
    except Cancelled:
        play.tell(f"The GM cancels {act.actor}'s {act.action.name}.", tone=Tone.MINOR)
        return False
    finally:
        play.acts.pop()
    return True


def _lost(play: Play[S, W, H], act: Act[S, W, H]) -> str | None:
    if reason := _stopped(play, act):
        return reason
    for field in act.action.inputs(play, act.actor):
        if isinstance(field, Target):
            picked = {each.id for each in act.picked.get(field.name, ())}
            if not picked <= {option.value for option in field.options}:
                return "its target is gone"
            if not act.overruled and not picked <= set(field.available):
                return "the target is out of reach"
    return None


def _stopped(play: Play[S, W, H], act: Act[S, W, H]) -> str | None:
    return "they are gone" if act.actor.gone else act.foiled or act.action.unmet(play, act.actor)


def walk(play: Play[S, W, H], act: Act[S, W, H], steps: Sequence[Point]) -> Steps[list[Point]]:
    """Move the actor square by square, with a window at each. Returns the steps taken."""
    mover, previous = act.actor, None
    for taken, step in enumerate(steps):
        here = mover.at
        yield from window(play, Stepped(act, previous, step))
        if reason := _stopped(play, act) or _balked(play, act, here, step):
            act.foiled = reason
            play.tell(f"{mover} is stopped: {reason}.", tone=Tone.FAILURE)
            return list(steps[:taken])
        previous = here
        play.step(mover, step)
    if steps:
        yield from window(play, Stepped(act, previous, None))
    return list(steps)


def _balked(play: Play[S, W, H], act: Act[S, W, H], here: Point, step: Point) -> str | None:
    if act.actor.at != here:
        return "thrown off course"
    walled_off = not act.overruled and not play.board.up_to_a_wall(act.actor, [step])
    return "the way is barred" if walled_off else None


def window(play: Play[S, W, H], moment: Moment[S]) -> Steps[None]:
    """Let readied actions, and then the game's own interrupts, answer a moment."""
    if len(play.acts) > MAX_DEPTH:
        return
    owners = [c for c in play.combatants if readying.springs(play, c, moment)]
    questions = [_readied_question(play, owner, moment) for owner in owners]
    replies = yield from play.ask_all(questions)
    for owner, reply in zip(owners, replies, strict=True):
        if reply.choice == "now":
            try:
                act = _response(play, owner, reply.entries, moment)
            except Refused as refusal:
                play.tell(f"{owner} holds back. {refusal}", secret=True, confidant=owner)
            else:
                yield from _spring(play, act)
        elif reply.choice != "later":
            moment.act.waved_on.add(owner.id)
            if reply.choice == "mute" and owner.readied:
                owner.readied.muted = True
    yield from play.game.interrupts(play, moment)


def call_now(play: Play[S, W, H], owner: Character[S]) -> Steps[Act[S, W, H] | None]:
    """Take a readied action at a moment of the owner's own choosing."""
    action = readying.response_of(play, owner)
    if reason := hindrance(play, owner, action, Timing.READIED):
        raise Refused(f"{action.name}: {reason}.")
    reply = yield from play.ask(
        CheckedQuestion(
            to=owner.id,
            text=f"Take your readied {action.name} now?",
            inputs=tuple(action.inputs(play, owner)),
            options=(Option("now", "Now!"), Option("pass", "Keep waiting", declines=True)),
            about_readied=True,
            forecast=_forecast(play, lambda entries: _response(play, owner, entries, None)),
        )
    )
    if reply.choice != "now":
        return None
    act = _response(play, owner, reply.entries, None)
    yield from _spring(play, act)
    return act


def _readied_question(play: Play[S, W, H], owner: Character[S], moment: Moment[S]) -> Question:
    action = readying.response_of(play, owner)
    moving_on = isinstance(moment, Stepped) and moment.next is not None
    return CheckedQuestion(
        to=owner.id,
        text=f"{moment.describe()}. {readying.describe(play, owner)}",
        inputs=_aimed_at(moment.actor, action.inputs(play, owner)),
        options=(
            Option("now", "Now!"),
            *([Option("later", "Wait one square", declines=True)] if moving_on else []),
            Option("pass", "Pass", declines=True),
            Option("mute", "Pass until I say", declines=True),
        ),
        default="pass",
        about_readied=True,
        area=moment.area,
        forecast=_forecast(play, lambda entries: _response(play, owner, entries, moment)),
    )


def _forecast(
    play: Play[S, W, H], act_from: Callable[[Entries], Act[S, W, H]]
) -> Callable[[Reply], Iterable[Fact]]:
    def forecast(reply: Reply) -> Iterable[Fact]:
        act = act_from(reply.entries)
        return act.action.forecast(play, act)

    return forecast


def _aimed_at(culprit: Character[S], inputs: Sequence[AnyInput]) -> tuple[AnyInput, ...]:
    return tuple(
        replace(field, default=culprit.id)
        if isinstance(field, Target) and culprit.id in field.available
        else field
        for field in inputs
    )


def _response(
    play: Play[S, W, H], owner: Character[S], entries: Entries, moment: Moment[S] | None
) -> Act[S, W, H]:
    action = readying.response_of(play, owner)
    if moment and not action.fits(play, owner, moment):
        raise Refused("The moment has passed.")
    return declare(play, owner, action, entries, Timing.READIED, moment=moment)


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
    if len(play.acts) > MAX_DEPTH:
        return None
    passing = [Option("pass", decline, declines=True)] if decline else []
    again = False
    while available := [each for each in actions if not hindrance(play, actor, each, timing)]:
        chosen, has_choice = available[0], bool(decline) or len(available) > 1
        if has_choice:
            offered = (_option(play, actor, each, timing) for each in actions)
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
        details = _details(play, actor, chosen, moment, timing, text, others)
        entries = {field.name: field.prefilled for field in details.inputs}
        if not all(field.advanced or _settled(field, moment) for field in details.inputs):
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


def _option(
    play: Play[S, W, H], actor: Character[S], action: Action[S, W, H], timing: Timing
) -> Option:
    reason = hindrance(play, actor, action, timing) or ""
    return Option(action.id, action.name, action.price(play, actor), reason)


def _details(
    play: Play[S, W, H],
    actor: Character[S],
    action: Action[S, W, H],
    moment: Moment[S],
    timing: Timing,
    text: str,
    other_options: Sequence[Option],
) -> Question:
    """The second step of an offer, which fills in the reaction that was chosen."""
    return CheckedQuestion(
        to=actor.id,
        text=text,
        inputs=_aimed_at(moment.actor, action.inputs(play, actor)),
        options=(Option("ok", action.name), *other_options),
        default="ok",
        topic=f"action:{action.id}",
        topic_label=action.name,
        area=moment.area,
        forecast=_forecast(
            play, lambda entries: declare(play, actor, action, entries, timing, moment=moment)
        ),
    )


def _settled(field: AnyInput, moment: Moment[S]) -> bool:
    return isinstance(field, Target) and field.default == moment.actor.id
