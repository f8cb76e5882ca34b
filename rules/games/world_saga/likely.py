"""What the tray shows first."""

from rules.engine.likely import OWN, REST, Likely

LIKELY = Likely(
    in_a_fight=(
        "stand", "escape", "strike", "fire", "reload", "stride", "crawl", OWN,
        "fighting_maneuver", "shooting_maneuver", "ready", "feint", "stabilize", REST,
    ),
    outside_a_fight=(
        "stand", "guide", "trek", "camp", "hunt", "forage", "cook", "rest", "reflect", "treat",
        OWN, "reason", "bluff", "coerce", "impress", "read", "search", "recall",
    ),
    rolls=("reflexes", "resolve", "resilience", "investigate", "persuade"),
)  # fmt: skip
