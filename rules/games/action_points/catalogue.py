"""The chapter's templates, then the few actions that they take for granted."""

from rules.engine.actions import Automation
from rules.engine.effects import language as e
from rules.engine.effects.language import Script, Who
from rules.games.action_points import motion
from rules.games.action_points.arithmetic import FIVE_FEET
from rules.games.action_points.procedures.attacks import Variation, Watch
from rules.games.action_points.procedures.base import Stance
from rules.games.action_points.procedures.crafts import PickLock, RepairArmor, TendWounds
from rules.games.action_points.procedures.dodge import Dodge, Leap
from rules.games.action_points.procedures.melee import DisableArmor, Melee
from rules.games.action_points.procedures.movement import CatchBreath, Run, Swim
from rules.games.action_points.procedures.parry import Parry
from rules.games.action_points.procedures.ranged import Shoot
from rules.games.action_points.procedures.readiness import Draw, Load
from rules.games.action_points.procedures.stealth import Notice, Sneak
from rules.games.action_points.procedures.trails import HideTrail, Track
from rules.games.action_points.sheet import Launch
from rules.games.action_points.status import Status

CALLED_SHOT_AP = 8


def _called_shot(usual_ap: int) -> Variation:
    more = CALLED_SHOT_AP - usual_ap
    return Variation("Called Shot", -24, damage=12, ap=more, weak_point=True, id="called_shot")


HEAVY_BLOW = Variation("Heavy Blow", accuracy=-12, damage=6, stamina_dc=12, id="heavy_blow")
OVERDRAW = Variation("Overdraw", accuracy=-12, damage=6, stamina_dc=12, id="overdraw")
SNAPSHOT = Variation("Snapshot", accuracy=-24, ap=-1, id="snapshot")
UNDERDRAW = Variation("Underdraw", damage=-24, ap=-1, id="underdraw")
UNDERDRAWN_SNAPSHOT = Variation(
    "Underdraw and Snapshot", accuracy=-24, damage=-24, ap=-2, id="underdraw_and_snapshot"
)

