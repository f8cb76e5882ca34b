"""The whole fight, laid out for the GM."""

from dataclasses import dataclass

from rules.engine import timers
from rules.engine.state import AnyCharacter, Condition
from vtt.play.audiences import Eyes
from vtt.play.seen import CardSeen


@dataclass(frozen=True)
class Timer:
    """A condition, with what its count counts."""

    condition: Condition
    title: str
    clock: str


@dataclass(frozen=True)
class Combatant:
    card: CardSeen
    timers: list[Timer]
    fighting: bool

    @property
    def badges(self) -> list[str]:
        return [mark.title for mark in self.card.marks if not mark.name]


@dataclass(frozen=True)
class Armed:
    character: AnyCharacter
    text: str
    action: str = ""
    """The action that uses up something held. One that is readied is called instead."""


def combatants(eyes: Eyes) -> list[Combatant]:
    """Everyone on the scene, the party first."""
    members = eyes.state.fight.members if eyes.state.fight else ()
    return [
        Combatant(eyes.card(c), [_timer(eyes, each) for each in c.conditions], c.id in members)
        for c in sorted(eyes.situation.present, key=lambda each: not each.in_party)
    ]


def _timer(eyes: Eyes, condition: Condition) -> Timer:
    until = condition.until
    whose = eyes.situation.find(until.of) if until else None
    clock = until.clock if until else timers.ROUND
    return Timer(
        condition, eyes.say(timers.title(condition)), f"{whose.name}’s {clock}" if whose else clock
    )


def armed(eyes: Eyes) -> list[Armed]:
    table = eyes.situation
    readied = [Armed(c, eyes.card(c).readied) for c in table.present if c.readied]
    return readied + [
        Armed(character, eyes.say(held.text), held.action)
        for character in table.combatants
        if (held := eyes.game.held(table, character))
    ]
