"""What every action shares: its cost in the turn, and who is fit to take it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import force_setattr

from rules.engine import timers
from rules.engine.actions import Timing
from rules.engine.inputs import Choice, Option, Text
from rules.engine.labels import Labelled
from rules.engine.state import Condition
from rules.games.open_adventure import status, upkeep
from rules.games.open_adventure.sheet import Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Action, Character, Play, Situation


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
        for unseen in status.marked(act.actor, *status.UNSEEN) if self.attack else ():
            timers.lift(play, act.actor, unseen)

    def pay_major(self, play: Play, act: Act) -> None:
        if act.timing is Timing.TURN:
            play.local.major = False
        elif play.in_fight:
            return
        else:
            # With no turn order, a character's next turn is their next Major Action.
            timers.tick(play, timers.TURN_START, act.actor)
        upkeep.lapse(play, act.actor, self.keeps(play, act))


def words_input(label: str = "How", *, advanced: bool = False) -> Text:
    return Text(name="words", label=label, optional=True, advanced=advanced)


def words(act: Act) -> str:
    return act.text("words") if "words" in act else ""


def kind_input(label: str, kinds: Sequence[Kind] = tuple(Kind)) -> Choice:
    return Choice(name="kind", label=label, options=tuple(Option(k, k.label) for k in kinds))


def note(*parts: str) -> str:
    return "; ".join(filter(None, parts))
