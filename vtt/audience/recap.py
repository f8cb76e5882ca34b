"""A night told from its reel: the story, and each player's dice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

import msgspec

from rules.engine.events import Tone
from rules.engine.state import Side
from vtt.audience.reel import Reel
from vtt.audience.spreads import Pool, Spread, results
from vtt.play import history
from vtt.play.seen import LineSeen, RollSeen

MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$@]|:(?=//)|(?<=www)\.|^[-+=]", re.IGNORECASE)
LIST_NUMBER = re.compile(r"^(\d+)([.)])")


@dataclass(frozen=True)
class Told:
    line: LineSeen
    seconds: float
    """Into the night, rounded up so that a link lands on the line and not just before it."""


class Recap:
    def __init__(self, reel: Reel) -> None:
        self.told: list[Told] = []
        self.undone: dict[str, bool] = {}
        self.tallies: dict[str, dict[Pool, Spread]] = {}
        self.players: dict[str, str] = {}
        """By the name of the character that each plays."""
        self._cast(reel, reel.first)
        cuts = reel.cues.cuts(reel.first, reel.last)
        for moment in reel.moments(reel.first):
            while cuts and cuts[0] < moment.revision:
                self._cast(reel, cuts.pop(0))
            self._recast(moment.parts.get("roster", ()))
            self.undone |= {line.key: line.undone for line in moment.revised}
            for line in moment.lines:
                self.told.append(Told(line, ceil((moment.at - reel.starts) * 1000) / 1000))
                self._count(line)

    def _cast(self, reel: Reel, revision: int) -> None:
        self._recast(msgspec.to_builtins(history.seen_at(reel.table_id, revision).roster))

    def _recast(self, roster: list[dict[str, str]]) -> None:
        party = (card for card in roster if card["side"] == Side.PARTY)
        self.players |= {card["name"]: card["player"] or card["name"] for card in party}

    def _count(self, line: LineSeen) -> None:
        """Dice that were undone still fell, so they count."""
        for roll in line.rolls:
            if player := line.speaker or self.players.get(roll.name):
                for pool, total in results(roll):
                    spreads = self.tallies.setdefault(player, {})
                    spreads.setdefault(pool, Spread(pool)).tally[total] += 1

    @property
    def story(self) -> list[Told]:
        """What stood at the end of the night, without the bookkeeping."""
        return [
            each
            for each in self.told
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
    return escape(f"{roll.name} {roll.notation}: {faces} → {roll.total}{against}")
