"""The questions that take a standing answer."""

from rules.engine.labels import Labelled


class Topic(Labelled):
    WARD = "ward", "Ward"
    USING_AN_ITEM = "using_an_item", "Using an item"
    WON_GRAPPLE = "won_grapple", "Won grapple"
    FAILED_GRAPPLE = "failed_grapple", "Failed grapple"
    KEEP_AIMING = "keep_aiming", "Keep aiming"
    LUCK_ON_A_TIE = "luck_on_a_tie", "Luck on a tie"
    LUCK_FOR_DAMAGE = "luck_for_damage", "Luck for damage"
    LUCK_AGAINST_DEATH = "luck_against_death", "Luck against death"
    LUCK_TO_RESIST = "luck_to_resist", "Luck to resist"
