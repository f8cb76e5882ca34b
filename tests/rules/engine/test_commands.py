import re

from rules.engine import commands
from rules.engine.commands import Command, Drag, MoveSeveral
from rules.engine.commands.base import COMMANDS
from rules.engine.grids import Point


def kinds_of(kind):
    return {each for child in kind.__subclasses__() for each in (child, *kinds_of(child))}


def test_every_command_has_a_key_of_its_own():
    ours = {kind for kind in kinds_of(Command) if kind.__module__.startswith("rules.")}
    exported = {getattr(commands, name) for name in commands.__all__} - {Command}
    needed = exported | {kind for kind in ours if not kind.__subclasses__()}
    assert set(COMMANDS.values()) == needed
    assert len(COMMANDS) == len(needed)
    assert all(re.fullmatch("[a-z_]+", key) for key in COMMANDS)


def test_a_stored_command_is_named_by_its_key():
    command = MoveSeveral(drags=(Drag(character="ann", path=(Point(1, 2),)),))
    assert command.to_json().startswith('["move_several",')
    assert Command.from_json(command.to_json()) == command
