"""Challenges that are not creatures: a wall, a flood, a trail."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine import conditions, reactions
from rules.engine.actions import Act as AnyAct
from rules.engine.actions import Timing
from rules.engine.display import Item, Layout, Panel
from rules.engine.effects import running
from rules.engine.effects.language import Script
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import Choice, Option
from rules.engine.prompts import Steps
from rules.games.open_adventure import status
from rules.games.open_adventure.checks import Result
from rules.games.open_adventure.local import MOST_CHALLENGES, Approach, Challenge, When
from rules.games.open_adventure.playing import Playing
from rules.games.open_adventure.sheet import MOST
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation

NONE = Option("none", "None: a single Check")


def offered(table: Situation, *, escalating: bool = False) -> tuple[Option, ...]:
    return tuple(
        Option(each.id, each.name, f"{each.points} left, DS {each.difficulty}")
        for each in table.local.challenges
        if each.open and not each.secret and (each.escalation or not escalating)
    )


def approaches(table: Situation) -> tuple[Option, ...]:
    """Each way of tackling each Challenge, or the Challenge itself if it lists none."""
    ways = {
        each.id: [
            Option(f"{each.id}/{way.id}", f"{each.name}: {way.name}", f"DS {way.difficulty}")
            for way in each.approaches
        ]
        for each in table.local.challenges
    }
    return tuple(way for option in offered(table) for way in ways[option.value] or [option])


def choice(options: tuple[Option, ...]) -> Choice:
    return Choice(name="challenge", label="Challenge", options=options)


def optional_choice(table: Situation) -> list[Choice]:
    options = approaches(table)
    return [choice((NONE, *options))] if options else []


def chosen(table: Situation, act: Act) -> Challenge | None:
    picked = str(act.values.get("challenge")).partition("/")[0]
    return next((each for each in table.local.challenges if each.id == picked), None)


def approach(challenge: Challenge, act: Act) -> Approach:
    picked = act.text("challenge").partition("/")[2]
    found = (each for each in challenge.approaches if each.id == picked)
    return next(found, None) or Approach(difficulty=challenge.difficulty)


def begin(play: Play, challenge: Challenge) -> None:
    if len(play.local.challenges) >= MOST_CHALLENGES:
        raise Refused(f"A scene holds at most {MOST_CHALLENGES} Challenges. Remove one first.")
    play.local.challenges.append(replace(challenge, id=play.tape.new_id()))
    told = f"A new Challenge: {challenge.name}. {challenge.description}"
    play.tell(told.strip(), secret=challenge.secret)


def fire(
    play: Play, challenge: Challenge, when: When, victims: Sequence[Character], die: int = 0
) -> Steps[None]:
    """Play its triggers of one kind on each victim, who is their actor and their target."""
    due = (each for each in challenge.triggers if each.round in (0, challenge.rounds))
    script = Script(effects=tuple(e for each in due if each.when is when for e in each.effects))
    cause = replace(reactions.HAPPENING, name=challenge.name)
    for victim in (each for each in victims if script.effects and not each.gone):
        before, act = list(victim.conditions), AnyAct(play, victim, cause, {}, Timing.FREE)
        yield from running.run(Playing(play, act, [victim], script, die, challenge=challenge))
        for new in victim.conditions if challenge.linked else ():
            # One with no source came of the harm, as Dying does, and no cure undoes that.
            if new.source and not any(new is old for old in before):
                new.subject = challenge.id


def succeeded(play: Play, act: Act, effect: int) -> Steps[bool]:
    """Put an Effect to any Challenge that was chosen. Returns whether the actor is through."""
    if not (challenge := chosen(play, act)):
        return True
    if approach(challenge, act).reduces:
        reduce(play, challenge, effect)
        return not challenge.points
    yield from fire(play, challenge, When.EASED, _linked(play, challenge) or [act.actor], effect)
    return True


def failed(play: Play, act: Act, result: Result) -> Steps[None]:
    if (challenge := chosen(play, act)) and approach(challenge, act).reduces:
        special = result.fumbled and any(each.when is When.FUMBLE for each in challenge.triggers)
        when = When.FUMBLE if special else When.FAILURE
        yield from fire(play, challenge, when, [act.actor], result.shortfall)


def escalation(table: Situation, challenge: Challenge) -> int:
    """What it will grow by, after every Reduce Escalation."""
    efforts = [effort for _, effort in status.marks(table.present, Status.STEMMING)]
    return max(challenge.escalation - sum(e.level for e in efforts if e.subject == challenge.id), 0)


def reduce(play: Play, challenge: Challenge, effect: int) -> None:
    challenge.points = max(challenge.points - effect, 0)
    if challenge.points:
        play.tell(f"{challenge.name}: down by {effect}, with {challenge.points} to go.")
    else:
        play.tell(f"{challenge.name} is overcome!", tone=Tone.SUCCESS)
        for bearer in _linked(play, challenge):
            for condition in [c for c in bearer.conditions if c.subject == challenge.id]:
                conditions.lift(play, bearer, condition)


def _linked(table: Situation, challenge: Challenge) -> list[Character]:
    def suffers(who: Character) -> bool:
        return any(c.subject == challenge.id and c.key != Status.STEMMING for c in who.conditions)

    return [each for each in table.present if challenge.linked and suffers(each)]


def end_round(play: Play) -> Steps[None]:
    for challenge in [each for each in play.local.challenges if each.open]:
        if challenge.round_length and play.in_fight:
            continue
        challenge.rounds = min(challenge.rounds + 1, MOST)
        if growth := escalation(play, challenge):
            challenge.points = min(challenge.points + growth, MOST)
            challenge.maximum = max(challenge.maximum, challenge.points)
            play.tell(
                f"{challenge.name} escalates by {growth}, to {challenge.points}.",
                tone=Tone.HARM,
                secret=challenge.secret,
            )
        victims = _linked(play, challenge) if challenge.linked else play.party[:1]
        yield from fire(play, challenge, When.ROUND, victims)
        if challenge.lost:
            play.tell(
                f"{challenge.name}: the party has failed.",
                tone=Tone.FAILURE,
                secret=challenge.secret,
            )
            yield from fire(play, challenge, When.LOST, play.party, challenge.points)


def panel(table: Situation) -> Panel:
    def item(challenge: Challenge) -> Item:
        detail = f"DS {challenge.difficulty}"
        if challenge.escalation:
            detail += f", +{escalation(table, challenge)} each Round"
        if challenge.timed:
            detail += f", Rounds left: {challenge.timed - challenge.rounds}"
        if challenge.lost_at:
            detail += f", lost at {challenge.lost_at}"
        return Item(
            label=challenge.name,
            detail=detail if challenge.open else "Lost" if challenge.lost else "Overcome",
            count=challenge.points,
            maximum=max(challenge.maximum, challenge.points),
            spent=not challenge.open,
            hostile=True,
            gm_only=challenge.secret,
        )

    items = tuple(map(item, table.local.challenges))
    return Panel(title="Challenges", layout=Layout.METERS, items=items)
