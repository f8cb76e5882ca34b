"""A definition as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec.structs import asdict, replace

from rules.engine import carrying, samples
from rules.engine.actions import can_take_any
from rules.engine.caching import cached_property
from rules.engine.changes import Plain, plain
from rules.engine.content import Content, EntryKind
from rules.engine.decoding import refuse_unknown_fields
from rules.engine.display import Check, Pool
from rules.engine.entries import cleaned
from rules.engine.errors import Refused
from rules.engine.fields import Field
from rules.engine.game import Sample
from rules.engine.initiative import InitiativeGame
from rules.engine.inputs import AnyInput, Number, Values
from rules.engine.items import Item
from rules.engine.likely import OWN, REST, Likely
from rules.engine.page import Figure, Numbers, Page, Rows
from rules.engine.prompts import Steps
from rules.engine.statuses import FightClock
from rules.games.any_game import actions, conditions, keys, rolls, turns
from rules.games.any_game.blank import BLANK_GAME
from rules.games.any_game.definition import (
    LARGEST,
    Clock,
    Definition,
    DerivedRule,
    NumberRule,
    handle_for,
)
from rules.games.any_game.revising import identified, revised
from rules.games.any_game.state import House, Local, Sheet, World
from rules.games.any_game.stats import Stats, modifiers_on, names_in
from rules.games.any_game.types import Act, Action, Character, Control, Play, Situation
from rules.games.any_game.vocabulary import TaughtVocabulary

T = TypeVar("T")


class Purse(carrying.Carrying[Sheet, World, House, Local]):
    coin_field = "coins"


class TaughtGame(InitiativeGame[Sheet, World, House, Local]):
    """It reads its own definition and never the state's, so a paused action keeps its rules."""

    id = "any_game"
    name = "Any game"
    tagline = "Playable at once. Teach it your game’s sheet, rolls, turns and reactions as you go."
    sheet_type, world_type, house_type, local_type = Sheet, World, House, Local
    kinds = (EntryKind("item", "Item", "Items", Item, goes_to="items", icon="knapsack"),)
    likely = Likely(in_a_fight=("attack", OWN, REST))
    clocks = tuple(Clock)
    vocabulary_type = TaughtVocabulary
    asking = rolls.Asking()
    carrying_type = Purse
    ability_lists = ("abilities",)
    item_lists = {"items": Item}
    definition: Definition

    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.scale = definition.scale
        self.names = names_in(definition)
        self.actions = actions.catalogue(definition)
        self.conditions = conditions.kinds(definition)
        self.condition_effects = {each.id: each.each_turn for each in definition.conditions}
        self.turn_order = turns.order_for(definition.order)

    @cached_property
    def samples(self) -> Sequence[Sample[Sheet, World, Local]]:  # type: ignore[override]
        return _samples()

    # The definition

    def under(self, house: House) -> "TaughtGame":
        is_own = house.definition is self.definition or house.definition == self.definition
        return self if is_own else _defined(house.definition, self.content)

    def taught(self, definition: Definition) -> "TaughtGame":
        return _defined(revised(self.definition, definition), self.content)

    def kept_in(self, house: House) -> House:
        return replace(house, definition=self.definition)

    def read_definition(self, data: Plain) -> Definition:
        try:
            definition = msgspec.convert(cleaned(data, "$"), Definition, strict=False)
            refuse_unknown_fields(data, definition)
        except msgspec.ValidationError as error:
            raise Refused(f"{error}.".replace(" - at `$`", "").replace("`$.", "`")) from None
        return identified(definition)

    def written_definition(self) -> Plain:
        return {name: part for name, part in plain(self.definition).items() if name != "removed"}

    def former_label(self, condition: str) -> str:
        removed = self.definition.removed.conditions
        return next((each.name for each in removed if each.id == condition), condition)

    def read_entry(self, value: T) -> T:
        return cast(T, keys.read(self.names, value)) if isinstance(value, Sheet) else value

    def written_entry(self, value: T) -> T:
        return cast(T, keys.written(self.names, value)) if isinstance(value, Sheet) else value

    def unknown_keys(self, value: object) -> Mapping[str, str]:
        return keys.unknown(self.names, value) if isinstance(value, Sheet) else {}

    def blank_action(self) -> Action:
        return actions.Taught(**asdict(super().blank_action()))

    # Characters

    def keyed_fields(self, holder: Any, name: str) -> Iterable[tuple[str, Field, object]]:
        stats = Stats(self.names, holder)
        if name == "numbers":
            return map(stats.number_field, self.definition.numbers)
        return (field for each in self.definition.pools for field in stats.pool_fields(each))

    def creation_inputs(self, table: Situation) -> Sequence[AnyInput]:
        return [
            Number(name=each.id, label=each.name, default=each.usual, low=-LARGEST, high=LARGEST)
            for each in self.definition.numbers
        ]

    def create(self, play: Play, choices: Values) -> Sheet:
        return Sheet(numbers={name: choices.number(name) for name in choices.values})

    def pools(self, table: Situation, character: Character) -> Sequence[Pool]:
        """One that holds nothing for them, such as a warrior's mana, is left out."""
        health, *others = map(Stats(self.names, character.sheet).pool, self.definition.pools)
        return [health, *(each for each in others if each.maximum)]

    def is_down(self, character: Character) -> bool:
        return character.sheet.pools.get(self.definition.pools[0].id) == 0

    def page(self, table: Situation, character: Character) -> Page:
        stats, rules = self._as_known(table, character), self.definition
        namesakes = {handle_for(each.name): each.id for each in rules.rolls}

        def figure(rule: NumberRule | DerivedRule) -> Figure:
            return Figure(rule.id, rule.name, stats.value(rule), namesakes.get(rule.handle, ""))

        return Page(
            numbers=[figure(each) for each in rules.derived],
            sections=[
                Numbers("Numbers", [figure(each) for each in rules.numbers]),
                Rows("free", shows=[lambda row: row.value], check=rolls.FREE + "{id}"),
            ],
            omits=("pools", "numbers"),
        )

    def checks(self, table: Situation, character: Character) -> Sequence[Check]:
        return list(rolls.checks(table, character, self._as_known(table, character)))

    def _as_known(self, table: Situation, character: Character) -> Stats:
        return Stats(self.names, character.sheet, modifiers_on(table, character, secrets=False))

    def roll_check(
        self, play: Play, character: Character, check: str, modifier: int
    ) -> Steps[None]:
        yield from rolls.check(play, character, check, modifier)

    # Fights

    def ticked(self, play: Play, clock: str, of: Character | None) -> None:
        if clock == FightClock.TURN_START:
            play.local.walked = 0
        among = [of] if of else play.party if clock == Clock.REST else play.present
        turns.reset_pools(play, clock, among)

    def end_fight(self, play: Play) -> Steps[None]:
        turns.reset_pools(play, FightClock.FIGHT, play.present)
        play.local.walked = 0
        yield from ()

    def turn_note(self, table: Situation, character: Character) -> str:
        return turns.note(table, character)

    def after_action(self, play: Play, act: Act) -> Steps[None]:
        if (active := play.active) and (
            self.is_down(active) or (play.house.ends_spent_turns and not can_take_any(play, active))
        ):
            yield from self.end_turn(play)

    def move_action(self, table: Situation, character: Character) -> str:
        return "move"

    def controls(self, table: Situation) -> Sequence[Control]:
        return () if table.in_fight else (turns.REST,)


@lru_cache(maxsize=64)
def _defined(definition: Definition, content: Content) -> TaughtGame:
    game = TaughtGame(definition)
    game.content = content
    return game


@cache
def _samples() -> Sequence[Sample[Sheet, World, Local]]:
    return samples.read(TaughtGame(BLANK_GAME))
