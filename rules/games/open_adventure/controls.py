"""The GM's buttons."""

from collections.abc import Sequence

from rules.engine import conditions, timers
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import Flag, Number, Option, Targets, Text, Values
from rules.engine.prompts import Steps
from rules.engine.statuses import FightClock
from rules.games.open_adventure import challenges, checks, injury, turns, upkeep
from rules.games.open_adventure.local import Challenge, When
from rules.games.open_adventure.procedures.advancing import is_due
from rules.games.open_adventure.sheet import MOST, Hero, Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Character, Control, Play, Situation


def _add_challenge(play: Play, form: Values) -> Steps[None]:
    name, points = form.text("name"), form.number("points")
    if len(name) > 60:
        raise Refused("Name: keep it to 60 characters.")
    difficulty, escalation = form.number("difficulty"), form.number("escalation")
    challenges.begin(
        play, Challenge(name, points, points, difficulty, escalation, form.flag("secret"))
    )
    yield from ()


def _set_off(play: Play, form: Values) -> Steps[None]:
    victims = [play.character(each) for each in form.ids("targets")]
    for challenge in [c for c in play.local.challenges if c.id == form.text("challenge")]:
        challenge.secret = False
        play.tell(f"{challenge.name} is set off!", tone=Tone.HARM)
        yield from challenges.fire(play, challenge, When.SET_OFF, victims)


def _setting_off(table: Situation) -> list[Control]:
    armed = tuple(
        Option(each.id, each.name)
        for each in table.local.challenges
        if each.open and any(trigger.when is When.SET_OFF for trigger in each.triggers)
    )
    whom = tuple(Option(each.id, str(each)) for each in table.present)
    inputs = (challenges.choice(armed), Targets(name="targets", label="On", options=whom))
    control = Control(id="set_off", label="Set off a Challenge", resolve=_set_off, inputs=inputs)
    return [control] if armed and whom else []


def _toggle_ruling(play: Play, form: Values) -> Steps[None]:
    play.local.rule_next = not play.local.rule_next
    yield from ()


def _heroes(table: Situation) -> list[tuple[Character, Hero]]:
    living = (each for each in table.party if not each.has(Status.DEAD))
    return [(each, stats) for each in living if isinstance(stats := each.sheet.stats, Hero)]


def _award(play: Play, form: Values) -> Steps[None]:
    for _, stats in _heroes(play):
        stats.story_points = min(stats.story_points + form.number("points"), MOST)
    play.tell(f"Story Points for every hero: +{form.number('points')}.")
    yield from ()


def _new_session(play: Play, form: Values) -> Steps[None]:
    play.tell("A new session begins.", tone=Tone.ROUND)
    timers.tick(play, upkeep.Clock.SESSION)
    yield from _award(play, Values({"points": 1}))


def _end_adventure(play: Play, form: Values) -> Steps[None]:
    play.tell("The Adventure is over.", tone=Tone.ROUND)
    yield from _award(play, form)
    for character, stats in _heroes(play):
        stats.adventures = min(stats.adventures + 1, MOST)
        if is_due(stats):
            play.tell(f"{character} may Advance to Chapter {stats.chapter + 1}.", tone=Tone.SUCCESS)


def _pass_round(play: Play, form: Values) -> Steps[None]:
    play.tell("A Round passes.", tone=Tone.MINOR)
    yield from turns.end_round(play)
    timers.tick(play, FightClock.ROUND)
    for character in play.present:
        upkeep.turn_comes(play, character)


def _refill(play: Play, span: str, hours: int) -> None:
    if any(each.marked(Status.DYING, Status.DROWNING) for each in play.party):
        raise Refused("Someone is Dying or drowning. Help them, or let the Rounds pass.")
    play.tell(f"The party rests for {span}, and every pool is full again.")
    timers.stop_fight_clocks(play)
    for _ in range(hours):
        timers.tick(play, upkeep.Clock.HOUR)
    for character in play.present:
        upkeep.turn_comes(play, character)
    for character in play.party:
        if not character.has(Status.DEAD):
            for kind in Kind:
                character.sheet.stats.set_left(kind, character.sheet.stats.full(kind))
            conditions.end(play, character, Status.PRONE, Status.UNCONSCIOUS)


def _rest_hour(play: Play, form: Values) -> Steps[None]:
    _refill(play, "an hour", 1)
    yield from ()


def _rest_week(play: Play, form: Values) -> Steps[None]:
    _refill(play, "a week", 7 * 24)
    for character, stats in _heroes(play):
        difficulty = stats.wounds.total
        for kind in [kind for kind in Kind if stats.wounds[kind]]:
            label, score = f"{kind.sturdiness.label} Check", stats.score(kind.sturdiness)
            if (yield from checks.forced(play, character, label, score, difficulty)).success:
                injury.mend(play, character, kind)


ADD_CHALLENGE = Control(
    id="add_challenge",
    label="Add a Challenge",
    resolve=_add_challenge,
    inputs=(
        Text(name="name", label="Name"),
        Number(name="points", label="Challenge Points", default=10, low=1, high=MOST),
        Number(name="difficulty", label="Difficulty", default=6, low=0, high=99),
        Number(name="escalation", label="Escalation each Round", low=0, high=99),
        Flag(name="secret", label="Secret until found"),
    ),
)
AWARD = Control(
    id="award",
    label="Award Story Points",
    resolve=_award,
    inputs=(Number(name="points", label="To each hero", default=1, low=1, high=99),),
)
BETWEEN_FIGHTS = (
    Control(
        id="round",
        label="A Round passes",
        resolve=_pass_round,
        hint="Challenges escalate, and the Dying slip further.",
    ),
    Control(id="rest_hour", label="Rest an hour", resolve=_rest_hour, hint="Refills every pool."),
    Control(id="rest_week", label="Rest a week", resolve=_rest_week, hint="Wounds may heal."),
    Control(
        id="new_session",
        label="New session",
        resolve=_new_session,
        hint="A Story Point each, and abilities that are once a session come back.",
    ),
    Control(
        id="end_adventure",
        label="End the Adventure",
        resolve=_end_adventure,
        hint="It counts towards each hero's next Chapter.",
        inputs=(
            Number(
                name="points",
                label="Story Points: 10, 20 or 30 by its size",
                default=10,
                low=0,
                high=99,
            ),
        ),
    ),
)


def offered(table: Situation) -> Sequence[Control]:
    ruling = Control(
        id="rule_next",
        label="Don't rule on the next roll" if table.local.rule_next else "Rule on the next roll",
        resolve=_toggle_ruling,
        hint="Change the attribute, difficulty or Defense of the next action, whatever it is.",
    )
    return (
        ruling,
        ADD_CHALLENGE,
        *_setting_off(table),
        AWARD,
        *(() if table.in_fight else BETWEEN_FIGHTS),
    )
