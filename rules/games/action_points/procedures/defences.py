"""Offering an attack's target its interrupts: a defence, and first Notice for the unseen."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from rules.engine import bosses, conditions, reactions
from rules.engine.board import Area
from rules.engine.events import Modifier
from rules.engine.moments import Moment
from rules.engine.prompts import Steps
from rules.engine.statuses import Rolls
from rules.games.action_points import awareness
from rules.games.action_points.arithmetic import chance_to_avoid
from rules.games.action_points.bounds import modifier
from rules.games.action_points.procedures.base import EncumbranceFraction, Priced
from rules.games.action_points.procedures.stealth import Notice
from rules.games.action_points.rolls import SkillRoll, itemised, skill_roll
from rules.games.action_points.sheet import Sheet
from rules.games.action_points.status import Status
from rules.games.action_points.topics import Topic
from rules.games.action_points.types import Act, Character, Play, Situation

TYPICAL_ATTACKS = [12, 24, 36]
"""Attack modifiers to quote a defence's chance against, where the real one is a secret."""


@dataclass
class Incoming(Moment[Sheet]):
    """An attack that is on its way to one character, and not yet rolled."""

    target: Character
    weapon: str
    weapon_damage: int
    bonus: int
    """All that will be added to the attack's dice."""
    least: int | None = None
    """The total that it must reach however poor the defence."""
    missile: bool = False
    burst: Area | None = None
    defence: int | None = None
    """The total that a defence has set against it."""

    @property
    def area(self) -> Area | None:
        return self.burst

    def describe(self) -> str:
        return f"{self.actor} attacks {self.target} ({self.weapon})"


def footing(table: Situation, character: Character) -> Modifier:
    return Modifier(
        Status.PRONE.label, table.house.combat.prone_melee * character.has(Status.PRONE)
    )


class Defence(Priced, frozen=True, kw_only=True):
    fight_only: ClassVar[bool] = True

    group: str = "Interrupt"
    prompted: str = "Offered when you are attacked"
    provokes: bool = False
    encumbrance: EncumbranceFraction
    stamina_dc: Annotated[int, modifier("Stamina DC")]

    def fits(self, table: Situation, actor: Character, moment: Moment[Sheet]) -> bool:
        return isinstance(moment, Incoming)

    def quote(self, table: Situation, incoming: Incoming) -> tuple[SkillRoll, int, str]:
        """The roll before anything is chosen, a further bonus to count on, and a caution."""
        raise NotImplementedError

    def skill_roll(
        self, table: Situation, incoming: Incoming, skill: str, *extra: Modifier
    ) -> SkillRoll:
        how: dict[str, Any] = {"fraction": self.encumbrance, "against": incoming.actor}
        return skill_roll(table, incoming.target, skill, *extra, kind=Rolls.DEFENCE, **how)

    def chances(self, table: Situation, incoming: Incoming) -> list[str]:
        """To avoid the attack or, where its bonus is a secret, each of the typical ones."""
        known, further, _ = self.quote(table, incoming)
        is_known = table.can_read(incoming.target, incoming.actor)
        return [
            f"{float(chance_to_avoid(known.bonus + further, attack, incoming.least)):.0%}"
            for attack in ([incoming.bonus] if is_known else TYPICAL_ATTACKS)
        ]

    def odds(self, table: Situation, incoming: Incoming) -> str:
        best, *worse = self.chances(table, incoming)
        return f"{worse[-1][:-1]}–{best} to avoid" if worse else f"{best} to avoid"

    def preview(self, table: Situation, incoming: Incoming) -> str:
        known, _, caution = self.quote(table, incoming)
        items = ", ".join(f"{fact.label} {fact.value}" for fact in itemised(known.modifiers))
        what = "it"
        if not table.can_read(incoming.target, incoming.actor):
            what = f"an attack at {' / '.join(f'{each:+}' for each in TYPICAL_ATTACKS)}"
        head = f"{self.name} at {known.bonus:+}" + (f" ({items})" if items else "")
        return f"{head}: {' / '.join(self.chances(table, incoming))} to avoid {what}{caution}."

    @staticmethod
    def incoming(act: Act) -> Incoming:
        if not isinstance(act.moment, Incoming):
            raise TypeError("A defence is only ever taken in reply to an attack.")
        return act.moment


def defend(play: Play, incoming: Incoming) -> Steps[int | None]:
    """Offer the target its interrupts, and return the total of the defence, if there is one."""
    if (boss := bosses.body_of(play, incoming.target)) is not incoming.target:
        incoming.defence = yield from defend(play, replace(incoming, target=boss))
        return incoming.defence
    target, attacker, actions = incoming.target, incoming.actor, play.actions_of(incoming.target)
    defences = [a for a in actions if isinstance(a, Defence) and a.fits(play, target, incoming)]
    least = max(min(defence.cost for defence in defences), target.sheet.ask_from)
    if awareness.penalty(target, attacker) is None:
        spare = target.sheet.ap - least  # Noticing is no use if it leaves nothing to defend with.
        notice = yield from reactions.offer(
            play,
            target,
            [action for action in actions if isinstance(action, Notice) and action.cost <= spare],
            incoming,
            text=f"Someone unnoticed attacks {target}. Notice them, to be able to defend?",
            note=f"{target.sheet.ap} AP in hand.",
            topic=Topic.UNSEEN_ATTACKER,
        )
        if notice:
            yield from reactions.cut_in(play, notice)
    if awareness.penalty(target, attacker) is None or target.sheet.ap < least:
        return None
    defence = yield from reactions.offer(
        play,
        target,
        defences,
        incoming,
        text=f"{incoming.describe()}. Defend, with {target.sheet.ap} AP?",
        details=tuple(each.preview(play, incoming) for each in defences),
        odds={each.id: each.odds(play, incoming) for each in defences},
        topic=Topic.MISSILE_DEFENCE if incoming.missile else Topic.DEFENCE,
        decline="Take it",
    )
    if defence:
        awareness.face(target, attacker)
        yield from reactions.perform(play, defence)
        if not conditions.can_act(play, attacker):
            incoming.cancel("they cannot act")
    return incoming.defence
