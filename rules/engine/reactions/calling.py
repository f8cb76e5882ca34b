"""A readied action that its owner calls for, away from its trigger."""

from rules.engine import offers, readying
from rules.engine.actions import Act, Timing, hindrance
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import Option
from rules.engine.play import Play
from rules.engine.prompts import Steps
from rules.engine.reactions.performing import spring
from rules.engine.state import Character, H, S, W, When


def call_now(play: Play[S, W, H], owner: Character[S]) -> Steps[Act[S, W, H] | None]:
    """Take a readied action at a moment of the owner's own choosing."""
    action = readying.response_of(play, owner)
    if reason := hindrance(play, owner, action, Timing.READIED):
        raise Refused(f"{action.name}: {reason}.")
    reply = yield from play.ask(offers.call_question(play, owner))
    if reply.choice != "now" or not (yield from _allowed_off_trigger(play, owner)):
        return None
    act = offers.response(play, owner, reply.entries, None)
    yield from spring(play, act)
    return act


def _allowed_off_trigger(play: Play[S, W, H], owner: Character[S]) -> Steps[bool]:
    """The table has not seen the trigger come about, so whether it has is for the GM to say."""
    readied = owner.readied
    if readied is None or readied.when is When.CALLED or not owner.in_party:
        return readied is not None
    with play.secretly(owner, when=readied.secret):
        ruling = yield from play.ruling(
            f"{owner} wants to act now, away from the trigger.",
            note=f"Ready: {readying.describe(play, owner)}",
            options=(Option("yes", "Allow it"), Option("no", "Not yet")),
        )
        if ruling.choice == "no":
            play.tell(f"The GM rules that {owner}'s moment has not come.", tone=Tone.MINOR)
    return ruling.choice == "yes" and owner.readied is not None
