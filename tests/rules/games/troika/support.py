from rules.engine import conditions
from rules.engine.actions import unavailable
from rules.engine.rows import numbered
from rules.games.troika import stock
from rules.games.troika.inventory import item
from rules.games.troika.sheet import Adventurer, StatLine
from rules.games.troika.weapons import Kind, Melee
from tests.rules.harness import Table


def hero(**fields):
    """With no Luck unless the test gives some, so that none is offered."""
    usual = {
        "skill": 5,
        "stamina": 20,
        "max_stamina": 20,
        "luck": 0,
        "skills": stock.skills({"Sword Fighting": 2}),
        "items": [item(Kind.SWORD, ready=True)],
    }
    return Adventurer(**usual | fields)


def orc(**fields):
    usual = {"skill": 7, "stamina": 30, "max_stamina": 30, "initiative": 3, "melee": Melee.AXE}
    return StatLine(**usual | fields)


class Troika(Table):
    def do(self, request, **options):
        """Rows that a test has put in by hand get ids first."""
        numbered(list(self.state.characters.values()))
        super().do(request, **options)

    def row(self, character, rows, name):
        """The id of the row of that name in one of the sheet's lists."""
        sheet = numbered(self[character].sheet)
        return next(row.id for row in getattr(sheet, rows) if row.name == name)

    @property
    def stack(self):
        return self.state.local.stack

    @property
    def acting(self):
        return [character.id for character in self.game.acting(self.situation)]

    def face_for(self, token):
        return self.stack.bag.index(token) + 1

    def draw(self, token, dice=()):
        self.operate("draw", dice=[self.face_for(token), *dice])

    def turn(self, token):
        """Start a fight if there is none, and draw this token."""
        if not self.situation.in_fight:
            self.start_fight()
        self.draw(token)

    def stamina(self, *ids):
        found = tuple(self[each].sheet.stamina for each in ids)
        return found if len(ids) > 1 else found[0]

    def mark(self, character, key, **fields):
        conditions.add(self.situation, self[character], key, **fields)

    def reason(self, character, action):
        return unavailable(self.situation, self[character], self.situation.actions[action])

    def forecast(self, character, action, /, **values):
        numbered(self[character])
        return self.odds(character, action, **values)
