"""Making a weapon ready ahead of the attack, or to defend with."""

from collections.abc import Sequence

from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice
from rules.engine.prompts import Steps
from rules.games.action_points import hands
from rules.games.action_points.procedures.attacks import weapon_option
from rules.games.action_points.procedures.base import Priced
from rules.games.action_points.types import Act, Character, Play, Situation


class Draw(Priced, frozen=True, kw_only=True):
    group: str = "Attack"
    cost: int = 0
    """The weapon sets the price."""

    def unready(self, actor: Character) -> Sequence[hands.Arm]:
        return [weapon for weapon in actor.sheet.weapons if not hands.holds(actor, weapon)]

    def chosen(self, act: Act) -> hands.Arm | None:
        return next((arm for arm in self.unready(act.actor) if arm.id == act.text("weapon")), None)

    def listed(self, table: Situation, actor: Character) -> bool:
        return bool(self.unready(actor))

    def cheapest(self, table: Situation, actor: Character) -> int:
        times = (hands.time_to_ready(table, actor, arm) for arm in self.unready(actor))
        return min(times, default=0)

    def cost_of(self, table: Situation, act: Act) -> int:
        return hands.time_to_ready(table, act.actor, arm) if (arm := self.chosen(act)) else 0

    def price(self, table: Situation, actor: Character) -> str:
        return f"{self.cheapest(table, actor)} AP" if table.in_fight and self.unready(actor) else ""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        options = tuple(weapon_option(table, actor, arm) for arm in self.unready(actor))
        return [Choice(name="weapon", label="Weapon", options=options, advanced=len(options) == 1)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        if arm := self.chosen(act):
            hands.make_ready(act.actor, arm)
            play.tell(f"{act.actor} readies a weapon ({arm.name}).", tone=Tone.MINOR)
        yield from ()


class Load(Draw, frozen=True, kw_only=True):
    def unready(self, actor: Character) -> Sequence[hands.Arm]:
        stocked = (missile for missile in actor.sheet.missiles if missile.shots)
        return [each for each in stocked if not (each.loaded and hands.holds(actor, each))]

    def listed(self, table: Situation, actor: Character) -> bool:
        return bool(actor.sheet.missiles)

    def unmet(self, table: Situation, actor: Character) -> str | None:
        return super().unmet(table, actor) or (None if self.unready(actor) else "Nothing to load")

    def appeal(self, table: Situation, actor: Character) -> int:
        return 3 if any(hands.holds(actor, each) for each in self.unready(actor)) else 0
