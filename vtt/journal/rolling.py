"""Rolls on a random table, and on the dice and the tables that its row names."""

from dataclasses import dataclass, field

from markdown_it.token import Token

from rules import dice
from rules.engine.errors import Refused
from rules.engine.events import Modifier, Roll, ToldRoll
from vtt.journal.access import Journal, PageTable
from vtt.journal.links import split_kind
from vtt.journal.models import Page
from vtt.markup import ranges
from vtt.markup.parsing import parse_line, words_of
from vtt.markup.ranges import Row
from vtt.markup.secrets import BEGIN, END
from vtt.markup.tables import RandomTable

MAX_DEPTH = 6
MAX_ROLLS = 40
MAX_DICE = 2000
MAX_RESULT = 4000
"""In characters."""


def rows_for(table: RandomTable, total: int) -> list[Row]:
    """A total past either end gets the row at that end. Rows may overlap, as in Foundry."""
    lowest, highest = min(row.low for row in table.rows), max(row.high for row in table.rows)
    total = min(max(total, lowest), highest)
    found = [row for row in table.rows if row.low <= total <= row.high]
    if not found and ranges.faces(table.dice) is ranges.D66 and total not in ranges.D66:
        return rows_for(table, total + 1)
    return found


@dataclass
class Rolling:
    journal: Journal
    chance: dice.Chance
    rolls: list[ToldRoll] = field(default_factory=list)
    """Those that whoever hears the result may see."""
    secrets: list[str] = field(default_factory=list)
    """What came of the secret parts of the rows, for the GM."""
    _made: int = 0
    _dice: int = 0
    _left: int = MAX_RESULT

    def result(self, found: PageTable, modifier: int = 0) -> str:
        return self._table(found, 0, False, modifier)

    def _table(self, found: PageTable, depth: int, secret: bool, modifier: int = 0) -> str:
        total = self._throw(found.table.dice, secret, modifier)
        rows = rows_for(found.table, total)
        texts = (self._row(row, found, depth, secret) for row in rows if self._left > 0)
        return "; ".join(filter(None, texts)) if rows else f"no row has {total}"

    def _row(self, row: Row, within: PageTable, depth: int, secret: bool) -> str:
        told, kept, is_marked = list[str](), list[str](), False
        text = row.text[: max(self._left, 0)] + "…" * (len(row.text) > self._left)
        self._left -= len(text)
        for token in parse_line(text):
            if BEGIN in token.content or token.type == "secret_mark":
                is_marked = token.content.rfind(BEGIN) > token.content.rfind(END)
                kept.append(token.content)
            else:
                words = self._words(token, within, depth, secret or is_marked)
                (kept if is_marked else told).append(words)
        if hidden := _tidy("".join(kept).replace(END, " ")):
            self.secrets.append(hidden)
        return _tidy("".join(told))

    def _words(self, token: Token, within: PageTable, depth: int, secret: bool) -> str:
        if self._made >= MAX_ROLLS:
            return words_of(token)
        if token.type == "dice":
            total = self._throw(token.meta["notation"], secret)
            return str(total) if token.meta["bracketed"] else f"{token.content} ({total})"
        if token.type != "wikilink" or depth + 1 >= MAX_DEPTH:
            return words_of(token)
        found = self._linked(token.meta["target"], within.page)
        if found is None:
            return words_of(token)
        if found.table.secret and not within.table.secret and not secret:
            self.secrets.append(f"{found.table.name}: {self._table(found, depth + 1, True)}")
            return words_of(token)
        return self._table(found, depth + 1, secret)

    def _linked(self, target: str, near: Page) -> PageTable | None:
        kind, name = split_kind(target)
        found = self.journal.table_named(name, near) if kind in ("", "table") else None
        # Or a player's row could have the GM roll one of the GM's own tables in the open.
        is_bait = found and near.author_id and self.journal.is_gm and not found.page.for_all_players
        return None if is_bait else found

    def _throw(self, notation: str, secret: bool, modifier: int = 0) -> int:
        try:
            throw = dice.roll(notation, self.chance)
        except dice.DiceError as error:
            raise Refused(str(error)) from None
        self._made, self._dice = self._made + 1, self._dice + len(throw.dice)
        if self._dice > MAX_DICE:
            raise Refused(f"That row rolls more than {MAX_DICE:,} dice.")
        roll = Roll(
            label="",
            by=None,
            notation=throw.notation,
            dice=throw.dice,
            natural=throw.total,
            modifiers=(Modifier("Modifier", modifier),) if modifier else (),
        )
        if not secret:
            self.rolls.append(ToldRoll(roll, name="", itemised=True))
        return roll.total


def _tidy(text: str) -> str:
    return " ".join(text.replace(BEGIN, "").replace(END, "").split())
