"""Hiding, and the active kind of noticing."""

from collections.abc import Iterator, Sequence

from rules.engine import piles
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Choice, Flag, options_of
from rules.engine.prompts import Steps
from rules.games.action_points import awareness
from rules.games.action_points.arithmetic import chance
from rules.games.action_points.awareness import Sense
from rules.games.action_points.procedures.base import EncumbranceFraction, Priced
from rules.games.action_points.rolls import SkillRoll, burden, itemised, skill_roll
from rules.games.action_points.sheet import Cover, Hiding, WindSide
from rules.games.action_points.terrains import FOLIAGE
from rules.games.action_points.types import Act, Character, Play, Situation

SEARCH_DC, SEARCH_METRES = 33, 4.5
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
        in_foliage = table.local.ground.foliage or table.footing(actor).here.key in FOLIAGE
        return [
            Choice(
                name="cover",
                label="Hide in",
                options=options_of(Cover),
                default=Cover.FOLIAGE if in_foliage else Cover.LOCAL,
                hint="Localized cover is lost when you move.",
            ),
            Choice(
                name="wind",
                label="Wind",
                options=options_of(WindSide),
                advanced=True,
            ),
            Flag(name="passive", label="Passive", hint="No AP, roll or skill.", advanced=True),
        ]

    def check(self, table: Situation, act: Act) -> SkillRoll:
        actor, racial = act.actor, Modifier("Racial", act.actor.sheet.body.stealth)
        if act.flag("passive"):
            return SkillRoll(actor, [burden(table, actor, self.encumbrance), racial], (), None)
        skill = "social" if act.text("cover") == Cover.PLAIN_SIGHT else "stealth"
        return skill_roll(table, actor, skill, racial, fraction=self.encumbrance)

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        actor, check = act.actor, self.check(table, act)
        hiding = Hiding(check.bonus, Cover(act.text("cover")), WindSide(act.text("wind")))
        yield from itemised(check.modifiers)
        for sense in Sense:
            if around := awareness.circumstances(table, actor, hiding, sense):
                yield Fact(f"Against {sense.label.lower()}", f"{around:+}")
        for watcher in [] if act.flag("passive") else table.others(actor):
            sight = awareness.passive_sight(table, watcher, actor)
            if sight is not None and not (watcher.allied_with(actor) or watcher.sheet.down):
                bonus = awareness.difficulty(table, watcher, actor, hiding, Sense.SIGHT)
                yield Fact.chance(f"Unseen by {watcher}", chance(bonus, sight + 1), watcher)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, check = act.actor, self.check(play, act)
        hiding = Hiding(check.bonus, Cover(act.text("cover")), WindSide(act.text("wind")))
        if act.flag("passive"):
            # It costs nothing, so it neither shakes anyone off nor stills their footsteps.
            hiding.noticed = awareness.aware_of(play, actor)
            hiding.noise = actor.sheet.hiding.noise if actor.sheet.hiding else 0
            play.tell(f"{actor} {HIDES[hiding.cover]}, without much care.")
        else:
            roll = yield from check.roll(play, "Stealth")
            hiding.stealth = roll.total
            play.tell(f"{actor} {HIDES[hiding.cover]}.", roll)
        actor.sheet.hiding = hiding


class Notice(Priced, frozen=True, kw_only=True):
    """Notice has no target and is always on offer, so that trying it gives no hidden foe away."""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        senses = options_of(Sense)
        return [Choice(name="sense", label="By", options=senses)]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 0 if awareness.noticed_foes(table, actor) else 5

    def check(self, table: Situation, act: Act) -> SkillRoll:
        sense = Sense(act.text("sense"))
        keenness = 0 if sense is Sense.SIGHT else getattr(table.house.senses, sense)
        return skill_roll(table, act.actor, "perception", Modifier(sense.label, keenness))

    def findable(self, table: Situation, act: Act) -> list[tuple[Character, Hiding, int]]:
        """Each with the DC to notice them. Only sight is stopped by walls and darkness."""
        actor, sense = act.actor, Sense(act.text("sense"))
        return [
            (sneaker, hiding, awareness.difficulty(table, actor, sneaker, hiding, sense))
            for sneaker, hiding in awareness.eluding(table, actor)
            if sense is not Sense.SIGHT or awareness.in_sight(table, actor, sneaker)
        ]

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        check = self.check(table, act)
        yield from itemised(check.modifiers)
        for sneaker, _, needed in self.findable(table, act):
            if table.knows(act.actor, sneaker):
                far = awareness.range_penalty(table, act.actor, sneaker)
                yield from itemised([Modifier(f"Range to {sneaker}", -far)])
                yield Fact.chance(
                    f"Chance to notice {sneaker}", chance(check.bonus, needed), sneaker
                )

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor = act.actor
        roll = yield from self.check(play, act).roll(play)
        play.tell(f"{actor} {SEARCHES[Sense(act.text('sense'))]}.", roll)
        for sneaker, hiding, needed in self.findable(play, act):
            if roll.total >= needed:
                hiding.noticed[actor.id] = 0
                if not play.state.conceals(actor):
                    play.expose(sneaker)
                play.tell(f"{actor} notices {sneaker}.", tone=Tone.SUCCESS, aside=f"DC {needed}.")
                act.report(True, sneaker)
            elif sneaker.sheet.hiding:
                penalty = max(round((needed - roll.total) * play.house.senses.penalty_per_point), 1)
                penalty = hiding.noticed[actor.id] = min(
                    hiding.noticed.get(actor.id, penalty), penalty
                )
                told = f"{actor} only half notices {sneaker}, and acts against them at -{penalty}."
                play.tell(told, tone=Tone.FAILURE, aside=f"DC {needed}.")
        if act.text("sense") == Sense.SIGHT and roll.total >= SEARCH_DC:
            piles.discover(play, actor, SEARCH_METRES)
        if not act.results:
            act.report(False)
