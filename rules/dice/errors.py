class DiceError(ValueError):
    """A roll was refused. The message is one line, written for the person who asked."""
