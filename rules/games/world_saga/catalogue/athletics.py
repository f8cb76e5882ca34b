"""Athletics."""

from rules.engine.actions import Automation
from rules.engine.rows import numbered
from rules.engine.statuses import Doing
from rules.games.world_saga import modifiers, needs
from rules.games.world_saga.effects.arms import BreakDoor
from rules.games.world_saga.effects.base import Who
from rules.games.world_saga.effects.conditions import Lift, Mark
from rules.games.world_saga.effects.knowledge import Twist
from rules.games.world_saga.effects.motion import Ascend, Leap, Move
from rules.games.world_saga.effects.saves import Save, reflexes_or_prone
from rules.games.world_saga.outcomes import (
    Basic,
    Complex,
    complication,
    failure,
    fumble,
    great,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import COMBAT, EXPLORATION
from rules.games.world_saga.procedures.tested import Difficulty, Tested
from rules.games.world_saga.terms import (
    LEAPING,
    Effort,
    Is,
    Skill,
)

_ON_FOOT = (needs.standing, needs.mobile)
_STUMBLE = reflexes_or_prone(Who.ACTOR)
_TEETER = Save(
    Skill.REFLEXES, "to land on the edge", Who.ACTOR, failed=(Mark(Is.HANGING, who=Who.ACTOR),)
)
_SURFACE = Lift(Is.DROWNING, Who.ACTOR)

ACTIONS = (
    Tested(
        id="balance",
        name="Balance",
        group="Athletics",
        summary="Cross narrow or slippery ground.",
        modes=COMBAT + EXPLORATION,
        effort=Effort.MOVE,
        provokes=False,
        needs=_ON_FOOT,
        test=Complex(Skill.ATHLETICS),
        rows=(
            weak(Move(1)),
            success(Move(2)),
            strong(Move(percent=50, at_least=2)),
            great(Move(percent=100)),
            failure("No headway, and no fall."),
            fumble(_STUMBLE),
        ),
    ),
    Tested(
        id="break",
        name="Break",
        group="Athletics",
        summary="Force a door, a chest or the like.",
        automation=Automation.RULING,
        modes=COMBAT + EXPLORATION,
        test=Basic(Skill.ATHLETICS),
        difficulties=numbered(
            (
                Difficulty("Wood or plaster", 0),
                Difficulty("Paper or plant", 8),
                Difficulty("Cloth", 4),
                Difficulty("Stone", -4),
                Difficulty("Iron or steel", -8),
            )
        ),
        rows=(
            complication("It breaks, and so does anything inside.", BreakDoor()),
            success("It breaks.", BreakDoor()),
            failure("It holds.", Twist("the noise may have been heard.")),
            fumble("It holds.", Twist("anything dangerous nearby has heard.")),
        ),
    ),
    Tested(
        id="climb",
        counts_as=(Doing.MOVING,),
        despite=(Is.CLIMBING, Is.HANGING),
        name="Climb",
        group="Athletics",
        summary="Go up or down a wall, a tree or a rope.",
        automation=Automation.RULING,
        modes=COMBAT + EXPLORATION,
        effort=Effort.MOVE,
        needs=_ON_FOOT,
        test=Complex(Skill.ATHLETICS),
        difficulties=numbered((Difficulty(), Difficulty("Ladder", 4), Difficulty("Rock wall", -4))),
        rows=(
            complication("Something bars the way on.", Ascend(1), Twist("say what is in the way.")),
            weak(Ascend(1)),
            success(Ascend(2)),
            strong(Ascend(percent=50)),
            great(Ascend(percent=100)),
            failure("No headway."),
            fumble(_STUMBLE),
        ),
    ),
    Tested(
        id="dash",
        name="Dash",
        group="Athletics",
        summary="Run on beyond your Stride, as far as the roll allows.",
        effort=Effort.MOVE,
        provokes=False,
        needs=_ON_FOOT,
        test=Complex(Skill.ATHLETICS),
        rows=(
            weak(Move(percent=50)),
            success(Move(percent=100)),
            strong(Move(1, percent=100)),
            great(Move(2, percent=100)),
            failure(Move(1)),
            fumble(Move(1), _STUMBLE),
        ),
    ),
    Tested(
        id="jump",
        counts_as=(Doing.MOVING, LEAPING),
        name="Jump",
        group="Athletics",
        summary="Leap a gap, or straight up. It is at -4 without 2 squares of run-up.",
        modes=COMBAT + EXPLORATION,
        effort=Effort.MOVE,
        provokes=False,
        needs=_ON_FOOT,
        test=Complex(Skill.ATHLETICS),
        modifiers=(modifiers.standing_start,),
        rows=(
            complication(Leap(2, across=(_TEETER,))),
            weak(Leap(2, feet=2)),
            success(Leap(3, feet=3)),
            strong(Leap(4, feet=4)),
            great(Leap(5, feet=5)),
            failure(Leap(2, feet=1)),
            fumble(Leap(1), _STUMBLE),
        ),
    ),
    Tested(
        id="swim",
        counts_as=(Doing.MOVING,),
        despite=(Is.DROWNING,),
        name="Swim",
        group="Athletics",
        summary="Make way through water.",
        modes=COMBAT + EXPLORATION,
        effort=Effort.MOVE,
        provokes=False,
        needs=_ON_FOOT,
        test=Complex(Skill.ATHLETICS),
        difficulties=numbered(
            (Difficulty(), Difficulty("Calm pool", 4), Difficulty("Stormy sea", -4))
        ),
        rows=(
            weak(_SURFACE, Move(1)),
            success(_SURFACE, Move(2)),
            strong(_SURFACE, Move(percent=50, at_least=2)),
            great(_SURFACE, Move(percent=100)),
            failure("No headway."),
            fumble("They go under.", Mark(Is.DROWNING, who=Who.ACTOR)),
        ),
    ),
)
