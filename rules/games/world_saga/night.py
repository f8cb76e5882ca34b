"""The end of a day on one scene: sleep, food, healing, kegs, and what finds the camp."""

from collections.abc import Collection

from rules.engine import conditions
from rules.engine.actions import Act, Timing
from rules.engine.events import Modifier, Tone
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls, status, supplies, tasks, tolerances
from rules.games.world_saga.catalogue import entry
from rules.games.world_saga.context import Context
from rules.games.world_saga.procedures.action import Phase, SagaAction
from rules.games.world_saga.procedures.labour import Brew
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.sheet import Today
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.supplies import Spend
from rules.games.world_saga.tasks import Task
from rules.games.world_saga.terms import Mode, Skill, Store
from rules.games.world_saga.types import Character, Play


def fall(play: Play, awake: Collection[str], *, leading: bool) -> Steps[None]:
    """Those in a fight neither Rest nor are Weary for want of it."""
    camp = play.local.camp
    if not play.in_fight:
        yield from _sleep(play, awake)
    if play.local.mode is not Mode.SOJOURN:
        _provision(play)
    for who in [each for each in play.present if not (each.is_foe or each.has(Is.DEAD))]:
        for injury in list(who.sheet.injuries):
            tolerances.heal(play, who, injury, -1)
        yield from _fight_affliction(play, who)
    yield from _ferment(play, leading=leading)
    if camp.pitched and not play.in_fight:
        roll = yield from play.roll(
            "d20", "Camp Encounter", None, [Modifier("Campsite", camp.danger)]
        )
        found = roll.total >= play.house.travel.camp_encounter
        play.tell("Something finds the camp." if found else "A quiet night.", roll, secret=True)
    for who in play.present:
        who.sheet.today = Today()


def _sleep(play: Play, awake: Collection[str]) -> Steps[None]:
    actions = play.actions.values()
    sleeps = [a for a in actions if isinstance(a, SagaAction) and a.phase is Phase.SLEEP]
    for who in play.party:
        if who.gone or status.down(who) or any(sleep.done_today(play, who) for sleep in sleeps):
            continue
        if play.house.travel.rest_unasked and who.id not in awake:
            yield from tasks.carry_out(play, [Task(who, entry("rest", SagaAction), {})])
        else:
            _tire(play, who, "has not slept")


def _tire(play: Play, who: Character, why: str) -> None:
    conditions.add(play, who, Is.WEARY)
    play.tell(f"{who} {why}, and is {Is.WEARY.label}.", tone=Tone.FAILURE)


def _provision(play: Play) -> None:
    """What there is goes round in order, so only the last go short."""
    everyone = supplies.living_party(play)
    unfed = [who for who in everyone if not who.sheet.today.fed]
    for those, spend, lack in (
        (unfed, Spend(len(unfed), (Store.RATIONS,)), "hungry"),
        (everyone, Spend(len(everyone), (Store.WATER,), eaten=True), "thirsty"),
    ):
        short = those[spend.in_store(play) :] if spend.shortfall(play) else []
        spend.take(play)
        for who in short if play.house.travel.hunger else ():
            _tire(play, who, f"goes {lack}")


def _fight_affliction(play: Play, who: Character) -> Steps[None]:
    if who.has(Is.AFFLICTED):
        secret = all(affliction.secret for affliction in who.marked(Is.AFFLICTED))
        trial = Trial(who, Skill.RESILIENCE, uses=[Use.AFFLICTION])
        if (yield from rolls.basic(play, trial, "against the affliction", secret=secret)).passed:
            conditions.end(play, who, Is.AFFLICTED, *([] if secret else [Is.DIAGNOSED]))
        else:
            _tire(play, who, "feels poorly")
    # The Remedy ends whether they are ill or not, or it would betray a false diagnosis.
    conditions.end(play, who, Is.REMEDY)


def _ferment(play: Play, *, leading: bool) -> Steps[None]:
    """A keg is tapped on its brewer's scene. If no scene has them, another taps it a day later."""
    world, able = play.world, [who for who in play.party if not status.down(who)]
    unclaimed = {keg.id for keg in world.kegs if leading and not (keg.days and keg.brewer)}
    for keg in world.kegs if leading else ():
        keg.days = max(keg.days - 1, 0)
    for keg in list(world.kegs):
        brewer = play.find(keg.brewer)
        if status.down(brewer) if brewer else keg.id in unclaimed:
            brewer = next(iter(able), None)
        if keg.days == 0 and brewer and any(keg is each for each in world.kegs):
            world.kegs = [each for each in world.kegs if each is not keg]
            recipe = play.actions.get(keg.recipe)
            brew = recipe if isinstance(recipe, Brew) else entry("brew", Brew)
            yield from brew.tap(
                Context(play, Act(play, brewer, brew, {}, Timing.FREE), [], brew.script)
            )
