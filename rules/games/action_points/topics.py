"""The questions that take a standing answer."""

from rules.engine.labels import Labelled


class Topic(Labelled):
    UNSEEN_ATTACKER = "unseen_attacker", "Unseen attacker"
    DEFENCE = "defence", "Defence"
    MISSILE_DEFENCE = "missile_defence", "Defence against missiles"
