"""Athletics."""

from rules.engine.actions import Automation
from rules.engine.effects.language import AtLeast, Move, OnlyIf, Who
from rules.engine.rows import numbered
from rules.engine.statuses import Doing
from rules.games.world_saga import modifiers
from rules.games.world_saga.phrases import (
    complication,
    cue,
    failure,
    fumble,
    give,
    great,
    lift,
    reflexes_or_prone,
    script,
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import COMBAT, EXPLORATION
from rules.games.world_saga.procedures.tested import Difficulty, Tested
from rules.games.world_saga.specials import motion, workshop
from rules.games.world_saga.statuses import LEAPING, Is
from rules.games.world_saga.terms import Effort, Skill

_STUMBLE = reflexes_or_prone(Who.ACTOR)
_HALF_SPEED_OR_TWO = OnlyIf(Who.ACTOR, AtLeast("@speed/2", "2"), (Move("@speed/2"),), (Move("2"),))
_SURFACE = lift(Is.DROWNING, Who.ACTOR)

ACTIONS = (
    Tested(
        id="balance",
        name="Balance",
        group="Athletics",
        summary="Cross narrow or slippery ground.",
        modes=COMBAT + EXPLORATION,
        provokes=False,
        counts_as=(Doing.MOVING,),
        script=script(
            skill_test(Skill.ATHLETICS),
            weak(Move("1")),
            success(Move("2")),
            strong(_HALF_SPEED_OR_TWO),
            great(Move("@speed")),
            failure("No headway, and no fall."),
            fumble(_STUMBLE),
            takes=Effort.MOVE,
        ),
    ),
    Tested(
        id="break",
        name="Break",
        group="Athletics",
        summary="Force a door, a chest or the like.",
        automation=Automation.RULING,
        modes=COMBAT + EXPLORATION,
        difficulties=numbered(
            (
                Difficulty("Wood or plaster", 0),
                Difficulty("Paper or plant", 8),
                Difficulty("Cloth", 4),
                Difficulty("Stone", -4),
                Difficulty("Iron or steel", -8),
            )
        ),
        script=script(
            skill_test(Skill.ATHLETICS),
            complication("It breaks, and so does anything inside.", workshop.break_door()),
            success("It breaks.", workshop.break_door()),
            failure("It holds.", cue("the noise may have been heard.")),
            fumble("It holds.", cue("anything dangerous nearby has heard.")),
        ),
    ),
    Tested(
        id="climb",
        name="Climb",
        group="Athletics",
        summary="Go up or down a wall, a tree or a rope.",
        counts_as=(Doing.MOVING,),
        despite=(Is.CLIMBING, Is.HANGING),
        automation=Automation.RULING,
        modes=COMBAT + EXPLORATION,
        difficulties=numbered((Difficulty(), Difficulty("Ladder", 4), Difficulty("Rock wall", -4))),
        script=script(
            skill_test(Skill.ATHLETICS),
            complication(
                "Something bars the way on.", motion.climb(1), cue("say what is in the way.")
            ),
            weak(motion.climb(1)),
            success(motion.climb(2)),
            strong(motion.climb("@speed/2")),
            great(motion.climb("@speed")),
            failure("No headway."),
            fumble(_STUMBLE),
            takes=Effort.MOVE,
        ),
    ),
    Tested(
        id="dash",
        name="Dash",
        group="Athletics",
        summary="Run on beyond your Stride, as far as the roll allows.",
        provokes=False,
        counts_as=(Doing.MOVING,),
        script=script(
            skill_test(Skill.ATHLETICS),
            weak(Move("@speed/2")),
            success(Move("@speed")),
            strong(Move("@speed+1")),
            great(Move("@speed+2")),
            failure(Move("1")),
            fumble(Move("1"), _STUMBLE),
            takes=Effort.MOVE,
        ),
    ),
    Tested(
        id="jump",
        name="Jump",
        group="Athletics",
        summary="Leap a gap, or straight up. It is at -4 without 2 squares of run-up.",
        counts_as=(Doing.MOVING, LEAPING),
        modes=COMBAT + EXPLORATION,
        provokes=False,
        modifiers=(modifiers.standing_start,),
        script=script(
            skill_test(Skill.ATHLETICS),
            complication(motion.leap(2), motion.teeter()),
            weak(motion.leap(2), motion.leap_up(2)),
            success(motion.leap(3), motion.leap_up(3)),
            strong(motion.leap(4), motion.leap_up(4)),
            great(motion.leap(5), motion.leap_up(5)),
            failure(motion.leap(2), motion.leap_up(1)),
            fumble(motion.leap(1), _STUMBLE),
            takes=Effort.MOVE,
        ),
    ),
    Tested(
        id="swim",
        name="Swim",
        group="Athletics",
        summary="Make way through water.",
        counts_as=(Doing.MOVING,),
        despite=(Is.DROWNING,),
        modes=COMBAT + EXPLORATION,
        provokes=False,
        difficulties=numbered(
            (Difficulty(), Difficulty("Calm pool", 4), Difficulty("Stormy sea", -4))
        ),
        script=script(
            skill_test(Skill.ATHLETICS),
            weak(_SURFACE, Move("1")),
            success(_SURFACE, Move("2")),
            strong(_SURFACE, _HALF_SPEED_OR_TWO),
            great(_SURFACE, Move("@speed")),
            failure("No headway."),
            fumble("They go under.", give(Is.DROWNING, who=Who.ACTOR)),
            takes=Effort.MOVE,
        ),
    ),
)
