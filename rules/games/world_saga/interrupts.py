"""What happens out of turn with no Ready: free attacks, Opportune Strike and Riposte."""

from msgspec.structs import replace

from rules.engine import reactions
from rules.engine.effects.language import Cost
from rules.engine.moments import Declared, Moment
from rules.engine.prompts import Steps
from rules.games.world_saga import status
from rules.games.world_saga.catalogue import entry
from rules.games.world_saga.context import Edge
from rules.games.world_saga.movement import Engaging
from rules.games.world_saga.procedures.action import SagaAction
from rules.games.world_saga.procedures.attack import Attack
from rules.games.world_saga.procedures.defence import Parried
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.terms import MELEE
from rules.games.world_saga.topics import Topic
from rules.games.world_saga.types import Character, Play

STRIKE = entry("strike", Attack)
OPPORTUNE_STRIKE = entry("opportune_strike", Attack)
FREE_STRIKE = replace(STRIKE, name="Free Strike", edge=Edge(attack=-2))
FREE_PUMMEL = replace(entry("pummel", Attack), name="Free Pummel", edge=Edge(attack=-2))
COUNTER = replace(STRIKE, name="Riposte")


def answer(play: Play, moment: Moment[Sheet]) -> Steps[None]:
    culprit, action = moment.actor, moment.act.action
    match moment:
        case Declared() if isinstance(action, SagaAction) and action.opens_guard and play.in_fight:
            for foe in status.engaged_with(play, culprit):
                attack = FREE_STRIKE if foe.sheet.wielding(*MELEE) else FREE_PUMMEL
                yield from _offer(play, foe, attack, moment, Topic.FREE_ATTACK)
        case Parried() if not isinstance(moment.act.moment, Parried):
            yield from _offer(play, moment.by, COUNTER, moment, Topic.RIPOSTE)
        case Engaging():
            yield from _offer(play, moment.foe, OPPORTUNE_STRIKE, moment, Topic.OPPORTUNE_STRIKE)


def _offer(
    play: Play, who: Character, attack: Attack, moment: Moment[Sheet], topic: Topic
) -> Steps[None]:
    free = replace(attack.script, cost=Cost())
    at_culprit = replace(attack, script=free, culprit=moment.actor.id)
    text = f"{moment.gist()}. Strike?"
    if act := (yield from reactions.offer(play, who, [at_culprit], moment, text=text, topic=topic)):
        yield from reactions.cut_in(play, act)