ACTIONS = (
    Melee(
        id="melee",
        name="Melee Attack",
        summary="Strike a foe in reach, against their defence or an all but certain DC. "
        "May be a Called Shot or a Heavy Blow.",
        cost=4,
        encumbrance=1,
        stamina_dc=30,
        difficulty=-64,
        variations=(_called_shot(4), HEAVY_BLOW),
    ),
    Shoot(
        id="crossbow",
        name="Shoot Crossbow",
        summary="Fire a crossbow or firearm, and reload. May be a Called Shot or a Snapshot.",
        cost=2,
        stamina_dc=0,
        kinds=(Launch.CROSSBOW, Launch.FIREARM),
        variations=(_called_shot(2), SNAPSHOT),
    ),
    Shoot(
        id="bow",
        name="Shoot Bow",
        summary="Loose an arrow, and nock another. May be a Called Shot, Overdraw, Snapshot or "
        "Underdraw, or the last two together.",
        cost=3,
        stamina_dc=24,
        kinds=(Launch.SHORT_BOW, Launch.LONGBOW),
        variations=(_called_shot(3), OVERDRAW, SNAPSHOT, UNDERDRAW, UNDERDRAWN_SNAPSHOT),
    ),
    Shoot(
        id="throw",
        name="Throw",
        summary="Throw a weapon, and draw another. May be a Called Shot, Overdraw or Snapshot.",
        cost=3,
        stamina_dc=24,
        kinds=(Launch.THROWN, Launch.FLASK),
        variations=(_called_shot(3), OVERDRAW, SNAPSHOT),
    ),
    DisableArmor(
        id="disable_armor",
        name="Disable Armor",
        summary="Take 12 off a foe's Defense Rating, or more or less at a matching difficulty.",
        cost=4,
        stamina_dc=30,
        difficulty=12,
        reduction=12,
    ),
    Load(
        id="load",
        name="Load",
        summary="Take a ranged weapon in hand and pay its load time now, so that it is ready.",
    ),
    Draw(
        id="draw",
        name="Draw Weapon",
        summary="Take a melee weapon or a shield in hand, and stow what is in its way.",
    ),
    Parry(
        id="parry",
        name="Parry/Block",
        summary="Set the DC of one attack with a weapon or shield. A heavier weapon is harder to "
        "stop.",
        cost=1,
        encumbrance=0.5,
        stamina_dc=18,
    ),
    Dodge(
        id="dodge",
        name="Dodge",
        summary="Set the DC of one attack by getting clear. Distance and going prone help.",
        cost=2,
        encumbrance=1,
        stamina_dc=24,
        leaps=(
            Leap(FIVE_FEET, 12, id="short"),
            Leap(3 * FIVE_FEET, 24, id="medium"),
            Leap(7 * FIVE_FEET, 36, id="long"),
        ),
        prone_bonus=24,
    ),
    Notice(
        id="notice",
        name="Notice",
        group="Interrupt",
        summary="Search by one sense, at any time, for anyone sneaking. A failure leaves a penalty "
        "against them.",
        cost=2,
        anytime=True,
        provokes=False,
    ),
    Watch(
        id="watch",
        name="Watch",
        group="Interrupt",
        summary="End your turn and name a moment to attack at. The attack is paid for then.",
        cost=0,
    ),
    Run(
        id="run",
        name="Run",
        summary="Walk, jog, run or sprint. Five AP in a straight line bring you to full speed.",
        speed=motion.RUN_SPEED,
    ),
    Swim(
        id="swim",
        name="Swim",
        summary="Move through water, slowed by turbulence and carried by the current.",
        speed=motion.SWIM_SPEED,
    ),
    Stance(
        id="go_prone",
        name="Go Prone",
        group="Move",
        summary="Lie flat: harder to shoot, but slow and clumsy.",
        cost=1,
        provokes=False,
        script=Script(
            needs=(e.Lacks(Status.PRONE), e.Meets("on_land")),
            effects=(e.GiveCondition(Status.PRONE, who=Who.ACTOR),),
        ),
    ),
    Stance(
        id="stand_up",
        name="Stand Up",
        group="Move",
        summary="Get up from prone.",
        cost=2,
        script=Script(
            needs=(e.Has(Status.PRONE),), effects=(e.EndCondition(Status.PRONE, who=Who.ACTOR),)
        ),
    ),
    CatchBreath(
        id="catch_breath",
        name="Catch Breath",
        group="Move",
        summary="Regain 3 wind.",
        cost=1,
        provokes=False,
        wind=3,
    ),
    Sneak(
        id="sneak",
        name="Hide and Sneak",
        group="Stealth",
        summary="Foes must notice you before they can attack you or defend against you.",
        cost=2,
    ),
    Stance(
        id="step_out",
        name="Stop Sneaking",
        group="Stealth",
        summary="Return to plain view.",
        script=Script(
            needs=(e.Meets("sneaking"),), effects=(e.Special("stop_sneaking", who=Who.ACTOR),)
        ),
        cost=0,
        provokes=False,
    ),
    HideTrail(
        id="hide_trail",
        name="Hide Trail",
        group="Stealth",
        summary="Make yourself harder to track, by as much as the roll beats 30.",
        minutes=10,
        difficulty=30,
    ),
    Track(
        id="track",
        name="Track",
        group="Skill",
        summary="Follow a trail at a walk, for a round or for hours.",
        cost=4,
        difficulty=50,
    ),
    PickLock(
        id="pick_lock",
        name="Pick Lock",
        group="Skill",
        summary="Open a lock. A bad failure jams it. The GM rates one that is not listed.",
        automation=Automation.RULING,
        cost=4,
    ),
    TendWounds(
        id="tend_wounds",
        name="Tend Wounds",
        group="Skill",
        summary="Add your margin of success to the patient's next Hardiness roll.",
        minutes=30,
    ),
    RepairArmor(
        id="repair_armor",
        name="Repair Armor",
        group="Skill",
        summary="Restore 1 Defense Rating with each success.",
        minutes=10,
        at_station=0,
        difficulty=12,
        restores=1,
    ),
)
