"""Getting a hold on a foe or on what they carry, and getting out of one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from rules.engine import conditions, transfers
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.prompts import Question, Steps
from rules.engine.state import Condition
from rules.games.open_adventure import costs, status, training, upkeep
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.base import (
    Procedure,
    item_input,
    picked_item,
    wrong_item,
)
from rules.games.open_adventure.procedures.casting import casts_with
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import MOST, Gear, Weapon, item_key
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.topics import Topic
from rules.games.open_adventure.types import Act, Character, Play, Situation

ANY_DISTANCE = 1e9


def holders(table: Situation, victim: Character, *keys: Status) -> list[Character]:
    sources = [hold.source for hold in victim.marked(*(keys or status.HOLDS))]
    return [other for other in table.others(victim) if other.id in sources]


def holds_on(victim: Character, holder: Character, *keys: Status) -> list[Condition]:
    return [h for h in victim.marked(*(keys or status.HOLDS)) if h.source == holder.id]


def lets_go(play: Play, who: Character, text: str) -> Steps[bool]:
    options = (Option("hold", "Hold on"), Option("release", "Let go"))
    question = Question(
        to=who.id, text=text, options=options, default="hold", topic=Topic.LETTING_GO
    )
    return (yield from play.ask(question)).choice == "release"


class Grab(Rolled, frozen=True, kw_only=True):
    hands: Annotated[
        bool, Meta(title="Needs two free hands", description="Otherwise it has a Drawback.")
    ] = True

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        foes = status.movable_opponents(table, actor)
        target = table.target(actor, foes, reach=self.reach.yards(table))
        return [target, item_input(foes, target, "Grab", "The foe")]

    def objection(self, table: Situation, act: Act) -> str | None:
        if not picked_item(act) and holds_on(act.target, act.actor):
            return f"{act.target} is already held, so Maintain the hold"
        return wrong_item(act) or super().objection(table, act)

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        full = self.hands and bool(act.actor.sheet.in_hand)
        return plan.minus(Modifier("Hands full", plan.table.house.missing_tool * full))

    def appeal(self, table: Situation, actor: Character) -> int:
        wrestler = bool(training.in_action(table, actor, self))
        return 15 * (wrestler and not actor.sheet.in_hand and not status.holds_of(table, actor))

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        actor, item = act.actor, picked_item(act)
        if wrong_item(act):
            play.tell(f"{act.target} is no longer holding that.", tone=Tone.FAILURE)
            return
        reach = self.reach.yards(play)
        conditions.add(
            play,
            act.target,
            Status.ITEM_GRABBED if item else Status.GRABBED,
            source=actor,
            subject=item_key(item) if item else "",
            note=f"{item.name} by {actor}" if item else f"by {actor}",
            until=upkeep.MAINTAINED,
            reach=ANY_DISTANCE if reach is None else reach,
        )
        whole = f"{act.target}'s {item.name}" if item else str(act.target)
        play.tell(f"{actor} has hold of {whole}.")
        yield from ()


class Escape(Rolled, frozen=True, kw_only=True):
    """An Escape from ropes or the like is against the level that the GM gave them, if any."""

    despite: tuple[str, ...] = (Status.RESTRAINED,)

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if actor.has(*status.HOLDS) else "Not Grabbed or Restrained"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        captors = holders(table, actor)
        return [table.target(actor, captors, label="From")] if captors else []

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        if act.targets and any(map(upkeep.is_spell, holds_on(act.actor, act.target))):
            casting = plan.table.actions[training.CASTING]
            plan = replace(plan, resist=[casts_with(act.target)], countered_by=casting)
        return plan.at(max(map(act.actor.level, status.HOLDS)) or plan.number)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 20 if actor.has(Status.RESTRAINED) else 3

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        return f"{act.actor} tries to break free" + "".join(f" of {each}" for each in act.targets)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        actor = act.actor
        holds = holds_on(actor, act.target) if act.targets else actor.marked(*status.HOLDS)
        for hold in holds[:1]:
            if hold.key == Status.RESTRAINED:
                hold.key = Status.GRABBED
                play.tell(f"{actor} is no longer Restrained, but is still Grabbed.")
            else:
                actor.discard(hold)
                play.tell(f"{actor} is free.")
        yield from ()


def _tugs(table: Situation, actor: Character) -> list[tuple[Character, Character, Condition]]:
    """Each item that the actor and another both have hold of: the other, its owner, the hold."""
    theirs = [(o, o, hold) for o, hold in status.holds_of(table, actor, Status.ITEM_GRABBED)]
    return theirs + [
        (grabber, actor, hold)
        for grabber in holders(table, actor, Status.ITEM_GRABBED)
        for hold in holds_on(actor, grabber, Status.ITEM_GRABBED)
    ]


def _item_name(owner: Character, hold: Condition) -> str:
    item = owner.sheet.item(hold.subject)
    return item.name if item else "item"


def _hand_over(
    play: Play, owner: Character, taker: Character, hold: Condition
) -> Weapon | Gear | None:
    """End a tug over an item in the taker's favour, and return the item."""
    owner.discard(hold)
    item = next((each for each in owner.sheet.in_hand if item_key(each) == hold.subject), None)
    if taker.gone or owner.gone:
        return None  # Their saved sheet would not follow, so the item would be lost or doubled.
    if item and taker is not owner:
        moved = transfers.move(play, item, owner, taker)
        item = next(each for each in taker.sheet.items if each is moved)
        item.held = True
    if item:
        play.tell(f"{taker} now has the {item.name}.")
    return item


