"""The conditions that the rules notice or cause."""

from rules.engine.labels import Labelled


class Status(Labelled):
    PRONE = "prone", "Prone"
    BLINDED = "blinded", "Blinded"
    SNARED = "snared", "Snared"
    HAMPERED = "hampered", "Hampered"
    UNAWARE = "unaware", "Unaware"
    DEFENDING = "defending", "Defending"
    OPENING = "opening", "Opening"
    HELPED = "helped", "Helped"
    CONCENTRATING = "concentrating", "Concentrating"
    HOLDING = "holding", "Holding"
    STALLED = "stalled", "Stalled"
    ARMOR_CRASH = "armor_crash", "Armor Crash"
    OUT_COLD = "out_cold", "Out Cold"
    WOUND = "wound", "Wound"
    BROKEN_ARM = "broken_arm", "Broken Arm"
    BROKEN_LEG = "broken_leg", "Broken Leg"
    SEVERED = "severed", "Severed"
    MORTAL_WOUND = "mortal_wound", "Mortal Wound"
    DYING = "dying", "Dying"
    DEAD = "dead", "Dead"


MENDABLE = (Status.ARMOR_CRASH, Status.WOUND, Status.BROKEN_ARM, Status.BROKEN_LEG)
BY_HAND = (
    *(Status.PRONE, Status.BLINDED, Status.SNARED, Status.UNAWARE, Status.STALLED, Status.OUT_COLD),
    *(*MENDABLE, Status.SEVERED, Status.DYING, Status.MORTAL_WOUND, Status.DEAD),
)
