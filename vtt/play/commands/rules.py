"""Commands that the rules engine carries out."""

from rules.engine import commands
from rules.engine.commands import Command
from rules.engine.commands.base import COMMANDS, INTERNAL, Nature
from rules.engine.commands.editing import Edit
from rules.engine.errors import Refused
from rules.engine.runner import Abandon, Answer, Request
from vtt.play.commands.base import TableCommand
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.models import OFF_SCENE
from vtt.tables.models import Seat

REQUESTS: dict[str, type[Request]] = {
    **{key: kind for key, kind in COMMANDS.items() if key not in INTERNAL},
    "answer": Answer,
    "abandon": Abandon,
}
OFF_BOARD = (
    *(Edit, commands.Adjust, commands.Mark, commands.Unmark, commands.Retime, commands.AskAgain),
    *(commands.RollCheck, commands.Hide, commands.SetSide, commands.Remove),
)
"""What can be done with a character who is on no scene."""


class ToRules(TableCommand, frozen=True, kw_only=True):
    request: Request

    @property
    def needs_scene(self) -> bool:
        if isinstance(self.request, Command):
            return self.request.subject is None
        return getattr(self.request, "prompt", None) is None

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        own = table.characters_of(player.id)
        match self.request:
            case Answer(prompt=prompt):
                return all(
                    each.asked[prompt] in own for each in table.waiting if prompt in each.asked
                )
            case Command():
                return self.request.open_to(own)
            case _:
                return False

    def apply(self, draft: Draft, seat: Seat) -> None:
        request = self.request
        if isinstance(request, Command):
            scene = draft.scene_of(request.subject) if request.subject else draft.scene
            nature = request.nature(draft.situation(scene).state)
            if scene == OFF_SCENE and not (request.subject and isinstance(request, OFF_BOARD)):
                raise Refused("That needs someone who is on a scene.")
            if nature is not Nature.EDIT:
                refuse_players_on_hold(draft)
        else:
            refuse_players_on_hold(draft)
        draft.run(request)


def refuse_players_on_hold(draft: Draft) -> None:
    if draft.player and draft.now.on_hold:
        raise Refused("The GM has paused the game.")
