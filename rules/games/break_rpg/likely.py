"""What the tray shows first."""

from rules.engine.likely import OWN, REST, Likely

LIKELY = Likely(
    in_a_fight=(
        "stand_up", "attack", "move", OWN, "attack_stunt", "combat_trick", "defend", "react",
        "first_aid", "extra_move", REST,
    ),
    outside_a_fight=("stand_up", "advance", "first_aid", "check", "contest", OWN, "ability"),
    rolls=("insight", "aura", "grit"),
)  # fmt: skip
