"""Damage, Wounds, Death Checks and dying."""

from collections.abc import Collection

from rules.engine import bosses, conditions
from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.games.open_adventure import checks, scores, status, upkeep
from rules.games.open_adventure.sheet import Hero, Kind, StatBlock, Trait, Ward
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.talents import Edge
from rules.games.open_adventure.types import Character, Play


def wounds(character: Character, kind: Kind | None = None) -> int:
    if not isinstance(stats := character.sheet.stats, Hero):
        return 0
    return stats.wounds[kind] if kind else stats.wounds.total


def pool_name(character: Character, kind: Kind) -> str:
    return f"{kind.label if isinstance(character.sheet.stats, Hero) else 'Challenge'} Points"


def _points(character: Character, kind: Kind, count: int) -> str:
    name = pool_name(character, kind)
    return f"{count} {name.removesuffix('s') if count == 1 else name}"


def _ward(victim: Character, kind: Kind, by: Collection[str]) -> Ward:
    perk, own = victim.sheet.perk, victim.sheet.wards[kind]
    mundane = kind is Kind.BODY and "magic" not in by
    if (mundane and perk(Edge.IMMUNE_MUNDANE)) or ("fire" in by and perk(Edge.IMMUNE_FIRE)):
        return Ward.IMMUNE
    pierced = Trait.PIERCING in by and perk(Edge.RESISTS_PIERCING)
    resists = pierced or (mundane and perk(Edge.RESISTS_MUNDANE))
    return Ward.RESISTANT if resists and own is Ward.NONE else own


def hurt(
    play: Play,
    victim: Character,
    effect: int,
    kind: Kind = Kind.BODY,
    *,
    armored: bool = True,
    pierce: int = 0,
    lethal: bool = True,
    wounding: bool = True,
    by: Collection[str] = (),
) -> Steps[int]:
    """Put an Effect through Armor, Resistance and Immunity. `by` is what the harm counts as."""
    whole = bosses.body_of(play, victim)
    pierce *= not whole.sheet.wears("hardened")
    wounding &= not (Trait.NON_LETHAL in by and victim.sheet.wears("padded"))
    armor = max(scores.armor(play, victim, kind) - pierce, 0) if armored else 0
    through = max(effect - armor, 0)
    ward = _ward(whole, kind, by)
    damage = {Ward.NONE: through, Ward.RESISTANT: (through + 1) // 2, Ward.IMMUNE: 0}[ward]
    aside = (
        f"Effect {effect}, Armor {armor}{'' if ward is Ward.NONE else f', {ward.label.lower()}'}."
    )
    if damage:
        yield from lose(play, victim, kind, damage, lethal=lethal, wounding=wounding, aside=aside)
    else:
        play.tell(f"{victim} is unharmed.", aside=aside)
    return damage


def lose(
    play: Play,
    victim: Character,
    kind: Kind,
    points: int,
    *,
    lethal: bool = True,
    wounding: bool = True,
    aside: str = "",
) -> Steps[None]:
    if points:
        play.tell(f"{victim} loses {_points(victim, kind, points)}.", tone=Tone.HARM, aside=aside)
        yield from drain(play, victim, kind, points, lethal=lethal, wounding=wounding)
        play.harmed(victim, points)


def drain(
    play: Play,
    victim: Character,
    kind: Kind,
    points: int,
    *,
    lethal: bool = True,
    wounding: bool = True,
) -> Steps[None]:
    stats, was_up = victim.sheet.stats, not status.spent(victim)
    stats.set_left(kind, stats.left(kind) - points)
    if stats.left(kind) or victim.has(Status.DEAD):
        return
    if was_up:
        state = "Incapacitated" if isinstance(stats, Hero) else "Defeated"
        play.tell(f"{victim} is {state}!", tone=Tone.HARM)
    settle(play, victim)
    if wounding:
        yield from wound(play, victim, kind, lethal=lethal)


def fit_pools(character: Character) -> None:
    character.sheet.settle(sum(each.level for each in character.marked(Status.SAPPED)))


def restore(play: Play, patient: Character, kind: Kind, points: int) -> None:
    stats = patient.sheet.stats
    before = stats.left(kind)
    stats.set_left(kind, before + points)
    gained = max(stats.left(kind) - before, 0)
    play.tell(f"{patient} regains {_points(patient, kind, gained)}.", tone=Tone.SUCCESS)


def wound(play: Play, victim: Character, kind: Kind, *, lethal: bool = True) -> Steps[None]:
    if not isinstance(stats := victim.sheet.stats, Hero):
        return
    stats.wounds[kind] += 1
    play.tell(f"{victim} suffers a {kind.label} Wound.", tone=Tone.HARM)
    conditions.end(play, victim, Status.MAINTAINING)
    if not lethal:
        return
    sturdiness, perk = stats.score(kind.sturdiness), victim.sheet.perk
    score = sturdiness + perk(Edge.DEATH_CHECK)
    result = yield from checks.forced(play, victim, "Death Check", score, stats.wounds.total)
    if not result.success and not victim.has(Status.DYING):
        rounds = sturdiness * (2 if perk(Edge.DYING_DOUBLED) else 1) + perk(Edge.DYING_ROUNDS)
        conditions.add(play, victim, Status.DYING, level=rounds, note="Rounds left")
        play.tell(f"{victim} falls unconscious and is Dying.", tone=Tone.HARM)
        settle(play, victim)


def mend(play: Play, patient: Character, kind: Kind) -> None:
    if isinstance(stats := patient.sheet.stats, Hero) and stats.wounds[kind]:
        stats.wounds[kind] -= 1
        play.tell(f"One of {patient}'s {kind.label} Wounds heals.", tone=Tone.SUCCESS)
    else:
        play.tell(f"{patient} has no such Wound.")


def kill(play: Play, victim: Character) -> None:
    conditions.end(play, victim, Status.MAINTAINING)
    victim.conditions = []
    conditions.add(play, victim, Status.DEAD)
    play.tell(f"{victim} dies.", tone=Tone.HARM)
    settle(play, victim)


def settle(play: Play, character: Character) -> None:
    """Whoever cannot act lets go of everything that they were keeping up, and a hero falls."""
    if conditions.can_act(play, character):
        return
    character.readied = None
    upkeep.lapse(play, character)
    falls = status.down(character) and not character.has(
        Status.PRONE, Status.WITHDRAWN, Status.DEAD
    )
    if falls and isinstance(character.sheet.stats, Hero):
        conditions.add(play, character, Status.PRONE)


def end_of_round(play: Play, character: Character) -> Steps[None]:
    stats, fewer = character.sheet.stats, character.sheet.perk(Edge.KEEPS_COMING)
    fallen = status.defeated(character) and not character.has(Status.DEAD)
    if fallen and isinstance(stats, StatBlock) and 0 < fewer < stats.maximum:
        stats.points = stats.maximum = stats.maximum - fewer
        play.tell(f"{character} gets up again.", tone=Tone.HARM)
    for dying in character.marked(Status.DYING)[:1]:
        if dying.level <= 1:
            kill(play, character)
        else:
            dying.level -= 1
            play.tell(f"{character} is Dying. Rounds left: {dying.level}.", tone=Tone.HARM)
    if character.has(Status.DROWNING) and not character.has(Status.DEAD):
        play.tell(f"{character} is drowning.", tone=Tone.HARM)
        yield from wound(play, character, Kind.BODY)
