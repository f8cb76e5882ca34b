"""Readied actions: a trigger in the player's words, a condition to watch, and a response."""

from collections.abc import Iterable

from rules.engine.actions import Act, Action, Timing, hindrance
from rules.engine.board import Area
from rules.engine.errors import Refused
from rules.engine.inputs import AnyInput, Choice, Number, Option, Spot, Target, Text
from rules.engine.moments import Moment, Opened, Stepped
from rules.engine.play import Play
from rules.engine.situation import Situation
from rules.engine.state import Character, H, Readied, S, W, When

TRIGGERS = {
    When.ADJACENT: "a foe comes adjacent",
    When.MOVES: "a foe moves",
    When.ACTS: "a foe acts",
    When.ATTACKS_ME: "a foe attacks me",
    When.ATTACKS_ALLY: "a foe attacks an ally",
    When.HITS_ALLY: "a foe hits an ally",
    When.ENTERS: "a foe enters an area",
    When.DOOR: "a foe opens or enters a door",
    When.CALLED: "I say so",
}


def trigger_inputs(
    table: Situation[S, W, H], actor: Character[S], responses: Iterable[Action[S, W, H]]
) -> list[AnyInput]:
    """The inputs of a game's Ready action, which `arm` reads."""
    scale = table.board.scale
    return [
        Choice(
            name="when",
            label="When",
            options=tuple(Option(when, label) for when, label in TRIGGERS.items()),
        ),
        Choice(
            name="response",
            label="I will",
            options=tuple(Option(action.id, action.name) for action in responses),
        ),
        Text(name="words", label="In your words", optional=True, hint="When it rounds the cart…"),
        Target(
            name="watched",
            label="Only this foe",
            options=tuple(
                Option(foe.id, str(foe), scale.show(table.board.distance(actor, foe)))
                for foe in table.foes(actor)
            ),
            optional=True,
        ),
        Spot(name="area", label="Area or door to watch", optional=True, advanced=True),
        Number(
            name="radius",
            label=f"Its radius ({scale.unit})",
            default=round(scale.per_square),
            low=0,
            advanced=True,
        ),
    ]


def arm(play: Play[S, W, H], act: Act[S, W, H]) -> None:
    when, owner = When(act.text("when")), act.actor
    if when is When.ENTERS and "area" not in act:
        raise Refused("Pick the area to watch on the board.")
    readied = Readied(
        words=act.text("words"),
        when=when,
        response=act.text("response"),
        watched=act.text("watched") if "watched" in act else None,
        area=Area(act.spot("area"), act.number("radius")) if when is When.ENTERS else None,
        door=_door_to_watch(play, act) if when is When.DOOR else None,
    )
    wait(play, owner, readied)


def wait(play: Play[S, W, H], owner: Character[S], readied: Readied) -> None:
    """Give the owner a readied action, which stays secret if it is declared in secret."""
    readied.secret = play.in_secret is not None
    owner.readied = readied
    play.tell_of_readied(owner, f"{owner} waits. {describe(play, owner)}")


def _door_to_watch(play: Play[S, W, H], act: Act[S, W, H]) -> str:
    """The nearest to the square that was picked, or else to the watcher."""
    doors, near = play.doors_known_to(act.actor), act.spot("area") if "area" in act else act.actor
    if not doors:
        raise Refused("There is no door in sight to watch.")
    return min(doors, key=lambda key: doors[key].gap_to(near))


def describe(table: Situation[S, W, H], owner: Character[S]) -> str:
    if (readied := owner.readied) is None:
        return ""
    trigger = TRIGGERS[readied.when]
    if watched := table.find(readied.watched):
        trigger = trigger.replace("a foe", str(watched))
    words = f" “{readied.words}”" if readied.words else ""
    return f"{response_of(table, owner).name} when {trigger}.{words}"


def response_of(table: Situation[S, W, H], owner: Character[S]) -> Action[S, W, H]:
    if owner.readied is None or not (action := table.action_of(owner, owner.readied.response)):
        raise Refused("Nothing is readied.")
    return action


def springs(table: Situation[S, W, H], owner: Character[S], moment: Moment[S]) -> bool:
    """Whether the owner should be asked about this moment."""
    readied, culprit = owner.readied, moment.actor
    if readied is None or readied.muted or owner.id in moment.act.waved_on:
        return False
    if not culprit.opposes(owner) or not table.knows(owner, culprit):
        return False
    if readied.watched not in (None, culprit.id):
        return False
    if readied.when is not When.CALLED and not moment.meets(table, owner, readied):
        return False
    if not (readied.area or readied.door or table.board.in_sight(owner, culprit)):
        return False
    action = response_of(table, owner)
    if not action.fits(table, owner, moment) or hindrance(table, owner, action, Timing.READIED):
        return False
    return not isinstance(moment, Stepped | Opened) or can_reach(table, owner, action, culprit)


def can_reach(
    table: Situation[S, W, H], owner: Character[S], action: Action[S, W, H], mover: Character[S]
) -> bool:
    """A response that is meant for the mover waits for the square on which it can reach them."""
    return not any(
        option.value == mover.id and option.unavailable
        for field in action.form(table, owner)
        if isinstance(field, Target)
        for option in field.options
    )
