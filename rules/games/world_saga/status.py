"""What follows from a sheet, its conditions and the board, and how conditions are put on."""

from rules.engine import timers
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.state import Condition, Until
from rules.games.world_saga.local import Dropped, Light
from rules.games.world_saga.sheet import Armour, Kit, Weapon, Wear
from rules.games.world_saga.terms import HOUR, Clock, Is, Mode
from rules.games.world_saga.types import Character, Play, Situation
from rules.games.world_saga.world import MAX_CLOCKS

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


def out_of_sight(table: Situation, character: Character) -> bool:
    screened = any(map(character.has, (Is.COVER, Is.GREATER_COVER, Is.CONCEALED)))
    watched = not table.in_fight or any(
        table.board.clear(foe, character) for foe in table.foes(character)
    )
    return screened or not watched or table.local.land.light is not Light.BRIGHT


def engaged_with(table: Situation, character: Character) -> list[Character]:
    if down(character) or character.has(Is.HIDDEN):
        return []
    mover = table.active
    broken = [{mover.id, foe} for foe in table.local.turn.clear_of] if mover else []
    return [
        foe
        for foe in table.foes(character)
        if table.board.adjacent(character, foe)
        and {character.id, foe.id} not in broken
        and not foe.has(Is.HIDDEN)
    ]


def strangers(table: Situation, character: Character) -> list[Character]:
    """Known foes and NPCs who are not down, nearest first."""
    others = (other for other in table.others(character) if not down(other))
    return [other for other in others if not other.allied_with(character)]


def holds_on(character: Character) -> list[Condition]:
    return [condition for condition in character.conditions if condition.key in HOLDS]


def holding(holder: Character, held: Character) -> bool:
    return any(hold.other == holder.id for hold in holds_on(held))


def free_hands(table: Situation, character: Character) -> int:
    carrying = sum(weapon.hands for weapon in character.sheet.weapons if weapon.held)
    gripping = sum(hold.other == character.id for c in table.present for hold in holds_on(c))
    return 2 - carrying - gripping


def let_go(play: Play, holder: Character) -> None:
    for held in play.present:
        for hold in holds_on(held):
            if hold.other == holder.id:
                timers.lift(play, held, hold)


def slip_holds(play: Play) -> None:
    """End each hold whose holder is down or no longer adjacent."""
    for held in play.present:
        for hold in holds_on(held):
            holder = play.find(hold.other)
            if holder and (down(holder) or not play.board.adjacent(holder, held)):
                timers.lift(play, held, hold)


def give_in(play: Play, who: Character) -> None:
    """Carry out any Demand that has Cowed them."""
    for cowed in who.marked(Is.COWED):
        who.discard(cowed)
        demand = Is(cowed.subject or Is.SURRENDERED)
        who.mark(demand)
        who.readied = None
        play.tell(f"{who} {'flees' if demand is Is.FLEEING else 'surrenders'}.")
        for weapon in list(who.sheet.weapons):
            if demand is Is.SURRENDERED and weapon.held and weapon.hands:
                drop(play, who, weapon, who.at)
        let_go(play, who)


def mark(character: Character, condition: Condition) -> None:
    """Put a condition on, in place of any like it that is no stronger."""
    character.conditions = [
        old
        for old in character.conditions
        if (old.key, old.other, old.subject) != (condition.key, condition.other, condition.subject)
        or (old.until and old.level > condition.level)
    ] + [condition]


def lift(play: Play, character: Character, *keys: Is) -> None:
    for key in keys:
        for condition in character.marked(key):
            timers.lift(play, character, condition)


def wear_out(play: Play, owner: Character, item: Weapon | Kit | Armour | None) -> None:
    """A patched item lasts for one use."""
    if item and item.wear is Wear.PATCHED:
        item.wear = Wear.BROKEN
        play.tell(f"The patch gives way: {owner}'s {item.name} is Broken.", tone=Tone.FAILURE)


def drop(play: Play, owner: Character, weapon: Weapon, at: Point) -> None:
    if owner.gone:
        return  # The weapon has left with them.
    play.reveal(owner)
    owner.sheet.weapons = [other for other in owner.sheet.weapons if other is not weapon]
    weapon.held = False
    play.local.ground = [*play.local.ground, Dropped(weapon, at)][-MAX_CLOCKS:]
    play.tell(f"{owner}'s {weapon.name} falls to the ground.")


def take_up(play: Play, taker: Character, weapon: Weapon) -> None:
    """Into the hands if they are free, and otherwise into the pack."""
    weapon.held = free_hands(play, taker) >= weapon.hands
    taker.sheet.weapons.append(weapon)
    play.tell(f"{taker} takes the {weapon.name}.")
