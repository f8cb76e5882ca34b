"""Getting things out, using them, and getting rid of them."""

from collections.abc import Iterable, Sequence

from rules.engine import transfers
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Number, Option, Text
from rules.engine.prompts import Steps
from rules.games.troika import backgrounds, checks, harm, inventory, recovery, rolls, status, turns
from rules.games.troika.procedures import base
from rules.games.troika.sheet import Item
from rules.games.troika.topics import Topic
from rules.games.troika.types import Act, Character, Play, Situation
from rules.games.troika.weapons import ARMOUR, DAMAGE_ROWS, Kind


class Retrieve(base.PackAction, frozen=True, kw_only=True):
    free: bool = True

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if _packed(actor) else "Nothing is packed"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [base.item_input(actor, _packed(actor)), base.STEP_AFTER]

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        return base.retrieval_facts(act.actor, base.chosen_item(act))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        in_time = yield from base.retrieve(play, act.actor, base.chosen_item(act))
        act.report(in_time)
        if not in_time and act.timing is Timing.TURN:
            turns.pay(play, act)


class PutAway(base.PackAction, frozen=True, kw_only=True):
    free: bool = True

    def price(self, table: Situation, actor: Character) -> str:
        return "Free"

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if inventory.in_hand(actor.sheet) else "Empty-handed"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [base.item_input(actor, inventory.in_hand(actor.sheet))]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        item = base.chosen_item(act)
        inventory.put_away(item)
        play.tell(f"{act.actor} puts away {item.name}.", tone=Tone.MINOR)
        yield from ()


