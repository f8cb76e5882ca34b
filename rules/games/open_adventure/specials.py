"""The small rules that scripts name by key."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine import conditions, movement
from rules.engine.effects.vocabulary import Requirement, SpecialRule
from rules.engine.grids import Point
from rules.engine.inputs import AnyInput, Number, Spot
from rules.engine.prompts import Steps
from rules.engine.statuses import Until
from rules.games.open_adventure import challenges, injury, status, upkeep
from rules.games.open_adventure.local import Approach, Challenge
from rules.games.open_adventure.playing import Playing
from rules.games.open_adventure.procedures import areas, casting, grabs
from rules.games.open_adventure.procedures.base import kind_input
from rules.games.open_adventure.sheet import MOST, Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.talents import Edge
from rules.games.open_adventure.types import Character, Situation

Whom = Sequence[Character]


def _chosen_kind(context: Playing) -> Kind:
    """An effect of a condition, a zone or a Challenge has no form in which to choose."""
    return Kind(context.act.text("which")) if "which" in context.act else Kind.BODY


def _chosen_place(context: Playing) -> Point:
    return context.act.spot("place") if "place" in context.act else context.actor.at


def _grab(context: Playing, whom: Whom, amount: int) -> None:
    actor = context.actor
    until = Until(upkeep.Clock.SPELL) if context.act.action.spell else upkeep.MAINTAINED
    hold = Status.RESTRAINED if amount else Status.GRABBED
    for victim in (each for each in whom if each is not actor):
        conditions.add(
            context.play,
            victim,
            hold,
            source=actor,
            note=f"by {actor}",
            until=until,
            reach=grabs.ANY_DISTANCE,
        )
        context.play.tell(f"{actor} has hold of {victim}.")


def _leap_clear(context: Playing, whom: Whom, amount: int) -> Steps[None]:
    if "area" in context.act:
        area = areas.room_around(context.play, context.act.spot("area"))
        for diver in whom:
            yield from areas.scramble(context.play, diver, area, diver.at)


def _repel(context: Playing, whom: Whom, amount: int) -> None:
    play, actor = context.play, context.actor
    for victim in whom:
        gap = play.house.room - play.board.distance(actor, victim)
        movement.push(play, victim, actor, max(round(gap / play.board.scale.per_square), 0))


def _appear(context: Playing, at: Point) -> bool:
    if fits := movement.has_room(context.play, context.actor, at):
        context.play.step(context.actor, at)
    told = "vanishes, and appears elsewhere" if fits else "finds no room, and stays"
    context.play.tell(f"{context.actor} {told}.")
    return fits


def _teleport(context: Playing, whom: Whom, amount: int) -> None:
    _appear(context, _chosen_place(context))


def _stray(context: Playing, whom: Whom, amount: int) -> Steps[None]:
    """As far as they meant to go, in any direction."""
    play, actor, to = context.play, context.actor, _chosen_place(context)
    far = max(abs(to.x - actor.at.x), abs(to.y - actor.at.y))
    x, y = play.pick([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y])
    at = Point(actor.at.x + x * far, actor.at.y + y * far)
    if not _appear(context, play.board.clamp(at) if play.board.holds(at, actor.size) else at):
        yield from injury.lose(play, actor, Kind.BODY, amount)


def _destination(table: Situation, actor: Character) -> Sequence[AnyInput]:
    return [Spot(name="place", label="To", reach=table.house.stone_throw)]


def _climb(context: Playing, whom: Whom, amount: int) -> None:
    play, actor = context.play, context.actor
    challenge = challenges.chosen(play, context.act)
    if not (challenge and challenge.points):
        actor.height = context.act.number("rise") if "rise" in context.act else actor.height
        conditions.add(play, actor, Status.CLIMBING)
        play.tell(f"{actor} climbs to {play.board.scale.show(actor.height)}.")


def _height(table: Situation, actor: Character) -> Sequence[AnyInput]:
    label = f"Ending at a height of ({table.board.scale.unit})"
    height = Number(name="rise", label=label, default=table.house.room, low=0)
    return [height, *challenges.optional_choice(table)]


def _mend(context: Playing, whom: Whom, amount: int) -> None:
    for patient in whom:
        injury.mend(context.play, patient, _chosen_kind(context))


def _refill(context: Playing, whom: Whom, amount: int) -> None:
    for patient in whom:
        injury.restore(context.play, patient, _chosen_kind(context), MOST)


def _wound(context: Playing, whom: Whom, amount: int) -> Steps[None]:
    for victim in whom:
        for _ in range(min(amount, 20)):
            yield from injury.wound(context.play, victim, Kind.BODY)


def _sap(context: Playing, whom: Whom, amount: int) -> None:
    for victim in whom:
        marks = victim.marked(Status.SAPPED)
        sapped = (
            marks[0]
            if marks
            else conditions.add(context.play, victim, Status.SAPPED, source=victim)
        )
        sapped.level = min(sapped.level + max(amount, 0), MOST)
        injury.fit_pools(victim)


def _strain(context: Playing, whom: Whom, amount: int) -> Steps[None]:
    for caster in whom:
        yield from injury.lose(context.play, caster, casting.casts_with(caster).kind, amount)


def _kill(context: Playing, whom: Whom, amount: int) -> None:
    for victim in whom:
        injury.kill(context.play, victim)


def _sustain(context: Playing, whom: Whom, amount: int) -> None:
    for _, dying in status.marks(list(whom), Status.DYING):
        dying.level += 1


def _cure(context: Playing, whom: Whom, amount: int) -> None:
    linked = {each.subject for patient in whom for each in patient.conditions}
    for challenge in context.play.local.challenges:
        if challenge.poison and challenge.id in linked:
            challenges.reduce(context.play, challenge, challenge.points)


def _set_back(context: Playing, whom: Whom, amount: int) -> None:
    if challenge := context.challenge:
        challenge.points = max(min(challenge.points + amount, challenge.maximum), 0)


def _harden(context: Playing, whom: Whom, amount: int) -> None:
    if challenge := context.challenge:
        ways: list[Challenge | Approach] = [challenge, *challenge.approaches]
        for each in ways:
            each.difficulty = max(min(each.difficulty + amount, 99), 0)


def _kind(table: Situation, actor: Character) -> Sequence[AnyInput]:
    return [replace(kind_input("Which"), name="which")]


SPECIALS = {
    "grab": SpecialRule("Grab from afar or, with an amount, Restrain", _grab),
    "leap_clear": SpecialRule("Leap clear of the area", _leap_clear),
    "repel": SpecialRule("Drive Across the Room", _repel),
    "teleport": SpecialRule("Teleport up to a Stone Throw", _teleport, _destination),
    "stray": SpecialRule("Teleport astray, or lose Body Points", _stray, _destination),
    "climb": SpecialRule("Climb to a height", _climb, _height),
    "mend": SpecialRule("Heal a Wound of a chosen kind", _mend, _kind),
    "refill": SpecialRule("Refill a chosen pool", _refill, _kind),
    "wound": SpecialRule("Inflict Body Wounds", _wound),
    "sap": SpecialRule("Lower a hero's most Body Points", _sap),
    "strain": SpecialRule("Lose points from the pool that they cast with", _strain),
    "kill": SpecialRule("Kill outright", _kill),
    "sustain": SpecialRule("Give the Dying another Round", _sustain),
    "cure": SpecialRule("Cure a poison", _cure),
    "set_back": SpecialRule("Give this Challenge points back", _set_back),
    "harden": SpecialRule("Raise this Challenge's difficulty", _harden),
}


def _present(table: Situation, actor: Character, who: Character) -> bool:
    return not (who.has(Status.DEAD, Status.WITHDRAWN) or status.defeated(who))


def _living(table: Situation, actor: Character, who: Character) -> bool:
    lifeless = who.sheet.perk(Edge.UNDEAD) or who.sheet.perk(Edge.UNLIVING)
    return _present(table, actor, who) and not lifeless


REQUIREMENTS = {
    "present": Requirement("Is still in the Encounter", "Out of the Encounter", _present),
    "living": Requirement("Is a living creature", "Not a living creature", _living),
    "undead": Requirement("Is undead", "Not undead", lambda _, __, c: c.sheet.perk(Edge.UNDEAD)),
    "spent": Requirement("Has an empty pool", "No pool is empty", lambda _, __, c: status.spent(c)),
    "other": Requirement("Is not the actor", "Not oneself", lambda _, me, c: c is not me),
    "held": Requirement(
        "Is held by the actor", "Needs a Grab first", lambda _, me, c: grabs.holds_on(c, me)
    ),
    "major_spent": Requirement(
        "Has spent the Major Action",
        "Only after the Major Action",
        lambda table, _, __: not (table.in_fight and table.local.major),
    ),
}
