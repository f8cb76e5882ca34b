"""Changing the rules of a game that is defined at the table."""

from msgspec.structs import replace

from rules.engine.board import Area
from rules.engine.changes import Plain
from rules.engine.commands.base import ByHand, ForAllScenes, command
from rules.engine.commands.customising import ForeignEdit
from rules.engine.effects.checking import check_around
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.scale import MAX_DISTANCE, MIN_SQUARE, Scale
from rules.engine.slots import Slot
from rules.engine.state import MAX_HEIGHT


class _AboutRules(ForAllScenes, ByHand, frozen=True, kw_only=True):
    """An action that is paused goes on by the rules that it began under."""


@command("edit_rules")
class EditRules(ForeignEdit, _AboutRules, frozen=True, kw_only=True):
    """With `add_row`, any `value` is the name of the new row."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        if play.game.definition is None:
            raise Refused(f"The rules of {play.game.name} are changed under Settings.")
        slot = Slot.at(play.game.definition, self.path)
        change = self.edit.change(play, slot)
        check_around(play.game, slot)
        if self.verb == "add_row" and self.value:
            change = f"{_name_last_row(slot, self.value)} added to {slot.label}"
        play.adopt(play.game.taught(slot.root.value))
        play.label = f"Rules: {change or f'{slot.label} changed'}"
        if change:
            play.tell(f"{play.label}.", tone=Tone.MINOR)
        yield from ()


@command("set_rules", internal=True)
class SetRules(_AboutRules, frozen=True, kw_only=True):
    """Play by a pack's definition. Whoever builds it has checked that."""

    pack: str
    definition: Plain

    def perform(self, play: AnyPlay) -> Steps[None]:
        play.adopt(play.game.taught(play.game.read_definition(self.definition)))
        play.label = f"Rules: {self.pack}"
        play.tell(f"The table now plays by the rules of {self.pack}.")
        yield from ()


@command("remeasure", internal=True)
class Remeasure(ByHand, frozen=True, kw_only=True):
    """The game's scale has changed, and this scene follows. All on it spans as many squares."""

    was: Scale

    def perform(self, play: AnyPlay) -> Steps[None]:
        scene, before = play.board, play.board.scale.per_square
        scene.scale = self._following(scene.scale, play.game.scale)
        if aside := scene.map_aside:
            scene.map_aside = replace(aside, scale=self._following(aside.scale, play.game.scale))
        ratio = scene.scale.per_square / before

        def scaled(area: Area | None) -> Area | None:
            return area and replace(area, radius=area.radius * ratio)

        scene.sight_range = min(round(scene.sight_range * ratio, 6), MAX_DISTANCE)
        scene.zones = tuple(replace(each, area=scaled(each.area)) for each in scene.zones)
        for each in play.present:
            each.height = min(round(each.height * ratio, 6), MAX_HEIGHT)
            for condition in each.conditions:
                condition.reach = condition.reach and condition.reach * ratio
                if place := condition.place:
                    condition.place = replace(place, height=round(place.height * ratio, 6))
            if each.readied:
                each.readied.area = scaled(each.readied.area)
        yield from ()

    def _following(self, own: Scale, usual: Scale) -> Scale:
        """A square that was given a size of its own keeps its true length."""
        is_usual = (own.per_square, own.shown_unit) == (self.was.per_square, self.was.unit)
        size = usual.per_square if is_usual else usual.converted(own.per_square, own.unit)
        size = min(max(round(size, 6), MIN_SQUARE), MAX_DISTANCE)
        return replace(own, per_square=size, unit=usual.unit)


def _name_last_row(rows: Slot, typed: str) -> str:
    """It is left with no id, so that the game can give it one that follows from its name."""
    row = rows.children[-1]
    field = next((each for each in row.children if each.key == "name"), None)
    if field is None:
        raise Refused(f"A row of {rows.label} has no name.")
    name = field.parse(typed)
    row.set(replace(row.value, name=name, id=""))
    return str(name)
