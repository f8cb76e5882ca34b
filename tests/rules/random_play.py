"""Random commands for any game. Most are legal; the engine must refuse the others cleanly."""

from enum import Enum

from rules.engine import bots
from rules.engine import commands as c
from rules.engine.actions import unavailable
from rules.engine.grids import Point
from rules.engine.inputs import Choice, Flag, Number, Spot, Targets, write_points
from rules.engine.runner import Answer
from rules.engine.state import Side
from rules.games import GAMES

RULE_SETS = [
    (key, place)
    for key, game in GAMES.items()
    for place, sample in enumerate(game.samples)
    if place == 0 or sample.pack
]
"""Each game's sample fight, and any other sample that brings rules of its own."""


def nearby(table, actor, random):
    origin = actor.at if actor else Point(5, 5)
    return table.board.clamp(origin.shifted(random.randint(-2, 2), random.randint(-2, 2)))


def fill(table, actor, inputs, random):
    entries = {}
    for field in inputs:
        if field.prefilled not in ([], [""]) and random.random() < 0.5:
            continue
        match field:
            case Targets():
                entries[field.name] = random.sample(field.available, min(2, len(field.available)))
            case Choice():
                entries[field.name] = [random.choice(field.available or [""])]
            case Number():
                entries[field.name] = [
                    str(random.randint(max(field.low, -12), max(field.low, min(field.high, 20))))
                ]
            case Flag():
                entries[field.name] = [random.choice(["on", "off"])]
            case Spot():
                entries[field.name] = [write_points([nearby(table, actor, random)])]
            case _:
                entries[field.name] = [random.choice(["a feint", "3", "{odd} <b>text</b>"])]
    return entries


def answer(table, prompts, random):
    prompt = random.choice(prompts)
    question = prompt.question
    return Answer(
        prompt=prompt.id,
        choice=random.choice([o.value for o in question.options if not o.unavailable]),
        entries=fill(table, table.find(question.to), question.inputs, random),
        always=random.random() < 0.1,
    )


def action(table, random):
    acting = table.game.acting(table) if table.in_fight else []
    overrule = random.random() < 0.1
    actor = random.choice(acting if acting and random.random() < 0.85 else table.present)
    offered = [
        each
        for each in table.actions.values()
        if each.listed(table, actor) and not unavailable(table, actor, each, overruled=overrule)
    ]
    if not offered:
        return control(table, random)
    chosen = random.choice(offered)
    entries = fill(table, actor, chosen.inputs(table, actor), random)
    return c.Take(character=actor.id, action=chosen.id, entries=entries, overrule=overrule)


def control(table, random):
    if not (controls := table.game.controls(table)):
        return c.EndTurn()
    chosen = random.choice(controls)
    return c.Operate(control=chosen.id, entries=fill(table, None, chosen.inputs, random))


def edit(table, character, random):
    """Walk down to any titled field, of a sheet or of the table, and change it."""
    slot = table.game.slot(character or table.state, "")
    where = {"character": character and character.id}
    while slot.children or slot.is_rows:
        if slot.is_rows and (not slot.children or random.random() < 0.3):
            where["path"] = slot.path
            stock = random.choice([*table.game.stock.get(slot.path, ()), ""])
            row, other = random.choices([each.key for each in slot.children] or ["none"], k=2)
            return random.choice(
                [
                    c.AddRow(stock=stock, **where),
                    c.RemoveRow(row=row, **where),
                    c.MoveRow(row=row, to=other, **where),
                ]
            )
        slot = random.choice(slot.children)
    if isinstance(slot.value, Enum):
        value = random.choice(list(type(slot.value))).value
    elif isinstance(slot.value, bool):
        value = random.choice(["on", "off"])
    else:
        value = random.choice([-3, 0, 1, 2, 5, 12, 99, "", "word"])
    return c.SetValue(path=slot.path, value=str(value), **where)


def meddling(table, random):
    """Something that the GM does by hand."""
    game = table.game
    creation = fill(table, None, game.creation_inputs(table), random)
    anytime = [
        c.AddCreatures(creature=random.choice(game.bestiary).name, hidden=random.random() < 0.3),
        c.AddCreatures(creature=random.choice(game.bestiary).name, side=Side.NPC),
        c.CreateCharacter(name="Newcomer", entries=creation),
        c.EndFight() if table.in_fight and random.random() < 0.4 else c.StartFight(),
        edit(table, None, random),
    ]
    if not table.present:
        return random.choice(anytime)
    one = random.choice(table.present)
    check = random.choice(game.checks(table, one)).id
    other, skill = random.choice(table.present), random.choice(list(game.asking.skills(table)))
    pool = random.choice(game.pools(table, one)).path
    condition = random.choice([*(each.label for each in game.conditions_by_hand), "Soaked"])
    return random.choice(
        [
            *anytime,
            edit(table, one, random),
            edit(table, one, random),
            c.Remove(characters=(one.id,)),
            c.SetSide(characters=(one.id,), side=random.choice(list(Side))),
            c.Hide(characters=(one.id,), hidden=not one.hidden),
            c.Place(character=one.id, at=nearby(table, random.choice(table.present), random)),
            c.Drag(character=one.id, path=(nearby(table, one, random),)),
            c.Adjust(characters=(one.id,), pool=pool, change=random.randint(-30, 10)),
            c.Mark(characters=(one.id,), name=condition, rounds=random.randint(0, 2)),
            c.Unmark(
                character=one.id, condition=random.choice([*(m.id for m in one.conditions), ""])
            ),
            c.RollCheck(character=one.id, check=check, secret=random.random() < 0.3),
            c.AskRoll(character=one.id, check=check),
            c.RollFor(characters=(one.id, other.id), check=skill, blind=random.random() < 0.5),
            c.Oppose(character=one.id, check=skill, rival=other.id, rival_check=skill),
            c.Improvise(character=one.id, words="swing from the rafters"),
            c.CallNow(character=one.id),
            c.StandDown(character=one.id),
            c.Listen(character=one.id),
            c.AskAgain(character=one.id, topic=random.choice([*one.standing, ""])),
            c.JoinFight(character=one.id),
            c.LeaveFight(character=one.id),
        ]
    )


def any_request(table, prompts, random):
    luck = random.random()
    if luck < 0.2 or not table.present:
        return meddling(table, random)
    if prompts and (luck < 0.9 or not table.in_fight):
        return answer(table, prompts, random)
    if luck < 0.4 and table.in_fight:
        return next(bots.ideas(table, prompts, random))
    if luck < 0.5:
        return c.EndTurn() if table.in_fight and luck < 0.46 else control(table, random)
    return action(table, random)
