"""Getting points back, and healing Wounds."""

from rules.engine.actions import Automation
from rules.games.open_adventure.procedures import healing
from rules.games.open_adventure.procedures.rolled import Time
from rules.games.open_adventure.sheet import INT, Tool

ACTIONS = (
    healing.Recovery(
        id="recovery",
        name="Recovery",
        summary="Give back a point for each of Effect. Wounds of that type set the difficulty.",
        automation=Automation.RULING,
        tool=Tool.HEALERS_KIT,
    ),
    healing.CatchBreath(
        id="catch_breath",
        name="Catch Your Breath",
        summary="Recover by sturdiness alone, even while Incapacitated.",
    ),
    healing.Stabilize(
        id="stabilize",
        name="Stabilize",
        summary="Stop someone from Dying, against their total Wounds.",
        attributes=(INT,),
    ),
    healing.TreatWounds(
        id="treat_wounds",
        name="Treat Wounds",
        summary="Spend an hour to heal one Wound. A critical failure adds one.",
        difficulty=6,
        tool=Tool.HEALERS_KIT,
        base_time=Time.HOUR,
    ),
)
