"""The questions that take a standing answer."""

from rules.engine.labels import Labelled


class Topic(Labelled):
    STORY_POINTS = "story_points", "Story Points"
    ALLY_ROLL = "ally_roll", "An ally's roll"
    LUCK = "luck", "Luck"
    MISHAPS = "mishaps", "Mishaps"
    AREA_ATTACKS = "area_attacks", "Area attacks"
    LETTING_GO = "letting_go", "Letting go"
    INTERCEPTING = "intercepting", "Intercepting"
    FINDINGS = "findings", "Findings"
