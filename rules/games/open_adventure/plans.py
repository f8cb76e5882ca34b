"""An Action Check before it is rolled: both of its scores."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from rules.engine import conditions
from rules.engine.display import Fact
from rules.engine.events import Modifier, sum_of
from rules.engine.labels import Labelled
from rules.games.open_adventure import checks, odds, scores, status, training, upkeep, weapons
from rules.games.open_adventure.sheet import Attribute, Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Action, Character, Situation

USUAL_DIFFICULTY = 6


class Against(Labelled):
    NUMBER = "a_set_difficulty", "A set difficulty"
    BODY = "body_defense", "Body Defense"
    MIND = "mind_defense", "Mind Defense"
    SPIRIT = "spirit_defense", "Spirit Defense"
    REACTION = "reaction_score", "Reaction Score"
    OPPOSED = "opposed_check", "Opposed Check"
    OPPOSED_ATTACK = "opposed_attack", "Opposed Attack"
    OPPOSED_REACTION = "opposed_reaction", "Opposed Reaction"

    @property
    def kind(self) -> Kind | None:
        return Kind.__members__.get(self.name)

    @property
    def opposed(self) -> bool:
        return self in (Against.OPPOSED, Against.OPPOSED_ATTACK, Against.OPPOSED_REACTION)


@dataclass(frozen=True, kw_only=True)
class CheckPlan:
    table: Situation
    actor: Character
    action: Action
    attribute: Attribute
    trained: bool
    benefits: Sequence[Modifier]
    against: Against = Against.NUMBER
    number: int = USUAL_DIFFICULTY
    """The base difficulty where nobody's score or roll gives it."""
    rivals: Sequence[Character]
    """Whose Defense or roll it can be against. The highest counts."""
    resist: Sequence[Attribute] = ()
    countered_by: Action | None = None
    """The action that rivals oppose it with, if not the same one."""
    drawbacks: Sequence[Modifier]
    counts_as: Sequence[Action] = ()
    """Other actions whose training and help it draws on."""
    stunt: bool = False
    reads: Sequence[Character] = ()
    """Whose sheets the number was taken from or, against a rival, one of the Drawbacks."""
    private: bool = False
    """Whether the Difficulty Score is kept from the players, whatever sheets they know."""

    @classmethod
    def of(
        cls,
        table: Situation,
        actor: Character,
        action: Action,
        attribute: Attribute,
        rivals: Sequence[Character],
        using: Collection[str] = (),
    ) -> "CheckPlan":
        """With the training, help and conditions that count in any Check."""
        rival = next(iter(rivals), None)
        return cls(
            table=table,
            actor=actor,
            action=action,
            attribute=attribute,
            trained=scores.trained(table, actor, action, using),
            benefits=[
                scores.expertise(table, actor, action, using),
                *scores.benefits_for(table, actor, action, rival),
            ],
            rivals=rivals,
            drawbacks=scores.drawbacks_for(table, actor, action, rival),
        )

    def plus(self, *benefits: Modifier) -> "CheckPlan":
        return replace(self, benefits=[*self.benefits, *benefits])

    def minus(self, *drawbacks: Modifier) -> "CheckPlan":
        return replace(self, drawbacks=[*self.drawbacks, *drawbacks])

    def like(self, action: Action, using: Collection[str] = ()) -> "CheckPlan":
        """This plan as a Check of another action too, as a Disarm is an Attack Check."""
        table, actor = self.table, self.actor
        plan = self.plus(
            scores.expertise(table, actor, action, using), *scores.help_for(table, actor, action)
        )
        trained = self.trained or scores.trained(table, actor, action, using)
        return replace(plan, trained=trained, counts_as=[*self.counts_as, action])

    def at_defense(self, kind: Kind) -> "CheckPlan":
        """Against the Defense that the player chose, if it is against a Defense at all."""
        return replace(self, against=Against[kind.name]) if self.against.kind else self

    def at(self, number: int, *reads: Character) -> "CheckPlan":
        """This plan with a base difficulty that the rule works out from the characters' sheets."""
        return replace(self, number=number, reads=reads)

    @property
    def score_parts(self) -> list[Modifier]:
        mo = Modifier("MO", scores.mo_score(self.actor) * self.trained)
        raised = conditions.modifiers(self.table, self.actor, self.attribute)
        extras = [part for part in (*raised, mo, *self.benefits) if part.value]
        return [scores.attribute_score(self.actor, self.attribute), *extras]

    @property
    def score(self) -> int:
        return sum_of(self.score_parts)

    @property
    def cap(self) -> int:
        """The most Effect that an Assist and its like can have."""
        return self.actor.sheet.stats.score(self.attribute)

    @property
    def opposed(self) -> bool:
        return self.against.opposed and bool(self.rivals)

    @property
    def versus(self) -> Against:
        return self.against if self.rivals else Against.NUMBER

    @property
    def counter(self) -> Action:
        """The action whose Check the rivals oppose it with."""
        if self.against is Against.OPPOSED_ATTACK:
            return self.table.actions["attack"]
        return self.countered_by or self.action

    def rival_score(self, rival: Character) -> int:
        """Their Defense, or the Action Score that they oppose it with."""
        if kind := self.against.kind:
            return scores.defense(self.table, rival, kind, self.actor)
        if status.down(rival):
            return 0
        if self.against is Against.REACTION:
            return rival.sheet.stats.reaction
        if self.against is Against.OPPOSED_REACTION:
            return scores.reaction(rival)
        table, attributes, using = self.table, self.resist, set[str]()
        extras = scores.benefits_for(table, rival, self.counter, self.actor)
        if self.against is Against.OPPOSED_ATTACK:
            weapon = weapons.best(table, rival, self.actor)
            attributes, using = weapon.attributes, weapon.keys
            extras += [weapons.benefit(weapon), *scores.openings(table, rival, self.actor)]
        return scores.own_score(table, rival, self.counter, attributes, using) + sum_of(extras)

    @property
    def base(self) -> int:
        if self.versus is Against.NUMBER:
            return self.number
        return max(map(self.rival_score, self.rivals))

    @property
    def added(self) -> list[Modifier]:
        """What is added to the base difficulty."""
        offsets = sum(
            upkeep.in_force(self.table, each, self.actor)
            for each in scores.concerning(self.actor, Status.OFFSET, training.check_of(self.action))
        )
        parts = [
            *self.drawbacks,
            *scores.burdens(self.actor, self.attribute),
            Modifier("Remove Drawback", -min(offsets, max(sum_of(self.drawbacks), 0))),
            Modifier("Complicate", scores.shift(self.actor, Status.COMPLICATED, self.action)),
        ]
        return [part for part in parts if part.value]

    @property
    def tie_break(self) -> int:
        return int(self.opposed and not self.table.house.actor_wins_ties)

    @property
    def sources(self) -> Sequence[Character]:
        return self.reads if self.versus is Against.NUMBER else self.rivals

    @property
    def summary(self) -> str:
        score = ", ".join(f"{part.label} {part.value}" for part in self.score_parts)
        versus = "DS" if self.versus is Against.NUMBER else self.against.label
        added = "".join(f", {part.label} {part.value:+}" for part in self.added)
        base = "" if self.opposed else f" {self.base}"
        return f"AS {self.score} ({score}) against {versus}{base}{added}"

    def score_facts(self) -> Iterator[Fact]:
        yield from (Fact.of(part, self.actor) for part in self.score_parts)
        dice = odds.action_dice(self.score) or "too low to try"
        yield Fact("Action Score", f"{self.score} ({dice})", (self.actor,))

    def facts(self) -> Iterator[Fact]:
        yield from self.score_facts()
        extra = sum_of(self.added)
        if self.opposed:
            able = [rival for rival in self.rivals if not status.down(rival)]
            pools = [d for r in able if (d := checks.forced_dice(self.table, self.rival_score(r)))]
            yield Fact(self.against.label, ", ".join(pools) or "0", tuple(self.sources))
            chance = odds.chance(self.score, extra + self.tie_break, pools)
        else:
            label = "Difficulty" if self.versus is Against.NUMBER else self.against.label
            yield Fact(label, str(self.base), tuple(self.sources))
            chance = odds.chance(self.score, self.base + extra)
        reads = () if self.versus is Against.NUMBER else tuple(self.reads)
        yield from (Fact(part.label, f"{part.value:+} DS", reads) for part in self.added)
        yield Fact.chance("Chance", chance, self.actor, *self.sources)
