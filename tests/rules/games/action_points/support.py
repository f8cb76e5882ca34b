"""Short ways to set up an Action Points table. A square is 1.5 m."""

import copy
from itertools import accumulate

from msgspec.structs import replace

from rules.engine.actions import declare, timing_for, unavailable
from rules.engine.commands import EndTurn
from rules.engine.scale import Scale
from rules.games.action_points import GAME
from rules.games.action_points.sheet import Launch, Missile, Sheet, Skills, Weapon, WeaponSkill
from tests.rules.harness import Table, entries

SWORD = Weapon("Sword", WeaponSkill.BLADES, damage=30)
SHIELD = Weapon("Shield", WeaponSkill.SHIELDS, damage=30, parry=12)
BOW = Missile("Bow", Launch.SHORT_BOW, damage=30)
CROSSBOW = Missile("Crossbow", Launch.CROSSBOW, damage=36)
JAVELIN = Missile("Javelin", Launch.THROWN, damage=30, shots=3)


def rolls(*totals):
    """The faces of one 3d20 for each total."""
    return [(total + die) // 3 for total in totals for die in range(3)]


def sheet(*arms, **fields):
    """Keywords that are skills go to the skills, and the rest to the sheet. Hands fill in order."""
    taken = accumulate(arm.hands for arm in arms)
    arms = [replace(arm, held=hands <= 2) for arm, hands in zip(arms, taken, strict=True)]
    skills = {name: fields.pop(name) for name in Skills.__struct_fields__ if name in fields}
    made = Sheet(
        health=100,
        max_health=100,
        skills=Skills(**skills),
        weapons=[arm for arm in arms if isinstance(arm, Weapon)],
        missiles=[arm for arm in arms if isinstance(arm, Missile)],
    )
    return copy.deepcopy(replace(made, **fields))


class Field(Table):
    def __init__(self, metres=1.5):
        super().__init__(GAME)
        self.state.scene.columns, self.state.scene.scale = 200, Scale(metres, "m")

    def fight(self, **ap):
        """Turns go in the order that they were added. Anyone not named has no AP."""
        self.start_fight(rolls(*[30] * len(self.state.characters)))
        for character in self.state.characters.values():
            character.sheet.ap = ap.get(character.id, 0)
        return self

    def end_turn(self):
        self.do(EndTurn())

    def forecast(self, character, action, /, **values):
        table, actor, chosen = self.situation, self[character], self.situation.actions[action]
        act = declare(table, actor, chosen, entries(values), timing_for(table, actor, chosen))
        facts = chosen.forecast(table, act)
        return {self.state.say(fact.label, to_gm=True): fact.value for fact in facts}

    def why_not(self, character, action):
        return unavailable(self.situation, self[character], self.situation.actions[action])

    @property
    def last_roll(self):
        return [told.roll for event in self.events for told in event.rolls][-1]

    @property
    def turn(self):
        return self.state.fight.active


def duel(ann=None, orc=None, *, apart=1, ap=12, orc_ap=0, metres=1.5):
    """It is Ann's turn, and the orc is to her east."""
    field = Field(metres)
    field.add("Ann", ann or sheet(SWORD), (2, 5))
    field.add("Orc", orc or sheet(SWORD), (2 + apart, 5), foe=True)
    return field.fight(ann=ap, orc=orc_ap)


def alone(ann=None):
    field = Field()
    field.add("Ann", ann or sheet(), (2, 5))
    return field
