"""The Oops! table. Entries with numbers in them are scripts; the GM tells the rest."""

from dataclasses import dataclass

from rules.engine.actions import Action, Timing
from rules.engine.effects import language as e
from rules.engine.effects import running
from rules.engine.effects.language import Aim, At, Script, Who
from rules.engine.events import Tone
from rules.engine.grids import centre
from rules.engine.prompts import Steps
from rules.engine.statuses import Span
from rules.games.troika.cast import GREMLIN, ORC
from rules.games.troika.conditions import Clock, Status
from rules.games.troika.types import Act, Character, Play


@dataclass(frozen=True)
class Entry:
    says: str
    script: Script
    ahead: bool = False
    """It catches only those in front of the caster."""


def _entry(says: str, *effects: e.Effect) -> Entry:
    return Entry(says, Script(effects=effects))


def _leaves(key: Status, lasts: str = Span.OPEN, count: str = "1") -> e.GiveCondition:
    return e.GiveCondition(key, who=Who.ACTOR, lasts=lasts, count=count)


_COUGH = _leaves(Status.COUGHING, Span.THROUGH_TURN, "d6")
_BROOD = e.Summon(GREMLIN.name, "d6", hostile=True)
_BLOWN_OVER = (e.GiveCondition(Status.PRONE), e.Harm("d6", "stamina"))
_SNEEZE = Script(
    aim=Aim(At.AROUND, "@nearby", only=(e.Meets("alive"),)),
    effects=(e.CallForATest(roll=e.GameTest("luck"), purpose="to stay up", failed=_BLOWN_OVER),),
)

UNLISTED = _entry("The GM tells what befalls {actor}.")
GREMLINS = _entry("{actor} coughs up gremlins.", _BROOD)
TABLE = {
    15: _entry("{actor} hiccups until someone dispels it.", _leaves(Status.HICCUPS)),
    22: _entry("An orc is here, and would like to know why.", e.Summon(ORC.name, hostile=True)),
    42: _entry("{actor}'s head swells. A hard blow may burst it.", _leaves(Status.SWOLLEN_HEAD)),
    54: _entry(
        "{actor} starts to cough. Something is on its way up.",
        e.OnlyIf(Who.ACTOR, e.Meets("fighting"), then=(_COUGH,), otherwise=(_BROOD,)),
    ),
    55: _entry("{actor} sprouts yards of beard.", _leaves(Status.BEARDED)),
    62: _entry("{actor}'s teeth go missing.", _leaves(Status.TOOTHLESS, Clock.HOUR)),
    63: _entry("The wrong spell comes out.", e.Special("random_spell")),
    64: _entry("{actor} can only swear.", _leaves(Status.SWEARING, Clock.HOUR, "d6")),
    65: Entry("{actor} sneezes like a cannon.", _SNEEZE, ahead=True),
}


def roll(play: Play, caster: Character, target: Character | None) -> Steps[None]:
    rolled = yield from play.roll("d66", "Oops!", caster)
    own = [
        _entry(each.name) for each in play.world.oops if each.number == rolled.total and each.name
    ]
    play.tell(f"Oops! Number {rolled.total}.", rolled, tone=Tone.INTERRUPT)
    yield from befall(play, own[0] if own else TABLE.get(rolled.total, UNLISTED), caster, target)


def befall(
    play: Play, entry: Entry, caster: Character, target: Character | None = None
) -> Steps[None]:
    mishap = Act(play, caster, Action(id="", name="Oops!", summary=""), {}, Timing.FREE)
    aimed = [target] if target and entry.script.aim.at is At.NOBODY else None
    context = running.context_for(play, mishap, entry.script, aimed)
    if entry.ahead and target and target is not caster:
        context.targets = [each for each in context.targets if _in_front(caster, target, each)]
    play.tell(context.worded(entry.says))
    yield from running.run(context)


def _in_front(caster: Character, facing: Character, other: Character) -> bool:
    here, ahead, there = centre(caster), centre(facing), centre(other)
    return (ahead.x - here.x) * (there.x - here.x) + (ahead.y - here.y) * (there.y - here.y) > 0
