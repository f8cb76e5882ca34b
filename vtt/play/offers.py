"""What a character can do, for whoever plays them: a few things in the tray, and a list of all."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rules.engine.actions import NOBODY_IN_REACH, NOT_THEIR_TURN, AnyAction, unavailable
from rules.engine.display import Check
from rules.engine.inputs import Path
from rules.engine.likely import OWN, REST
from rules.engine.state import AnyCharacter
from rules.engine.survey import Survey
from vtt.play import forecasts
from vtt.play.view_builder import ViewBuilder

SLOTS = 8
"""The actions and rolls in a tray, unless there are more favourites."""
FEWEST_ROLLS = 2
"""The slots that are kept for rolls outside a fight and off turn."""


@dataclass(frozen=True)
class Offer:
    action: AnyAction
    price: str
    reason: str
    """Why it is unavailable."""
    has_form: bool
    readies: bool
    """Whether it can be taken now, and waits for a trigger."""
    is_gap = False

    @property
    def awaits_turn(self) -> bool:
        return self.reason == NOT_THEIR_TURN

    @property
    def lacks_reach(self) -> bool:
        return self.reason == NOBODY_IN_REACH


@dataclass(frozen=True)
class Gap:
    """The place of an action that has left the tray during this turn."""

    action: AnyAction
    is_gap = True


class Offers:
    def __init__(self, view: ViewBuilder, actor: AnyCharacter, table: Survey) -> None:
        self.view, self.actor, self.table = view, actor, table

    @cached_property
    def off_turn(self) -> bool:
        table, actor = self.table, self.actor
        return table.in_fight and not (table.may_act(actor) or table.state.in_reserve(actor.id))

    @cached_property
    def _actions(self) -> dict[str, AnyAction]:
        return {action.id: action for action in self.table.actions_of(self.actor)}

    def by_group(self) -> dict[str, list[Offer]]:
        groups: dict[str, list[Offer]] = {}
        for offer in self._offers(self._actions.values()):
            groups.setdefault(offer.action.group, []).append(offer)
        return groups

    @cached_property
    def rolls(self) -> list[Check]:
        """The likeliest first."""
        checks = {check.id: check for check in self.table.game.checks(self.table, self.actor)}
        first = [checks.pop(key) for key in self.table.game.likely.rolls if key in checks]
        return [*first, *checks.values()]

    @property
    def allowance(self) -> float | None:
        """How far a drag may take the character now, if the rules say."""
        table, actor = self.table, self.actor
        if not table.may_act(actor):
            return None
        form = table.form_of(table.actions[table.game.move_action(table, actor)], actor)
        return next((field.reach for field in form if isinstance(field, Path)), None)

    def likeliest(self, favourites: Collection[str], slots: int) -> tuple[list[Offer], list[Check]]:
        """What fills the tray. The order is fixed, and what cannot be done gives up its place."""
        starred = self._offers(each for each in self._actions.values() if each.id in favourites)
        offers = [offer for offer in starred if not offer.awaits_turn]
        on_turn = self.table.in_fight and not self.off_turn
        room = slots - len(offers) - (0 if on_turn else FEWEST_ROLLS)
        others = self._offers(each for each in self._ranked() if each.id not in favourites)
        offers += islice(self._apt(others), max(room, 0))
        return offers, [] if on_turn else self.rolls[: max(slots - len(offers), 0)]

    def in_place(self, offers: Sequence[Offer], earlier: Iterable[str]) -> list[Offer | Gap]:
        """Each where it was earlier in the turn, so that a second click hits no other action."""
        left = {offer.action.id: offer for offer in offers}
        known = (key for key in dict.fromkeys(earlier) if key in self._actions)
        slots = [left.pop(key) if key in left else Gap(self._actions[key]) for key in known]
        gaps = [n for n, slot in enumerate(slots) if isinstance(slot, Gap)]
        for offer in left.values():
            if gaps and len(slots) >= SLOTS:
                slots[gaps.pop()] = offer
            else:
                slots.append(offer)
        return slots

    def _ranked(self) -> Iterator[AnyAction]:
        actions, likely = self._actions.values(), self.table.game.likely
        if self.off_turn:
            return (each for each in actions if each.anytime or each.offered_when)
        if self.table.in_fight:
            return self._in_order(likely.in_a_fight)
        return (each for each in self._in_order(likely.outside_a_fight) if not each.attack)

    def _in_order(self, order: Sequence[str]) -> Iterator[AnyAction]:
        places: dict[str, list[AnyAction]] = {}
        for key, action in self._actions.items():
            unnamed = REST if key in self.table.game.originals else OWN
            places.setdefault(key if key in order else unnamed, []).append(action)
        return (action for place in order for action in places.get(place, ()))

    def _apt(self, offers: Iterable[Offer]) -> Iterator[Offer]:
        """The first attack stays while it lacks only reach, as its form offers the way there."""
        has_attack = False
        for offer in offers:
            action = offer.action
            if action.offered_when:
                if self.off_turn and not action.barred(self.table, self.actor):
                    yield offer
            elif not offer.reason or (offer.lacks_reach and action.attack and not has_attack):
                has_attack |= action.attack
                yield offer

    def _offers(self, actions: Iterable[AnyAction]) -> Iterator[Offer]:
        return (self._offer(each) for each in actions if each.listed(self.table, self.actor))

    def _offer(self, action: AnyAction) -> Offer:
        view, table, actor = self.view, self.table, self.actor
        reason = unavailable(table, actor, action) or ""
        inputs = () if reason else table.form_of(action, actor)
        return Offer(
            action=action,
            price=view.say(action.full_price(table, actor)),
            reason=view.say(reason),
            has_form=bool(
                reason or inputs or forecasts.forecast(view, table, actor, action, {}).facts
            ),
            readies=any(field.name == "when" for field in inputs),
        )
