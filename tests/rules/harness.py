"""A table for rule tests: put characters on it, script the dice, act, answer, and look."""

from collections import deque

from rules.engine.actions import declare, timing_for
from rules.engine.changes import plain
from rules.engine.commands import Operate, StartFight, Take
from rules.engine.effects.checking import checked
from rules.engine.grids import Point
from rules.engine.inputs import write_points
from rules.engine.rows import numbered
from rules.engine.runner import Answer, forecast
from rules.engine.sandbox import Sandbox
from rules.engine.state import Character, CustomAction, Side


class Script:
    """Faces queued by the test. A die that nobody scripted fails it."""

    def __init__(self):
        self.faces = deque()

    def die(self, sides):
        assert self.faces, f"an unscripted d{sides} was rolled"
        assert 1 <= self.faces[0] <= sides, f"{self.faces[0]} is not a face of a d{sides}"
        return self.faces.popleft()


def entries(values):
    """Python values as a form would send them. A tuple is a point."""

    def entry(value):
        if isinstance(value, bool):
            return ["on" if value else "off"]
        if isinstance(value, tuple):
            return [write_points([Point(*value)])]
        if isinstance(value, list) and value and isinstance(value[0], tuple):
            return [write_points(Point(*point) for point in value)]
        return [str(each) for each in value] if isinstance(value, list) else [str(value)]

    return {name: entry(value) for name, value in values.items()}


def wording(question):
    """All that a prompt says, folded away or not."""
    hints = (option.hint for option in question.options)
    return " ".join(filter(None, (question.text, question.note, *question.details, *hints)))


class Table(Sandbox):
    """Ids are names in lower case. Every step makes a new state, so look characters up afresh."""

    def __init__(self, game):
        super().__init__(game, Script())

    def __getitem__(self, character_id):
        return self.state.characters[character_id]

    def add(self, name, sheet, at, *, foe=False, **fields):
        side = fields.pop("side", Side.FOE if foe else Side.PARTY)
        self.state.characters[name.lower()] = Character(
            id=name.lower(),
            name=name,
            side=side,
            sheet=numbered(sheet),
            at=Point(*at),
            **fields,
        )
        return self[name.lower()]

    def invent(self, name, script, *, base="blank", owner=None, **changes):
        """A custom action, whose id is its name in lower case."""
        changes |= {"name": name, "script": plain(checked(self.game, script))}
        custom = CustomAction(id=name.lower(), base=base, changes=changes, for_everyone=not owner)
        self.state.custom_actions.append(custom)
        if owner:
            self[owner].own_actions.append(custom.id)

    def do(self, request, *, dice=(), **options):
        """Exactly these dice must be rolled, in this order."""
        self.chance.faces = deque(dice)
        super().do(request, **options)
        assert not self.chance.faces, f"scripted dice left over: {list(self.chance.faces)}"

    def start_fight(self, dice=()):
        """Every foe is named, so that the unseen take part too."""
        foes = tuple(each.id for each in self.situation.present if each.is_foe)
        self.do(StartFight(foes=foes), dice=dice, attended=False)

    def take(self, character, action, /, dice=(), **values):
        self.do(Take(character=character, action=action, entries=entries(values)), dice=dice)

    def operate(self, control, /, dice=(), **values):
        self.do(Operate(control=control, entries=entries(values)), dice=dice)

    def question(self, to):
        """The open question to a character, or with None to the GM."""
        return self._prompt(to).question

    def wording(self, to):
        return wording(self.question(to))

    def answer(self, to, choice=None, /, dice=(), always=False, **values):
        prompt = self._prompt(to).id
        self.do(
            Answer(prompt=prompt, choice=choice, entries=entries(values), always=always), dice=dice
        )

    def odds(self, character, action, /, **values):
        """The forecast for an action, by label."""
        table, actor = self.situation, self[character]
        chosen = table.actions[action]
        act = declare(table, actor, chosen, entries(values), timing_for(table, actor, chosen))
        return {fact.label: fact.value for fact in chosen.full_forecast(table, act)}

    def foresee(self, to, /, **values):
        """The forecast for an answer, by label."""
        answer = Answer(prompt=self._prompt(to).id, entries=entries(values))
        facts = forecast(self.game, self.state, self.pauses, answer)
        return {fact.label: fact.value for fact in facts}

    def _prompt(self, to):
        found = [prompt for prompt in self.prompts if prompt.question.to == to]
        assert found, f"{to or 'the GM'} is not being asked; open: {self.prompts}"
        return found[0]

    @property
    def asked(self):
        return [prompt.question.to for prompt in self.prompts]

    @property
    def log(self):
        return "\n".join(event.text for event in self.events)

    @property
    def public_log(self):
        return "\n".join(event.text for event in self.events if not event.secret)
