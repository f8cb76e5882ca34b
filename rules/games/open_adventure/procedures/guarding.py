"""Acting out of turn: the Readied Action, Intercept and Trip. Also Sacrifice."""

from collections.abc import Iterable, Sequence

from rules.engine import reactions, readying
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.inputs import AnyInput
from rules.engine.moments import Stepped, Struck
from rules.engine.prompts import Steps
from rules.engine.state import Condition, Readied, When
from rules.games.open_adventure import status, upkeep
from rules.games.open_adventure.procedures.base import Cost, Procedure, note
from rules.games.open_adventure.procedures.basics import Maintain, Move, break_cover
from rules.games.open_adventure.procedures.rolled import Attempt, Rolled
from rules.games.open_adventure.sheet import Sheet
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.topics import Topic
from rules.games.open_adventure.types import Act, Character, Moment, Play, Situation


def _arm(play: Play, act: Act, when: When) -> None:
    """Ready an Intercept or a Trip that was taken from the tray."""
    readying.wait(play, act.actor, Readied(words="", when=when, response=act.action.id))


def _too_early(act: Act) -> bool:
    return act.timing is Timing.READIED and act.moment is None


class Intercept(Procedure, frozen=True, kw_only=True):
    fight_only: bool = True
    provokes: bool = False

    def fits(self, table: Situation, actor: Character, moment: Moment) -> bool:
        if not isinstance(moment, Struck) or moment.target is actor or moment.target.opposes(actor):
            return False
        reach = 0 if status.held(actor) or actor.has(Status.PRONE) else table.house.intercept
        return table.board.within(actor, moment.target, reach)

    def objection(self, table: Situation, act: Act) -> str | None:
        return "It waits for an ally to be hit" if _too_early(act) else None

    def appeal(self, table: Situation, actor: Character) -> int:
        wards = (ally for ally in table.allies(actor) if not status.down(ally))
        near = any(table.board.within(actor, ally, table.house.intercept) for ally in wards)
        return 3 * (near and actor.sheet.armor.body >= 3)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, moment = act.actor, act.moment
        if not isinstance(moment, Struck):
            _arm(play, act, When.HITS_ALLY)
            return
        play.tell(f"{actor} takes the blow that was meant for {moment.target}.")
        for at in play.approach(actor, moment.target)[-1:]:
            actor.at = at
        break_cover(play, actor)
        moment.target = actor
        yield from ()


def offer_intercepts(play: Play, moment: Struck[Sheet]) -> Steps[None]:
    """Any Readied Action can pay for an Intercept, and an NPC can be saved by one too."""
    intercept = play.actions["intercept"]
    for owner in play.combatants:
        if not (readied := owner.readied) or readied.muted or not moment.actor.opposes(owner):
            continue
        response = play.actions[readied.response]
        asked = isinstance(response, Intercept) and owner.allied_with(moment.target)
        if asked or not (play.knows(owner, moment.target) and intercept.fits(play, owner, moment)):
            continue
        text = f"{moment.describe()}. Give up your readied {response.name} to take the blow?"
        act = yield from reactions.offer(
            play,
            owner,
            [intercept],
            moment,
            text=text,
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
        engaged = any(table.board.adjacent(actor, foe) for foe in table.foes(actor))
        return int(actor.in_party and not engaged)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        if act.moment:
            yield from super().resolve(play, act)
        else:
            _arm(play, act, When.MOVES)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        (mover,) = attempt.plan.rivals
        mover.mark(Status.PRONE)
        play.tell(f"{mover} falls prone in front of {act.actor}.")
        if act.moment:
            act.moment.act.foiled = "tripped"
        yield from ()


class Ready(Procedure, frozen=True, kw_only=True):
    fight_only: bool = True
    provokes: bool = False
    physical: bool = False

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        responses = [
            action
            for action in table.actions_of(actor)
            if isinstance(action, Procedure)
            and (action.cost is Cost.MAJOR or isinstance(action, Move))
            and not isinstance(action, Ready | Maintain)
        ]
        return readying.trigger_inputs(table, actor, responses)

    def objection(self, table: Situation, act: Act) -> str | None:
        response, when = table.actions[act.text("response")], When(act.text("when"))
        if isinstance(response, Intercept) and when not in (When.HITS_ALLY, When.CALLED):
            return f"{response.name} needs “{readying.TRIGGERS[When.HITS_ALLY]}”"
        moves = (When.ADJACENT, When.MOVES, When.ENTERS, When.DOOR, When.CALLED)
        if isinstance(response, Trip) and when not in moves:
            return f"{response.name} needs a foe on the move"
        if when is When.ENTERS and "area" not in act:
            return "Pick the area to watch on the board"
        return None

    def appeal(self, table: Situation, actor: Character) -> int:
        engaged = any(table.board.adjacent(actor, foe) for foe in table.foes(actor))
        return int(actor.in_party and not engaged)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        readying.arm(play, act)
        yield from ()


class Sacrifice(Procedure, frozen=True, kw_only=True):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [table.target(actor, status.friendly(table, actor), reach=0, label="Ally")]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, ally = act.actor, act.target
        stance = Condition(
            key=Status.SHIELDING,
            source=actor.id,
            other=ally.id,
            note=note(str(ally), upkeep.NOTE),
            until=upkeep.until_dropped(play, actor),
        )
        upkeep.place(actor, stance)
        play.tell(f"{actor} shields {ally}, and will take every attack in their place.")
        yield from ()
