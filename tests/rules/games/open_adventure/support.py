"""A small table. Every attribute is 3, so an unaided Check is one d8, and a Defense is 3."""

from msgspec.structs import replace

from rules.engine.actions import Timing, declare, unavailable
from rules.engine.commands import EndTurn
from rules.engine.state import Condition
from rules.games.open_adventure import GAME
from rules.games.open_adventure.house import Rulings
from rules.games.open_adventure.kinds import ITEM, WEAPON
from rules.games.open_adventure.sheet import Attribute, Attributes, Hero, Sheet, StatBlock, Trio
from tests.rules.harness import Table, entries


def carried(name):
    return (GAME.content.find(WEAPON, name) or GAME.content.get(ITEM, name)).copy()


def ready(name):
    return replace(carried(name), held=True)


def hero(story_points=0, **fields):
    attributes = Attributes(*[3] * len(Attribute))
    stats = Hero(mo_score=0, story_points=story_points, attributes=attributes, points=Trio(9, 9, 9))
    return Sheet(stats=stats, **fields)


def stat_block(reaction=2, **fields):
    stats = StatBlock(
        points=12, maximum=12, reaction=reaction, attributes=Trio(3, 3, 3), defenses=Trio(3, 4, 5)
    )
    return Sheet(stats=stats, **fields)


class Encounter(Table):
    """Ann and Bo stand beside one another and beside the Orc. The GM is asked only on request."""

    def __init__(self):
        super().__init__(GAME)
        self.state.house.rulings = Rulings.ON_REQUEST
        self.add("Ann", hero(), (5, 5))
        self.add("Bo", hero(), (5, 6))
        self.add("Orc", stat_block(), (6, 5), foe=True)

    def fight(self):
        """The order is Ann, Bo, any other hero, and then the foes."""
        self.start_fight(dice=[7, 6, 5, 4][: len(self.situation.party)])

    def turn_of(self, character):
        """End turns until their next one begins."""
        self.do(EndTurn())
        while self.state.fight.active != character:
            self.do(EndTurn())

    def action(self, character, name):
        """The id of an ability, a spell or an action."""
        actions = self.situation.actions_of(self[character])
        return next(each.id for each in actions if each.name == name)

    def use(self, character, name, /, **values):
        self.take(character, self.action(character, name), **values)

    def creature(self, name, at, called=None):
        return self.add(called or name, GAME.creature(name).sheet, at, foe=True)

    def stats(self, character):
        return self[character].sheet.stats

    def mark(self, character, key, **fields):
        self[character].conditions.append(Condition(key=key, **fields))

    def facts(self, character, action, /, **values):
        table = self.situation
        act = declare(
            table,
            self[character],
            table.action_of(self[character], action),
            entries(values),
            Timing.FREE,
        )
        return list(act.action.forecast(table, act))

    def forecast(self, character, action, /, **values):
        return {fact.label: fact.value for fact in self.facts(character, action, **values)}

    def score(self, character, action, /, **values):
        return int(self.forecast(character, action, **values)["Action Score"].split()[0])

    def why_not(self, character, action):
        return unavailable(self.situation, self[character], self.situation.actions[action])

    def prefilled(self, name):
        """What the GM's open ruling suggests."""
        return next(field.default for field in self.question(None).inputs if field.name == name)