class Take(Rolled, frozen=True, kw_only=True):
    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if _tugs(table, actor) else "No item is Grabbed"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        rivals = {other.id: other for other, _, _ in _tugs(table, actor)}
        return [table.target(actor, rivals.values(), label="From")]

    def keeps(self, table: Situation, act: Act) -> Sequence[Condition]:
        return holds_on(act.target, act.actor, Status.ITEM_GRABBED)

    def _tug(self, table: Situation, act: Act) -> list[tuple[Character, Condition]]:
        return [
            (owner, hold) for other, owner, hold in _tugs(table, act.actor) if other is act.target
        ][:1]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        for owner, hold in self._tug(play, act):
            item = _item_name(owner, hold)
            text = f"{act.actor} pulls at the {item}. Holding on may damage it."
            if status.down(act.target) or (yield from lets_go(play, act.target, text)):
                play.tell(f"{act.target} lets go.")
                costs.commit_major(play, act, [hold])
                _hand_over(play, owner, act.actor, hold)
            else:
                yield from super().resolve(play, act)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        for owner, hold in self._tug(play, act):
            if item := _hand_over(play, owner, act.actor, hold):
                armor = item.armor if isinstance(item, Gear) else play.house.weapon_armor
                if (damage := attempt.effect - armor) > 0:
                    item.damage = min(item.damage + damage, MOST)
                    play.tell(f"The {item.name} takes {damage} damage.", tone=Tone.HARM)
        yield from ()


class Loosen(Procedure, frozen=True, kw_only=True):
    physical: bool = False
    provokes: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return bool(status.holds_of(table, actor, Status.RESTRAINED))

    def keeps(self, table: Situation, act: Act) -> Sequence[Condition]:
        return [hold for _, hold in status.holds_of(table, act.actor)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        for victim, hold in status.holds_of(play, act.actor, Status.RESTRAINED):
            hold.key = Status.GRABBED
            play.tell(f"{act.actor} eases the hold: {victim} is only Grabbed.")
        yield from ()


class Release(Procedure, frozen=True, kw_only=True):
    despite: tuple[str, ...] = (Status.RESTRAINED,)
    while_incapacitated: bool = True
    provokes: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return bool(status.holds_of(table, actor) or _tugs(table, actor))

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        held = [
            *(Option(f"{c.id}/{hold.id}", str(c)) for c, hold in status.holds_of(table, actor)),
            *(
                Option(f"{owner.id}/{hold.id}", f"{owner}'s {_item_name(owner, hold)}")
                for _, owner, hold in _tugs(table, actor)
            ),
        ]
        return [Choice(name="hold", label="Let go of", options=tuple(held), advanced=len(held) < 2)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, picked = act.actor, act.text("hold")
        for victim, hold in status.holds_of(play, actor):
            if picked == f"{victim.id}/{hold.id}":
                victim.discard(hold)
                play.tell(f"{actor} lets go of {victim}.")
        for other, owner, hold in _tugs(play, actor):
            if picked == f"{owner.id}/{hold.id}":
                play.tell(f"{actor} lets go of the {_item_name(owner, hold)}.")
                _hand_over(play, owner, other, hold)
        yield from ()
