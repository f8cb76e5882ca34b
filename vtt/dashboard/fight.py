"""The whole fight, laid out for the GM."""

from dataclasses import dataclass

from rules.engine import conditions, timers
from rules.engine.initiative import rolled_order
from rules.engine.state import AnyCharacter, Condition, Side
from vtt.play.seen import CardSeen
from vtt.play.view_builder import ViewBuilder


@dataclass(frozen=True)
class Timer:
    """A condition, with the clock that counts it down."""

    condition: Condition
    label: str
    clock: str
    summary: str


@dataclass(frozen=True)
class Combatant:
    card: CardSeen
    timers: list[Timer]
    fighting: bool
    initiative: int | None
    """Their score, in a game with a rolled order."""

    @property
    def badges(self) -> list[str]:
        return [mark.title for mark in self.card.marks if not mark.id]


@dataclass(frozen=True)
class ReadiedAction:
    character: AnyCharacter
    text: str
    action: str = ""
    """The id of the action that uses a held turn. It is empty for a readied action."""


def combatants(view: ViewBuilder) -> list[Combatant]:
    """Everyone on the scene, the party first."""
    members = view.state.fight.members if view.state.fight else ()
    scores = view.state.fight.order.scores if view.state.fight and rolled_order(view.game) else {}
    return [
        Combatant(
            view.card(c),
            [_timer(view, each) for each in c.conditions],
            c.id in members,
            scores.get(c.id),
        )
        for c in sorted(view.situation.present, key=lambda each: list(Side).index(each.side))
    ]


def _timer(view: ViewBuilder, condition: Condition) -> Timer:
    until = condition.until
    whose = view.situation.find(until.of) if until else None
    clock = conditions.clock_label(view.situation, until.clock if until else timers.ROUND)
    return Timer(
        condition,
        view.say(conditions.label(view.situation, condition)),
        f"{whose.name}’s {clock}" if whose else clock,
        conditions.rule_of(view.situation, condition.key).summary,
    )


def readied_actions(view: ViewBuilder) -> list[ReadiedAction]:
    situation = view.situation
    readied = [ReadiedAction(c, view.card(c).readied) for c in situation.present if c.readied]
    return readied + [
        ReadiedAction(character, view.say(held.text), held.action)
        for character in situation.combatants
        if (held := view.game.held(situation, character))
    ]
