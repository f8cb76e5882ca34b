"""What the draft leaves open. Every number here is ours."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.poor_light import Penalties, PoorLight
from rules.games.action_points.bounds import amount, measure, modifier, points
from rules.games.action_points.sheet import Launch


class Economy(Struct, frozen=True):
    income: Annotated[int, points("AP a round", "Gained from round 2 on.", least=1)] = 4
    most: Annotated[int, points("Most AP saved", least=1)] = 12
    least_opening: Annotated[
        int, amount("Least opening AP", "What halving never goes below.", most=4)
    ] = 1


class Combat(Struct, frozen=True):
    damage_per_degree: Annotated[
        float, amount("Damage per degree of success", "For each point over the difficulty.", most=9)
    ] = 0.25
    size_per_doubling: Annotated[
        int, amount("Size per doubling of width", "Size 0 is a target 1 m across.", least=1)
    ] = 12
    still_speed: Annotated[
        float, measure("Stationary below (m/s)", "A target's speed across the line of sight.")
    ] = 0.05
    polearm_reach: Annotated[float, amount("Reach of a polearm (m)")] = 3.0
    draw: Annotated[int, points("Drawing a weapon (AP)", "It includes stowing another.")] = 2
    prone_melee: Annotated[int, modifier("Striking or parrying while prone")] = -12
    prone_movement: Annotated[int, modifier("Moving while prone")] = -24
    shields_stop_missiles: Annotated[bool, Meta(title="Shields can block missiles")] = True
    lore_difficulty: Annotated[
        int, modifier("Finding obscure weak points", "The Lore difficulty for a Called Shot.")
    ] = 36


class Ballistics(Struct, frozen=True):
    minimum: Annotated[float, measure("Minimum range (m)")]
    base: Annotated[float, measure("Base range (m)")]
    maximum: Annotated[float, measure("Maximum range (m)")]
    load: Annotated[int, points("Load time (AP)")]
    burst: Annotated[float, amount("Burst radius (m)")] = 0.0


class Missiles(Struct, frozen=True):
    short_bow: Annotated[Ballistics, Meta(title="Short bow")] = Ballistics(5, 15, 120, 2)
    longbow: Annotated[Ballistics, Meta(title="Longbow")] = Ballistics(6, 25, 200, 2)
    crossbow: Annotated[Ballistics, Meta(title="Crossbow")] = Ballistics(5, 30, 180, 4)
    firearm: Annotated[Ballistics, Meta(title="Firearm")] = Ballistics(5, 20, 100, 10)
    thrown: Annotated[Ballistics, Meta(title="Thrown weapon")] = Ballistics(4, 8, 32, 1)
    flask: Annotated[Ballistics, Meta(title="Flask")] = Ballistics(4, 6, 18, 2, 1.5)

    def of(self, kind: Launch) -> Ballistics:
        found: Ballistics = getattr(self, kind)
        return found


class Fatigue(Struct, frozen=True):
    stamina_at_30: Annotated[
        int,
        amount("Stamina for a DC 30 effort", "Doubled for each 12 of DC; halved by 12 Endurance."),
    ] = 8
    stamina_per_wind: Annotated[
        int, amount("Stamina per point of wind", "Effort costs wind too, rounded down.", least=1)
    ] = 4
    swimming: Annotated[int, amount("Stamina per AP of swimming")] = 4
    wind_per_round: Annotated[int, amount("Wind regained a round")] = 2
    winded: Annotated[int, modifier("With no wind left")] = -12
    exhausted: Annotated[int, modifier("With no stamina left")] = -12
    encumbrance: Annotated[
        int, amount("Encumbrance", "The penalty for each doubling of an easy load.", most=48)
    ] = 12


class Senses(Struct, frozen=True):
    clear_range: Annotated[
        float, measure("No range penalty within (m)", "Then -12 for each doubling.")
    ] = 10.0
    ahead: Annotated[int, modifier("Passive sight, looking their way")] = 6
    peripheral: Annotated[int, modifier("Passive sight, corner of the eye")] = -6
    sound: Annotated[int, modifier("Noticing by sound")] = -6
    smell: Annotated[int, modifier("Noticing by smell")] = -18
    touch: Annotated[int, modifier("Noticing by touch")] = -18
    wall: Annotated[int, modifier("Noticing through a wall", "By any sense but sight.")] = -36
    penalty_per_point: Annotated[
        float, amount("Penalty per point that Notice fails by", most=9)
    ] = 1.0


class Stealth(Struct, frozen=True):
    no_cover: Annotated[int, modifier("No cover, against sight")] = -24
    local_cover: Annotated[int, modifier("Localized cover, against sight")] = 12
    foliage_sight: Annotated[int, modifier("Foliage, against sight")] = 12
    foliage_sound: Annotated[int, modifier("Foliage, against sound")] = -6
    per_pace: Annotated[
        int, modifier("Moving, against sound", "Once for a walk, four times for a sprint.")
    ] = -6
    old_house: Annotated[int, modifier("Old house, against touch")] = -18
    per_size: Annotated[int, modifier("Each point of Size, against sight")] = -2
    downwind: Annotated[int, modifier("Downwind, against smell", "Upwind is the opposite.")] = 12


class Trails(Struct, frozen=True):
    extreme_ground: Annotated[int, modifier("Hiding a trail on very dry or wet ground")] = 12
    soft_ground: Annotated[int, modifier("Hiding a trail on dusty or muddy ground")] = -12
    foliage_hiding: Annotated[int, modifier("Hiding a trail in dense foliage")] = -12
    foliage_tracking: Annotated[int, modifier("Tracking in dense foliage")] = 6
    fauna: Annotated[int, modifier("Tracking among dense fauna")] = -6
    rain: Annotated[int, modifier("Each doubling of the week since rain")] = 6


class Crafts(Struct, frozen=True):
    no_picks: Annotated[int, modifier("Picking a lock without picks")] = -24
    jam_margin: Annotated[
        int, amount("A lock jams on a failure by", "It is then 12 harder.", least=1)
    ] = 18
    severity: Annotated[
        int, amount("Severity of the worst wounds", "Scaled by the health lost.", most=120)
    ] = 24
    surgical_tools: Annotated[int, modifier("Surgical tools")] = 6
    herbs: Annotated[int, modifier("Healing herbs")] = 6
    healing: Annotated[
        int, amount("Health from a night's rest", "Plus the margin of a Hardiness success.")
    ] = 6


class House(Struct):
    economy: Annotated[Economy, Meta(title="Action points")] = Economy()
    combat: Annotated[Combat, Meta(title="Combat")] = Combat()
    missiles: Annotated[Missiles, Meta(title="Ranged weapons")] = Missiles()
    fatigue: Annotated[Fatigue, Meta(title="Stamina, wind and load")] = Fatigue()
    senses: Annotated[Senses, Meta(title="Noticing")] = Senses()
    stealth: Annotated[Stealth, Meta(title="Stealth")] = Stealth()
    trails: Annotated[Trails, Meta(title="Trails")] = Trails()
    crafts: Annotated[Crafts, Meta(title="Locks and wounds")] = Crafts()
    poor_light: PoorLight = Penalties(dim=-6, dark=-12)
