"""A sheet as one seat reads it, with a button for whatever it may do from there."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode

from rules.engine.actions import AnyAction, unavailable
from rules.engine.inputs import AnyInput, Choice
from rules.engine.page import Does
from rules.engine.reading import Block, Line, Reading
from rules.engine.state import AnyCharacter
from vtt.play.perspective import Perspective
from vtt.play.view_builder import ViewBuilder


@dataclass(frozen=True)
class Button:
    action: AnyAction
    label: str
    reason: str
    """Why it is unavailable."""
    has_form: bool
    entry: tuple[str, str] | None
    """The field of the action's form that picks the row, and its value."""

    @property
    def query(self) -> str:
        return f"?{urlencode([self.entry])}" if self.entry else ""


@dataclass(frozen=True)
class _Offer:
    action: AnyAction
    reason: str
    inputs: tuple[AnyInput, ...]


class SheetPage:
    def __init__(self, view: ViewBuilder, character: AnyCharacter, *, plays: bool) -> None:
        self.reading = Reading(view.situation, character, to_gm=view.is_gm)
        self._view, self._character = view, character
        self._acts = plays and not view.off_scene
        self._offers: dict[str, _Offer | None] = {}

    @property
    def advancement(self) -> list[Button]:
        ids = self.reading.page.advancement
        return [button for each in ids if (button := self._button(Does(each)))]

    def buttons(self, line: Line) -> list[Button]:
        wanted = (each for each in line.does if each.when is None or each.when(line.row))
        return [button for each in wanted if (button := self._button(each))]

    def _button(self, does: Does) -> Button | None:
        if does.action not in self._offers:
            self._offers[does.action] = self._offer(does.action)
        if (offer := self._offers[does.action]) is None:
            return None
        picks = [each for each in offer.inputs if each.name == does.input]
        offered = any(isinstance(each, Choice) and does.option in each.available for each in picks)
        if does.input and not offered and (picks or does.when is None):
            return None
        return Button(
            action=offer.action,
            label=does.label or offer.action.name,
            reason=offer.reason,
            has_form=bool(offer.reason) or len(offer.inputs) > len(picks),
            entry=(f"in-{does.input}", does.option) if offered else None,
        )

    @cached_property
    def _actions(self) -> dict[str, AnyAction]:
        actions = self._view.situation.actions_of(self._character) if self._acts else ()
        return {action.id: action for action in actions}

    def _offer(self, action_id: str) -> _Offer | None:
        table, actor, action = self._view.situation, self._character, self._actions.get(action_id)
        if action is None or not action.listed(table, actor):
            return None
        inputs = () if action.barred(table, actor) else tuple(action.form(table, actor))
        return _Offer(action, self._view.say(unavailable(table, actor, action) or ""), inputs)


def known(view: ViewBuilder, character: AnyCharacter) -> list[Block]:
    """What the GM has made known of someone whom this audience sees."""
    if not (character.known and view.sees(character)):
        return []
    return Reading(view.situation, character, to_gm=False).known


def introduction(view: Perspective, key: str) -> str:
    """The headline of their sheet or, where it has none, the first line of their card text."""
    character = view.state.characters.get(key)
    if character is None or not view.reads(character):
        return ""
    headline = Reading(view.situation, character, to_gm=view.is_gm).headline
    notes = [line.note for line in headline if line.note]
    return " · ".join(notes) or character.description.strip().partition("\n")[0]
