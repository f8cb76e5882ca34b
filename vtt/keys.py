"""The secrets that links carry."""

import secrets

# A fixed start lets the log filter know a key wherever it appears, even in a mistyped address.
PREFIX = "ij"


def new_key() -> str:
    """128 random bits, in characters that no chat program takes for markup."""
    return PREFIX + secrets.token_hex(16)


def new_short_key() -> str:
    """64 bits, for a link that is typed with a remote control."""
    return PREFIX + secrets.token_hex(8)
