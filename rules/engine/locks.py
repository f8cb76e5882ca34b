"""What follows when a rule of a game has beaten a lock or forced a door."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.engine import piles
from rules.engine.events import Tone
from rules.engine.play import AnyPlay
from rules.engine.scenery import Door
from rules.engine.state import AnyCharacter


def unlock_nearest(play: AnyPlay, actor: AnyCharacter) -> None:
    """Unlock the nearest locked door that is at hand, or else such a chest."""
    if _change_nearest(play, actor, lambda door: door.locked, locked=False):
        play.tell(f"The door beside {actor} can be opened now.", tone=Tone.MINOR)
    elif chest := next((each for each in piles.at_hand(play, actor) if each.locked), None):
        chest.locked = False
        text = f"{chest.title}, beside {actor}, can be opened now."
        play.tell(text, tone=Tone.MINOR, secret=not piles.is_known(play, chest))


def break_nearest(play: AnyPlay, actor: AnyCharacter) -> bool:
    """Force the nearest shut door that is at hand, and return whether there was one."""
    return _change_nearest(
        play, actor, lambda door: not door.open, open=True, locked=False, secret=False
    )


def _change_nearest(
    play: AnyPlay, actor: AnyCharacter, suits: Callable[[Door], bool], **changes: bool
) -> bool:
    doors = play.doors_known_to(actor)
    near = [key for key, door in doors.items() if suits(door) and play.board.at_hand(door, actor)]
    if key := min(near, key=lambda key: doors[key].gap_to(actor), default=None):
        play.board.doors[key] = replace(doors[key], **changes)
    return bool(key)
