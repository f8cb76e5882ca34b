"""Traps to start from. They are our own, with the test and the harm that each game suggests."""

from typing import TYPE_CHECKING

from rules.engine.effects import language as e
from rules.engine.statuses import Doing, Span
from rules.engine.things import Catches, Trap

if TYPE_CHECKING:
    from rules.engine.game import AnyGame


def ready_traps(game: "AnyGame") -> dict[str, Trap]:
    """Their words are still to be filled in by `checking.checked`."""
    harm = e.Harm(amount=game.vocabulary.trap_harm)

    def unless_dodged(purpose: str, *effects: e.Effect) -> tuple[e.Effect, ...]:
        test = e.GameTest(test=game.vocabulary.trap_test)
        return (e.CallForATest(roll=test, purpose=purpose, failed=effects),)

    prone = e.GiveCondition(name="Prone")
    snared = e.GiveCondition(name="Snared", lasts=Span.OPEN.value, forbids=Doing.MOVING.value)
    bell = e.Tell(says="A wire snaps under {target}’s foot, and a bell rings.")
    return {
        "ask": Trap(name="Hidden area", reveals=False, effects=(e.AskTheGM(),)),
        "pit": Trap(
            name="Pit",
            catches=Catches.ANYONE,
            repeats=True,
            on_floor=True,
            effects=unless_dodged("to catch the edge", harm, prone),
        ),
        "darts": Trap(name="Dart trap", repeats=True, effects=unless_dodged("to duck", harm)),
        "snare": Trap(name="Snare", on_floor=True, effects=unless_dodged("to jump clear", snared)),
        "alarm": Trap(name="Tripwire", on_floor=True, effects=(bell,)),
    }
