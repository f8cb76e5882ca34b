"""The GM asks for a roll of characters who may be on several scenes."""

from enum import StrEnum
from secrets import token_hex

from rules.engine import commands as rules
from rules.engine.commands.asking import Amount
from rules.engine.errors import Refused
from rules.engine.group_rolls import GroupRoll
from rules.engine.inputs import Entries
from rules.engine.runner import MAX_PAUSES
from vtt.play.commands.base import TableCommand, table_command
from vtt.play.commands.characters import by_scene
from vtt.play.draft import Draft
from vtt.play.models import OFF_SCENE
from vtt.tables.models import Seat


class Secrecy(StrEnum):
    OPEN = "open"
    PRIVATE = "private"
    """Each result is for the GM and that character's player."""
    BLIND = "blind"
    """Nobody is asked, and only the GM learns of it."""


@table_command("request_roll")
class RequestRoll(TableCommand, frozen=True, kw_only=True):
    """Each of the party rolls when they like, and play goes on. Anyone else rolls at once."""

    characters: tuple[str, ...]
    check: str
    """A key of the game's `Asking.skills`. Empty leaves the choice to each player."""
    modifier: Amount = 0
    entries: Entries = {}
    secrecy: Secrecy = Secrecy.OPEN

    def apply(self, draft: Draft, seat: Seat) -> None:
        if not self.characters:
            raise Refused("Choose who should roll.")
        if len(self.characters) > MAX_PAUSES:
            raise Refused(f"Ask at most {MAX_PAUSES} characters at once.")
        scenes = by_scene(draft, self.characters)
        if OFF_SCENE in scenes:
            raise Refused("Someone who is on no scene cannot be asked to roll.")
        blind = self.secrecy is Secrecy.BLIND
        for scene, keys in scenes.items():
            asked = [key for key in keys if draft.character(key).in_party and not blind]
            if asked:
                self._ask(draft, scene, asked)
            if others := tuple(key for key in keys if key not in asked):
                self._roll_for(draft, others)

    def _ask(self, draft: Draft, scene: str, keys: list[str]) -> None:
        """Each scene has a summary of its own, since its lines are only for those who are there."""
        table, secret = draft.situation(scene), self.secrecy is Secrecy.PRIVATE
        label = table.game.asking.label(table, table.character(keys[0]), self.check) or "A roll"
        group = GroupRoll(id=token_hex(6), label=label, secret=secret)
        for key in keys:
            draft.run(
                rules.AskRoll(
                    character=key,
                    check=self.check,
                    modifier=self.modifier,
                    entries=self.entries,
                    secret=secret,
                    group=group,
                )
            )

    def _roll_for(self, draft: Draft, keys: tuple[str, ...]) -> None:
        draft.run(
            rules.RollFor(
                characters=keys,
                check=self.check,
                modifier=self.modifier,
                entries=self.entries,
                blind=self.secrecy is not Secrecy.OPEN,
            )
        )
