"""Rewrites a custom action of Interject 0.1.0 as a script. Its wordings are keys by now."""

from collections.abc import Callable, Sequence

from rules.engine.changes import Plain

Effects = list[Plain]

ALWAYS = {"type": "at_least", "value": "1"}
SPANS = {"through_actors_turn": "through_source_turn", "until_lifted": "open"}
FOR_A_WHILE = ("braced", "shuffling", "deflecting", "merry")
FOR_ONE_ROLL = ("opening", "well_fed", "indigestion", "remedy", "worsened")
SHOTS = ("fire", "aim", "arc_shot", "reloader", "deadly_shot", "hurl", "rapid_fire")
ATTACKS = (
    *SHOTS,
    *("strike", "opportune_strike", "feint", "pummel", "wrestle", "shield_bash", "fend_off"),
    *("push", "sweep", "thrust", "chop", "crush", "flurry", "lunge", "swipe", "weapon_trip"),
    *("cleave", "cyclone", "impale", "knockdown", "press", "seize"),
)
EFFORT_HAD_NO_SAY = ("stride", "tumble", "draw")
DISTRACTED = {"type": "Mark", "condition": "distracted", "level": 2, "lasts": "through_turn"}
EXPOSED = {"type": "Mark", "condition": "exposed", "level": 2, "lasts": "through_actors_turn"}
TOPPLED = {"type": "Save", "skill": "reflexes", "purpose": "to stay upright"} | {
    "failed": [{"type": "Mark", "condition": "prone"}]
}
ON_HIT: dict[str, Plain] = {
    "shield_bash": DISTRACTED,
    "fend_off": DISTRACTED,
    "push": {"type": "Push", "squares": 1},
    "chop": {"type": "BreakShield", "unless_blocked": True},
    "weapon_trip": TOPPLED,
    "knockdown": TOPPLED | {"passed": [EXPOSED]},
}
MERRY = {"condition": "merry", "value": 2, "on": "resolve", "lasts": "activity"}
BY_THE_DIE = {"type": "heal", "amount": "@die", "pool": "stamina"}
EDGES = ("attack", "defence", "damage", "later", "exposes")
WITHOUT_FIELDS = {
    **{kind: kind.lower() for kind in ("Butcher", "Defuse", "Disengage", "Feed", "Handle")},
    **{kind: kind.lower() for kind in ("Pocket", "Reload", "Stump", "Unlock", "Wrest")},
    "CatchBreath": "catch_breath",
    "DrawOrStow": "draw_or_stow",
    "LetFall": "let_fall",
    "SleepWell": "sleep_well",
    "StrayShot": "stray_shot",
    "Yield": "cow",
}


def rewrite(base: str, changes: Plain) -> None:
    """The script gets only the parts that were changed. The rest stay those of the original."""
    script: Plain = {}
    tested = {} if base in ATTACKS else script
    if "cost" in changes:
        changes["tier"] = changes.pop("cost")
    if (effort := changes.pop("effort", None)) and base not in EFFORT_HAD_NO_SAY:
        script["cost"] = {"takes": effort}
    if "effects" in changes:
        script["effects"] = _effects(changes.pop("effects"))
    if "test" in changes:
        tested["roll"] = _roll(changes.pop("test"))
    if "rows" in changes:
        rows = changes.pop("rows")
        tested["outcomes"] = _outcomes(rows)
        changes["deceives"] = [row["degree"] for row in rows if row.get("deceives")]
    if "kill" in changes:
        changes["kill"] = _outcomes(changes["kill"])
    if "on_hit" in changes or "on_fumble" in changes:
        script["outcomes"] = _blow(base, changes)
    if tested and tested is not script:
        changes["first"] = tested
    if script:
        changes["script"] = script


def _roll(test: Plain) -> Plain:
    if "skill" not in test:
        return {"type": "none"}
    return {"type": "test", "test": test["skill"], "against": test.get("against", "")}


def _outcomes(rows: Sequence[Plain]) -> list[Plain]:
    """Only the first row of each degree counted."""
    first = {row["degree"]: row for row in reversed(rows)}
    return [
        {"result": r["degree"], "says": r.get("says", ""), "effects": _effects(r.get("effects"))}
        for r in rows
        if first[r["degree"]] is r
    ]


