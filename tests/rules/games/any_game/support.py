from rules.engine.changes import plain
from rules.engine.commands import EditRules, SetRules
from rules.games.any_game import GAME
from rules.games.any_game.state import Sheet
from tests.rules.harness import Table

D20, POOLS = (sample.pack for sample in GAME.samples)


class Taught(Table):
    """A table of the blank game, or of one of the packs."""

    def __init__(self, pack=None):
        super().__init__(GAME)
        self.pack = pack
        if pack:
            self.do(SetRules(pack=pack.name, definition=plain(pack.definition)))
            self.state.custom_actions += pack.actions

    @property
    def rules(self):
        return self.state.house.definition

    def enter(self, name, at, creature=None, *, foe=False, **numbers):
        sheet = Sheet()
        if creature:
            sheet = next(each for each in self.pack.entries if each.name == creature).copy()
        sheet.numbers |= numbers
        return self.add(name, sheet, at, foe=foe)

    def set(self, path, value):
        self.do(EditRules(verb="set_value", path=path, value=str(value)))

    def new(self, path, name="", **fields):
        """Add a row, and fill it in."""
        self.do(EditRules(verb="add_row", path=path, value=name))
        for field, value in fields.items():
            self.set(f"{path}.{self.last_of(path)}.{field}", value)

    def last_of(self, path):
        return GAME.slot(self.rules, path).children[-1].key

    def remove(self, path, row):
        self.do(EditRules(verb="remove_row", path=path, row=row))

    def value(self, who, name):
        table = self.situation
        return table.game.vocabulary.number(table, self[who], name)

    def action(self, who, name):
        return next(each.id for each in self.situation.actions_of(self[who]) if each.name == name)

    def use(self, who, name, /, **values):
        self.take(who, self.action(who, name), **values)

    def react(self, who, name, dice=()):
        self.answer(who, self.action(who, name), dice=dice)
