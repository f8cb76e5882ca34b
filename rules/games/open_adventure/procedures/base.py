"""What every action shares: its cost in the turn, and who is fit to take it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import force_setattr

from rules.engine import timers
from rules.engine.actions import Timing
from rules.engine.inputs import Choice, Option, Target, Text
from rules.engine.labels import Labelled
from rules.engine.state import Condition
from rules.games.open_adventure import status, upkeep
from rules.games.open_adventure.sheet import Gear, Kind, Weapon, item_key
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Action, Character, Moment, Play, Situation


class Category(Labelled):
    """A group of actions in the tray, which one standing ruling covers."""

    BASICS = "basics", "Basics"
    COMBAT = "combat", "Combat"
    HOLDS = "holds", "Holds"
    TACTICS = "tactics", "Help and hinder"
    HEALING = "healing", "Healing"
    WITS = "wits", "Wits"
    FEATS = "feats", "Feats"


class Cost(Labelled):
    MAJOR = "major", "Major"
    MINOR = "minor", "Minor"
    FREE = "free", "Free"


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
    quiet: bool = False
    """Whether it can be aimed at someone without giving up a hiding place."""

    def __post_init__(self) -> None:
        force_setattr(self, "group", self.category.label)

    def price(self, table: Situation, actor: Character) -> str:
        return self.cost.label if table.in_fight else ""

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if self.fight_only and not table.in_fight:
            return "Only in an Encounter"
        return status.out(actor) or self.unfit(table, actor) or self.lacks(table, actor)

    def unfit(self, table: Situation, actor: Character) -> str | None:
        if status.incapacitated(actor):
            return "Incapacitated"
        if actor.has(Status.RESTRAINED):
            return "Restrained"
        if self.physical and status.holds_of(table, actor, Status.RESTRAINED):
            return "Busy Restraining someone"
        return None

    def lacks(self, table: Situation, actor: Character) -> str | None:
        """The action's own prerequisite."""
        return None

    def fits(self, table: Situation, actor: Character, moment: Moment) -> bool:
        return not status.eludes(moment.actor, actor)

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        local = table.local
        if timing is not Timing.TURN or self.cost is Cost.FREE:
            return None
        if self.cost is Cost.MAJOR:
            return None if local.major else "Major Action spent"
        return (
            None
            if local.minor or (local.major and table.house.major_as_minor)
            else "Minor Action spent"
        )

    def keeps(self, table: Situation, act: Act) -> Sequence[Condition]:
        """What this act maintains as it goes. Any other upkeep lapses with the Major Action."""
        return ()

    def pay(self, play: Play, act: Act) -> None:
        if self.cost is Cost.MAJOR:
            self.pay_major(play, act)
        elif self.cost is Cost.MINOR and act.timing is Timing.TURN:
            if play.local.minor:
                play.local.minor = False
            else:
                self.pay_major(play, act)
        aimed = act.moment or not all(map(act.actor.allied_with, act.targets))
        betrays = self.attack or (aimed and not self.quiet)
        for unseen in status.marked(act.actor, *status.UNSEEN) if betrays else ():
            timers.lift(play, act.actor, unseen)

    def pay_major(self, play: Play, act: Act) -> None:
        if act.timing is Timing.TURN:
            play.local.major = False
        elif not play.in_fight:
            # With no turn order, a character's next turn is their next Major Action.
            timers.tick(play, timers.TURN_START, act.actor)
        if not self.awaits_ruling(play, act):
            self.drop_upkeep(play, act)

    def awaits_ruling(self, table: Situation, act: Act) -> bool:
        """Whether the GM may yet call it impossible, which must cost nothing."""
        return False

    def drop_upkeep(self, play: Play, act: Act) -> None:
        if act.timing is Timing.TURN or not play.in_fight:
            upkeep.lapse(play, act.actor, self.keeps(play, act))


def words_input(label: str = "How", *, advanced: bool = False) -> Text:
    return Text(name="words", label=label, optional=True, advanced=advanced)


def words(act: Act) -> str:
    return act.text("words") if "words" in act else ""


def kind_input(label: str, kinds: Sequence[Kind] = tuple(Kind)) -> Choice:
    return Choice(name="kind", label=label, options=tuple(Option(k, k.label) for k in kinds))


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
