"""What the tray shows first."""

from rules.engine.likely import OWN, REST, Likely

LIKELY = Likely(
    in_a_fight=(
        "stand", "hit", "shoot", "cast", "move", OWN, "aim", "grapple", "use", "delay", REST,
    ),
    outside_a_fight=(
        "stand", "choose", "tend", OWN, "search", "use", "eat", "rest", "improve", "train",
    ),
    rolls=("luck",),
)  # fmt: skip
