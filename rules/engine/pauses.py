"""An action that waits for people, as data: where it began, its command, and a tape.

Going on replays the tape from that start, so no generator is kept and no die is rolled twice.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.engine import changes
from rules.engine.changes import Change
from rules.engine.cues import Frozen
from rules.engine.group_rolls import GroupRoll, RollResult
from rules.engine.layers import Layers
from rules.engine.prompts import Prompt
from rules.engine.state import AnyCharacter, AnyState, H, S, State, W
from rules.engine.tape import TapeEntry

if TYPE_CHECKING:
    from rules.engine.game import Game


class Pause(Struct, frozen=True, kw_only=True):
    id: str
    """This id salts the ids that the action makes, so it never reaches a browser."""
    holds_play: bool = True
    """No other action may begin on its scene until it ends."""
    roller: str | None = None
    """Who makes a roll that holds up nobody. The roll is dropped if they leave the scene."""
    group: GroupRoll | None = None
    """For a roll that was asked of several, how those of the others have come out so far."""
    passes_time: bool = False
    """No other scene may move the shared clock until it ends."""
    prompts: tuple[Prompt, ...]
    frozen: tuple[Frozen, ...] = ()
    command: str = ""
    """The command as JSON. Without one there is no replay, and any answer ends the action."""
    start: str = ""
    """The scene's state as JSON, without its layers."""
    map_edits: tuple[Change, ...] = ()
    """What was there before each change to the layers since the start."""
    tape: tuple[TapeEntry, ...] = ()
    digest: str = ""
    """A digest of the state at which it paused, to notice a replay that ends elsewhere."""

    def asks(self, prompt_id: str) -> bool:
        return any(prompt.id == prompt_id for prompt in self.prompts)

    def is_of(self, group: GroupRoll) -> bool:
        return self.group is not None and self.group.id == group.id

    @property
    def is_secret(self) -> bool:
        """Whether the table may not be told of what it waits for."""
        return all(prompt.secret for prompt in self.prompts)

    def has_lapsed(self, state: AnyState) -> bool:
        """Whether it waits for an answer that nobody can give any more."""
        if self.roller and self.roller not in state.characters:
            return True
        return any(prompt.question.has_lapsed(state) for prompt in self.prompts)

    def awaited(self, state: AnyState, *, to_gm: bool = False) -> list[str]:
        """Who it waits for. The GM stands for all outside the party, and for a secret prompt.

        A secret prompt beside an open one is left out, or "the GM" would give it away.
        """
        asked = self._asked(state, to_gm=to_gm)
        return list(dict.fromkeys(c.name if c else "the GM" for c in asked))

    def awaits_only_gm(self, state: AnyState, *, to_gm: bool = False) -> bool:
        """Whether `awaited` names nobody of the party."""
        return all(each is None for each in self._asked(state, to_gm=to_gm))

    def _asked(self, state: AnyState, *, to_gm: bool) -> list[AnyCharacter | None]:
        """The party member whom each known prompt asks, or None for the GM."""
        known = [prompt.question.to for prompt in self.prompts if to_gm or not prompt.secret]
        asked = (state.characters.get(key or "") for key in known or [None])
        return [c if c and c.in_party else None for c in asked]

    def starting_state(self, game: "Game[S, W, H]", now: AnyState) -> State[S, W, H]:
        state: State[S, W, H] = msgspec.json.decode(self.start, type=game.state_type)
        layers = now.scene.layers
        if self.map_edits:
            data = changes.plain(layers)
            changes.apply(data, changes.inverse(self.map_edits))
            layers = msgspec.convert(data, Layers)
        state.scene.layers = layers
        return state


def holding(pauses: Sequence[Pause]) -> Pause | None:
    """The one action that holds up a scene, if any does."""
    return next((pause for pause in pauses if pause.holds_play), None)


def after_roll(
    pauses: Sequence[Pause], group: GroupRoll, roller: str, result: RollResult | None
) -> list[Pause]:
    """Each roll that the group still owes notes this one, so whichever is last can sum them up."""
    return [
        replace(each, group=each.group.with_result(roller, result))
        if each.group and each.is_of(group)
        else each
        for each in pauses
    ]


def map_edits(before: AnyState, after: AnyState) -> tuple[Change, ...]:
    """Only enough to take them back, so that a pause holds no copy of what is drawn meanwhile."""
    made = changes.diff(before.scene.layers, after.scene.layers)
    return tuple(Change(each.path, before=each.before) for each in made)


def after_map_edit(pauses: Sequence[Pause], before: AnyState, after: AnyState) -> list[Pause]:
    """The pauses, each with a note of any change to the layers, which its start does not hold."""
    edits = map_edits(before, after) if pauses else ()
    return [replace(each, map_edits=each.map_edits + edits) if edits else each for each in pauses]
