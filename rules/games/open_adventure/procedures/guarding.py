"""Acting out of turn: the Readied Action, Intercept and Trip. Also Sacrifice."""

from collections.abc import Iterable, Sequence

from rules.engine import conditions, reactions, readying
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.inputs import AnyInput
from rules.engine.moments import Stepped, Struck
from rules.engine.prompts import Steps
from rules.engine.state import Readied, When
from rules.engine.statuses import Doing
from rules.games.open_adventure import status, upkeep
from rules.games.open_adventure.local import Cost
from rules.games.open_adventure.procedures.attacks import Blow
from rules.games.open_adventure.procedures.base import Procedure
from rules.games.open_adventure.procedures.basics import Maintain
from rules.games.open_adventure.procedures.moving import Move, go
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import Kind, Sheet
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.topics import Topic
from rules.games.open_adventure.types import Act, Action, Character, Moment, Play, Situation


def _ready_or(play: Play, act: Act, when: When, respond: Steps[None]) -> Steps[None]:
    """An Intercept or a Trip that is taken from the tray is only readied."""
    if act.moment:
        yield from respond
    else:
        readying.wait(play, act.actor, Readied(words="", when=when, response=act.action.id))


def _worth_waiting(table: Situation, actor: Character) -> bool:
    return actor.in_party and not any(table.board.adjacent(actor, c) for c in table.foes(actor))


def _too_early(act: Act) -> bool:
    return act.timing is Timing.READIED and act.moment is None


class Intercept(Procedure, frozen=True, kw_only=True):
    fight_only: bool = True
    provokes: bool = False

    def fits(self, table: Situation, actor: Character, moment: Moment) -> bool:
        if not isinstance(moment, Struck) or moment.target is actor or moment.target.opposes(actor):
            return False
        if isinstance(moment, Blow) and moment.kind is not Kind.BODY:
            return False
        reach = 0 if conditions.forbidding(table, actor, Doing.MOVING) else table.house.intercept
        return table.board.within(actor, moment.target, reach)

    def objection(self, table: Situation, act: Act) -> str | None:
        return "It waits for an ally to be hit" if _too_early(act) else None

    def appeal(self, table: Situation, actor: Character) -> int:
        wards = (ally for ally in table.allies(actor) if not status.down(ally))
        near = any(table.board.within(actor, ally, table.house.intercept) for ally in wards)
        return 3 * (near and actor.sheet.armor_for(Kind.BODY) >= 3)

    def take_effect(self, play: Play, act: Act, script: Steps[None]) -> Steps[None]:
        return _ready_or(play, act, When.HITS_ALLY, super().take_effect(play, act, script))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        if not isinstance(blow := act.moment, Struck):
            return
        yield from go(play, act, play.approach(act.actor, blow.target))
        if not act.foiled:
            play.tell(f"{act.actor} takes the blow that was meant for {blow.target}.")
            blow.target = act.actor


def offer_intercepts(play: Play, moment: Struck[Sheet]) -> Steps[None]:
    """Any Readied Action can pay for an Intercept, and an NPC can be saved by one too."""
    intercept = play.actions["intercept"]
    for owner in play.combatants:
        if not (readied := owner.readied) or readied.muted or not moment.actor.opposes(owner):
            continue
        response = readying.response_of(play, owner)
        asked = isinstance(response, Intercept) and owner.allied_with(moment.target)
        if asked or not (play.knows(owner, moment.target) and intercept.fits(play, owner, moment)):
            continue
        act = yield from reactions.offer(
            play,
            owner,
            [intercept],
            moment,
            text=f"{moment.describe()}. Take the blow?",
            note=f"You give up your readied {response.name}.",
            topic=Topic.INTERCEPTING,
            timing=Timing.READIED,
        )
        if act:
            owner.readied = None
            yield from reactions.cut_in(play, act)
            return


class Trip(Rolled, frozen=True, kw_only=True):
    fight_only: bool = True
    provokes: bool = False

    def fits(self, table: Situation, actor: Character, moment: Moment) -> bool:
        if not isinstance(moment, Stepped) or moment.act.foiled or moment.actor.has(Status.PRONE):
            return False
        reach = self.reach.yards(table)
        near = reach is None or table.board.within(actor, moment.actor, reach)
        return near and super().fits(table, actor, moment)

    def rivals(self, table: Situation, act: Act) -> Sequence[Character]:
        return [act.moment.actor] if act.moment else []

    def objection(self, table: Situation, act: Act) -> str | None:
        return (
            "It waits for a foe to move past" if _too_early(act) else super().objection(table, act)
        )

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        plan = self.plan(table, act)
        return plan.facts() if act.moment else plan.score_facts()

    def appeal(self, table: Situation, actor: Character) -> int:
        return _worth_waiting(table, actor)

    def take_effect(self, play: Play, act: Act, script: Steps[None]) -> Steps[None]:
        return _ready_or(play, act, When.MOVES, super().take_effect(play, act, script))


def _takes_major(action: Action) -> bool:
    return (
        action.cost if isinstance(action, Procedure) else action.script.cost.takes
    ) == Cost.MAJOR


class Ready(Procedure, frozen=True, kw_only=True):
    fight_only: bool = True
    provokes: bool = False
    physical: bool = False

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        responses = [
            action
            for action in table.actions_of(actor)
            if (isinstance(action, Move) or _takes_major(action))
            and not (isinstance(action, Ready | Maintain) or action.is_triggered)
        ]
        return readying.trigger_inputs(table, actor, responses)

    def objection(self, table: Situation, act: Act) -> str | None:
        response, when = table.action_of(act.actor, act.text("response")), When(act.text("when"))
        if isinstance(response, Intercept) and when not in (When.HITS_ALLY, When.CALLED):
            return f"{response.name} needs “{readying.TRIGGERS[When.HITS_ALLY]}”"
        moves = (When.ADJACENT, When.MOVES, When.ENTERS, When.DOOR, When.CALLED)
        if isinstance(response, Trip) and when not in moves:
            return f"{response.name} needs a foe on the move"
        if when is When.ENTERS and "area" not in act:
            return "Pick the area to watch on the board"
        return None

    def appeal(self, table: Situation, actor: Character) -> int:
        return _worth_waiting(table, actor)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        readying.arm(play, act)
        yield from ()


class Sacrifice(Procedure, frozen=True, kw_only=True):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [table.target(actor, status.friendly(table, actor), reach=0, label="Ally")]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, ally = act.actor, act.target
        conditions.add(
            play,
            actor,
            Status.SHIELDING,
            source=actor,
            other=ally.id,
            note=str(ally),
            until=upkeep.MAINTAINED,
        )
        play.tell(f"{actor} shields {ally}, and will take every attack in their place.")
        yield from ()
