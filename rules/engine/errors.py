class Refused(Exception):
    """The command is not allowed. The message is for the person who gave it; nothing changed."""


class Conflict(Refused):
    """An edit was made over a value that someone else has changed since its author saw it."""

    def __init__(self, what: str, theirs: str) -> None:
        super().__init__(f"Someone else has changed {what} meanwhile.")
        self.theirs = theirs


class Unplayable(Refused):
    """A script makes no sense with the numbers or the targets that it has just now."""


class OutOfStep(Refused):
    """A paused action no longer replays as it was played, after an upgrade for instance."""

    def __init__(self) -> None:
        super().__init__(
            "This action cannot go on, because the rules changed while it was waiting. "
            "The GM can undo it, or abandon it and finish by hand."
        )


class Cancelled(Exception):
    """The GM struck out the action in progress."""