class Use(base.PackAction, frozen=True, kw_only=True):
    provokes: bool = True

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if _usable(actor) else "Carries nothing"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        living = [other for other in table.others(actor) if not status.dead(other)]
        return [
            base.item_input(actor, _usable(actor)),
            table.target(actor, living, label="On", optional=True),
            Text(name="how", label="How", optional=True),
            base.STEP_AFTER,
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        given = act.targets and base.chosen_item(act).kind is Kind.REMEDY
        if given and not act.overruled and base.step_to(table, act.actor, act.target) is None:
            return f"{act.target} is too far away"
        return None

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        item = base.chosen_item(act)
        yield from base.retrieval_facts(act.actor, item)
        if item.kind is Kind.REMEDY:
            yield Fact("Restores", f"{table.house.remedy_dice}d6 Stamina")
        elif _is_tool(item):
            tried = rolls.skilled(act.actor, item.skill, tool=item)
            yield from tried.facts(table, f"Pass {item.skill}")

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, item = act.actor, base.chosen_item(act)
        if not (yield from base.retrieve(play, act.actor, item)):
            act.report(False)
            return
        on = f" on {act.target}" if act.targets else ""
        how = f": “{act.text('how')}”" if "how" in act else "."
        told = f"{actor} uses {item.name}{on}{how}"
        play.tell(told)
        note = told if on or "how" in act else ""
        usual = (
            _has_a_use(item) and "how" not in act and not (item.kind in ARMOUR and play.in_fight)
        )
        if not usual and (yield from _rule_on(play, actor, item, note)):
            return
        if item.kind is Kind.REMEDY:
            yield from _dose(play, act, item)
        elif item.kind is Kind.LUCKY_CHARM:
            inventory.use_up(actor.sheet, item)
            recovery.restore_luck(play, actor, 1)
        elif item.kind in ARMOUR:
            item.ready, item.unpacked = True, False
            play.tell(f"{actor} puts on {item.name}.", tone=Tone.SUCCESS)
        else:
            act.report((yield from rolls.check(play, rolls.skilled(actor, item.skill))))


class ChooseKit(base.PackAction, frozen=True, kw_only=True):
    def listed(self, table: Situation, actor: Character) -> bool:
        return bool(_choices(table, actor))

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if _choices(table, actor) else "No choice is open"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        options = tuple(Option(kit.id, kit.name) for kit in _choices(table, actor))
        return [Choice(name="kit", label="Start with", options=options)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        kit = next(each for each in _choices(play, act.actor) if each.id == act.text("kit"))
        if sheet := status.adventurer(act.actor):
            backgrounds.choose(play, sheet, kit)
        play.tell(f"{act.actor} chooses {kit.name}.")
        yield from ()


class ShedLoad(base.PackAction, frozen=True, kw_only=True):
    def listed(self, table: Situation, actor: Character) -> bool:
        return inventory.excess(actor.sheet) > 0

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if not table.state.is_fighting(actor.id):
            return "Outside a fight, just drop things"
        return super().unaffordable(table, actor, timing)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        hint = "2d6 slots, not 1d6, if the GM allows. Things may break."
        return [Flag(name="hasty", label="In haste", hint=hint), base.STEP_AFTER]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor = act.actor
        hasty = act.flag("hasty") and (yield from _may_hurry(play, actor))
        roll = yield from play.roll("2d6" if hasty else "d6", "Slots shed", actor)
        if actor.gone:
            return
        allowance, shed = roll.total, []
        for item in reversed(_packed(actor)):
            if inventory.excess(actor.sheet) and 0 < item.slots <= allowance:
                allowance -= item.slots
                transfers.move(play, item, actor, actor.at)
                shed.append(item)
        names = ", ".join(item.name for item in shed) or "nothing"
        risk = " The GM says what breaks." if hasty and shed else ""
        play.tell(f"{actor} sheds {names}.{risk}", roll)


def _choices(table: Situation, actor: Character) -> list[backgrounds.Kit]:
    if not (sheet := status.adventurer(actor)) or not sheet.chosen or table.in_fight:
        return []
    entry = table.game.content.find(backgrounds.BACKGROUND, sheet.background)
    return entry.value.choices if entry else []


def _packed(actor: Character) -> list[Item]:
    return [item for item in inventory.carried(actor.sheet) if inventory.packed(item)]


def _usable(actor: Character) -> list[Item]:
    """Weapons last, since they have actions of their own."""
    items = [item for item in inventory.carried(actor.sheet) if not inventory.worn(item)]
    return sorted(items, key=lambda item: item.kind in DAMAGE_ROWS)


def _is_tool(item: Item) -> bool:
    return item.kind is Kind.GEAR and bool(item.skill)


def _has_a_use(item: Item) -> bool:
    return _is_tool(item) or item.kind in (Kind.REMEDY, Kind.LUCKY_CHARM, *ARMOUR)


def _may_hurry(play: Play, actor: Character) -> Steps[bool]:
    ruling = yield from play.ruling(
        f"{actor} wants to throw things down in haste. May they?",
        options=(Option("yes", "Roll 2d6"), Option("no", "Roll 1d6")),
        default="yes",
    )
    return ruling.choice == "yes"


def _dose(play: Play, act: Act, remedy: Item) -> Steps[None]:
    patient = act.target if act.targets else act.actor
    if (yield from base.close_in(play, act, patient)):
        inventory.use_up(act.actor.sheet, remedy)
        roll = yield from play.roll(f"{play.house.remedy_dice}d6", remedy.name, act.actor)
        harm.heal(play, patient, roll.total, roll)


def _rule_on(play: Play, actor: Character, item: Item, note: str) -> Steps[bool]:
    """Whether the GM has settled it, and has not left the item to do what it usually does."""
    usual = [Option("usual", "Its usual effect", declines=True)] if _has_a_use(item) else []
    offered = tuple(Option(each.id, each.label, each.value) for each in checks.checks(play, actor))
    ruling = yield from play.ruling(
        f"{actor} uses {item.name}. What comes of it?",
        Choice(name="check", label="Roll", options=offered),
        Number(name="modifier", label="Modifier"),
        note=note,
        options=(
            *usual,
            Option("yes", "It works", declines=True),
            Option("roll", "Roll for it"),
            Option("no", "It fails", declines=True),
        ),
        default="usual" if usual else "yes",
        topic=Topic.USING_AN_ITEM,
    )
    if ruling.choice == "roll":
        yield from checks.roll_check(play, actor, ruling.text("check"), ruling.number("modifier"))
    elif ruling.choice == "yes":
        play.tell(f"It works as {actor} hoped.", tone=Tone.SUCCESS)
    elif ruling.choice == "no":
        play.tell(f"It does {actor} no good.", tone=Tone.FAILURE)
    return ruling.choice != "usual"
