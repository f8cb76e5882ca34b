"""Losing and regaining Stamina, Attention and Courage, and what lies beyond 0."""

from rules.engine import conditions
from rules.engine.events import Roll, Tone
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls, status
from rules.games.world_saga.rolls import Kind, Mod, Trial
from rules.games.world_saga.sheet import MAX_DAYS, MAX_WOUNDS, Injury, Trauma
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Degree, Skill, Tolerance
from rules.games.world_saga.types import Character, Play


def recover(play: Play, who: Character, tolerance: Tolerance, amount: int, *shown: Roll) -> None:
    if who.has(Is.DEAD):
        return
    who.sheet.tolerances[tolerance] += amount
    text = f"{who} recovers {who.private(amount, 'some')} {tolerance.label}."
    play.tell(text, *shown, tone=Tone.SUCCESS)
    if tolerance is Tolerance.STAMINA and amount and not who.has(Is.BLEEDING_OUT):
        conditions.end(play, who, Is.UNCONSCIOUS)


def drain(play: Play, who: Character, tolerance: Tolerance, amount: int) -> None:
    """Take points off, whether they are spent or lost. Temporary Courage goes first."""
    if tolerance is Tolerance.COURAGE:
        for boost in who.marked(Is.EMBOLDENED):
            absorbed = min(boost.level, amount)
            boost.level, amount = boost.level - absorbed, amount - absorbed
            if not boost.level:
                who.discard(boost)
    if amount:
        who.sheet.tolerances[tolerance] -= amount
        if tolerance is Tolerance.ATTENTION:
            feel_strain(play, who)


def feel_strain(play: Play, who: Character) -> None:
    if who.sheet.tolerances.attention == 0 and not who.has(Is.STRESSED):
        conditions.add(play, who, Is.STRESSED)
        play.tell(f"{who} is out of Attention, and Stressed.", tone=Tone.MINOR)


def harm(
    play: Play, who: Character, tolerance: Tolerance, amount: int, *shown: Roll, lethal: bool = True
) -> Steps[None]:
    if amount <= 0 or who.has(Is.DEAD):
        return
    was_exhausted, was_hopeless = status.exhausted(who), status.hopeless(who)
    play.tell(f"{who} takes {amount} {tolerance.label} damage.", *shown, tone=Tone.HARM)
    drain(play, who, tolerance, amount)
    if tolerance is Tolerance.STAMINA:
        record = who.sheet.record
        record.hurt_at, record.mended, record.breathed_on = play.world.now, False, None
        if was_exhausted:
            yield from _endure(play, who) if lethal else _stay_awake(play, who)
        elif status.exhausted(who):
            play.tell(f"{who} is Exhausted, and can no longer defend.", tone=Tone.HARM)
    elif tolerance is Tolerance.COURAGE:
        if was_hopeless:
            yield from _hold_together(play, who)
        elif status.hopeless(who):
            play.tell(f"{who} is Hopeless.", tone=Tone.HARM)
    play.harmed(who, amount)


def _followed(play: Play, who: Character) -> bool:
    """Whether their fate is still rolled for once they have fallen."""
    return who.in_party or play.house.combat.foes_linger


def _fall(play: Play, who: Character, text: str, *keys: Is) -> None:
    for key in keys:
        conditions.add(play, who, key)
    who.readied = None
    play.tell(f"{who} {text}", tone=Tone.HARM)
    play.settle()


def _die(play: Play, who: Character) -> None:
    for condition in [each for each in who.conditions if each.key != Is.CLIMBING]:
        who.discard(condition)
    _fall(play, who, "dies.", Is.DEAD)


def _stay_awake(play: Play, who: Character) -> Steps[None]:
    result = yield from rolls.basic(play, Trial(who, Skill.RESILIENCE), "to stay conscious")
    if not result.passed:
        _fall(play, who, "is knocked out.", Is.UNCONSCIOUS, Is.PRONE)


