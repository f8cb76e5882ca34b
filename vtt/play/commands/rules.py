"""Commands that the rules engine carries out."""

from rules.engine import commands
from rules.engine.commands import Command
from rules.engine.commands.base import COMMANDS, INTERNAL, Nature
from rules.engine.commands.editing import Edit
from rules.engine.content import words_of
from rules.engine.errors import Refused
from rules.engine.fields import titled_fields_of
from rules.engine.game import AnyGame
from rules.engine.runner import Abandon, Answer, Request
from rules.engine.state import AnyCharacter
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
            if draft.player and isinstance(request, Edit) and request.character:
                _refuse_secret_words(draft.now.game, draft.character(request.character), request)
        else:
            refuse_players_on_hold(draft)
        draft.run(request)


def _refuse_secret_words(game: AnyGame, character: AnyCharacter, edit: Edit) -> None:
    """A player who could name a creature or a secret entry in a field would learn of it."""
    slot, known = game.slot(character, edit.path), game.for_players.vocabulary.words
    typed = getattr(edit, "value", "") or getattr(edit, "stock", "")
    if words := slot.field.words:
        is_open = typed in ("", slot.value) or typed in known[words]
        is_open = is_open or words not in map(words_of, game.entry_kinds)
    else:
        kind = (slot.field.row if slot.is_rows else slot.field).kinds.get(typed)
        fields = titled_fields_of(kind).values() if kind else ()
        is_open = all(known[each.words] for each in fields if each.words and not each.blank)
    if not is_open:
        raise Refused(f"{slot.label}: that is not among your choices.")


def refuse_players_on_hold(draft: Draft) -> None:
    if draft.player and draft.now.on_hold:
        raise Refused("The GM has paused the game.")
