"""Tokens that are dragged or placed on the board."""

from collections.abc import Collection
from typing import Annotated, ClassVar

from msgspec import Meta

from rules.engine import conditions, journeys, paths, traps
from rules.engine.commands.acting import Take
from rules.engine.commands.base import AboutCharacter, Command, ForCharacter, Nature, command
from rules.engine.commands.routes import PlotRoute
from rules.engine.effects import lasting
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.inputs import write_points
from rules.engine.play import MAX_CHARACTERS, AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, AnyState
from rules.engine.statuses import Doing


@command("drag")
class Drag(ForCharacter, frozen=True, kw_only=True):
    """A token dragged on the board: a move by the rules in a fight, and a free walk outside one.

    Dragging the party's marker plots its route.
    """

    path: tuple[Point, ...]

    @property
    def movers(self) -> Collection[str]:
        return (self.character,)

    def may_spring_a_trap(self, state: AnyState) -> bool:
        mover = state.characters.get(self.character)
        return mover is not None and traps.lie_near(state.scene, mover, self.path)

    def nature(self, state: AnyState) -> Nature:
        return Nature.PLAY if state.is_fighting(self.character) else Nature.MOVE

    def perform(self, play: AnyPlay) -> Steps[None]:
        mover = play.character(self.character)
        if play.state.is_fighting(mover.id):
            action = play.game.move_action(play, mover)
            entries = {"path": [write_points(self.path)]}
            yield from Take(character=mover.id, action=action, entries=entries).perform(play)
            return
        if not self.is_free(play):
            hexes = tuple(_hex_of(play, mover, at) for at in self.path)
            yield from PlotRoute(through=hexes, afresh=True).perform(play)
            return
        yield from _walk(play, mover, self.free_steps(play))

    def is_free(self, play: AnyPlay) -> bool:
        """Whether it is neither a move in a fight nor the route of a journey."""
        mover = play.character(self.character)
        plots = mover.in_party and journeys.marker_of(play) is not None
        return not (plots or play.state.is_fighting(mover.id))

    def free_steps(self, play: AnyPlay) -> list[Point]:
        """The steps outside a fight, or a refusal."""
        mover = play.character(self.character)
        check_can_move(play, mover)
        steps = play.course(mover, self.path)
        walked = play.board.up_to_a_wall(mover, steps)
        if steps and not walked:
            raise Refused(paths.what_stops(play.board, mover, steps[0]))
        return walked


def _walk(play: AnyPlay, mover: AnyCharacter, steps: list[Point]) -> Steps[None]:
    play.label = f"Move {mover}"
    for step in steps:
        play.step(mover, step)
        if (yield from lasting.waylay(play, mover)) or mover.at != step:
            break


def check_can_move(play: AnyPlay, mover: AnyCharacter) -> None:
    if mover.conditions and (reason := _held_back(play, mover)):
        raise Refused(f"{mover} cannot move: {reason}.")


def _hex_of(play: AnyPlay, who: AnyCharacter, at: Point) -> Point:
    """The one under their middle, were they to stand there."""
    return play.board.clamp(at.shifted((who.size - 1) / 2, (who.size - 1) / 2))


def _held_back(play: AnyPlay, mover: AnyCharacter) -> str | None:
    """A condition that leaves them no way of moving, not even a crawl."""
    ways = [each for each in play.actions_of(mover) if Doing.MOVING in each.counts_as]
    despite = {key for action in ways for key in action.despite}
    return conditions.forbidding(play, mover, Doing.MOVING, despite=despite)


@command("place")
class Place(AboutCharacter, frozen=True, kw_only=True):
    """The GM puts a token somewhere, with no rules involved."""

    interleaves: ClassVar[bool] = True

    at: Point

    @property
    def movers(self) -> Collection[str]:
        return (self.character,)

    def nature(self, state: AnyState) -> Nature:
        return Nature.MOVE

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        if character.in_party and (marker := journeys.marker_of(play)):
            journeys.put(play, marker, _hex_of(play, character, self.at))
            play.label = "Move the party"
        else:
            character.at = play.board.clamp(self.at, character.size)
            play.label = f"Move {character}"
        yield from ()


@command("move_several")
class MoveSeveral(Command, frozen=True, kw_only=True):
    """A selection that is dragged as one. If any of its moves is refused, none is made."""

    drags: Annotated[tuple[Drag, ...], Meta(max_length=MAX_CHARACTERS)] = ()
    places: Annotated[tuple[Place, ...], Meta(max_length=MAX_CHARACTERS)] = ()

    @property
    def moves(self) -> list[Place | Drag]:
        return [*self.places, *self.drags]

    @property
    def movers(self) -> list[str]:
        return [move.character for move in self.moves]

    @property
    def subject(self) -> str | None:
        return next(iter(self.movers), None)

    def nature(self, state: AnyState) -> Nature:
        by_the_rules = any(move.nature(state) is Nature.PLAY for move in self.moves)
        return Nature.PLAY if by_the_rules else Nature.MOVE

    def may_spring_a_trap(self, state: AnyState) -> bool:
        return any(drag.may_spring_a_trap(state) for drag in self.drags)

    def joins_a_pause(self, state: AnyState) -> bool:
        return not self.drags

    def open_to(self, characters: Collection[str]) -> bool:
        return all(move.open_to(characters) for move in self.moves)

    def perform(self, play: AnyPlay) -> Steps[None]:
        if not self.moves:
            raise Refused("Choose someone first.")
        if len(set(self.movers)) < len(self.movers):
            raise Refused("Each token is moved once.")
        # Walks are checked first, or a refusal could tell of a trap without setting it off.
        free = dict.fromkeys(drag for drag in self.drags if drag.is_free(play))
        walks = [(play.character(drag.character), drag.free_steps(play)) for drag in free]
        starts = [mover.at for mover, _ in walks]
        for move in (each for each in self.moves if each not in free):
            yield from move.perform(play)
        for (mover, steps), start in zip(walks, starts, strict=True):
            if mover.at == start and not mover.gone:
                yield from _walk(play, mover, steps)
        if len(self.moves) > 1:
            play.label = f"Move {len(self.moves)} tokens"
