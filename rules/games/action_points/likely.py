"""What the tray shows first."""

from rules.engine.likely import OWN, REST, Likely

LIKELY = Likely(
    in_a_fight=(
        "stand_up", "melee", "crossbow", "bow", "throw", "run", "load", "draw", OWN, "watch",
        "catch_breath", REST,
    ),
    outside_a_fight=(
        "stand_up", "step_out", "notice", OWN, "sneak", "tend_wounds", "catch_breath",
        "repair_armor", "pick_lock", "track", "load",
    ),
    rolls=(
        "perception", "social", "hardiness", "lore", "movement", "endurance", "stealth",
    ),
)  # fmt: skip
