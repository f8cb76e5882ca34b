"""The actions that every definition has. The rest are a table's custom actions and abilities."""

from collections.abc import Sequence

from rules.engine import reactions, readying
from rules.engine.actions import Automation, Timing
from rules.engine.effects import requirements
from rules.engine.effects.context import most
from rules.engine.effects.language import At, Cost, Script
from rules.engine.errors import Unplayable
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Option, Path, Text
from rules.engine.prompts import Steps
from rules.engine.statuses import Doing
from rules.games.any_game.definition import Definition
from rules.games.any_game.types import Act, Action, Character, Play, Scripted, Situation

LONGEST_MOVE = 100
"""In squares."""
STOPS = (Option("yes", "It stops them"), Option("no", "They go on"))


def distance_left(table: Situation, who: Character) -> float:
    """For one move, in the board's unit."""
    movement = table.game.definition.movement
    try:
        squares = min(most(table, movement.squares, who), LONGEST_MOVE)
    except Unplayable:
        squares = 0
    walked = table.local.walked if table.active is who and not movement.takes else 0
    return round(max(squares - walked, 0) * table.board.scale.per_square, 6)


class Taught(Scripted, frozen=True, kw_only=True):
    """A script, which bots weigh by whom it is aimed at and what it costs."""

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        return requirements.unaffordable(table, self, actor, timing)

    def appeal(self, table: Situation, actor: Character) -> int:
        cost = self.script.cost
        is_hostile = self.attack or self.script.aim.at in (At.FOE, At.FOES_AROUND)
        if not is_hostile or not (self.attack or cost.takes or cost.points or cost.uses):
            return 0
        return 30 if cost.points or cost.uses else 10


class Standing(Action, frozen=True, kw_only=True):
    def unmet(self, table: Situation, actor: Character) -> str | None:
        return "Down" if table.game.is_down(actor) else None


class Move(Standing, frozen=True, kw_only=True):
    def listed(self, table: Situation, actor: Character) -> bool:
        return table.in_fight

    def price(self, table: Situation, actor: Character) -> str:
        return table.board.scale.show(distance_left(table, actor))

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        is_spent = distance_left(table, actor) < table.board.scale.per_square
        return "No movement left" if is_spent and timing is Timing.TURN else None

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [Path(label="To", reach=distance_left(table, actor))]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        mover, start, board = act.actor, act.actor.at, play.board
        distance = board.scale.show(board.length(start, act.path()))
        play.tell(f"{mover} moves {distance}.", tone=Tone.MINOR)
        taken = yield from reactions.walk(play, act, act.path())
        if act.timing is Timing.TURN:
            cost = play.footing(mover, unseen_too=True).cost(taken, start)
            play.local.walked += cost / board.scale.per_square


class Ready(Standing, frozen=True, kw_only=True):
    def listed(self, table: Situation, actor: Character) -> bool:
        return table.state.is_fighting(actor.id)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        actions = table.actions_of(actor)
        said = [each for each in actions if isinstance(each, AsSaid)]
        usual = [each for each in actions if not (each.offered_when or isinstance(each, Ready))]
        return readying.trigger_inputs(table, actor, [*said, *usual])

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        if play.state.is_fighting(act.actor.id):
            readying.arm(play, act)
        yield from ()


class AsSaid(Standing, frozen=True, kw_only=True):
    def listed(self, table: Situation, actor: Character) -> bool:
        return actor.readied is not None

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        words = actor.readied.words if actor.readied else ""
        return [Text(name="words", label="What you do", default=words, optional=True)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        words = f": “{act.text('words')}”" if "words" in act else "."
        play.tell(f"{act.actor} acts{words}")
        if act.moment:
            text = f"Does that stop {act.moment.actor}?"
            reply = yield from play.ruling(
                text, options=STOPS, default="no", note=act.text("words")
            )
            if reply.choice == "yes":
                act.moment.cancel(f"{act.actor} stops it")


def catalogue(definition: Definition) -> Sequence[Action]:
    return (
        Taught(
            id="attack",
            name="Attack",
            summary="The usual attack of this table's rules.",
            icon="crossed-swords",
            group="Basics",
            attack=True,
            script=definition.usual_attack.script,
        ),
        Move(
            id="move",
            name="Move",
            summary="Go as far as this table's rules allow.",
            icon="walk",
            group="Basics",
            provokes=False,
            counts_as=(Doing.MOVING,),
            script=Script(cost=Cost(takes=definition.movement.takes)),
        ),
        Ready(
            id="ready",
            name="Ready",
            summary="Name a trigger, and cut in when it comes.",
            icon="stopwatch",
            group="Basics",
            provokes=False,
            script=Script(cost=Cost(takes=definition.allowances[0].id)),
        ),
        AsSaid(
            id="as_said",
            name="Do as I said",
            summary="Act in your own words. The GM says whether that stops the foe.",
            icon="chat-bubble",
            group="Basics",
            automation=Automation.RULING,
            prompted="As a readied action",
        ),
    )