def _blow(base: str, changes: Plain) -> list[Plain]:
    off_balance = EXPOSED | {"who": "actor", "lasts": "to_turn"}
    on_fumble: Effects = [] if base in ("pummel", "wrestle") else [off_balance]
    on_fumble += [{"type": "StrayShot"}] if base in SHOTS and base != "aim" else []
    on_hit = [ON_HIT[base]] if base in ON_HIT else []
    return [
        {"result": "success", "effects": _effects(changes.pop("on_hit", on_hit))},
        {"result": "fumble", "effects": _effects(changes.pop("on_fumble", on_fumble))},
    ]


def _effects(old: Sequence[Plain] | None) -> Effects:
    return [new for each in old or () for new in _effect(each)]


def _effect(old: Plain) -> Effects:
    """The party may not be the actor's allies. A branch's own targets end with the branch."""
    if old.get("who") == "party" and old["type"] != "Release":
        at_party = _special("aim_at_party") + _effect(old | {"who": "target"})
        return _only_if("actor", ALWAYS, at_party)
    return EFFECTS[old["type"]](old)


def _special(rule: str, amount: object = "", who: str = "target") -> Effects:
    return [{"type": "special", "rule": rule, "amount": str(amount), "who": who}]


def _who(old: Plain, default: str = "target") -> str:
    return str(old.get("who", default))


def _amount(old: Plain, flat: str) -> str:
    d6 = old.get("d6", 0)
    return f"{old.get(flat, 0)}{d6:+}d6" if d6 else str(old.get(flat, 0))


def _only_if(who: str, need: Plain, then: Effects, otherwise: Sequence[Plain] = ()) -> Effects:
    return [{"type": "if", "who": who, "need": need, "then": then, "otherwise": [*otherwise]}]


def _save(who: str, skill: str, purpose: str, **branches: Effects) -> Effects:
    roll = {"type": "test", "test": skill}
    return [{"type": "save", "who": who, "roll": roll, "purpose": purpose, **branches}]


def _lasting(old: Plain, who: str) -> Plain:
    lasts = old.get("lasts", "until_lifted")
    return {"condition": old["condition"], "who": _who(old, who), "lasts": SPANS.get(lasts, lasts)}


def _mark(old: Plain) -> Effects:
    level, secret = str(old.get("level") or ""), old.get("secret", False)
    return [{"type": "condition", "level": level, "secret": secret} | _lasting(old, "target")]


def _boon(old: Plain) -> Effects:
    """Under any other condition than a boon's, its value was only a level."""
    if old["condition"] not in (*FOR_A_WHILE, *FOR_ONE_ROLL):
        return _mark({"who": "actor", "level": old["value"]} | old)
    boon = {"type": "modifier", "amount": str(old["value"]), "on": old["on"]}
    once, aimed = old["condition"] in FOR_ONE_ROLL, old.get("against_target", False)
    return [boon | {"once": once, "against_target": aimed} | _lasting(old, "actor")]


def _hold(old: Plain) -> Effects:
    on_target = old.get("on", "target") == "target"
    if not on_target and old["condition"] in ("grappled", "restrained"):
        return _special(f"be_{old['condition']}")
    return _mark({"condition": old["condition"], "who": "target" if on_target else "actor"})


def _break_shield(old: Plain) -> Effects:
    who = _who(old)
    if not old.get("unless_blocked"):
        return _special("break_shield", "", who)
    block = _save(who, "block", "to save the shield", failed=_special("break_shield", "", who))
    return _only_if(who, {"type": "meets", "rule": "shield"}, block)


def _push(old: Plain) -> Effects:
    if (where := old.get("where", "nobody")) == "nobody":
        return [{"type": "push", "squares": str(old["squares"])}]
    return _special(f"shove_as_{where}_chooses", old["squares"])


def _recover(old: Plain) -> Effects:
    """A share of the maximum is the patient's own, so it takes a branch for each of them."""
    who, pool, amount = _who(old, "actor"), old["tolerance"], str(old.get("amount", 0))
    need = {"type": "meets", "rule": "hopeful"} if old.get("unless_hopeless") else None
    if percent := old.get("percent"):
        amount += f"+@{'' if who == 'actor' else 'target.'}max_{pool}*{percent}/100"
        need = need or (None if who == "actor" else ALWAYS)
    heal = {"type": "heal", "amount": amount, "pool": pool, "who": who}
    return _only_if(who, need, [heal]) if need else [heal]


