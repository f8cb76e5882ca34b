from rules.engine import conditions
from rules.engine.actions import unavailable
from rules.engine.rows import numbered
from rules.engine.runner import Answer
from rules.engine.sandbox import Sandbox
from rules.games.troika import GAME
from rules.games.troika.sheet import Adventurer, StatLine
from rules.games.troika.weapons import Kind, Melee
from tests.rules.games.troika import stock
from tests.rules.games.troika.stock import item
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

    def use(self, character, ability, /, **values):
        """Take one of their own specials, by its name."""
        actions = self.situation.actions_of(numbered(self[character]))
        self.take(character, next(each.id for each in actions if each.name == ability), **values)


class Dice:
    """Any faces in `first`, and then random ones."""

    def __init__(self, random):
        self.random, self.first = random, []

    def die(self, sides):
        return self.first.pop(0) if self.first else self.random.randint(1, sides)


class Seeded(Troika):
    """Its dice roll by themselves, and each question gets its first answer."""

    def __init__(self, random):
        super().__init__(GAME)
        self.chance = Dice(random)

    def do(self, request, dice=(), **options):
        self.chance.first += dice
        numbered(list(self.state.characters.values()))
        Sandbox.do(self, request, **options)
        while self.prompts:
            choice = self.prompts[0].question.options[0].value
            Sandbox.do(self, Answer(prompt=self.prompts[0].id, choice=choice))


def use_every_ability(table, character):
    """Take each special that is in their tray, and see that the log tells of it."""
    if table[character].sheet.items:
        table[character].sheet.items[0].fired = 1
    for ability, _ in list(GAME.abilities(table[character])):
        if ability.does_something and not ability.is_triggered:
            if len(table.situation.present) == 1:
                table.add("Orc", orc(stamina=99), (6, 5), foe=True)
            told = len(table.events)
            table.use(character, ability.name, **({"area": (5, 5)} if ability.attack else {}))
            assert len(table.events) > told
