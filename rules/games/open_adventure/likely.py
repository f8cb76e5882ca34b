"""What the tray shows first."""

from rules.engine.likely import OWN, REST, Likely

LIKELY = Likely(
    in_a_fight=(
        "stand", "escape", "attack", "move", "cast", OWN, "stabilize", "defend", "ready", "grab",
        "aid", "harry", REST,
    ),
    outside_a_fight=(
        "stand", "advance", "search", "manipulate", "deceive", "detect_motive", "cast", OWN,
        "treat_wounds", "recovery", "sneak", "aid",
    ),
)  # fmt: skip
