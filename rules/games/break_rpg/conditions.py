"""The names of the conditions that the rules notice."""

from rules.games.break_rpg.house import Injury
from rules.games.break_rpg.sheet import Effect

PRONE = Effect.PRONE.value
BLINDED = Effect.BLINDED.value
SNARED = Effect.SNARED.value
HAMPERED = "Hampered"
UNAWARE = "Unaware"

DEFENDING = "Defending"
OPENING = "Opening"
HELPED = "Helped"
CONCENTRATING = "Concentrating"
HOLDING = "Holding"

STALLED = Injury.STALLED.value
ARMOR_CRASH = Injury.ARMOR_CRASH.value
OUT_COLD = Injury.OUT_COLD.value
WOUND = Injury.WOUND.value
BROKEN_ARM = Injury.BROKEN_ARM.value
BROKEN_LEG = Injury.BROKEN_LEG.value
SEVERED = Injury.SEVERED.value
MORTAL_WOUND = Injury.MORTAL_WOUND.value
DYING = "Dying"
DEAD = "Dead"

MENDABLE = (ARMOR_CRASH, WOUND, BROKEN_ARM, BROKEN_LEG)
BY_HAND = (
    *(PRONE, BLINDED, SNARED, UNAWARE, STALLED, OUT_COLD),
    *(*MENDABLE, SEVERED, DYING, MORTAL_WOUND, DEAD),
)