def _endure(play: Play, who: Character) -> Steps[None]:
    injuries = len(who.sheet.injuries)
    if injuries >= MAX_WOUNDS:
        _die(play, who)
        return
    penalty = Mod("Injuries", -injuries, Kind.CONDITION)
    result = yield from rolls.roll(play, Trial(who, Skill.RESILIENCE, [penalty], [Use.SURVIVAL]))
    play.tell(f"{who} tries to Endure the blow: {result}.", result.roll, tone=result.tone)
    if not result.passed:
        _fall(play, who, "falls, Bleeding Out.", Is.UNCONSCIOUS, Is.PRONE, Is.BLEEDING_OUT)
    elif result.degree.step <= Degree.SUCCESS.step:
        _fall(play, who, "falls unconscious.", Is.UNCONSCIOUS, Is.PRONE)
    if result.degree.step <= Degree.WEAK.step and _followed(play, who):
        yield from _injure(play, who)


def _injure(play: Play, who: Character) -> Steps[None]:
    days, shown = yield from rolls.d6s(
        play, "Recovery Days", who, 0, play.house.travel.recovery_dice
    )
    who.sheet.injuries = [*who.sheet.injuries, Injury(left=days)][:MAX_WOUNDS]
    play.tell(f"{who} suffers an Injury: {days} Recovery Days.", *shown, tone=Tone.HARM)


def _hold_together(play: Play, who: Character) -> Steps[None]:
    trial = Trial(who, Skill.RESOLVE, uses=[Use.SANITY])
    result = yield from rolls.basic(play, trial, "to stay sane")
    if result.score.critical:
        conditions.end(play, who, Is.GOING_MAD)
    if result.passed:
        return
    if len(who.sheet.traumas) >= MAX_WOUNDS:
        conditions.end(play, who, Is.GOING_MAD)
        _fall(play, who, "is lost to madness.", Is.INSANE)
        return
    score, shown = yield from rolls.d6s(
        play, "Therapy Score", who, 0, play.house.travel.therapy_dice
    )
    who.sheet.traumas = [*who.sheet.traumas, Trauma(left=score)][:MAX_WOUNDS]
    play.tell(f"{who} suffers a Trauma: Therapy Score {score}.", *shown, tone=Tone.HARM)
    if not who.has(Is.GOING_MAD):
        _fall(play, who, "is Going Mad.", Is.GOING_MAD)


def _bleed(play: Play, who: Character) -> Steps[None]:
    trial = Trial(who, Skill.RESILIENCE, uses=[Use.SURVIVAL])
    result = yield from rolls.basic(play, trial, "to stay alive")
    if result.score.critical:
        conditions.end(play, who, Is.BLEEDING_OUT)
    elif not result.passed and len(who.sheet.injuries) >= MAX_WOUNDS:
        _die(play, who)
    elif not result.passed:
        yield from _injure(play, who)


def linger(play: Play, who: Character) -> Steps[None]:
    """The perils that worsen with each turn, or each step of time outside a fight."""
    if who.has(Is.DEAD) or (status.down(who) and not _followed(play, who)):
        return
    if who.has(Is.BLEEDING_OUT):
        yield from _bleed(play, who)
    if who.has(Is.GOING_MAD):
        yield from _hold_together(play, who)
    if who.has(Is.DROWNING):
        yield from harm(play, who, Tolerance.STAMINA, play.house.combat.drowning)


def heal(play: Play, who: Character, wound: Injury | Trauma, change: int) -> None:
    """Move an Injury's Recovery Days or a Trauma's Therapy Score. At 0 it is gone."""
    wound.left = min(max(wound.left + change, 0), MAX_DAYS)
    clock = "Recovery Days" if isinstance(wound, Injury) else "Therapy Score"
    news = f"{clock} now {wound.left}" if wound.left else "healed"
    tone = Tone.SUCCESS if change < 0 else Tone.FAILURE
    play.tell(f"{who}'s {wound.name}: {news}.", tone=tone, sheet_of=who)
    if not wound.left:
        who.sheet.injuries = [other for other in who.sheet.injuries if other is not wound]
        who.sheet.traumas = [other for other in who.sheet.traumas if other is not wound]
