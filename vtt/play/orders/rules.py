"""Orders that the rules engine carries out."""

from rules.engine import commands
from rules.engine.commands.editing import Edit
from rules.engine.errors import Refused
from rules.engine.runner import Abandon, Answer, Request
from vtt.play.models import Character
from vtt.play.orders.base import Order
from vtt.play.tabletop import Tabletop
from vtt.play.writing import Draft
from vtt.tables.models import Seat

REQUESTS: dict[str, type[Request]] = {
    name: kind
    for name in commands.__all__
    if (kind := getattr(commands, name)) not in (commands.Command, commands.OpenSample)
} | {"Answer": Answer, "Abandon": Abandon}


class _ToRules(Order, frozen=True, kw_only=True):
    request: Request

    def open_to(self, player: Seat, tabletop: Tabletop) -> bool:
        characters = tabletop.characters_of(player)
        match self.request:
            case Answer():
                return self.request.open_to(characters, tabletop.pause)
            case Abandon():
                return False
            case _:
                return self.request.open_to(characters)

    def only_moves(self) -> str | None:
        if isinstance(self.request, commands.Place | commands.Drag):
            return self.request.character
        return None

    def apply(self, draft: Draft, seat: Seat) -> None:
        by_player = seat.role == Seat.Role.PLAYER
        if by_player and draft.now.on_hold and not isinstance(self.request, Edit):
            raise Refused("The GM has paused the game.")
        # An undo should not throw away what a player has since written on their own sheet.
        draft.run(self.request, undoable=not (by_player and isinstance(self.request, Edit)))
        if by_player and isinstance(self.request, commands.CreateCharacter):
            made = draft.now.data["characters"].keys() - draft.before.data["characters"].keys()
            Character.objects.filter(table=seat.table_id, key__in=made).update(seat=seat)
            draft.stale = True


def to_rules(request: Request) -> Order:
    return _ToRules(request=request)
