"""What a critical failure may cost."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine import conditions, transfers
from rules.engine.content import EntryKind
from rules.engine.effects.language import Script
from rules.engine.events import Tone
from rules.engine.inputs import Option
from rules.engine.prompts import Steps
from rules.games.open_adventure import weapons
from rules.games.open_adventure.sheet import Gear, Weapon
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.topics import Topic
from rules.games.open_adventure.types import Character, Play


class Catastrophes(Struct):
    script: Annotated[Script, Meta(title="What happens")] = Script()


CATASTROPHES = EntryKind(
    "catastrophes", "Spell failure table", "Spell failure tables", Catastrophes
)
"""The last one loaded is rolled, with `@die` as the spell's difficulty."""


def mishap(play: Play, victim: Character) -> Steps[None]:
    armed = "" if weapons.droppable(victim) else "Nothing in hand"
    reply = yield from play.ruling(
        f"{victim} rolled all 1s. What goes wrong?",
        options=(
            Option("story", "I'll describe it"),
            Option("prone", "They fall prone"),
            Option("drop", "They drop a weapon", unavailable=armed),
        ),
        default="story",
        topic=Topic.MISHAPS,
    )
    if reply.choice == "prone":
        conditions.add(play, victim, Status.PRONE)
        play.tell(f"{victim} stumbles and falls.", tone=Tone.FAILURE)
    elif reply.choice == "drop":
        drop_weapon(play, victim)


def drop_weapon(play: Play, loser: Character) -> None:
    """Drop their best weapon or, with none, whatever else they hold."""
    favourite = weapons.best(play, loser)
    for item in sorted(loser.sheet.in_hand, key=lambda item: item is not favourite)[:1]:
        drop(play, loser, item)


def drop(play: Play, loser: Character, item: Weapon | Gear) -> None:
    if loser.gone:
        return
    transfers.move(play, item, loser, loser.at)
    play.tell(f"{loser} drops the {item.name}.", tone=Tone.HARM)
