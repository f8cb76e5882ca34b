"""A night in brief: its places, people, fights and finds, from the lines that one reader has."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.template.defaultfilters import pluralize
from django.utils.text import get_text_list

from rules.engine.state import Side
from vtt.play.seen import UNSEEN, LineSeen, Surroundings


@dataclass
class Fight:
    place: str
    foes: Counter[str] = field(default_factory=Counter)
    foes_down: int = 0
    rounds: int = 0
    is_over: bool = False

    def __str__(self) -> str:
        kinds = [name if count == 1 else f"{name} ×{count}" for name, count in self.foes.items()]
        who = get_text_list([*kinds], "and") or "Unseen foes"
        rounds = max(self.rounds, 1)
        notes = [
            f"over in {rounds} round{pluralize(rounds)}"
            if self.is_over
            else f"as far as round {rounds}"
        ]
        if self.foes_down:
            notes.append(f"{self.foes_down} of {max(self.foes.total(), self.foes_down)} down")
        return f"{who}{self.place and f' ({self.place})'}: {', '.join(notes)}"


class Story:
    def __init__(self, lines: Iterable[LineSeen]) -> None:
        """Leave out the lines that were undone."""
        self.places: list[str] = []
        self.people: list[str] = []
        self.fights: list[Fight] = []
        self.finds: list[str] = []
        self._going_on: dict[str, Fight] = {}
        for line in lines:
            self.finds += line.finds
            if line.speech and line.speech.colour in (Side.NPC, Side.FOE):
                self.people.append(line.speech.name)
            if seen := line.surroundings:
                self.places.append(seen.place)
                self.people += seen.people
                self._follow_fight(line.scene, seen)
        self.places = [name for name in dict.fromkeys(self.places) if name]
        self.people = [name for name in dict.fromkeys(self.people) if name != UNSEEN]

    def _follow_fight(self, scene: str, seen: Surroundings) -> None:
        if seen.round is None:
            if ended := self._going_on.pop(scene, None):
                ended.is_over = True
            return
        if scene not in self._going_on:
            self._going_on[scene] = Fight(seen.place)
            self.fights.append(self._going_on[scene])
        fight = self._going_on[scene]
        fight.foes |= Counter(dict(seen.foes))
        fight.foes_down, fight.rounds = seen.foes_down, seen.round

    @property
    def sections(self) -> list[tuple[str, list[str]]]:
        finds = [name if n == 1 else f"{name} ×{n}" for name, n in Counter(self.finds).items()]
        sections = {
            "Places": self.places,
            "People": self.people,
            "Fights": list(map(str, self.fights)),
            "Finds": finds,
        }
        return [(title, names) for title, names in sections.items() if names]
