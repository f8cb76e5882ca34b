"""Abilities and Spells, used at once or after a turn of concentration."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from msgspec.structs import asdict, replace

from rules.engine import conditions, cues
from rules.engine.actions import Timing, declare, hindrance
from rules.engine.display import Fact
from rules.engine.effects import requirements, running
from rules.engine.effects.context import Result
from rules.engine.effects.language import At, NoRoll
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Option, Path, Spot, Target
from rules.engine.prompts import Steps
from rules.engine.reactions import perform
from rules.engine.statuses import Doing
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.economy import Effort
from rules.games.break_rpg.procedures.base import TurnAction, ask, unaware_input
from rules.games.break_rpg.rolls import CIRCUMSTANCES, SUCCESS, Degree, Odds, check, check_odds
from rules.games.break_rpg.sheet import Aptitude
from rules.games.break_rpg.types import Act, Action, Character, Play, Scripted, Situation
from rules.games.break_rpg.values import approachable, evasion


def by_the_chapter(action: Action) -> Action:
    """An Ability takes the Action unless it says otherwise, and a Spell must be cast."""
    cost = action.script.cost
    if not (cost.takes or action.is_triggered):
        cost = replace(cost, takes=Effort.ACTION)
    mana = cost.points if action.spell and cost.pool == "mana" else 0
    action = replace(
        action, script=replace(action.script, cost=replace(cost, points=cost.points - mana))
    )
    return Spell(**asdict(action), mana=mana) if action.spell else action


class Spell(Scripted, frozen=True, kw_only=True):
    """An Insight Check, unless the script has a roll of its own. Only one that passes is paid."""

    mana: int
    sure: bool = False
    """Whether it was concentrated on."""

    @property
    def checked(self) -> bool:
        return not self.sure and isinstance(self.script.roll, NoRoll)

    def price(self, table: Situation, actor: Character) -> str:
        return f"{self.mana} Mana" if self.mana else ""

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if self.sure and not actor.has(Status.CONCENTRATING):
            return "Concentration is broken"
        short = f"Needs {self.mana} Mana" if self.mana > actor.sheet.mana else None
        return super().unmet(table, actor) or short

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [unaware_input(table, actor), *CIRCUMSTANCES] if self.checked else []

    def odds(self, table: Situation, act: Act) -> Odds:
        return check_odds(table, act.actor, Aptitude.INSIGHT, *act.targets).under(act)

    def needed(self, table: Situation, act: Act, target: Character) -> int:
        willing = target.allied_with(act.actor) or self.script.aim.at in (At.ALLY, At.ALLY_OR_SELF)
        return SUCCESS + (0 if willing else evasion(table, target, unaware=act.flag("unaware")))

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        if self.checked:
            yield from (odds := self.odds(table, act)).outlook(table, "To cast")
            for target in act.targets:
                needed = self.needed(table, act, target)
                fact = odds.check_chance(table, f"To affect {target}", needed=needed)
                yield replace(fact, reads=(act.actor, target))

    def take_effect(self, play: Play, act: Act, script: Steps[None]) -> Steps[None]:
        sheet, context = act.actor.sheet, running.context_for(play, act)
        play.tell(f"{act.actor} casts {act.describe()}.")
        degree, hit, missed = Degree.SUCCESS, context.targets, []
        if self.checked:
            degree, roll = yield from check(play, self.odds(play, act))
            missed = [each for each in hit if roll.total < self.needed(play, act, each)]
            hit = [each for each in hit if each not in missed]
        if cast := degree is not Degree.FAILURE:
            sheet.mana = max(sheet.mana - self.mana, 0)
            for dodger in play.unconcealed(missed):
                play.tell(f"{dodger} dodges it.", tone=Tone.FAILURE)
                cues.miss(play, act.actor, dodger)
        if cast and (hit or not missed):
            outcome = replace(running.outcome_for(context, degree), result=Degree.SUCCESS)
            landed = replace(self.script, outcomes=(outcome,)) if self.checked else self.script
            yield from running.run(running.context_for(play, act, landed, hit))
        if missed or not cast:
            context.targets = missed
            yield from running.conclude(context, Result(Degree.FAILURE))
        act.results = []
        for each in (*hit, *missed):
            act.report(Degree.FAILURE if each in missed else degree, each, die=context.die)


def _usable(table: Situation, actor: Character) -> dict[str, Action]:
    """By the id of the row, with those that are only words."""
    rows = (each for each in actor.sheet.abilities if not each.is_triggered)
    return {each.id: table.game.ability_action(each, None) for each in rows}


def _among(table: Situation, actor: Character, label: str, actions: dict[str, Action]) -> Choice:
    def option(key: str, action: Action) -> Option:
        reason = action.barred(table, actor) or requirements.unaffordable(
            table, action, actor, Timing.FREE
        )
        return Option(key, action.name, action.full_price(table, actor), reason or "")

    return Choice(
        name="ability", label=label, options=tuple(map(option, actions, actions.values()))
    )


class UseAbility(TurnAction, frozen=True, kw_only=True):
    """Picks an Ability, which then pays its own way and opens its own window."""

    fight_only: bool = False
    provokes: bool = False

    def offered(self, table: Situation, actor: Character) -> dict[str, Action]:
        usable = _usable(table, actor)
        return usable if self.takes_action else {k: _at_no_cost(a) for k, a in usable.items()}

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        reasons = [hindrance(table, actor, a, timing) for a in self.offered(table, actor).values()]
        return next(iter(reasons), "No Abilities") if all(reasons) else None

    def effort_of(self, act: Act) -> str:
        return ""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        offered, friends = self.offered(table, actor), approachable(table, actor)
        among = [*table.foes(actor), *(each for each in friends if not each.opposes(actor))]
        reaches = [requirements.reach(table, each.script.aim, actor) for each in offered.values()]
        reach = None if None in reaches else max(filter(None, reaches), default=0)
        targets = table.targets(actor, among, reach=reach, optional=True)
        fields = (field for each in offered.values() for field in each.form(table, actor))
        places = {f.name: replace(f, optional=True) for f in fields if isinstance(f, Spot | Path)}
        return [
            _among(table, actor, "Ability", offered),
            *places.values(),
            replace(targets, hint="Without any, the nearest that it suits."),
            unaware_input(table, actor),
            *CIRCUMSTANCES,
        ]

    def chosen(self, table: Situation, act: Act) -> Act:
        action = self.offered(table, act.actor)[act.text("ability")]
        entries = {name: given for name, given in act.entries.items() if name != "targets"}
        if picked := [each.id for each in act.targets]:
            if picked[1:] and any(type(each) is Target for each in action.form(table, act.actor)):
                raise Refused(f"{action.name} has only one target.")
            entries |= {"target": picked, "targets": picked}
        return declare(
            table,
            act.actor,
            action,
            entries,
            act.timing,
            moment=act.moment,
            overruled=act.overruled,
        )

    def objection(self, table: Situation, act: Act) -> str | None:
        try:
            self.chosen(table, act)
        except Refused as refusal:
            return str(refusal).removesuffix(".")
        return None

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        inner = self.chosen(table, act)
        return inner.action.full_forecast(table, inner)

    def appeal(self, table: Situation, actor: Character) -> int:
        choice = _among(table, actor, "", offered := self.offered(table, actor))
        first = [offered[key] for key in choice.prefilled if offered[key].script.aim.at is At.FOE]
        return 12 * any(not hindrance(table, actor, each, Timing.FREE) for each in first)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        yield from perform(play, inner := self.chosen(play, act))
        act.results = inner.results


def _at_no_cost(action: Action) -> Action:
    script = action.script
    return replace(action, script=replace(script, cost=replace(script.cost, takes="")))


class Concentrate(TurnAction, frozen=True, kw_only=True):
    effort: str = Effort.SOLE
    counts_as: tuple[str, ...] = (Doing.CASTING,)
    readiable: bool = False

    def price(self, table: Situation, actor: Character) -> str:
        return "Whole turn"

    def listed(self, table: Situation, actor: Character) -> bool:
        return any(each.spell for each in actor.sheet.abilities)

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if timing is Timing.TURN and table.local.turn.moved:
            return "Already moved this turn"
        return super().unaffordable(table, actor, timing)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        spells = {key: each for key, each in _usable(table, actor).items() if each.spell}
        return [_among(table, actor, "Spell", spells)]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 2

    def pay(self, play: Play, act: Act) -> None:
        super().pay(play, act)
        if act.timing is Timing.TURN:
            play.local.turn.yielded = True

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        name = _usable(play, act.actor)[key := act.text("ability")].name
        conditions.end(play, act.actor, Status.CONCENTRATING)
        conditions.add(play, act.actor, Status.CONCENTRATING, subject=key, note=name)
        play.tell(f"{act.actor} stands still and concentrates on {name}.")
        yield from ()


class ReleaseSpell(UseAbility, frozen=True, kw_only=True):
    prompted: str = "Offered a turn after concentrating"
    takes_action: bool = False
    readiable: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return False

    def offered(self, table: Situation, actor: Character) -> dict[str, Action]:
        held = [mark.subject for mark in actor.marked(Status.CONCENTRATING)]
        return {
            key: replace(spell, sure=True, script=replace(spell.script, roll=NoRoll()))
            for key, spell in super().offered(table, actor).items()
            if key in held and isinstance(spell, Spell)
        }

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        offered = self.offered(table, actor)
        aim = (field for spell in offered.values() for field in spell.form(table, actor))
        return [_among(table, actor, "Spell", offered), *aim]

    def offer(self, play: Play, caster: Character) -> Steps[None]:
        """Let someone who has concentrated aim the Spell, which cannot fail."""
        act = None
        if not hindrance(play, caster, self, Timing.FREE):
            [spell] = self.offered(play, caster).values()
            text = f"{spell.name} is ready, and cannot fail."
            options = (Option("cast", "Cast"), Option("drop", "Let it go", declines=True))
            reply = yield from ask(play, caster, text, options, spell.form(play, caster))
            with suppress(Refused):  # The GM may have changed something meanwhile.
                if reply.choice == "cast":
                    act = declare(play, caster, self, reply.entries, Timing.FREE)
        if not (act and (yield from perform(play, act))):
            play.tell(f"{caster}'s Spell fades.", tone=Tone.MINOR)
        conditions.end(play, caster, Status.CONCENTRATING)
