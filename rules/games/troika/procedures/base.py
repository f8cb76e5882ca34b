"""What the actions share: the cost of a turn, the free step, and digging in the pack."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules import dice
from rules.engine import conditions, paths, reactions
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.events import Tone
from rules.engine.grids import SLACK, Footprint, Point
from rules.engine.inputs import AnyInput, Choice, Flag, Number, Option, Target
from rules.engine.prompts import Steps
from rules.engine.statuses import Doing
from rules.games.troika import exchange, inventory, rolls, sight, status, turns
from rules.games.troika.inventory import Weapon
from rules.games.troika.sheet import Item
from rules.games.troika.types import Act, Action, Character, Play, Scripted, Situation
from rules.games.troika.weapons import AMMUNITION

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
COVER_FROM_A_SHOT = Choice(
    name=COVER.name,
    label=COVER.label,
    hint=COVER.hint,
    options=(
        Option(exchange.BY_THE_MAP, "As the map has it"),
        *(Option(str(n), f"+{n}" if n else "None") for n in range(exchange.MAX_COVER + 1)),
    ),
    advanced=True,
)
STEP_AFTER = Flag(
    name="step_after",
    label="Step afterwards",
    hint="Keep the turn open for what is left of your free step.",
    advanced=True,
)
CIRCUMSTANCES = (COVER, UNAWARE, STEP_AFTER)


class TurnAction(Action, frozen=True, kw_only=True):
    """In a fight it takes a token."""

    free: bool = False
    """On the actor's own turn it takes none, unless it turns out to need the whole turn."""

    def unmet(self, table: Situation, actor: Character) -> str | None:
        return status.fallen(actor) or self.lacks(table, actor)

    def lacks(self, table: Situation, actor: Character) -> str | None:
        """What an able character may still be missing."""
        return None

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        return None if self.is_involuntary else turns.cannot_pay(table, actor, timing)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [STEP_AFTER] if table.in_fight else []

    def pay(self, play: Play, act: Act) -> None:
        if self.free and act.timing is Timing.TURN:
            turns.claim(play, act.actor)
        elif not self.is_involuntary:
            turns.pay(play, act, keeps_aim=self.keeps_aim(act))

    def keeps_aim(self, act: Act) -> bool:
        return False


class Attack(TurnAction, frozen=True, kw_only=True):
    attack: bool = True
    bonus: Bonus = 0


class TokenAction(TurnAction, frozen=True, kw_only=True):
    """It does something else with the token in hand than spend it."""

    provokes: bool = False
    free: bool = True

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        drawn = timing is Timing.TURN
        return turns.cannot_pay(table, actor, timing) if drawn else "Needs a token from the Stack"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return []


class PackAction(TurnAction, frozen=True, kw_only=True):
    """An action that needs a whole sheet: a stat line has no inventory, Provisions or ticks."""

    provokes: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return status.adventurer(actor) is not None


class Blank(Scripted, frozen=True, kw_only=True):
    item: str = ""
    """The id of the item that gives it, which in a fight has to be out of the pack."""

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        packed = (each.id for each in inventory.carried(actor.sheet) if inventory.packed(each))
        return "Retrieve it first" if timing is Timing.TURN and self.item in packed else None

    def appeal(self, table: Situation, actor: Character) -> int:
        return 30 if self.attack else 0

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [STEP_AFTER] if table.in_fight and not self.is_triggered else []


def walked(table: Situation, actor: Character) -> float:
    return table.local.stack.walked if table.active is actor else 0


def within_free_step(table: Situation, actor: Character, metres: float) -> bool:
    short = walked(table, actor) + metres < table.house.free_step - SLACK
    return short and not status.overburdened(actor)


def is_free_step(table: Situation, actor: Character, metres: float) -> bool:
    held = conditions.forbidding(table, actor, Doing.MOVING)
    return not held and within_free_step(table, actor, metres)


def may_step_after(table: Situation, actor: Character) -> bool:
    asked = table.local.stack.step_after and table.active is actor and not status.down(actor)
    return asked and is_free_step(table, actor, table.board.scale.per_square)


