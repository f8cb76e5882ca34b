"""What a game is: a few declarations, and the answers to small named questions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic

from msgspec.structs import replace

from rules.engine import bosses, icons
from rules.engine.abilities import Ability
from rules.engine.actions import Act, Action, Scripted
from rules.engine.asking import Asking
from rules.engine.board import Scene
from rules.engine.bosses import Part
from rules.engine.caching import cached_property
from rules.engine.carrying import Carrying
from rules.engine.changes import digest
from rules.engine.display import Badge, Check, Held, Panel, Pool
from rules.engine.effects.language import Cost, Effect, Script
from rules.engine.effects.vocabulary import Vocabulary
from rules.engine.game.compendium import Compendium
from rules.engine.game.declarations import Control, Imported, Sample
from rules.engine.game.teaching import Teaching
from rules.engine.grids import Point
from rules.engine.inputs import AnyInput, Values, one_line
from rules.engine.items import Item
from rules.engine.journeys import Travel
from rules.engine.labels import Labelled
from rules.engine.likely import Likely
from rules.engine.moments import Moment
from rules.engine.page import Page
from rules.engine.play import Play
from rules.engine.prompts import Steps
from rules.engine.rows import numbered
from rules.engine.scale import Scale
from rules.engine.situation import Situation
from rules.engine.state import Character, Condition, H, L, NothingLocal, S, State, W
from rules.engine.statuses import ConditionKind, Rule
from rules.engine.terrain import DIFFICULT, WATER, Terrain
from rules.engine.upgrades import ToFormat2

BLANK = "blank"
"""The id of the action from which a custom one is made from nothing."""


class Game(ABC, Compendium[S], Teaching[H], Generic[S, W, H, L]):
    id: str
    tagline: str
    world_type: type[W]
    """What all scenes share."""
    house_type: type[H]
    local_type: type[L] = NothingLocal  # type: ignore[assignment]
    """What each scene keeps for itself, such as its turn order."""
    scale: Scale
    actions: Sequence[Action[S, W, H, L]]
    likely: Likely = Likely()
    samples: Sequence[Sample[S, W, L]]
    """The first is the sample fight."""
    conditions: Sequence[ConditionKind] = ()
    """Every condition that the rules notice or cause."""
    clocks: Sequence[Labelled] = ()
    """What its conditions are timed by, besides the turns and rounds of a fight."""
    condition_effects: Mapping[str, tuple[Effect, ...]] = {}
    """By a condition's key, what happens to its bearer as each of their turns starts."""
    short_clock: str = ""
    """The one of those that times what would last some turns, when there is no fight."""
    vocabulary_type: type[Vocabulary[S, W, H, L]] = Vocabulary
    asking: Asking[S, W, H, L] = Asking()
    """The rolls that the GM can ask for, and who wins when two are opposed."""
    travel: Travel[S, W, H, L] | None = None
    """With one, the party crosses a hex map in miles or kilometres as one marker."""
    scene_settings: Sequence[str] = ()
    """The fields of its `local_type` that a GM prepares, which go with a scene into a pack."""
    item_lists: Mapping[str, type[Item]] = {}
    """The fields of a sheet that list things which are carried, each with its own type of row."""
    coin: str = "coins"
    """What prices are in."""
    carrying_type: type[Carrying[S, W, H, L]] = Carrying
    importers: Mapping[str, Callable[[bytes], Imported[S]]] = {}
    """Readers of other programs' character files, by the name of the format."""
    to_format_2: ToFormat2 = ToFormat2()
    """How its state from Interject 0.1.0 becomes today's."""

    @property
    def state_type(self) -> type[State[S, W, H, L]]:
        return State[self.sheet_type, self.world_type, self.house_type, self.local_type]  # type: ignore[name-defined]

    @property
    def character_type(self) -> type[Character[S]]:
        return Character[self.sheet_type]  # type: ignore[name-defined]

    def new_state(self, scene_id: str) -> State[S, W, H, L]:
        return State(
            scene=Scene(id=scene_id, name="The table", scale=self.scale),
            local=numbered(self.local_type()),
            world=numbered(self.world_type()),
            house=numbered(self.house_type()),
        )

    # Scripts

    @cached_property
    def vocabulary(self) -> Vocabulary[S, W, H, L]:
        return self.vocabulary_type(self)

    def abilities(self, character: Character[S]) -> Iterable[tuple[Ability, Item | Part | None]]:
        """Those on their sheet, each with any item or part of the body that gives it."""
        for name in self.ability_lists:
            yield from ((each, None) for each in getattr(character.sheet, name, ()))
        for part in bosses.of(character).parts:
            yield from ((each, part) for each in part.abilities if not part.destroyed)
        for item in self.items(character):
            if item.abilities and item.count and item.in_use:
                yield from ((each, item) for each in item.abilities)

    def ability_action(self, ability: Ability, item: Item | Part | None) -> Action[S, W, H, L]:
        """The action that an ability is played as."""
        # An id is distinct only within its list, and the type of a row tells the lists apart.
        rows = [(type(each).__name__, each.id) for each in (ability, item) if each]
        return replace(
            self.originals[BLANK],
            id=f"ability_{digest(rows)[:12]}",
            name=ability.name,
            summary=ability.description,
            icon=ability.shown_icon,
            group="Items" if isinstance(item, Item) else "Abilities",
            attack=ability.attack,
            spell=ability.spell,
            uses_up=item is not None and ability.uses_up,
            script=ability.script,
        )

    def blank_action(self) -> Action[S, W, H, L]:
        """What a custom action starts as when it copies none. Its id is `BLANK`."""
        script = Script(cost=Cost(takes=self.vocabulary.usual_effort))
        return Scripted(
            id=BLANK,
            name="A blank action",
            summary="",
            icon=icons.ABILITY,
            group="Own",
            script=script,
        )

    @cached_property
    def originals(self) -> Mapping[str, Action[S, W, H, L]]:
        """What a custom action can be based on, by id."""
        return {action.id: action for action in (self.blank_action(), *self.actions)}

    # Items

    @cached_property
    def carrying(self) -> Carrying[S, W, H, L]:
        return self.carrying_type(self)

    def items(self, character: Character[S]) -> list[Item]:
        """All that they carry. A kind of sheet may lack any of the `item_lists`."""
        return [each for name in self.item_lists for each in getattr(character.sheet, name, ())]

    def use_up(self, play: Play[S, W, H, L], owner: Character[S], item: Item) -> None:
        """One of a stack goes, and the row with the last."""
        item.count -= 1
        for name in () if item.count > 0 else self.item_lists:
            rows = getattr(owner.sheet, name, [])
            rows[:] = [each for each in rows if each is not item]

    # Conditions

    @property
    def conditions_by_hand(self) -> Sequence[ConditionKind]:
        """The conditions that are offered when a condition is added by hand."""
        return [each for each in self.conditions if each.rule.by_hand]

    @cached_property
    def condition_labels(self) -> Mapping[str, str]:
        return {each.value: each.label for each in self.conditions}

    @cached_property
    def condition_icons(self) -> Mapping[str, str]:
        return {each.value: each.icon for each in self.conditions}

    @cached_property
    def condition_rules(self) -> Mapping[str, Rule]:
        return {each.value: each.rule for each in self.conditions}

    def sustains(
        self, table: Situation[S, W, H, L], bearer: Character[S], condition: Condition
    ) -> bool:
        """Whether a condition still has its cause, where that is none that a `Rule` can name."""
        return True

    def condition_ended(
        self, play: Play[S, W, H, L], bearer: Character[S], condition: Condition
    ) -> None:
        """It has just been lifted, for whatever reason."""

    def ticked(self, play: Play[S, W, H, L], clock: str, of: Character[S] | None) -> None:
        """A clock has moved on, for one character or for all."""

    def condition_named(self, typed: str) -> Condition:
        """A new condition from what a person typed: one of the game's, or else their own."""
        label = one_line(typed)
        for known in self.conditions:
            if known.label.casefold() == label.casefold():
                return Condition(key=known)
        return Condition(key=f"own:{label.casefold()}", label=label)

    # Characters

    def creation_inputs(self, table: Situation[S, W, H, L]) -> Sequence[AnyInput]:
        """The choices that make a character. Their defaults alone must make a playable one."""
        return ()

    @abstractmethod
    def create(self, play: Play[S, W, H, L], choices: Values) -> S: ...

    @abstractmethod
    def pools(self, table: Situation[S, W, H, L], character: Character[S]) -> Sequence[Pool]:
        """The first is the health that a token shows."""

    @abstractmethod
    def is_down(self, character: Character[S]) -> bool:
        """Out of the fight, for now or for good."""

    def badges(self, table: Situation[S, W, H, L], character: Character[S]) -> Iterable[Badge]:
        """States that anyone can see and that follow from the sheet, such as Dying.

        Outside a fight they may depend on this character alone.
        """
        return ()

    def page(self, table: Situation[S, W, H, L], character: Character[S]) -> Page:
        """How the sheet is laid out for reading, with the numbers that follow from it."""
        return Page()

    @abstractmethod
    def checks(self, table: Situation[S, W, H, L], character: Character[S]) -> Sequence[Check]: ...

    @abstractmethod
    def roll_check(
        self, play: Play[S, W, H, L], character: Character[S], check: str, modifier: int
    ) -> Steps[None]: ...

    def adjust(
        self, play: Play[S, W, H, L], character: Character[S], pool: Pool, change: int
    ) -> Steps[None]:
        """Damage or heal by hand, with a button or by typing. It never overfills the pool.

        A game with rules for reaching 0 sends it through them.
        """
        self.slot(character.sheet, pool.path).set(max(pool.value + change, 0))
        yield from self.after_edit(play, character)

    def after_edit(self, play: Play[S, W, H, L], character: Character[S]) -> Steps[None]:
        """Draw the consequences of a number that was changed by hand."""
        yield from ()

    def field_changed(
        self, play: Play[S, W, H, L], character: Character[S], path: str, before: object
    ) -> None:
        """Have other fields follow one that was set by hand. The path begins with `sheet.`."""

    def plans_note(self, table: Situation[S, W, H, L], character: Character[S]) -> str:
        """What a character has put off until time passes, for whoever plays them."""
        return ""

    def arrived(self, play: Play[S, W, H, L], character: Character[S]) -> None:
        """They are new to the table. Roll whatever their sheet leaves to chance."""

    def met(self, play: Play[S, W, H, L], character: Character[S]) -> None:
        """The party sees this foe or NPC for the first time."""

    def leave_scene(self, play: Play[S, W, H, L], character: Character[S]) -> None:
        """Called before a character is removed or sent elsewhere, after they leave any fight.

        Clear what `local` holds of theirs, and what they have only because of this place.
        """

    def terrains(self, table: Situation[S, W, H, L]) -> Sequence[Terrain]:
        """The kinds of ground that can be painted on this scene. Any other does nothing there."""
        return DIFFICULT, WATER

    def stepped(self, play: Play[S, W, H, L], mover: Character[S], came_from: Point) -> None:
        """Follows each square that anyone walks or is pushed, in a fight or out of one."""

    def waylay(self, play: Play[S, W, H, L], mover: Character[S]) -> Steps[bool]:
        """Follows each square that is walked, for the game's own traps. Says if it ends there."""
        yield from ()
        return False

    def watches_steps(self, state: State[S, W, H, L]) -> bool:
        """Whether `stepped` needs the others just now. A free move is otherwise played alone."""
        return False

    def pay_for_door(self, play: Play[S, W, H, L], actor: Character[S]) -> None:
        """Spend what it takes to open or shut a door on one's turn, or raise `Refused`."""

    # Fights

    @abstractmethod
    def start_fight(self, play: Play[S, W, H, L]) -> Steps[None]:
        """`play.fight` exists, with its members."""

    def join_fight(self, play: Play[S, W, H, L], character: Character[S]) -> Steps[None]:
        """Called when a character joins a fight, once they are last in `play.fight.members`.

        They may have left this fight earlier in the round, which must not earn a second turn.
        """
        yield from ()

    def leave_fight(self, play: Play[S, W, H, L], character: Character[S]) -> Steps[None]:
        """Called when a character leaves a fight, while they are still among its members.

        They may hold the turn. Nobody else's turn changes.

        An action that is paused may go on afterwards, and find them `gone`.
        """
        yield from ()

    def end_fight(self, play: Play[S, W, H, L]) -> Steps[None]:
        """Clear what the fight left in the world and on the sheets."""
        yield from ()

    def acting(self, table: Situation[S, W, H, L]) -> Sequence[Character[S]]:
        """Who may take a turn now. Asked only in a fight."""
        return [table.active] if table.active else []

    def notices(
        self, table: Situation[S, W, H, L], looker: Character[S], other: Character[S]
    ) -> bool:
        """Whether no stealth or magic keeps the other from the looker. Foes' bots go by it."""
        return True

    def turn_note(self, table: Situation[S, W, H, L], character: Character[S]) -> str:
        """What is left of an acting character's turn, for whoever plays them."""
        return ""

    @abstractmethod
    def end_turn(self, play: Play[S, W, H, L]) -> Steps[None]:
        """Move the fight on. This must work from any state, even with nobody acting."""

    def after_action(self, play: Play[S, W, H, L], act: Act[S, W, H, L]) -> Steps[None]:
        """Follows each act from the tray or called with Now!: the place to end a spent turn."""
        yield from ()

    def interrupts(self, play: Play[S, W, H, L], moment: Moment[S]) -> Steps[None]:
        """Reactions that need no readying. Every window ends by calling this."""
        yield from ()

    def held(self, table: Situation[S, W, H, L], character: Character[S]) -> Held | None:
        """A token or a turn that they are keeping for later. Asked only in a fight."""
        return None

    def let_go(self, play: Play[S, W, H, L], character: Character[S]) -> None:
        """Give up what `held` names."""

    @abstractmethod
    def move_action(self, table: Situation[S, W, H, L], character: Character[S]) -> str:
        """The id of the action that a drag means in a fight. It has a `Path` input."""

    # The table

    def controls(self, table: Situation[S, W, H, L]) -> Sequence[Control[S, W, H, L]]:
        return ()

    def time_passed(self, play: Play[S, W, H, L], span: str) -> Steps[None]:
        """Another scene has called `play.pass_time(span)`, and has already moved the world on.

        Every other scene with someone of the party gets this, to do what that time does there.
        """
        yield from ()

    def panels(self, table: Situation[S, W, H, L]) -> Sequence[Panel]:
        """The turn order and whatever else the whole table follows."""
        return ()


AnyGame = Game[Any, Any, Any]
