"""Actions spent on someone's behalf: Defend, the two Assists and First Aid."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.engine import conditions
from rules.engine.actions import Automation
from rules.engine.display import Fact
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Text, options_of
from rules.engine.prompts import Steps
from rules.games.break_rpg import rolls, values
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.economy import Effort
from rules.games.break_rpg.procedures import difficulty
from rules.games.break_rpg.procedures.base import TurnAction, end_of_turn_of, quoted, readied_words
from rules.games.break_rpg.sheet import Aptitude
from rules.games.break_rpg.topics import Topic
from rules.games.break_rpg.types import Act, Character, Play, Situation
from rules.games.break_rpg.values import approachable, why_down


def _able_allies(table: Situation, actor: Character) -> list[Character]:
    others = approachable(table, actor)[1:]
    return [each for each in others if each.allied_with(actor) and not why_down(each)]


def chain_holds(table: Situation, ally: Character) -> bool:
    """A chain of Assists fails with any one of its helpers."""
    links = ally.marked(Status.HELPED)
    helpers = filter(None, (table.find(link.source) for link in links))
    return ally.level(Status.HELPED) < 2 or all(conditions.can_act(table, h) for h in helpers)


class Defend(TurnAction, frozen=True, kw_only=True):
    effort: str = Effort.SOLE

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        wards = filter(actor.allied_with, approachable(table, actor))
        return [table.target(actor, wards, reach=values.DEFEND_REACH, label="Protect")]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 0 if actor.sheet.hearts else 1

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, ward = act.actor, act.target
        conditions.add(play, actor, Status.DEFENDING, other=ward.id)
        whom = "goes on the defensive" if ward is actor else f"defends {ward}"
        bonus = values.DEFEND_BONUS * len(values.defenders(play, ward))
        play.tell(f"{actor} {whom}: Defense Rating +{bonus}.")
        yield from ()


class AttackAssist(TurnAction, frozen=True, kw_only=True):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [
            table.target(actor, table.foes(actor), label="Distract"),
            table.target(actor, _able_allies(table, actor), name="ally", label="For"),
            Text(name="words", label="How", default=readied_words(self, actor), optional=True),
        ]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        ally, foe = act.character("ally"), act.target
        earlier = sum(mark.other == foe.id for mark in ally.marked(Status.OPENING))
        if earlier * rolls.MINOR < rolls.MAJOR:
            conditions.add(
                play, ally, Status.OPENING, other=foe.id, until=end_of_turn_of(play, ally)
            )
        bonus = rolls.MAJOR if earlier else rolls.MINOR
        play.tell(
            f"{act.actor} distracts {foe}, giving {ally} a {rolls.SHIFTS[bonus]} (+{bonus}) "
            f"against them.{quoted(act.text('words'))}"
        )
        yield from ()


class TacticalAssist(TurnAction, frozen=True, kw_only=True):
    """A chain is a Helped condition for each link, all held by the ally at its end."""

    automation: Automation = Automation.RULING
    fight_only: bool = False
    aptitude: Annotated[Aptitude, Meta(title="Usual Aptitude")] = Aptitude.STRENGTH

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        allies = _able_allies(table, actor)
        chain = Flag(name="chain", label="Add to the chain of Assists", default=True)
        return [
            table.target(actor, allies, label="Help"),
            Text(name="words", label="How", default=readied_words(self, actor)),
            *([chain] if any(each.has(Status.HELPED) for each in (actor, *allies)) else []),
        ]

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        return rolls.check_odds(table, act.actor, self.aptitude).outlook(table)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, ally, words = act.actor, act.target, act.text("words")
        holders = (actor, ally) if act.ticked("chain") else ()
        links = [mark for holder in holders for mark in holder.marked(Status.HELPED)]
        play.tell(f"{actor} tries to help {ally}.{quoted(words)}")
        rivals = [
            foe for foe in play.unconcealed(play.foes(actor)) if play.board.in_sight(actor, foe)
        ]
        rival = play.targets(actor, rivals, name="rival", label="A Contest is against")
        ruling = yield from difficulty.ask(
            play,
            f"{actor} helps {ally}. What does it take?",
            self.aptitude,
            [
                Choice(name="boon", label="It gives", options=options_of(rolls.Boon)),
                *([replace(rival, advanced=True)] if rivals else []),
            ],
            topic=Topic.TACTICAL_ASSIST,
            note=quoted(words).strip(),
            contestable=bool(rivals),
        )
        named = ruling.ids("rival") if ruling.choice == "contest" else ()
        opponents = list(filter(None, map(play.find, named)))
        worked = yield from difficulty.attempt(play, act, ruling, opponents)
        for holder in holders:
            for link in holder.marked(Status.HELPED):
                holder.discard(link)
        if not worked:
            broken = "The link fails, and the whole chain with it" if links else "The Assist fails"
            play.tell(f"{broken}: {ally} gets no help.", tone=Tone.FAILURE)
            return
        boon = rolls.Boon(ruling.text("boon"))
        chain = [(play.find(link.source), link.subject, link.note) for link in links]
        for place, (helper, gives, how) in enumerate([*chain, (actor, boon, words)], 1):
            link = conditions.add(play, ally, Status.HELPED, source=helper, subject=gives, note=how)
            link.level, link.until = place, end_of_turn_of(play, ally)
        by = f"A chain of {len(links) + 1} Assists" if links else f"{actor}'s Assist"
        gift = "" if boon is rolls.Boon.FEAT else f" {boon.label}."
        play.tell(f"{by} sets {ally} up.{gift}", tone=Tone.SUCCESS)


class FirstAid(TurnAction, frozen=True, kw_only=True):
    fight_only: bool = False
    reach: Annotated[int, Meta(title="Reach (ft)", ge=0, le=1000)] = 0

    def unmet(self, table: Situation, actor: Character) -> str | None:
        needless = None if self._patients(table, actor) else "Nobody is Dying or Out Cold"
        return super().unmet(table, actor) or needless

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [table.target(actor, self._patients(table, actor), reach=self.reach, label="Tend")]

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        if table.house.first_aid_check:
            odds = rolls.check_odds(table, act.actor, Aptitude.INSIGHT)
            yield from odds.outlook(table, "To succeed")

    def appeal(self, table: Situation, actor: Character) -> int:
        friends = filter(actor.allied_with, self._patients(table, actor))
        usual = self.inputs(table, actor)[0].prefilled
        return 8 * any(friend.id in usual for friend in friends)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, patient = act.actor, act.target
        if play.house.first_aid_check:
            odds = rolls.check_odds(play, actor, Aptitude.INSIGHT)
            degree, _ = yield from rolls.check(play, odds)
            act.report(degree, patient)
            if degree not in rolls.HITS:
                play.tell(f"First Aid does nothing for {patient}.", tone=Tone.FAILURE)
                return
        play.tell(f"{actor} gives {patient} First Aid.", tone=Tone.SUCCESS)
        worst = Status.DYING if patient.has(Status.DYING) else Status.OUT_COLD
        conditions.end(play, patient, worst)

    def _patients(self, table: Situation, actor: Character) -> list[Character]:
        return [c for c in approachable(table, actor) if c.has(Status.DYING, Status.OUT_COLD)]