def step_to(table: Situation, actor: Character, other: Character) -> list[Point] | None:
    """The free step that brings them together, which may be no step at all, if there is one."""
    board = table.board
    if other is actor or board.adjacent(actor, other):
        return []
    if not is_free_step(table, actor, board.distance(actor, other) - 2 * board.scale.per_square):
        return None
    # A hidden foe in the way would bend the path of anyone who knew of it.
    in_view, footing = table.unconcealed(table.others(actor)), table.footing(actor)
    steps = paths.approach(footing, other, [each for each in in_view if not status.dead(each)])
    if steps and board.adjacent(Footprint(steps[-1], actor.size, actor.height), other):
        return steps if is_free_step(table, actor, footing.cost(steps)) else None
    return None


def walk(play: Play, act: Act, steps: Sequence[Point]) -> Steps[list[Point]]:
    """The steps that were taken, which count against the turn's free step."""
    start = act.actor.at
    taken = yield from reactions.walk(play, act, steps)
    if act.timing is Timing.TURN:
        play.local.stack.walked += play.footing(act.actor, unseen_too=True).cost(taken, start)
    return taken


def close_in(play: Play, act: Act, other: Character) -> Steps[bool]:
    """Take any free step that brings them together, and say whether the act can go on."""
    if not (steps := step_to(play, act.actor, other)):
        return True
    yield from walk(play, act, steps)
    reached = play.board.adjacent(act.actor, other) and not other.gone
    return reached and not (act.foiled or act.action.barred(play, act.actor))


def within_a_step(table: Situation, actor: Character, among: Sequence[Character]) -> Target:
    too_far = [other.id for other in among if step_to(table, actor, other) is None]
    return _except(table.target(actor, among), too_far, "Too far")


def in_sight(table: Situation, actor: Character, among: Sequence[Character]) -> Target:
    unseen = [other.id for other in among if not sight.sees(table, actor, other)]
    return _except(table.target(actor, among), unseen, "Cannot be seen")


def _except(field: Target, ids: Sequence[str], reason: str) -> Target:
    options = tuple(replace(o, unavailable=reason) if o.value in ids else o for o in field.options)
    return replace(field, options=options)


def opponents(table: Situation, actor: Character) -> list[Character]:
    """The living on the other side, those still standing first."""
    living = [c for c in table.others(actor) if c.opposes(actor) and not status.dead(c)]
    return sorted(living, key=lambda other: not conditions.can_act(table, other))


def non_opponents(table: Situation, actor: Character) -> list[Character]:
    """The living who are not against them: their own side, and NPCs."""
    return [c for c in table.others(actor) if not c.opposes(actor) and not status.dead(c)]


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


def _needed(actor: Character, item: Item) -> int:
    """The least that finds it. A double 1 never does."""
    return max(inventory.position(actor.sheet, item), rolls.DOUBLE_ONE + 1)


def chance_to_find(actor: Character, item: Item) -> Fraction:
    return dice.chance_at_least("2d6", _needed(actor, item))


def retrieval_facts(actor: Character, *items: Item | None) -> Iterable[Fact]:
    for item in items:
        if item and inventory.packed(item):
            yield Fact.chance(f"Find {item.name} in time", chance_to_find(actor, item), actor)


def retrieve(play: Play, actor: Character, item: Item | None) -> Steps[bool]:
    """Get it in hand, and say whether that left time to do anything with it."""
    if item is None or not inventory.packed(item):
        return True
    slot, needed = inventory.position(actor.sheet, item), _needed(actor, item)
    roll = yield from play.roll("2d6", f"Retrieve from slot {slot}", actor)
    put_away = " and ".join(each.name for each in inventory.take_in_hand(actor.sheet, item))
    swap = f", putting away {put_away}" if put_away else ""
    if in_time := roll.total >= needed:
        done = "reloads in time" if item.kind in AMMUNITION else f"whips out {item.name}{swap}"
        play.tell(f"{actor} {done}.", roll, tone=Tone.MINOR)
    else:
        text = f"{actor} spends the whole turn rummaging for {item.name}{swap}."
        play.tell(text, roll, tone=Tone.FAILURE)
    return in_time
