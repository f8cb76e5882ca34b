"""What follows from a sheet, its conditions and the board, and how conditions are put on."""

from rules.engine import bosses, conditions, transfers
from rules.engine.cover import sheltered
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.items import Item
from rules.engine.lights import Lighting
from rules.engine.statuses import Until
from rules.engine.vision import lighting_at
from rules.games.world_saga.sheet import Armour, Kit, Weapon, Wear
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import HOUR, Clock, Mode
from rules.games.world_saga.types import Character, Play, Situation

ACTIVITY = Until(Clock.ACTIVITY)
DOWN = (
    Is.DEAD,
    Is.INSANE,
    Is.BLEEDING_OUT,
    Is.UNCONSCIOUS,
    Is.GOING_MAD,
    Is.SURRENDERED,
    Is.FLEEING,
    Is.AWAY,
)
HOLDS = (Is.RESTRAINED, Is.GRAPPLED)


def mode(table: Situation) -> Mode:
    return Mode.COMBAT if table.in_fight else table.local.mode


def down(character: Character) -> Is | None:
    """The condition that keeps them from acting."""
    return next((condition for condition in DOWN if character.has(condition)), None)


def exhausted(character: Character) -> bool:
    return character.sheet.tolerances.stamina == 0


def courage(character: Character) -> int:
    return character.sheet.tolerances.courage + character.level(Is.EMBOLDENED)


def hopeless(character: Character) -> bool:
    return courage(character) == 0


def freshly_hurt(table: Situation, character: Character) -> bool:
    hurt_at = character.sheet.record.hurt_at
    return hurt_at is not None and 0 <= table.world.now - hurt_at < HOUR


def speed(character: Character) -> int:
    return max(character.sheet.speed - character.has(Is.ENCUMBERED), 0)


def squares(table: Situation, count: float) -> float:
    """So many squares, in the board's unit."""
    return count * table.board.scale.per_square


def opponents(table: Situation, character: Character) -> list[Character]:
    """A boss is one opponent, however many parts it has."""
    return bosses.without_parts(table.foes(character))


def out_of_sight(table: Situation, character: Character) -> bool:
    screened = character.has(Is.COVER, Is.GREATER_COVER, Is.CONCEALED)
    watched = not table.in_fight or any(
        table.board.in_sight(foe, character) and not sheltered(table.board, character, foe)
        for foe in table.foes(character)
    )
    return screened or not watched or lighting_at(table.state, character) is not Lighting.BRIGHT


def engaged_with(table: Situation, character: Character) -> list[Character]:
    if down(character) or character.has(Is.HIDDEN):
        return []
    mover = table.active
    broken = [{mover.id, foe} for foe in table.local.turn.clear_of] if mover else []
    return [
        foe
        for foe in opponents(table, character)
        if table.board.adjacent(character, foe)
        and {character.id, foe.id} not in broken
        and not foe.has(Is.HIDDEN)
    ]


def strangers(table: Situation, character: Character) -> list[Character]:
    """Known foes and NPCs who are not down, nearest first."""
    others = (other for other in table.others(character) if not down(other))
    return [other for other in others if not other.allied_with(character)]


def holders(table: Situation, held: Character) -> list[Character | None]:
    """None stands for a hold that was put on by hand."""
    return [table.find(each) for each in dict.fromkeys(h.source for h in held.marked(*HOLDS))]


def holding(holder: Character, held: Character) -> bool:
    return any(hold.source == holder.id for hold in held.marked(*HOLDS))


def free_hands(table: Situation, character: Character) -> int:
    carrying = sum(weapon.hands for weapon in character.sheet.weapons if weapon.held)
    return 2 - carrying - len(conditions.made_by(table, character, *HOLDS))


def let_go(play: Play, holder: Character) -> None:
    for held, hold in conditions.made_by(play, holder, *HOLDS):
        conditions.lift(play, held, hold)


def cow(play: Play, foe: Character, demand: str) -> None:
    """Have them surrender or flee on their next turn."""
    if foe.sheet.unyielding:
        play.tell(f"{foe} cannot be commanded, and fights on.")
        return
    note = "to flee" if demand == Is.FLEEING else "to surrender"
    conditions.add(play, foe, Is.COWED, subject=demand, note=note)
    if play.state.is_fighting(foe.id):
        play.tell(f"{foe} is Cowed, and is {note} on their next turn.")
    else:
        give_in(play, foe)


def give_in(play: Play, who: Character) -> None:
    """Carry out any Demand that has Cowed them."""
    for cowed in who.marked(Is.COWED):
        who.discard(cowed)
        demand = Is(cowed.subject or Is.SURRENDERED)
        conditions.add(play, who, demand)
        who.readied = None
        play.tell(f"{who} {'flees' if demand is Is.FLEEING else 'surrenders'}.")
        for weapon in list(who.sheet.weapons):
            if demand is Is.SURRENDERED and weapon.held and weapon.hands:
                drop(play, who, weapon, who.at)


def wear_out(play: Play, owner: Character, item: Weapon | Kit | Armour | None) -> None:
    """A patched item lasts for one use."""
    if item and item.wear is Wear.PATCHED:
        item.wear = Wear.BROKEN
        play.tell(f"The patch gives way: {owner}'s {item.name} is Broken.", tone=Tone.FAILURE)


def drop(play: Play, owner: Character, weapon: Weapon, at: Point) -> None:
    if not owner.gone and weapon.count:  # Or it has gone meanwhile.
        play.reveal(owner)
        transfers.move(play, weapon, owner, at)
        play.tell(f"{owner}'s {weapon.name} falls to the ground.")


def take_up(play: Play, taker: Character, item: Item, source: transfers.Holder) -> None:
    transfers.move(play, item, source, taker)
    play.tell(f"{taker} takes the {item.name}.")
