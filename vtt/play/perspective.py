"""What the GM, or everyone else, may know of one scene."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine import pauses
from rules.engine.caching import cached_property
from rules.engine.display import Badge, Pool
from rules.engine.inputs import AnyInput, Choice, Option, Text
from rules.engine.state import AnyCharacter
from vtt.play.loaded import LoadedTable
from vtt.play.models import OFF_SCENE


class Reading(NamedTuple):
    """What the game says of a character. It may depend on anyone else on the scene."""

    pools: tuple[Pool, ...]
    badges: tuple[Badge, ...]
    down: bool
    acting: bool


class Perspective:
    def __init__(
        self, table: LoadedTable, key: str, is_gm: bool, readings: dict[str, Reading] | None = None
    ) -> None:
        """Perspectives on the same scene at the same revision may share their `readings`."""
        self._readings = {} if readings is None else readings
        self.table = table
        self.scene = table.scenes[key]
        self.is_gm = is_gm
        self.game = table.game
        self.situation = table.situation(key)
        self.state = self.situation.state
        self.pause = pauses.holding(self.scene.pauses)
        self.off_scene = key == OFF_SCENE

    def sees(self, character: AnyCharacter) -> bool:
        return not character.gone and (self.is_gm or not self.state.conceals(character))

    def shows_token(self, character: AnyCharacter) -> bool:
        return not (self.off_scene or character.part_of) and self.sees(character)

    def reads(self, character: AnyCharacter) -> bool:
        """Whether its sheet, and whatever depends on it, may be known."""
        return self.sees(character) and (self.is_gm or character.sheet_known)

    def knows_readied(self, character: AnyCharacter) -> bool:
        return self.is_gm or character.readied_openly

    def say(self, text: str) -> str:
        return self.state.say(text, to_gm=self.is_gm)

    @cached_property
    def acting(self) -> list[AnyCharacter]:
        return list(self.game.acting(self.situation)) if self.state.fight else []

    @cached_property
    def _acting_ids(self) -> set[str]:
        return {each.id for each in self.acting}

    def reading(self, character: AnyCharacter) -> Reading:
        if character.id not in self._readings:
            game, table = self.game, self.situation
            self._readings[character.id] = Reading(
                tuple(game.pools(table, character)),
                tuple(game.badges(table, character)),
                game.is_down(character),
                character.id in self._acting_ids,
            )
        return self._readings[character.id]

    @property
    def scene_name(self) -> str:
        return self.state.scene.name if self.is_gm else self.state.scene.public_name

    def inputs(
        self, inputs: Sequence[AnyInput], actor: AnyCharacter | None = None
    ) -> tuple[AnyInput, ...]:
        def spoken(field: AnyInput) -> AnyInput:
            field = self.situation.as_asked(field, actor)
            if isinstance(field, Choice):
                field = replace(field, options=self.options(field.options))
            if isinstance(field, Text):
                field = replace(field, default=self.say(field.default))
            return replace(field, label=self.say(field.label), hint=self.say(field.hint))

        return tuple(map(spoken, inputs))

    def options(self, options: Iterable[Option]) -> tuple[Option, ...]:
        return tuple(
            replace(
                option,
                label=self.say(option.label),
                hint=self.say(option.hint),
                unavailable=self.say(option.unavailable),
            )
            for option in options
            if self.is_gm or not self.state.mentions_secret(option.label)
        )
