"""What every action shares: its cost in the turn, and who is fit to take it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine.actions import Scripted, Timing
from rules.engine.inputs import Choice, Option, Target, Text, options_of
from rules.engine.labels import Labelled
from rules.games.open_adventure import costs, status, upkeep
from rules.games.open_adventure.house import House
from rules.games.open_adventure.local import Cost, Local
from rules.games.open_adventure.sheet import Gear, Kind, Sheet, Weapon, item_key
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Action, Character, Moment, Play, Situation
from rules.games.open_adventure.world import World


class Category(Labelled):
    """A group of actions in the tray, which one standing ruling covers."""

    BASICS = "basics", "Basics"
    COMBAT = "combat", "Combat"
    HOLDS = "holds", "Holds"
    TACTICS = "tactics", "Help and hinder"
    HEALING = "healing", "Healing"
    WITS = "wits", "Wits"
    FEATS = "feats", "Feats"
    SPELLS = "spells", "Spells"


class Band(Labelled):
    REACH = "reach", "Reach"
    ROOM = "across_the_room", "Across the room"
    STONE_THROW = "stone_throw", "Stone throw"
    BOW_SHOT = "bow_shot", "Bow shot"
    VIEW = "within_view", "Within view"

    def yards(self, table: Situation) -> int | None:
        house = table.house
        distances = (0, house.room, house.stone_throw, house.bow_shot, None)
        return dict(zip(Band, distances, strict=True))[self]


class Procedure(Action, frozen=True, kw_only=True):
    category: Category = Category.BASICS
    cost: Annotated[Cost, Meta(title="Cost")] = Cost.MAJOR
    physical: Annotated[
        bool, Meta(title="Needs movement", description="So not while Restraining someone.")
    ] = True
    fight_only: bool = False
    while_incapacitated: bool = False
    quiet: bool = False
    """Whether it can be aimed at someone without giving up a hiding place."""

    def cost_for(self, table: Situation, actor: Character) -> Cost:
        return self.cost

    def price(self, table: Situation, actor: Character) -> str:
        return self.cost_for(table, actor).label if table.in_fight else ""

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if self.fight_only and not table.in_fight:
            return "Only in an Encounter"
        if status.defeated(actor) and not self.is_involuntary:
            return "Defeated"
        if status.incapacitated(actor) and not (self.while_incapacitated or self.is_involuntary):
            return "Incapacitated"
        if self.physical and status.holds_of(table, actor, Status.RESTRAINED):
            return "Busy Restraining someone"
        return self.lacks(table, actor)

    def lacks(self, table: Situation, actor: Character) -> str | None:
        """The action's own prerequisite."""
        return None

    def fits(self, table: Situation, actor: Character, moment: Moment) -> bool:
        return not status.eludes(moment.actor, actor)

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        return costs.unaffordable(table, actor, self.cost_for(table, actor), timing)

    def keeps(self, table: Situation, act: Act) -> Sequence[upkeep.Lasting]:
        """What this act maintains as it goes. Any other upkeep lapses with the Major Action."""
        return ()

    def awaits_ruling(self, table: Situation, act: Act) -> bool:
        """Whether the GM may yet call it impossible, which must cost nothing."""
        return False

    def pay(self, play: Play, act: Act) -> None:
        major = costs.spend(play, act.actor, self.cost_for(play, act.actor), act.timing)
        if major and not self.awaits_ruling(play, act):
            costs.commit_major(play, act, self.keeps(play, act))
        if not self.quiet:
            costs.break_cover(play, act)


class Power(Scripted[Sheet, World, House, Local], frozen=True, kw_only=True):
    """An ability. One that takes no Action can be used while Incapacitated."""

    def unmet(self, table: Situation, actor: Character) -> str | None:
        free = not (self.script.cost.takes or self.attack or status.out(actor))
        return None if free else super().unmet(table, actor)


def words_input(label: str = "How", *, advanced: bool = False) -> Text:
    return Text(name="words", label=label, optional=True, advanced=advanced)


def words(act: Act) -> str:
    return act.text("words") if "words" in act else ""


def kind_input(label: str, kinds: Sequence[Kind] = tuple(Kind)) -> Choice:
    return Choice(name="kind", label=label, options=options_of(kinds))


def item_input(holders: Sequence[Character], target: Target, label: str, usual: str) -> Choice:
    """Something in the hand of whoever is picked, or else the usual thing."""
    items = [
        Option(f"{holder.id}/{item_key(item)}", f"{holder}'s {item.name}")
        for holder in holders
        if holder.id in target.available
        for item in holder.sheet.in_hand
    ]
    options = (Option("usual", usual), *items)
    return Choice(name="item", label=label, options=options, advanced=not items)


def picked_item(act: Act) -> Weapon | Gear | None:
    """The item that was picked, if the target is holding it."""
    owner, _, key = act.text("item").partition("/")
    item = act.target.sheet.item(key) if owner == act.target.id else None
    return item if item and item.held else None


def wrong_item(act: Act) -> str | None:
    missing = act.text("item") != "usual" and not picked_item(act)
    return f"{act.target} is not holding that" if missing else None


def note(*parts: str) -> str:
    return "; ".join(filter(None, parts))
