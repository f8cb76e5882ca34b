"""A night's recap: the story, and each player's dice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

import msgspec

from rules.engine.events import Tone
from rules.engine.state import Side
from vtt.audience.ranges import ReplayRange
from vtt.audience.spreads import DicePool, Spread, results
from vtt.play import history
from vtt.play.seen import LineSeen, RollSeen

MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$@]|:(?=//)|(?<=www)\.|^[-+=]", re.IGNORECASE)
LIST_NUMBER = re.compile(r"^(\d+)([.)])")


@dataclass(frozen=True)
class RecapLine:
    line: LineSeen
    seconds: float
    """The time since the night began, rounded up so that a link does not land before the line."""


class Recap:
    def __init__(self, replay_range: ReplayRange) -> None:
        self.lines: list[RecapLine] = []
        self.undone = replay_range.undone(replay_range.first, replay_range.last)
        self.tallies: dict[str, dict[DicePool, Spread]] = {}
        self.cards: dict[str, dict[str, str]] = {}
        """The latest card of everyone who has been on the roster, by id."""
        self._note_players_at(replay_range, replay_range.first)
        break_edges = replay_range.settings.break_edges(replay_range.first, replay_range.last)
        for update in replay_range.updates(replay_range.first):
            while break_edges and break_edges[0] < update.revision:
                self._note_players_at(replay_range, break_edges.pop(0))
            self._note_players(update.parts.get("roster", ()))
            for line in update.lines:
                self.lines.append(
                    RecapLine(line, ceil((update.at - replay_range.starts) * 1000) / 1000)
                )
                self._count(line)

    def _note_players_at(self, replay_range: ReplayRange, revision: int) -> None:
        self._note_players(
            msgspec.to_builtins(history.seen_at(replay_range.table_id, revision).roster)
        )

    def _note_players(self, roster: list[dict[str, str]]) -> None:
        self.cards |= {card["id"]: card for card in roster}

    def _player_of(self, roll: RollSeen) -> str | None:
        """A roll that has no id goes by its name, unless two characters have that."""
        field, value = ("id", roll.by) if roll.by else ("name", roll.name)
        match [card for card in self.cards.values() if card[field] == value]:
            case [card] if card["side"] == Side.PARTY:
                return card["player"] or card["name"]
        return None

    def _count(self, line: LineSeen) -> None:
        """Tally a line's rolls. Those that were undone count too, since the dice were rolled."""
        for roll in line.rolls:
            if player := line.speaker or self._player_of(roll):
                for pool, total in results(roll):
                    spreads = self.tallies.setdefault(player, {})
                    spreads.setdefault(pool, Spread(pool)).tally[total] += 1

    @property
    def story(self) -> list[RecapLine]:
        """What stood at the end of the night, without the bookkeeping."""
        return [
            each
            for each in self.lines
            if not self.undone.get(each.line.key)
            and (each.line.tone != Tone.MINOR or each.line.rolls)
        ]

    @property
    def spreads(self) -> list[tuple[str, list[Spread]]]:
        return [
            (player, sorted(spreads.values(), key=lambda spread: -spread.rolls))
            for player, spreads in sorted(self.tallies.items())
        ]

    def markdown(self, title: str, subtitle: str) -> str:
        blocks = [f"# {escape(title)}", escape(subtitle)]
        blocks += (_block(each.line) for each in self.story)
        if self.tallies:
            blocks += ["## The dice", "\n".join(self._table())]
        return "\n\n".join(blocks) + "\n"

    def _table(self) -> Iterator[str]:
        yield "| Player | Dice | Rolls | Average | Expected |"
        yield "| --- | --- | ---: | ---: | ---: |"
        for player, spreads in self.spreads:
            for each in spreads:
                figures = f"{each.rolls} | {each.mean:.2f} | {each.expected_mean:.2f}"
                yield f"| {escape(player)} | {each.pool} | {figures} |"


def escape(text: str) -> str:
    """One line that Markdown shows just as it was typed."""
    return LIST_NUMBER.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def _block(line: LineSeen) -> str:
    text = escape(line.text)
    rolls = "; ".join(map(_roll, line.rolls))
    if line.tone == Tone.ROUND:
        return f"## {text}"
    if line.tone in (Tone.TURN, Tone.DRAW):
        text = f"*{text}*"
    elif line.tone == Tone.INTERRUPT:
        text = f"**{text}**"
    words = [line.speaker and f"**{escape(line.speaker)}:**", text, rolls and f"({rolls})"]
    return "> " * line.depth + " ".join(filter(None, words))


def _roll(roll: RollSeen) -> str:
    faces = ", ".join(map(str, roll.dice))
    against = "" if roll.target is None else f" against {roll.target}"
    working = " ".join(filter(None, (faces, roll.working)))
    return escape(f"{roll.name} {roll.notation}: {working} = {roll.total}{against}")
