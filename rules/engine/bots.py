"""Simple players for any game: close in, attack, take every reaction on offer."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from msgspec.structs import replace

from rules.engine import paths
from rules.engine.actions import AnyAction, Automation, Timing, unavailable
from rules.engine.commands import Drag, EndTurn, Operate, Take, UseDoor
from rules.engine.footing import Footing
from rules.engine.inputs import AnyInput, Entries, Path, Spot, Target, Text, write_points
from rules.engine.prompts import Prompt
from rules.engine.runner import Answer, Request
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter

FOES_TRIED = 3
"""A bot that cannot get beside its nearest foe goes for the next, up to so many."""


def ideas(table: AnySituation, prompts: Sequence[Prompt], random: Random) -> Iterator[Request]:
    """What to try next in a fight, best first. The last is never refused."""
    if prompts:
        return answers(table, prompts[0])
    if acting := [c for c in table.game.acting(table) if not table.game.is_down(c)]:
        return turn(table, random.choice(acting), random)
    return moving_on(table)


def answers(table: AnySituation, prompt: Prompt) -> Iterator[Request]:
    entries = _filled(table, table.find(prompt.question.to), prompt.question.inputs)
    for option in prompt.question.options:
        if not (option.unavailable or option.goes_back):
            yield Answer(prompt=prompt.id, choice=option.value, entries=entries)
    yield Answer(prompt=prompt.id)


def turn(
    table: AnySituation, actor: AnyCharacter, random: Random, *, rulings: bool = True
) -> Iterator[Request]:
    """The next thing to do on one's turn. Without `rulings`, nothing that the GM must judge."""
    if not table.game.is_down(actor):
        actions = table.actions_of(actor)
        allowed = (each for each in actions if rulings or each.automation is not Automation.RULING)
        yield from _actions(table, actor, allowed, random)
    yield EndTurn()


def moving_on(table: AnySituation) -> Iterator[Request]:
    if not table.game.acting(table):
        yield from (Operate(control=c.id) for c in table.game.controls(table) if c.primary)
    yield EndTurn()


def _actions(
    table: AnySituation, actor: AnyCharacter, actions: Iterable[AnyAction], random: Random
) -> Iterator[Request]:
    liked = [
        (action, appeal)
        for action in actions
        if action.listed(table, actor) and (appeal := action.appeal(table, actor))
    ]
    weighed = [pair for pair in liked if not unavailable(table, actor, pair[0])]
    stays = any(_spent_in_range(table, actor, action) for action, _ in liked)
    can_attack = any(action.attack for action, _ in weighed)
    if not (stays or can_attack) and (not weighed or random.random() < 0.7):
        yield from _advance(table, actor)
    # A weighted shuffle: each action's place is drawn from an exponential race.
    for action, _ in sorted(weighed, key=lambda pair: random.expovariate(pair[1])):
        entries = _filled(table, actor, action.form(table, actor))
        yield Take(character=actor.id, action=action.id, entries=entries)
    if not stays:
        yield from _advance(table, actor)


def _spent_in_range(table: AnySituation, actor: AnyCharacter, action: AnyAction) -> bool:
    """Whether an attack lacks only its cost, as an archer's does once the arrow has flown."""
    if not action.attack or action.offered_when or action.unmet(table, actor):
        return False
    return bool(action.unaffordable(table, actor, Timing.TURN)) and any(
        isinstance(field, Target) and field.available for field in action.form(table, actor)
    )


def _advance(table: AnySituation, actor: AnyCharacter) -> Iterator[Request]:
    action = table.actions[table.game.move_action(table, actor)]
    if unavailable(table, actor, action) or not (foes := table.foes(actor)):
        return
    path = next(field for field in action.form(table, actor) if isinstance(field, Path))
    board = table.board
    doors = {key: door for key, door in board.doors.items() if door.locked or door.secret}
    unlocked = Footing(replace(board, doors=doors), actor, table.game.terrains(table))
    others = table.others(actor)
    wanted = foes[: 1 if board.adjacent(actor, foes[0]) else FOES_TRIED]
    way = next(filter(None, (paths.approach(unlocked, each, others) for each in wanted)), [])
    steps = board.up_to_a_wall(actor, way)
    if way and not steps:
        shut = (key for key, door in board.doors.items() if not door.open)
        yield from (UseDoor(character=actor.id, door=key, open=True) for key in shut)
    if path.reach is not None:
        steps = table.footing(actor).shorten(steps, path.reach)
    for end in range(len(steps), 0, -1):
        yield Drag(character=actor.id, path=tuple(steps[:end]))


def _filled(table: AnySituation, actor: AnyCharacter | None, inputs: Sequence[AnyInput]) -> Entries:
    """Entries for the inputs that have no default, and for targets, which it must know of."""
    entries = {}
    for field in inputs:
        if isinstance(field, Target):
            entries[field.name] = field.prefilled
        elif isinstance(field, Text) and not field.optional and not field.default:
            entries[field.name] = ["Something bold"]
        elif isinstance(field, Spot) and not field.optional and not field.default and actor:
            entries[field.name] = [write_points(foe.at for foe in table.foes(actor)[:1])]
    return entries
