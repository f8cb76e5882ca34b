"""The declarations that wait on a scene for time to move on."""

from rules.engine.events import Tone
from rules.games.world_saga.local import Declaration
from rules.games.world_saga.types import Character, Play, Situation


def waiting(table: Situation) -> list[Declaration]:
    """A declaration counts only while everyone who takes part in it is on the scene."""
    return [plan for plan in table.local.declarations if all(map(table.find, plan.participants))]


def of(table: Situation, character_id: str) -> dict[str, Declaration]:
    """What a character has declared or is to join in, by slot."""
    return {plan.slot: plan for plan in waiting(table) if character_id in plan.participants}


def describe(table: Situation, who: Character) -> str:
    return ", ".join(_part_in(table, who, plan) for plan in of(table, who.id).values())


def _part_in(table: Situation, who: Character, plan: Declaration) -> str:
    leader = table.find(plan.character)
    action = leader and table.action_of(leader, plan.action)
    return f"{action.name} with {leader}" if action and leader and leader is not who else plan.words


def add(play: Play, who: Character, plan: Declaration) -> None:
    """Add a declaration, replacing whatever the character had in its slot."""
    if earlier := of(play, who.id).get(plan.slot):
        call_off(play, who, earlier)
    play.local.declarations = [*waiting(play), plan]
    play.tell(f"{who} declares {plan.words}.", tone=Tone.MINOR, secret=not who.in_party)


def call_off(play: Play, who: Character, plan: Declaration) -> None:
    play.local.declarations = [other for other in waiting(play) if other is not plan]
    play.tell(f"{who} calls off {plan.words}.", tone=Tone.MINOR, secret=not who.in_party)
