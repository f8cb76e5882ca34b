"""The dashboard's damage and healing, for several characters in one undo step."""

from typing import Annotated

from msgspec import Meta

from rules.engine.commands import Adjust
from vtt.play.commands.base import (
    TableCommand,
    table_command,
)
from vtt.play.draft import Draft
from vtt.tables.models import Seat


@table_command("hurt_or_heal")
class HurtOrHeal(TableCommand, frozen=True, kw_only=True):
    characters: tuple[str, ...]
    amount: Annotated[int, Meta(ge=1, le=9999)]
    heal: bool = False

    def apply(self, draft: Draft, seat: Seat) -> None:
        change = self.amount if self.heal else -self.amount
        draft.run(Adjust(characters=self.characters, change=change))
