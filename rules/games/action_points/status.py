"""The conditions that the rules notice or cause."""

from rules.engine.labels import Labelled


class Status(Labelled):
    PRONE = "prone", "Prone"
    SWIMMING = "swimming", "Swimming"
    LINED_UP = "lined_up", "Lined Up"
    FOCUSING = "focusing", "Focusing"
    TENDED = "tended", "Tended"
    ON_THE_TRAIL = "on_the_trail", "On the trail"


BY_HAND = (Status.PRONE, Status.SWIMMING, Status.TENDED)