def _distance(old: Plain, cover: Callable[[str], Effects]) -> Effects:
    squares, least = str(old.get("squares", 0)), str(old.get("at_least", 0))
    squares += f"+@speed*{old['percent']}/100" if old.get("percent") else ""
    far_enough = {"type": "at_least", "value": squares, "least": least}
    if least == "0":
        return cover(squares)
    return _only_if("actor", far_enough, cover(squares), cover(least))


def _fields(old: Plain, **rules: str) -> Effects:
    """A special for each of these fields that was set, with its number if it held one."""
    given = ((rule, old[field]) for field, rule in rules.items() if old.get(field))
    return [new for rule, n in given for new in _special(rule, "" if n is True else n)]


def _named(rule: str) -> Callable[[Plain], Effects]:
    return lambda _: _special(rule)


EFFECTS: dict[str, Callable[[Plain], Effects]] = {
    **{kind: _named(rule) for kind, rule in WITHOUT_FIELDS.items()},
    "Ascend": lambda e: _distance(e, lambda squares: _special("climb", squares)),
    "Balk": lambda e: _special("balk") + _fields(e, stops="stop"),
    "Bandage": lambda e: _special("mended") + [BY_THE_DIE] * bool(e.get("heals")),
    "Boon": _boon,
    "BreakShield": _break_shield,
    "BreakTool": lambda e: _special(f"break_{e['tool']}"),
    "Days": lambda e: _special("days", _amount(e, "change")),
    "Diagnosis": lambda e: _special("diagnose", int(e.get("wrong", False))),
    "Distance": lambda e: _special("distance", _amount(e, "change")),
    "FillContainers": lambda e: _fields(e, spring="spring") + _special("fill_containers"),
    "Gain": lambda e: _special(f"gain_{e['store']}", _amount(e, "amount")),
    "GainOre": lambda e: _special("gain_ore", e["amount"]),
    "Harm": lambda e: [
        {"type": "harm", "amount": _amount(e, "amount"), "kind": e["tolerance"], "who": _who(e)}
    ],
    "Heal": lambda e: _special("trauma" if e.get("trauma") else "injury", e["change"]),
    "Hold": _hold,
    "Leap": lambda e: _distance(e, lambda n: _special("leap", n)) + _fields(e, feet="leap_up"),
    "Learn": lambda e: [{"type": "ask", "question": e["question"]}],
    "Lift": lambda e: [{"type": "end_condition", "condition": e["condition"], "who": _who(e)}],
    "Mark": _mark,
    "Move": lambda e: _distance(e, lambda squares: [{"type": "move", "squares": squares}]),
    "Pen": lambda e: _special("pen", e["bonus"]),
    "Pitch": lambda e: _special("pitch", e.get("comfort", 0)) + _fields(e, danger="camp_danger"),
    "Prey": lambda e: (
        _special("meat", e["meat"]) + _fields(e, d6="d6", hide="hide", penalty="next_roll")
    ),
    "Push": _push,
    "Quaff": lambda _: _special("quaff") + _boon(MERRY),
    "Rally": lambda e: (
        _special("choose_allies", e.get("chosen", 0)) + _special("rally", e["level"])
    ),
    "Recover": _recover,
    "Refit": lambda e: _special(f"refit_{e['wear']}"),
    "Release": lambda e: _special("break_free" if e["who"] == "actor" else "let_go"),
    "Save": lambda e: _save(
        _who(e), e["skill"], e["purpose"], **{k: _effects(e.get(k)) for k in ("passed", "failed")}
    ),
    "SetTrap": lambda e: _special("d6", e.get("d6", 1)) + _special("set_trap", e.get("damage", 0)),
    "Sharpen": lambda e: _fields(e["edge"], **{part: f"sharpen_{part}" for part in EDGES}),
    "Snare": lambda e: _fields(e, bonus="next_roll") + _special("snare", _amount(e, "change")),
    "Squeeze": lambda e: _special("squeeze", e["squares"]),
    "Stance": lambda _: _mark({"condition": "riposte", "who": "actor", "lasts": "to_turn"}),
    "Study": lambda e: _special("study") + _fields(e, ranks="study_ranks"),
    "Trail": lambda e: _special("lose_trail" if e["lost"] else "find_trail"),
    "Travel": lambda e: (
        _special("travel_moving", e.get("hexes_lost", 0))
        + _fields(e, guided="travel_guided", halted="travel_halted", astray="travel_astray")
    ),
    "Twist": lambda e: [{"type": "tell", "says": f"For the GM: {e['cue']}", "for_gm": True}],
}
"""What each effect of 0.1.0 becomes."""
