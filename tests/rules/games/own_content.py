"""A table's game with entries that its group has typed in."""

import json

from rules.engine import packs
from rules.engine.commands import CreateCharacter
from rules.engine.content import Content


def enter(table, **entries):
    heading = {"format": packs.FORMAT, "version": 1, "game": table.game.id, "name": "Ours"}
    pack = packs.parse(json.dumps(heading | {"entries": entries}).encode())
    game = table.game
    table.game = game.with_content(
        Content([*game.content, *packs.load(game, [pack], game.content)])
    )
    return table


def create(table, **choices):
    """Returns the new character's id."""
    table.do(CreateCharacter(name="Vi", entries={k: [str(v)] for k, v in choices.items()}))
    return next(each.id for each in table.situation.party if each.name == "Vi")


def ability_id(table, who, name):
    return next(each.id for each in table.situation.actions_of(table[who]) if each.name == name)


def part_of(table, boss):
    return next((c.id for c in table.situation.present if c.part_of and boss in c.part_of), None)
