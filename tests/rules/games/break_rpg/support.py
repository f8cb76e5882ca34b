"""A fight with plain numbers: Attack Bonus 0, Defense Rating 10, every Aptitude 8, 3 Hearts."""

from msgspec.structs import replace

from rules.engine.actions import unavailable
from rules.engine.commands import EndTurn
from rules.games.break_rpg import GAME
from rules.games.break_rpg.kinds import WEAPON
from rules.games.break_rpg.sheet import Carried, Sheet
from tests.rules.harness import Table

FOES = ("orc", "imp")


def wielded(name, carried=Carried.MAIN_HAND):
    return replace(GAME.content.get(WEAPON, name).copy(), carried=carried)


def known(*names):
    return [GAME.content.get(GAME.entry_kinds["ability"], name).copy() for name in names]


def sheet(**fields):
    return Sheet(**{"weapons": [wielded("Sword")], **fields})


class Arena(Table):
    """Turns go in the order that the characters are named. Orc and Imp are the foes."""

    def __init__(self, **places):
        super().__init__(GAME)
        for name, at in places.items():
            self.add(name.title(), sheet(), at, foe=name in FOES)
        self.start_fight(dice=[face for n in range(len(places)) for face in (20 - n, 10)])

    def end_turn(self, dice=()):
        self.do(EndTurn(), dice=dice)

    def turn_of(self, name):
        """Go on to their next turn."""
        self.end_turn()
        while self.active != name:
            self.end_turn()

    @property
    def active(self):
        return self.state.fight.active

    def hearts(self, name):
        return self[name].sheet.hearts

    @property
    def lying(self):
        return [item.name for pile in self.state.scene.piles for item in pile.items]

    def why_not(self, name, action):
        return unavailable(self.situation, self[name], self.situation.actions[action])

    def blank(self, to, name):
        return next(field for field in self.question(to).inputs if field.name == name)

    @property
    def last_roll(self):
        return next(event for event in reversed(self.events) if event.rolls).rolls[0].roll
