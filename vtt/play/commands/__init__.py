"""Everything that a seat can ask of its table, and the one function through which it is asked."""

from collections.abc import Callable
from uuid import UUID, uuid5

from rules.engine.errors import Refused
from rules.engine.runner import Request
from vtt import statements
from vtt.play import writing
from vtt.play.broadcast import access_token_of, valid_access_tokens
from vtt.play.commands import asking, characters, pacing, scenes, seating, talk, things, undo  # noqa: F401
from vtt.play.commands.base import Forbidden, TableCommand
from vtt.play.commands.rules import ToRules
from vtt.play.draft import Draft
from vtt.play.models import Commit
from vtt.play.throttle import count_command
from vtt.tables.models import Seat
from vtt.transactions import atomic_write


def submit(
    seat: Seat,
    command_id: UUID,
    command: TableCommand | Request,
    scene: str | None = None,
    typing: str | None = None,
) -> None:
    """Carry out a command once, however often it is sent, or raise `Refused` and change nothing.

    `scene` is the one on the sender's screen. Edits with the same `typing` are one undo step.
    """
    if seat.role == Seat.Role.SPECTATOR:
        raise Forbidden
    count_command(seat)
    command = command if isinstance(command, TableCommand) else ToRules(request=command)
    change = _prepared(command, seat)
    with atomic_write():
        draft = writing.begin(seat.table_id)
        if access_token_of(seat) not in valid_access_tokens(draft.now.seats):
            raise Forbidden
        if statements.exists(Commit, table=seat.table_id, command_id=command_id):
            return
        if seat.role == Seat.Role.PLAYER:
            draft.player = seat.id
            if not command.open_to(seat, draft.now):
                raise Forbidden
        draft.scene = draft.now.scene_for(seat, scene)
        if scene and scene != draft.scene and command.needs_scene:
            raise Refused("The scene on your screen is no longer there for you.")
        draft.typing = uuid5(seat.id, typing) if typing else None
        change(draft)
        writing.commit(draft, command_id)


def _prepared(command: TableCommand, seat: Seat) -> Callable[[Draft], None]:
    """A refusal waits until the seat is known to be allowed, and the command to be new."""
    try:
        return command.prepare(seat)
    except Refused as error:
        refusal = error

    def refuse(draft: Draft) -> None:
        raise refusal

    return refuse
