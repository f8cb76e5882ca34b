"""Hiding, and the active kind of noticing."""

from collections.abc import Iterator, Sequence

from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Option
from rules.engine.prompts import Steps
from rules.games.action_points import awareness, effort, sides
from rules.games.action_points.arithmetic import DICE, chance
from rules.games.action_points.awareness import Sense
from rules.games.action_points.procedures.base import EncumbranceFraction, Priced
from rules.games.action_points.sheet import Cover, Hiding, WindSide
from rules.games.action_points.types import Act, Character, Play, Situation

HIDES = {
    Cover.LOCAL: "ducks behind cover",
    Cover.FOLIAGE: "slips into broad cover",
    Cover.PLAIN_SIGHT: "tries to pass unremarked in plain sight",
    Cover.NONE: "tries to sneak in the open",
}
SEARCHES = {
    Sense.SIGHT: "looks around",
    Sense.SOUND: "listens",
    Sense.SMELL: "sniffs the air",
    Sense.TOUCH: "feels for footfalls",
}


class Sneak(Priced, frozen=True, kw_only=True):
    encumbrance: EncumbranceFraction = 1.0

    def cheapest(self, table: Situation, actor: Character) -> int:
        return 0

    def cost_of(self, table: Situation, act: Act) -> int:
        return 0 if act.flag("passive") else self.cost

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [
            Choice(
                name="cover",
                label="Hide in",
                options=tuple(Option(cover, cover.label) for cover in Cover),
                default=Cover.FOLIAGE if table.local.ground.foliage else Cover.LOCAL,
                hint="Localized cover is lost when you move.",
            ),
            Choice(
                name="wind",
                label="Wind",
                options=tuple(Option(wind, wind.label) for wind in WindSide),
                advanced=True,
            ),
            Flag(name="passive", label="Passive", hint="No AP, roll or skill.", advanced=True),
        ]

    def modifiers(self, table: Situation, act: Act) -> list[Modifier]:
        racial = Modifier("Racial", act.actor.sheet.body.stealth)
        if act.flag("passive"):
            return [effort.burden(table, act.actor, self.encumbrance), racial]
        skill = "social" if act.text("cover") == Cover.PLAIN_SIGHT else "stealth"
        return [*effort.modifiers(table, act.actor, skill, self.encumbrance), racial]

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        actor, modifiers = act.actor, self.modifiers(table, act)
        hiding = Hiding(
            effort.total(modifiers), Cover(act.text("cover")), WindSide(act.text("wind"))
        )
        yield from effort.itemised(modifiers)
        yield from effort.itemised(
            Modifier(
                f"Against {sense.label.lower()}",
                awareness.circumstances(table, actor, hiding, sense),
            )
            for sense in Sense
        )
        for watcher in [] if act.flag("passive") else sides.watchers(table, actor):
            if (sight := awareness.passive_sight(table, watcher, actor)) is not None:
                bonus = awareness.difficulty(table, watcher, actor, hiding, Sense.SIGHT)
                yield Fact.chance(f"Unseen by {watcher}", chance(bonus, sight + 1), watcher)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, cover, modifiers = act.actor, Cover(act.text("cover")), self.modifiers(play, act)
        if act.flag("passive"):
            stealth = effort.total(modifiers)
            play.tell(f"{actor} {HIDES[cover]}, without much care.")
        else:
            roll = yield from play.roll(DICE, "Stealth", actor, modifiers)
            stealth = roll.total
            play.tell(f"{actor} {HIDES[cover]}.", roll)
        hiding = Hiding(stealth, cover, WindSide(act.text("wind")))
        if act.flag("passive"):
            # It costs nothing, so it neither shakes anyone off nor stills their footsteps.
            hiding.noticed = awareness.aware_of(play, actor)
            hiding.noise = actor.sheet.hiding.noise if actor.sheet.hiding else 0
        actor.sheet.hiding = hiding


class StepOut(Priced, frozen=True, kw_only=True):
    def listed(self, table: Situation, actor: Character) -> bool:
        return actor.sheet.hiding is not None

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        act.actor.sheet.hiding = None
        play.tell(f"{act.actor} stops sneaking.", tone=Tone.MINOR)
        yield from ()


class Notice(Priced, frozen=True, kw_only=True):
    """Notice has no target and is always on offer, so that trying it gives no hidden foe away."""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        senses = tuple(Option(sense, sense.label) for sense in Sense)
        return [Choice(name="sense", label="By", options=senses)]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 5 if table.foes(actor) and not awareness.noticed_foes(table, actor) else 0

    def modifiers(self, table: Situation, act: Act) -> list[Modifier]:
        sense = Sense(act.text("sense"))
        keenness = 0 if sense is Sense.SIGHT else getattr(table.house.senses, sense)
        return [*effort.modifiers(table, act.actor, "perception"), Modifier(sense.label, keenness)]

    def findable(self, table: Situation, act: Act) -> list[tuple[Character, Hiding]]:
        """Only sight is stopped by walls and darkness."""
        unnoticed = awareness.eluding(table, act.actor) + awareness.out_of_view(table, act.actor)
        return [
            (sneaker, hiding)
            for sneaker, hiding in unnoticed
            if act.text("sense") != Sense.SIGHT or awareness.in_sight(table, act.actor, sneaker)
        ]

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        actor, modifiers = act.actor, self.modifiers(table, act)
        yield from effort.itemised(modifiers)
        for sneaker, hiding in self.findable(table, act):
            if table.knows(actor, sneaker):
                far = awareness.range_penalty(table, actor, sneaker)
                yield from effort.itemised([Modifier(f"Range to {sneaker}", -far)])
                needed = awareness.difficulty(
                    table, actor, sneaker, hiding, Sense(act.text("sense"))
                )
                odds = chance(effort.total(modifiers), needed)
                yield Fact.chance(f"Chance to notice {sneaker}", odds, sneaker)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, sense = act.actor, Sense(act.text("sense"))
        roll = yield from play.roll(DICE, "Perception", actor, self.modifiers(play, act))
        play.tell(f"{actor} {SEARCHES[sense]}.", roll)
        for sneaker, hiding in self.findable(play, act):
            needed = awareness.difficulty(play, actor, sneaker, hiding, sense)
            if roll.total >= needed:
                hiding.noticed[actor.id] = 0
                if not play.state.conceals(actor):
                    play.expose(sneaker)
                play.tell(f"{actor} notices {sneaker}.", tone=Tone.SUCCESS, aside=f"DC {needed}.")
                continue
            if not sneaker.sheet.hiding:
                continue
            penalty = max(round((needed - roll.total) * play.house.senses.penalty_per_point), 1)
            penalty = hiding.noticed[actor.id] = min(hiding.noticed.get(actor.id, penalty), penalty)
            play.tell(
                f"{actor} only half notices {sneaker}, and acts against them at -{penalty}.",
                tone=Tone.FAILURE,
                aside=f"DC {needed}.",
            )
