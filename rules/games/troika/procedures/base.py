"""What the actions share: the cost of a turn, the free step, and digging in the pack."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.engine import reactions
from rules.engine.actions import Action, Timing
from rules.engine.board import SLACK
from rules.engine.display import Fact
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.inputs import Choice, Flag, Number, Option, Target
from rules.engine.prompts import Steps
from rules.games.troika import exchange, inventory, rolls, status, turns
from rules.games.troika.conditions import Status
from rules.games.troika.house import House
from rules.games.troika.inventory import Weapon
from rules.games.troika.local import Local
from rules.games.troika.sheet import Item, Sheet
from rules.games.troika.types import Act, Character, Play, Situation
from rules.games.troika.weapons import AMMUNITION
from rules.games.troika.world import World

Bonus = Annotated[int, Meta(title="Bonus to the roll", ge=-20, le=20)]
DamageBonus = Annotated[int, Meta(title="Bonus to the Damage Roll", ge=-6, le=6)]

UNAWARE = Flag(
    name="unaware",
    label="They are unaware",
    hint="Roll Under, with no answer from them and +2 to Damage.",
    advanced=True,
)
COVER = Number(
    name="cover",
    label="Cover",
    hint="Added to their roll: 1 for a bush, up to 6 for battlements.",
    low=0,
    high=exchange.MAX_COVER,
    advanced=True,
)
STEP_AFTER = Flag(
    name="step_after",
    label="Step afterwards",
    hint="Keep the turn open for what is left of your free step.",
    advanced=True,
)


class TurnAction(Action[Sheet, World, House, Local], frozen=True, kw_only=True):
    """In a fight it uses the token in hand, unless it calls `keep_turn`."""

    def unmet(self, table: Situation, actor: Character) -> str | None:
        return status.helpless(actor) or self.lacks(table, actor)

    def lacks(self, table: Situation, actor: Character) -> str | None:
        """What an able character may still be missing."""
        return None

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        return "The turn is used" if timing is Timing.TURN and table.local.stack.acted else None

    def pay(self, play: Play, act: Act) -> None:
        if act.timing is Timing.TURN:
            turns.claim(play, act.actor)
            play.local.stack.acted = True
            play.local.stack.step_after = STEP_AFTER.name in act and act.flag(STEP_AFTER.name)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        yield from self.carry_out(play, act)
        spoilt = act.timing is Timing.TURN and play.local.stack.acted and self.spoils_aim(play)
        if (spoilt or not turns.aimed_weapon(play, act.actor)) and play.local.stack.drop_aim(
            act.actor.id
        ):
            play.tell(f"{act.actor} is no longer aiming.", tone=Tone.MINOR)

    def spoils_aim(self, table: Situation) -> bool:
        return not table.house.aim_survives

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        raise NotImplementedError


class PackAction(TurnAction, frozen=True, kw_only=True):
    """An action that needs a whole sheet: a stat line has no inventory, Provisions or ticks."""

    def listed(self, table: Situation, actor: Character) -> bool:
        return status.adventurer(actor) is not None


def keep_turn(play: Play, act: Act) -> None:
    if act.timing is Timing.TURN:
        play.local.stack.acted = play.local.stack.step_after = False
        play.local.stack.begun = True


def walked(table: Situation, actor: Character) -> float:
    return table.local.stack.walked if table.active is actor else 0


def is_free_step(table: Situation, actor: Character, metres: float) -> bool:
    if actor.has(Status.PRONE) or inventory.load(actor.sheet) >= inventory.OVERBURDENED:
        return False
    return walked(table, actor) + metres < table.house.free_step - SLACK


def may_step_after(table: Situation, actor: Character) -> bool:
    asked = table.local.stack.step_after and table.active is actor and not status.helpless(actor)
    return asked and is_free_step(table, actor, table.board.scale.per_square)


def step_to(table: Situation, actor: Character, other: Character) -> list[Point] | None:
    """The free step that brings them together, which may be no step at all, if there is one."""
    board = table.board
    if other is actor or board.adjacent(actor, other):
        return []
    if not is_free_step(table, actor, board.distance(actor, other) - 2 * board.scale.per_square):
        return None
    # A hidden foe in the way would bend the path of anyone who knew of it.
    in_view = table.unconcealed(table.others(actor))
    steps = board.approach(actor, other, [each for each in in_view if not status.dead(each)])
    return steps if steps and is_free_step(table, actor, board.length(actor.at, steps)) else None


def close_in(play: Play, act: Act, other: Character) -> Steps[None]:
    start = act.actor.at
    steps = yield from reactions.walk(play, act, step_to(play, act.actor, other) or [])
    if act.timing is Timing.TURN:
        play.local.stack.walked += play.board.length(start, steps)


def within_a_step(table: Situation, actor: Character, among: Sequence[Character]) -> Target:
    field = table.target(actor, among)
    options = tuple(
        replace(option, unavailable="Too far") if step_to(table, actor, other) is None else option
        for option, other in zip(field.options, among, strict=True)
    )
    return replace(field, options=options)


def opponents(table: Situation, actor: Character) -> list[Character]:
    """The living on the other side, those still standing first."""
    living = [c for c in table.others(actor) if c.opposes(actor) and not status.dead(c)]
    return sorted(living, key=lambda other: bool(status.helpless(other)))


def non_opponents(table: Situation, actor: Character) -> list[Character]:
    """The living who are not against them: their own side, and NPCs."""
    return [c for c in table.others(actor) if not c.opposes(actor) and not status.dead(c)]


def foe_in_reach(table: Situation, actor: Character) -> bool:
    return any(step_to(table, actor, foe) is not None for foe in table.foes(actor))


def caught_unaware(act: Act) -> bool:
    return act.flag("unaware") or exchange.off_guard(act.target)


def weapon_input(actor: Character, weapons: Sequence[Weapon]) -> Choice:
    options = tuple(
        Option(weapon.id, weapon.name, where(actor, weapon.item) if weapon.item else "")
        for weapon in weapons
    )
    return Choice(name="weapon", label="Weapon", options=options, advanced=True)


def item_input(actor: Character, items: Sequence[Item]) -> Choice:
    options = tuple(Option(each.id, each.name, where(actor, each)) for each in items)
    return Choice(name="item", label="Item", options=options)


def chosen_weapon(act: Act, among: Iterable[Weapon]) -> Weapon:
    return next(weapon for weapon in among if weapon.id == act.text("weapon"))


def chosen_item(act: Act) -> Item:
    return next(item for item in inventory.carried(act.actor.sheet) if item.id == act.text("item"))


def where(actor: Character, item: Item) -> str:
    if not inventory.packed(item):
        return "In hand"
    slot = inventory.position(actor.sheet, item)
    return f"Slot {slot}: {float(chance_to_find(actor, item)):.0%} to find at once"


def finds(natural: int, position: int) -> bool:
    return natural >= position and natural != rolls.DOUBLE_ONE


def chance_to_find(actor: Character, item: Item) -> Fraction:
    slot = inventory.position(actor.sheet, item)
    return sum((ways for total, ways in rolls.WAYS.items() if finds(total, slot)), Fraction())


def retrieval_facts(actor: Character, *items: Item | None) -> Iterable[Fact]:
    for item in items:
        if item and inventory.packed(item):
            yield Fact.chance(f"Find {item.name} in time", chance_to_find(actor, item), actor)


def retrieve(play: Play, actor: Character, item: Item | None) -> Steps[bool]:
    """Get it in hand, and say whether that left time to do anything with it."""
    if item is None or not inventory.packed(item):
        return True
    slot = inventory.position(actor.sheet, item)
    roll = yield from play.roll("2d6", f"Retrieve from slot {slot}", actor)
    put_away = " and ".join(each.name for each in inventory.take_in_hand(actor.sheet, item))
    swap = f", putting away {put_away}" if put_away else ""
    if in_time := finds(roll.total, slot):
        done = "reloads in time" if item.kind in AMMUNITION else f"whips out {item.name}{swap}"
        play.tell(f"{actor} {done}.", roll, tone=Tone.MINOR)
    else:
        text = f"{actor} spends the whole turn rummaging for {item.name}{swap}."
        play.tell(text, roll, tone=Tone.FAILURE)
    return in_time
