"""The questions that offer a reaction."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from rules.engine import readying
from rules.engine.actions import Act, Action, Timing, declare, hindrance
from rules.engine.display import Fact
from rules.engine.errors import Refused
from rules.engine.inputs import AnyInput, Entries, Option, Target
from rules.engine.moments import Moment, Stepped
from rules.engine.play import Play
from rules.engine.prompts import CheckedQuestion, Question, Reply
from rules.engine.state import Character, H, S, W


def call_question(play: Play[S, W, H], owner: Character[S]) -> Question:
    action = readying.response_of(play, owner)
    return CheckedQuestion(
        to=owner.id,
        text=f"Take your readied {action.name} now?",
        inputs=tuple(action.form(play, owner)),
        options=(Option("now", "Now!"), Option("pass", "Keep waiting", declines=True)),
        about_readied=True,
        forecast=_forecast(play, lambda entries: response(play, owner, entries, None)),
    )


def readied_question(play: Play[S, W, H], owner: Character[S], moment: Moment[S]) -> Question:
    action = readying.response_of(play, owner)
    moving_on = isinstance(moment, Stepped) and moment.next is not None
    return CheckedQuestion(
        to=owner.id,
        text=f"{moment.gist()}. Cut in?",
        note=f"{moment.small_print()} Ready: {readying.describe(play, owner)}".lstrip(),
        inputs=aimed_at(play, moment, action.form(play, owner)),
        options=(
            Option("now", "Now!"),
            *([Option("later", "Wait one square", declines=True)] if moving_on else []),
            Option("pass", "Pass", declines=True),
            Option("mute", "Pass until I say", declines=True),
        ),
        default="pass",
        about_readied=True,
        area=moment.area,
        forecast=_forecast(play, lambda entries: response(play, owner, entries, moment)),
    )


def _forecast(
    play: Play[S, W, H], act_from: Callable[[Entries], Act[S, W, H]]
) -> Callable[[Reply], Iterable[Fact]]:
    def forecast(reply: Reply) -> Iterable[Fact]:
        act = act_from(reply.entries)
        return act.action.full_forecast(play, act)

    return forecast


def aimed_at(
    play: Play[S, W, H], moment: Moment[S], inputs: Sequence[AnyInput]
) -> tuple[AnyInput, ...]:
    """Each target starts as whoever set the reaction off, or else as their victim."""
    concerned = [each.id for each in (moment.actor, *moment.victims(play))]

    def aimed(field: Target) -> Target:
        among = (each for each in concerned if each in field.available)
        return replace(field, default=next(among, field.default))

    return tuple(aimed(field) if isinstance(field, Target) else field for field in inputs)


def response(
    play: Play[S, W, H], owner: Character[S], entries: Entries, moment: Moment[S] | None
) -> Act[S, W, H]:
    action = readying.response_of(play, owner)
    if moment and not action.fits(play, owner, moment):
        raise Refused("The moment has passed.")
    return declare(play, owner, action, entries, Timing.READIED, moment=moment)


def option(
    play: Play[S, W, H], actor: Character[S], action: Action[S, W, H], timing: Timing, odds: str
) -> Option:
    reason = hindrance(play, actor, action, timing) or ""
    hint = " · ".join(filter(None, (action.full_price(play, actor), odds)))
    return Option(action.id, action.name, hint, reason)


def details(
    play: Play[S, W, H],
    actor: Character[S],
    action: Action[S, W, H],
    moment: Moment[S],
    timing: Timing,
    asked: Question,
    other_options: Sequence[Option],
) -> Question:
    """The second step of an offer, which fills in the reaction that was chosen."""
    return CheckedQuestion(
        to=actor.id,
        text=asked.text,
        note=asked.note,
        details=asked.details,
        inputs=aimed_at(play, moment, action.form(play, actor)),
        options=(Option("ok", action.name), *other_options),
        default="ok",
        topic=f"action:{action.id}",
        topic_label=action.name,
        area=moment.area,
        forecast=_forecast(
            play, lambda entries: declare(play, actor, action, entries, timing, moment=moment)
        ),
    )


def settled(field: AnyInput, moment: Moment[S]) -> bool:
    return isinstance(field, Target) and field.default == moment.actor.id
