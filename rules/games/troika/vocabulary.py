"""What Troika! supplies to the language of effects."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from rules.engine.actions import Timing
from rules.engine.caching import cached_property
from rules.engine.cover import sheltered
from rules.engine.display import Fact
from rules.engine.effects.context import Result
from rules.engine.effects.language import At, GameTest, Verdict
from rules.engine.effects.vocabulary import Requirement
from rules.engine.events import sum_of
from rules.engine.labels import Labelled, terms
from rules.engine.prompts import Steps
from rules.engine.statuses import Rolls
from rules.games.troika import harm, inventory, script_rolls, status, turns
from rules.games.troika.conditions import OwnRolls, Status
from rules.games.troika.inventory import Weapon
from rules.games.troika.kinds import SKILL
from rules.games.troika.script_rolls import LUCK, Degree, TroikaContext
from rules.games.troika.sheet import Trait, has_trait
from rules.games.troika.sight import sees
from rules.games.troika.skills import key_of
from rules.games.troika.specials import SPECIALS
from rules.games.troika.types import Act, Character, Play, Situation, Vocabulary
from rules.games.troika.weapons import DAMAGE_ROWS, MAGIC_ROWS

STAMINA = "stamina"
ROWS = {
    str(key): Weapon(key.replace("_", " ").title(), row)
    for key, row in (DAMAGE_ROWS | MAGIC_ROWS).items()
}
HARMS = {STAMINA: "Stamina, whatever the armour", LUCK: "Luck"} | {
    key: f"A Damage Roll as {weapon.name}" for key, weapon in ROWS.items()
}


class Effort(Labelled):
    TURN = "turn", "A token"


def _is(label: str, refusal: str, met: Callable[[Situation, Character], object]) -> Requirement:
    return Requirement(label, refusal, lambda table, actor, subject: met(table, subject))


def _unswayable(who: Character) -> bool:
    return who.has(Status.RESOLUTE) or has_trait(who.sheet, Trait.MINDLESS)


class TroikaVocabulary(Vocabulary):
    efforts = tuple(Effort)
    harms = terms(HARMS)
    results = (*Verdict, *Degree)
    falls_back = {
        Degree.MIGHTY: Verdict.SUCCESS,
        Degree.TIE: Verdict.FAILURE,
        Degree.FUMBLE: Verdict.FAILURE,
    }
    rolls = (*Rolls, *OwnRolls)
    context_type = TroikaContext
    requirements = {
        "alive": _is("Is alive", "Dead", lambda _, who: not status.dead(who)),
        "fighting": _is(
            "Is in a fight", "Not fighting", lambda t, who: t.state.is_fighting(who.id)
        ),
        "off_guard": _is("Is unaware or helpless", "On guard", status.off_guard),
        "down": _is("Is out of action", "Still up", lambda _, who: status.down(who)),
        "swayable": _is("Has a mind to sway", "immune", lambda _, who: not _unswayable(who)),
        "flammable": _is(
            "Can burn", "immune", lambda _, who: not has_trait(who.sheet, Trait.FIREPROOF)
        ),
        "poisonable": _is(
            "Can be poisoned", "immune", lambda _, who: not has_trait(who.sheet, Trait.IRON_GUT)
        ),
        "drained": _is(
            "Has fired a plasmic weapon",
            "Nothing to charge",
            lambda _, c: any(i.fired for i in c.sheet.items),
        ),
        "exposed": Requirement(
            "Is another, and out of cover",
            "Safe",
            lambda t, a, b: not (a is b or b.has(Status.COVER) or sheltered(t.board, b, a)),
        ),
        "in_sight": Requirement(
            "Is in sight", "Out of sight", lambda t, a, b: t.board.in_sight(a, b) and sees(t, a, b)
        ),
        "looking": Requirement(
            "Could see a light here",
            "Not looking",
            lambda t, a, b: t.board.in_sight(a, b) and not b.has(Status.BLINDED),
        ),
        "friend": Requirement("Is a friend", "No friend", lambda _, a, b: a.allied_with(b)),
        "hand_free": _is(
            "Has a hand free", "No hand free", lambda _, who: inventory.free_hands(who.sheet) > 0
        ),
    }
    specials = SPECIALS
    numbers = {
        "armour": harm.armour,
        "load": lambda _, who: inventory.load(who.sheet),
        "nearby": lambda table, _: int(table.house.nearby / table.board.scale.per_square),
    }

    @cached_property
    def tests(self) -> Sequence[Labelled]:  # type: ignore[override]
        skills = {str(key_of(each.name)): each.name for each in self.game.content.every(SKILL)}
        return terms(script_rolls.TESTS | skills)

    def pool_labels(self) -> dict[str, str]:
        return {STAMINA: "Stamina", LUCK: "Luck"}

    def candidates(self, table: Situation, actor: Character, at: At) -> list[Character]:
        everyone = super().candidates(table, actor, at)
        return [c for c in everyone if sees(table, actor, c) or table.board.adjacent(actor, c)]

    def cannot_take(
        self, table: Situation, actor: Character, effort: str, timing: Timing
    ) -> str | None:
        return turns.cannot_pay(table, actor, timing)

    def take(self, play: Play, act: Act, effort: str) -> None:
        turns.pay(play, act)

    def roll_test(
        self, context: Any, test: GameTest, who: Character, rival: Character | None, purpose: str
    ) -> Steps[Result]:
        return script_rolls.roll(context, test, who, rival, purpose)

    def forecast_test(
        self, table: Situation, act: Act, test: GameTest, rival: Character | None
    ) -> Iterable[Fact]:
        return script_rolls.forecast(table, act, test, rival)

    def harm(self, context: Any, victim: Character, amount: int, kind: str) -> Steps[None]:
        play, actor, blow = context.play, context.actor, context.blow
        if kind == LUCK:
            yield from super().harm(context, victim, amount, kind)
        elif kind == STAMINA:
            yield from harm.hurt(play, victim, amount, "", *context.shown())
        else:
            amount += sum_of(harm.damage_modifiers(play, actor, victim, blow))
            yield from harm.wound(play, actor, victim, [ROWS[kind]], amount, blow, *context.shown())

    def heal(self, context: Any, patient: Character, amount: int, pool: str) -> Steps[None]:
        if pool == STAMINA:
            harm.heal(context.play, patient, amount, *context.shown())
        else:
            yield from super().heal(context, patient, amount, pool)
