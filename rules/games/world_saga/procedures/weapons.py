"""What an attack is made with, and whom it can reach."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from rules.engine.effects import requirements
from rules.engine.effects.language import At
from rules.engine.inputs import AnyInput, Choice, Flag, Option
from rules.engine.labels import Labelled
from rules.games.world_saga import status, targeting
from rules.games.world_saga.context import Edge
from rules.games.world_saga.procedures.action import Tier
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.sheet import Weapon
from rules.games.world_saga.terms import MELEE, RANGED, Group, Skill
from rules.games.world_saga.types import Act, Character, Situation

TRAINING_FOR = {Tier.TRAINED: 2, Tier.EXPERT: 4, Tier.MASTER: 6}
MASTER_BRAWLER = 6


class Spread(Labelled):
    ONE = "one", "One blow"
    TWICE = "twice", "Two blows at one foe"
    TWO_FOES = "two_foes", "A blow at each of two foes"
    ALL_AROUND = "all_around", "A blow at each adjacent foe"


class Armed(Tested, frozen=True, kw_only=True):
    groups: Annotated[tuple[Group, ...], Meta(title="Weapons", description="None for fists.")] = (
        MELEE
    )
    spread: Annotated[Spread, Meta(title="Blows")] = Spread.ONE
    edge: Annotated[Edge, Meta(title="Modifiers")] = Edge()
    ours: tuple[str, str] | None = None
    """A field of its `Edge`, and the house rule for manoeuvres that gives the number."""
    legendary: bool = False
    """It takes the house rules' Training Rank for Opportune Strike, not that of its tier."""
    culprit: str = ""
    """The id of the only foe at whom it can be aimed, when it answers something of theirs."""
    reloads: bool = False
    pulled: bool = False
    """-2 damage and non-lethal, except for a master."""

    def trained_with(self, table: Situation, actor: Character) -> list[Weapon]:
        least = (
            table.house.combat.opportune_rank if self.legendary else TRAINING_FOR.get(self.tier, 0)
        )
        in_hand = actor.sheet.wielding(*self.groups)
        return [weapon for weapon in in_hand if actor.sheet.trained(weapon.group.skill) >= least]

    def weapons(self, table: Situation, actor: Character) -> list[Weapon]:
        """The weapons that can be used now, the best first."""
        usable = [w for w in self.trained_with(table, actor) if w.loaded or self.reloads]
        return sorted(usable, key=lambda w: -actor.sheet.rank(w.group.skill) - w.damage)

    def weapon(self, table: Situation, act: Act) -> Weapon | None:
        usable = self.weapons(table, act.actor)
        chosen = [w for w in usable if "weapon" in act and w.id == act.text("weapon")]
        return next(iter(chosen or usable), None)

    def clumsy(self, actor: Character) -> bool:
        return self.pulled and actor.sheet.trained(Skill.BRAWL) < MASTER_BRAWLER

    def edges(self, table: Situation, actor: Character) -> list[Edge]:
        ours = {self.ours[0]: getattr(table.house.manoeuvres, self.ours[1])} if self.ours else {}
        return [self.edge, Edge(**ours), Edge(damage=-2 * self.clumsy(actor))]

    def reach(self, table: Situation, actor: Character, weapon: Weapon | None) -> float:
        house = table.house.combat
        ranges = (house.bow_range, house.crossbow_range, house.thrown_range)
        plain = dict(zip(RANGED, ranges, strict=True)).get(weapon.group, 0) if weapon else 0
        return status.squares(table, plain * max(edge.reach for edge in self.edges(table, actor)))

    def listed(self, table: Situation, actor: Character) -> bool:
        armed = not self.groups or bool(self.trained_with(table, actor))
        return (armed or self.tier is Tier.NONE) and super().listed(table, actor)

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if reason := super().unmet(table, actor):
            return reason
        if self.groups and not self.weapons(table, actor):
            return "Not loaded" if self.trained_with(table, actor) else "No weapon for it in hand"
        return None

    def candidates(self, table: Situation, actor: Character) -> list[Character]:
        foes = targeting.candidates(table, actor, At.FOE)
        fit = (f for f in foes if not requirements.unmet(table, self.script.aim.only, actor, f))
        return [foe for foe in fit if self.culprit in ("", foe.id)]

    def aiming(self, table: Situation, actor: Character) -> Iterator[AnyInput]:
        usable, among = self.weapons(table, actor), self.candidates(table, actor)
        reach = max((self.reach(table, actor, weapon) for weapon in usable), default=0)
        if shot := reach > 0:
            among.sort(key=lambda foe: not table.board.clear(actor, foe))
        if self.spread is Spread.TWO_FOES:
            yield table.targets(actor, among, reach=reach, most=2, through_walls=shot)
        elif self.spread is not Spread.ALL_AROUND:
            yield table.target(actor, among, reach=reach, through_walls=shot)
        if usable[1:]:
            named = tuple(Option(weapon.id, weapon.name) for weapon in usable)
            yield Choice(name="weapon", label="Weapon", options=named, advanced=True)
        if self.pulled and not self.clumsy(actor):
            yield Flag(name="gently", label="Non-lethal", advanced=True)

    def objection(self, table: Situation, act: Act) -> str | None:
        weapon = self.weapon(table, act)
        reached = all(self.reaches(table, act, weapon, foe) for foe in act.targets)
        return None if reached else "Out of range for that weapon"

    def reaches(self, table: Situation, act: Act, weapon: Weapon | None, foe: Character) -> bool:
        """A shot needs no clear line to a foe whose place is known."""
        actor, board, reach = act.actor, table.board, self.reach(table, act.actor, weapon)
        return act.overruled or (
            board.near(actor, foe, reach) if reach else board.adjacent(actor, foe)
        )

    def attacked(self, table: Situation, act: Act) -> list[Character]:
        actor = act.actor
        around = [foe for foe in self.candidates(table, actor) if table.board.adjacent(actor, foe)]
        others = [foe for foe in around if all(foe is not picked for picked in act.targets)]
        match self.spread:
            case Spread.ALL_AROUND:
                return around
            case Spread.TWO_FOES:
                return [*act.targets, *others][:2]
            case _:
                return act.targets * (2 if self.spread is Spread.TWICE else 1)
