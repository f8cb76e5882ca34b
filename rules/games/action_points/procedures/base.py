"""What every action of this game shares: a price in action points or in minutes."""

from typing import Annotated, ClassVar

from rules.engine.actions import Timing
from rules.engine.effects import requirements
from rules.games.action_points import effort
from rules.games.action_points.bounds import amount, points
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Action, Character, Play, Situation

EncumbranceFraction = Annotated[float, amount("Encumbrance fraction", most=2)]


class Priced(Action, frozen=True, kw_only=True):
    """Paid from the one pool, whoever's turn it is. Outside a fight it is free."""

    fight_only: ClassVar[bool] = False

    cost: Annotated[int, points("Cost (AP)")]

    def cheapest(self, table: Situation, actor: Character) -> int:
        return self.cost

    def cost_of(self, table: Situation, act: Act) -> int:
        return self.cost

    def price(self, table: Situation, actor: Character) -> str:
        return f"{self.cost} AP" if table.in_fight or self.fight_only else ""

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if actor.sheet.down:
            return "Down"
        return "Only in a fight" if self.fight_only and not table.in_fight else None

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        return effort.shortfall(actor, self.cheapest(table, actor), timing)

    def objection(self, table: Situation, act: Act) -> str | None:
        short = effort.shortfall(act.actor, self.cost_of(table, act), act.timing)
        return None if act.overruled else short

    def pay(self, play: Play, act: Act) -> None:
        effort.spend(act.actor, self.cost_of(play, act), act.timing)


class Stance(Priced, frozen=True, kw_only=True):
    """Nothing but a script, and in the tray only when the first of its requirements is met."""

    def listed(self, table: Situation, actor: Character) -> bool:
        return not requirements.unmet(table, self.script.needs[:1], actor, actor)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 20 * actor.has(Status.PRONE)


class Slow(Action, frozen=True, kw_only=True):
    """Work that takes too long for a fight."""

    minutes: Annotated[int, amount("Time (minutes)")]

    def price(self, table: Situation, actor: Character) -> str:
        return f"{self.minutes} min"

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if actor.sheet.down:
            return "Down"
        return "Takes too long for a fight" if table.in_fight else None
