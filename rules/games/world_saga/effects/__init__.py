"""Every effect that an outcome row can hold."""

from rules.games.world_saga.effects import (
    arms,
    care,
    conditions,
    knowledge,
    motion,
    saves,
    thievery,
    wilds,
    workshop,
)

AnyEffect = (
    arms.BreakDoor
    | arms.BreakShield
    | arms.BreakTool
    | arms.DrawOrStow
    | arms.Handle
    | arms.LetFall
    | arms.Reload
    | arms.Sharpen
    | arms.StrayShot
    | arms.Wrest
    | care.Bandage
    | care.CatchBreath
    | care.Diagnosis
    | care.Harm
    | care.Heal
    | care.Quaff
    | care.Recover
    | care.SleepWell
    | conditions.Boon
    | conditions.Hold
    | conditions.Lift
    | conditions.Mark
    | conditions.Rally
    | conditions.Release
    | conditions.Stance
    | conditions.Yield
    | knowledge.Learn
    | knowledge.Study
    | knowledge.Stump
    | knowledge.Twist
    | motion.Ascend
    | motion.Balk
    | motion.Disengage
    | motion.Leap
    | motion.Move
    | motion.Push
    | motion.Squeeze
    | saves.Save
    | thievery.Defuse
    | thievery.Pocket
    | thievery.SetOff
    | thievery.SetTrap
    | thievery.Uncover
    | wilds.Butcher
    | wilds.Distance
    | wilds.Feed
    | wilds.FillContainers
    | wilds.Gain
    | wilds.GainOre
    | wilds.Pen
    | wilds.Pitch
    | wilds.Prey
    | wilds.Snare
    | wilds.Trail
    | wilds.Travel
    | workshop.Days
    | workshop.Refit
    | workshop.Unlock
)
