"""A night's recap: the story in brief, the log, and each player's dice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Self

import msgspec

from rules.engine.events import Tone
from rules.engine.state import Side
from vtt.audience import nights
from vtt.audience.models import Night
from vtt.audience.ranges import ReplayRange
from vtt.audience.spreads import DicePool, Spread, results
from vtt.audience.story import Story
from vtt.play import history, log
from vtt.play.audiences import Audience
from vtt.play.loaded import LoadedTable
from vtt.play.seen import LineSeen, Manner, RollSeen
from vtt.tables.models import Seat

MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$@]|:(?=//)|(?<=www)\.|^[-+=]", re.IGNORECASE)
LIST_NUMBER = re.compile(r"^(\d+)([.)])")


@dataclass(frozen=True)
class RecapLine:
    line: LineSeen
    seconds: float
    """The time since the night began, rounded up so that a link does not land before the line."""


def witnessed(table: LoadedTable, seat: Seat, night: Night) -> Iterator[LineSeen]:
    """The lines of a night that a seat may read."""
    audience = Audience.of(seat)
    entries = (
        log.readable(table, audience).filter(nights.during(night)).order_by("created_at", "id")
    )
    return (log.line(entry, audience.is_gm) for entry in entries.iterator())


class Recap:
    def __init__(self) -> None:
        self.lines: list[RecapLine] = []
        self.undone: dict[str, bool] = {}
        self.tallies: dict[str, dict[DicePool, Spread]] = {}
        self.cards: dict[str, dict[str, str]] = {}
        """The latest card of everyone who has been on the roster, by id."""

    @classmethod
    def public(cls, replay_range: ReplayRange) -> Self:
        recap = cls()
        recap.undone = replay_range.undone(replay_range.first, replay_range.last)
        recap._note_players_at(replay_range, replay_range.first)
        break_edges = replay_range.settings.break_edges(replay_range.first, replay_range.last)
        # A night that began by itself may have lines in its very first commit.
        for update in replay_range.updates(replay_range.first - 1):
            while break_edges and break_edges[0] < update.revision:
                recap._note_players_at(replay_range, break_edges.pop(0))
            recap._note_players(update.parts.get("roster", ()))
            for line in update.lines:
                recap._add(line, ceil((update.at - replay_range.starts) * 1000) / 1000)
        return recap

    @classmethod
    def of_seat(cls, table: LoadedTable, seat: Seat, night: Night) -> Self:
        """A character's rolls count for whoever plays it now."""
        recap = cls()
        for key, member in table.index.party.items():
            player = table.player_of(key)
            card = {"id": key, "name": member.name, "side": Side.PARTY}
            recap.cards[key] = card | {"player": player.name if player else ""}
        for line in witnessed(table, seat, night):
            recap.undone[line.key] = line.undone
            recap._add(line, 0)
        return recap

    def _add(self, line: LineSeen, seconds: float) -> None:
        self.lines.append(RecapLine(line, seconds))
        if not line.secret:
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

    @cached_property
    def story(self) -> Story:
        return Story(each.line for each in self.lines if not self.undone.get(each.line.key))

    @property
    def told(self) -> list[RecapLine]:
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

    def markdown(self, title: str, subtitle: str, summary: str) -> str:
        blocks = [f"# {escape(title)}", escape(subtitle)]
        blocks += map(escape, filter(str.strip, summary.split("\n")))
        for heading, names in self.story.sections:
            blocks += [f"## {heading}", "\n".join(f"- {escape(name)}" for name in names)]
        if summary or self.story.sections:
            blocks.append("## As it was played")
        blocks += (_block(each.line) for each in self.told)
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
    words = [_speaker(line), text, rolls and f"({rolls})"]
    return "> " * line.depth + " ".join(filter(None, words))


def _speaker(line: LineSeen) -> str:
    manner = line.speech and line.speech.manner
    name = (line.speech and line.speech.name) or line.speaker
    if not name or manner is Manner.NARRATION:
        return ""
    name = f"{name} to {line.addressee}" if line.addressee else name
    return f"**{escape(name)}{'' if manner is Manner.DEED else ':'}**"


def _roll(roll: RollSeen) -> str:
    faces = ", ".join(map(str, roll.dice))
    against = "" if roll.target is None else f" against {roll.target}"
    working = " ".join(filter(None, (faces, roll.working)))
    return escape(f"{roll.name} {roll.notation}: {working} = {roll.total}{against}")
