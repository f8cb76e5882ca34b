"""The questions that take a standing answer."""

from rules.engine.labels import Labelled


class Topic(Labelled):
    INTERACT = "interact", "Interact"
    WHOM_TO_MOTIVATE = "whom_to_motivate", "Whom to motivate"
    FREE_ATTACK = "free_attack", "Free attack"
    RIPOSTE = "riposte", "Riposte"
    OPPORTUNE_STRIKE = "opportune_strike", "Opportune Strike"
    DEFENCE = "defence", "Defence"
