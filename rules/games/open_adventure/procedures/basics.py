"""Standing up, drawing an item, Maintain and Withdraw."""

from collections.abc import Sequence

from rules.engine import conditions, piles, transfers
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.items import Item, Pile
from rules.engine.prompts import Steps
from rules.engine.statuses import Doing, Span
from rules.games.open_adventure import injury, upkeep, weapons
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.local import Cost
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.base import Procedure, words_input
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import Gear, Weapon, item_key
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.talents import Edge
from rules.games.open_adventure.types import Act, Character, Play, Situation


class Stand(Procedure, frozen=True, kw_only=True):
    provokes: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return actor.has(Status.PRONE)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 100

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        play.tell(f"{act.actor} stands up.", tone=Tone.MINOR)
        conditions.end(play, act.actor, Status.PRONE)
        yield from ()


def _lying(table: Situation, actor: Character) -> dict[str, tuple[Pile, Item]]:
    """The weapons that they can snatch up."""
    return {
        key: (pile, row)
        for key, (pile, row) in piles.items_beside(table, actor).items()
        if row.goes_to == "weapons" and not pile.chest
    }


class Equip(Procedure, frozen=True, kw_only=True):
    provokes: bool = False

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if actor.sheet.items or _lying(table, actor) else "Nothing carried"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        items = sorted(actor.sheet.items, key=lambda item: item.held)
        options = tuple(
            Option(
                item_key(item),
                f"{'Stow' if item.held else 'Draw'}: {item.name}",
                unavailable=weapons.stuck(table, actor, item),
            )
            for item in items
        )
        lying = (
            Option(key, f"Pick up: {row.name}") for key, (_, row) in _lying(table, actor).items()
        )
        return [Choice(name="item", label="Item", options=(*lying, *options))]

    def appeal(self, table: Situation, actor: Character) -> int:
        armable = actor.sheet.weapons or _lying(table, actor)
        return 100 * (bool(armable) and not any(w.held for w in actor.sheet.weapons))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        item: Item | None = act.actor.sheet.item(act.text("item"))
        if found := _lying(play, act.actor).get(act.text("item")):
            item = transfers.move(play, found[1], found[0], act.actor)
        if isinstance(item, Weapon | Gear):
            item.held = bool(found) or not item.held
            verb = "readies" if item.held else "puts away"
            play.tell(f"{act.actor} {verb} the {item.name}.", tone=Tone.MINOR)
        yield from ()


class Maintain(Procedure, frozen=True, kw_only=True):
    provokes: bool = False
    physical: bool = False

    def _kept(self, table: Situation, actor: Character) -> list[tuple[Character, upkeep.Lasting]]:
        return [each for each in upkeep.kept_by(table, actor) if table.knows(actor, each[0])]

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if self._kept(table, actor) else "Nothing to maintain"

    def keeps(self, table: Situation, act: Act) -> Sequence[upkeep.Lasting]:
        return [thing for _, thing in self._kept(table, act.actor)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        for bearer, thing in self._kept(play, act.actor):
            label = thing.label or play.game.condition_labels[thing.key]
            on = "" if bearer is act.actor else f" on {bearer}"
            play.tell(f"{act.actor} maintains {label}{on}.", secret=thing.secret)
        yield from ()


class Withdraw(Rolled, frozen=True, kw_only=True):
    fight_only: bool = True
    counts_as: tuple[str, ...] = (Doing.MOVING,)

    def cost_for(self, table: Situation, actor: Character) -> Cost:
        return Cost.MINOR if actor.sheet.perk(Edge.SNEAK_AWAY) else self.cost

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [words_input()]

    def rivals(self, table: Situation, act: Act) -> Sequence[Character]:
        free = (foe for foe in table.foes(act.actor) if not foe.has(Status.RESTRAINED))
        return [foe for foe in free if table.board.in_sight(foe, act.actor)][:1]

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        return f"{act.actor} tries to get away" + "".join(f" from {foe}" for foe in plan.rivals)

    def unopposed(self, table: Situation, act: Act) -> bool:
        return not self.rivals(table, act)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        leaver = act.actor
        conditions.add(play, leaver, Status.WITHDRAWN, span=Span.FIGHT)
        injury.settle(play, leaver)
        play.tell(f"{leaver} withdraws from the Encounter.")
        if leaver.in_party and all(hero.has(Status.WITHDRAWN) for hero in play.party):
            play.tell(
                "The whole party has withdrawn, and its goals here are lost.", tone=Tone.ROUND
            )
        yield from ()
