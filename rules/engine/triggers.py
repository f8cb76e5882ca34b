"""Which moments set off the actions whose script has a trigger."""

from dataclasses import dataclass
from typing import Any

from rules.engine import offers
from rules.engine.actions import Act, AnyAction, Timing, declare
from rules.engine.effects import requirements
from rules.engine.effects.language import At, Trigger
from rules.engine.errors import Refused, Unplayable
from rules.engine.grids import Footprint, Point
from rules.engine.inputs import Target
from rules.engine.moments import Declared, Moment, Opened, Stepped, Struck
from rules.engine.play import AnyPlay
from rules.engine.readying import can_reach
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter, Character, S


@dataclass
class Happened(Moment[S]):
    """Something that is over, and that only the one whom it happened to can answer."""

    trigger: Trigger
    owner: Character[S]
    amount: int = 0

    @property
    def harm(self) -> int:
        return self.amount

    def describe(self) -> str:
        return {
            Trigger.HARMED: f"{self.owner} is harmed",
            Trigger.FELLED: f"{self.owner} falls",
            Trigger.I_HIT: f"{self.owner} hits {self.actor}",
            Trigger.TURN_STARTS: f"{self.owner}'s turn starts",
        }.get(self.trigger, f"{self.owner}'s turn ends")


def timing(table: AnySituation, owner: AnyCharacter) -> Timing:
    return Timing.REACTION if table.state.is_fighting(owner.id) else Timing.FREE


def waiting(play: AnyPlay, owner: AnyCharacter, moment: Moment[Any]) -> list[AnyAction]:
    """The owner's actions that this moment sets off. One move sets each off only once."""
    found = []
    for action in play.triggered_actions_of(owner):
        once = f"{owner.id}/{action.id}"
        if once not in moment.act.waved_on and _answers(play, moment, owner, action):
            found.append(action)
            if isinstance(moment, Stepped):
                moment.act.waved_on.add(once)
    return found


def unasked(
    play: AnyPlay, owner: AnyCharacter, action: AnyAction, moment: Moment[Any]
) -> Act[Any, Any, Any] | None:
    """The act with its defaults, unless it cannot be taken or has set itself off."""
    if any(act.actor is owner and act.action.id == action.id for act in play.acts):
        return None
    form = offers.aimed_at(play, moment, action.form(play, owner))
    # Nobody is asked, so what answers a foe never falls on another in their place.
    answers_a_foe = moment.actor.opposes(owner) and action.script.trigger is not Trigger.I_HIT
    if answers_a_foe and action.script.aim.at is At.FOE:
        aims = (each for each in form if isinstance(each, Target))
        if not any(offers.settled(each, moment) for each in aims):
            return None
    entries = {field.name: field.prefilled for field in form}
    try:
        return declare(play, owner, action, entries, timing(play, owner), moment=moment)
    except Refused:
        return None


def _answers(play: AnyPlay, moment: Moment[Any], owner: AnyCharacter, action: AnyAction) -> bool:
    try:
        return (
            _sets_off(play, moment, owner, action)
            and can_reach(play, owner, action, moment.actor)
            and action.fits(play, owner, moment)
        )
    except Unplayable:
        return False


def _sets_off(
    table: AnySituation, moment: Moment[Any], owner: AnyCharacter, action: AnyAction
) -> bool:
    trigger, culprit = action.script.trigger, moment.actor
    if isinstance(moment, Happened):
        return trigger is moment.trigger and owner is moment.owner
    if trigger in (Trigger.ATTACKED, Trigger.HIT):
        return culprit is not owner and any(
            each is owner for each in _victims(table, moment, trigger)
        )
    if not (culprit.opposes(owner) and table.knows(owner, culprit)):
        return False
    if not table.board.in_sight(owner, culprit):
        return False
    match moment:
        case Stepped():
            return _by_a_step(table, moment, owner, action)
        case Declared() | Opened() if trigger in (Trigger.FOE_ACTS, Trigger.FOE_CASTS):
            return trigger is Trigger.FOE_ACTS or moment.act.action.casts(moment.act)
    victims = _victims(table, moment, trigger)
    return any(each is not owner and each.allied_with(owner) for each in victims)


def _victims(table: AnySituation, moment: Moment[Any], trigger: Trigger) -> list[AnyCharacter]:
    if isinstance(moment, Struck) and trigger in (Trigger.HIT, Trigger.ALLY_HIT):
        return [moment.target]
    if isinstance(moment, Declared) and trigger in (Trigger.ATTACKED, Trigger.ALLY_ATTACKED):
        return moment.victims(table)
    return []


def _by_a_step(
    table: AnySituation, moment: Stepped[Any], owner: AnyCharacter, action: AnyAction
) -> bool:
    mover = moment.actor
    reach = requirements.reach(table, action.script.aim, owner) or 0

    def near(at: Point | None) -> bool:
        return table.board.within(owner, Footprint(at or mover.at, mover.size, mover.height), reach)

    match action.script.trigger:
        case Trigger.FOE_ARRIVES:
            return near(mover.at) and not near(moment.previous)
        case Trigger.FOE_LEAVES:
            return near(mover.at) and not near(moment.next)
    return action.script.trigger is Trigger.FOE_MOVES
