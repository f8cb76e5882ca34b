"""The largest roll that is accepted."""

MAX_LENGTH = 500
MAX_NESTING = 20
MAX_LABEL = 40
MAX_DICE = 2_000
MAX_SIDES = 1_000_000
# Even with every explosion, a total stays below 2**53, so a browser reads it exactly.
MAX_TOTAL = 10**12
# Per die. A fair d2 gets this far once in 2**100 rolls.
MAX_EXPLOSIONS = 100
# On average, for a die that is rerolled until it stands.
MAX_ROLLS_TO_STAND = 20
# Per die. At that average it gets this far once in 2**100 rolls.
MAX_REROLLS = 1_400
