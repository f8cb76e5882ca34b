"""The questions that take a standing answer."""

from rules.engine.labels import Labelled


class Topic(Labelled):
    CRITICAL_HIT = "critical_hit", "Critical hit"
    CRITICAL_FAILURE = "critical_failure", "Critical failure"
    FREE_STUNT = "free_stunt", "Free Stunt"
    WAGER = "wager", "Wager"
    STUNT_WAGER = "stunt_wager", "Stunt wager"
    TACTICAL_ASSIST = "tactical_assist", "Tactical Assist"
    COMBAT_TRICK = "combat_trick", "Combat Trick"
