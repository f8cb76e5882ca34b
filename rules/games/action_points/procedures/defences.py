"""Offering an attack's target its interrupts: a defence, and first Notice for the unseen."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from rules.engine import reactions
from rules.engine.board import Area
from rules.engine.events import Modifier
from rules.engine.moments import Moment
from rules.engine.prompts import Steps
from rules.games.action_points import awareness, effort
from rules.games.action_points.arithmetic import chance_to_avoid
from rules.games.action_points.bounds import modifier
from rules.games.action_points.procedures.base import EncumbranceFraction, Priced
from rules.games.action_points.procedures.stealth import Notice
from rules.games.action_points.sheet import Sheet
from rules.games.action_points.status import Status
from rules.games.action_points.topics import Topic
from rules.games.action_points.types import Act, Character, Play, Situation

TYPICAL_ATTACKS = (12, 24, 36)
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

    @property
    def attacker_secret(self) -> bool:
        """Whether the attacker's numbers are kept from whoever answers for the target."""
        return self.target.in_party and not self.actor.sheet_known

    def describe(self) -> str:
        return f"{self.actor} attacks {self.target} ({self.weapon})"


def footing(table: Situation, character: Character) -> Modifier:
    return Modifier(
        Status.PRONE.label, table.house.combat.prone_melee if character.has(Status.PRONE) else 0
    )


class Defence(Priced, frozen=True, kw_only=True):
    fight_only: ClassVar[bool] = True

    prompted: str = "Offered when you are attacked"
    provokes: bool = False
    encumbrance: EncumbranceFraction
    stamina_dc: Annotated[int, modifier("Stamina DC")]

    def answers(self, table: Situation, incoming: Incoming) -> bool:
        return True

    def known_modifiers(self, table: Situation, incoming: Incoming) -> list[Modifier]:
        """The modifiers that are known before anything is chosen."""
        raise NotImplementedError

    def assumed(self, table: Situation, incoming: Incoming) -> tuple[int, str]:
        """A further bonus that the quoted chance counts on, and a few words of caution."""
        return 0, ""

    def preview(self, table: Situation, incoming: Incoming) -> str:
        known = [each for each in self.known_modifiers(table, incoming) if each.value]
        items = ", ".join(f"{each.label} {each.value:+}" for each in known)
        bonus, (further, caution) = effort.total(known), self.assumed(table, incoming)
        attacks = TYPICAL_ATTACKS if incoming.attacker_secret else (incoming.bonus,)
        chances = " / ".join(
            f"{float(chance_to_avoid(bonus + further, attack, incoming.least)):.0%}"
            for attack in attacks
        )
        what = (
            f"an attack at {' / '.join(f'{n:+}' for n in attacks)}"
            if incoming.attacker_secret
            else "it"
        )
        head = f"{self.name} at {bonus:+}" + (f" ({items})" if items else "")
        return f"{head}: {chances} to avoid {what}{caution}."

    @staticmethod
    def incoming(act: Act) -> Incoming:
        if not isinstance(act.moment, Incoming):
            raise TypeError("A defence is only ever taken in reply to an attack.")
        return act.moment


def defend(play: Play, incoming: Incoming) -> Steps[int | None]:
    """Offer the target its interrupts, and return the total of the defence, if there is one."""
    target, attacker, actions = incoming.target, incoming.actor, play.actions_of(incoming.target)
    defences = [a for a in actions if isinstance(a, Defence) and a.answers(play, incoming)]
    least = max(min(defence.cost for defence in defences), target.sheet.ask_from)
    if awareness.penalty(target, attacker) is None:
        spare = target.sheet.ap - least  # Noticing is no use if it leaves nothing to defend with.
        notice = yield from reactions.offer(
            play,
            target,
            [action for action in actions if isinstance(action, Notice) and action.cost <= spare],
            incoming,
            text=f"{target} is attacked by someone unnoticed, and must Notice them to defend. "
            f"{target.sheet.ap} AP in hand.",
            topic=Topic.UNSEEN_ATTACKER,
        )
        if notice:
            yield from reactions.cut_in(play, notice)
    if awareness.penalty(target, attacker) is None or target.sheet.ap < least:
        return None
    previews = " ".join(defence.preview(play, incoming) for defence in defences)
    defence = yield from reactions.offer(
        play,
        target,
        defences,
        incoming,
        text=f"{incoming.describe()}. {target.sheet.ap} AP in hand. {previews}",
        topic=Topic.MISSILE_DEFENCE if incoming.missile else Topic.DEFENCE,
        decline="Take it",
    )
    if defence:
        awareness.face(target, attacker)
        yield from reactions.perform(play, defence)
    return incoming.defence
