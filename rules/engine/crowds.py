"""Leaves out of a state those who can have no part in a request."""

import msgspec

from rules.engine import runner
from rules.engine.commands import Command
from rules.engine.game import AnyGame
from rules.engine.state import AnyState


def only_those_needed(game: AnyGame, state: AnyState, request: runner.Request) -> AnyState:
    """A move outside a fight needs nobody else, so its cost does not grow with the crowd.

    Under fog or in the dark it may bring the party to meet someone, and then it needs everyone.
    So it does where one character's condition or zone hangs on another.
    """
    movers = request.movers if isinstance(request, Command) else ()
    if state.fight or state.scene.marker or not movers or game.watches_steps(state):
        return state
    if isinstance(request, Command) and request.may_spring_a_trap(state):
        return state
    if state.scene.hides_ground and any(each.unmet for each in state.characters.values()):
        return state
    borne = (condition for each in state.characters.values() for condition in each.conditions)
    if any(each.source for each in borne) or any(zone.source for zone in state.scene.zones):
        return state
    needed = {key: state.characters[key] for key in movers if key in state.characters}
    return msgspec.structs.replace(state, characters=needed)
