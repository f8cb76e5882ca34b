"""Conditions that are put on, changed or taken off by hand."""

from collections.abc import Collection
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from rules.engine import conditions, icons, timers, zones
from rules.engine.commands.base import AboutCharacter, ByHand, ForSeveral, command
from rules.engine.conditions import MAX_CONDITIONS
from rules.engine.errors import Conflict, Refused
from rules.engine.events import Tone
from rules.engine.inputs import plain_number, plain_text
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, Condition
from rules.engine.statuses import Until

ENDED = "That condition has already ended."


@command("mark")
class Mark(ForSeveral, ByHand, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=40)]
    """The name as typed: the label of one of the game's conditions, or any other words."""
    level: Annotated[int, Meta(ge=0, le=99)] = 0
    rounds: Annotated[int, Meta(ge=0, le=999)] = 0
    """With 0 it lasts as long as its kind usually does."""
    icon: icons.IconKey = ""
    """Without one, it looks as its kind does, or as it does on another who is in view."""

    def open_to(self, characters: Collection[str]) -> bool:
        return all(each in characters for each in self.characters)

    def perform(self, play: AnyPlay) -> Steps[None]:
        if not plain_text(self.name):
            raise Refused("Name the condition.")
        named = play.game.condition_named(self.name)
        icon = icons.checked(self.icon) or _icon_in_use(play, named.key)
        for character in self.chosen(play):
            if len(character.conditions) >= MAX_CONDITIONS:
                raise Refused(f"A character holds at most {MAX_CONDITIONS} conditions.")
            lasts: dict[str, Any] = (
                {"until": Until(timers.ROUND, count=self.rounds)} if self.rounds else {}
            )
            condition = conditions.add(
                play, character, named.key, label=named.label, icon=icon, level=self.level, **lasts
            )
            play.tell(
                f"{character} is marked {conditions.title(play, condition)}.", tone=Tone.MINOR
            )
            yield from play.game.after_edit(play, character)


def _icon_in_use(play: AnyPlay, key: str) -> str:
    worn = ((bearer, each) for bearer in play.present for each in bearer.conditions)
    alike = ((bearer, each) for bearer, each in worn if each.key == key and each.icon)
    known = (each for bearer, each in alike if not (each.secret or play.state.conceals(bearer)))
    return next((each.icon for each in known), "")


class _AboutCondition(AboutCharacter, ByHand, frozen=True, kw_only=True):
    condition: str
    """The condition's id, so that a late change hits no other."""

    def found_on(self, character: AnyCharacter) -> Condition:
        found = next((each for each in character.conditions if each.id == self.condition), None)
        if found is None:
            raise Refused(ENDED)
        return found


@command("unmark")
class Unmark(_AboutCondition, frozen=True, kw_only=True):
    secret: bool = False
    """Only the GM may say so, and only then can a secret condition be taken off."""

    def open_to(self, characters: Collection[str]) -> bool:
        return self.character in characters and not self.secret

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        condition = self.found_on(character)
        if condition.secret and not self.secret:
            raise Refused(ENDED)
        conditions.lift(play, character, condition)
        yield from play.game.after_edit(play, character)


@command("retime")
class Retime(_AboutCondition, frozen=True, kw_only=True):
    """Change a condition's level, or how long it lasts."""

    part: Literal["level", "count"]
    """The count is in ticks of its own clock, or else rounds. With 0 it lasts until taken off."""
    value: Annotated[int, Meta(ge=-9999, le=9999)] = 0
    seen: str | None = None
    """The number that its author saw there. A count of 0 is shown as nothing."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        condition = self.found_on(character)
        until = condition.until
        before = condition.level if self.part == "level" else until.count if until else 0
        if before == self.value:
            return
        if self.seen is not None and (plain_number(self.seen) or "0") != str(before):
            raise Conflict("that condition", str(before or ""))
        if self.part == "level":
            condition.level = self.value
        elif self.value < 0:
            raise Refused("Give a number that is at least 0.")
        else:
            until = replace(until or Until(timers.ROUND), count=self.value) if self.value else None
            condition.until = until
        lasts = conditions.lifetime(play, until) if until else "until it is taken off"
        play.tell(
            f"{character} is now {conditions.title(play, condition)}, {lasts}.",
            tone=Tone.MINOR,
            secret=condition.secret,
        )
        yield from play.game.after_edit(play, character)


@command("clear_zone")
class ClearZone(ByHand, frozen=True, kw_only=True):
    zone: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        zone = next((each for each in play.board.zones if each.id == self.zone), None)
        if zone is None:
            raise Refused("That has already been cleared.")
        zones.clear(play, zone)
        yield from ()
