"""What a character can do, for whoever plays them."""

from dataclasses import dataclass

from rules.engine.actions import AnyAction, declare, timing_for, unavailable
from rules.engine.errors import Refused
from rules.engine.inputs import Entries
from rules.engine.state import AnyCharacter
from vtt.play.audiences import Eyes


@dataclass(frozen=True)
class Offer:
    action: AnyAction
    price: str
    reason: str
    """Why it is unavailable."""
    has_form: bool


def offers(eyes: Eyes, actor: AnyCharacter) -> dict[str, list[Offer]]:
    """The character's actions, by group."""
    table = eyes.situation
    groups: dict[str, list[Offer]] = {}
    for action in table.actions.values():
        if not action.listed(table, actor):
            continue
        reason = unavailable(table, actor, action) or ""
        groups.setdefault(action.group, []).append(
            Offer(
                action=action,
                price=eyes.say(action.price(table, actor)),
                reason=eyes.say(reason),
                has_form=bool(
                    reason or action.inputs(table, actor) or forecast(eyes, actor, action, {}).facts
                ),
            )
        )
    return groups


@dataclass(frozen=True)
class Forecast:
    facts: list[tuple[str, str]]
    objection: str = ""


def forecast(
    eyes: Eyes, actor: AnyCharacter, action: AnyAction, entries: Entries, *, overruled: bool = False
) -> Forecast:
    """The modifiers and chances that this audience may know, or what is still wrong."""
    table = eyes.situation
    timing = timing_for(table, actor, action, overruled=overruled)
    try:
        act = declare(table, actor, action, entries, timing, overruled=overruled)
    except Refused as refusal:
        return Forecast([], eyes.say(str(refusal)))
    known = (fact for fact in action.forecast(table, act) if all(map(eyes.reads, fact.reads)))
    return Forecast([(eyes.say(fact.label), eyes.say(fact.value)) for fact in known])
