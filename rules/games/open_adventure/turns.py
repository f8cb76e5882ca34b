"""The turn order, and the end of a Round."""

from rules.engine import timers
from rules.engine.display import Item, Layout, Panel
from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.games.open_adventure import challenges, checks, injury, status
from rules.games.open_adventure.sheet import Hero
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Character, Play, Situation


def roll_initiative(play: Play, character: Character) -> Steps[None]:
    """A hero rolls Reaction once for the Encounter; a stat block uses the score itself."""
    if character.gone:
        return
    stats = character.sheet.stats
    place = stats.reaction
    if isinstance(stats, Hero):
        result = yield from checks.throw(play, character, "Reaction", stats.reaction, 0)
        place = result.total
        play.tell(f"{character} rolls {place} for Reaction.", *result.rolls, tone=Tone.MINOR)
    if not character.gone:
        play.local.initiative[character.id] = place


def sort(play: Play) -> None:
    def rank(member: str) -> tuple[int, bool]:
        favoured = play.character(member).in_party == play.house.party_first
        return -play.local.initiative.get(member, 0), not favoured

    play.fight.members.sort(key=rank)


def advance(play: Play, leaving: Character | None = None) -> Steps[None]:
    members, current = play.fight.members, play.fight.active
    later = members[members.index(current) + 1 :] if current in members else []
    timers.finish_turn(play)
    if hand_to_first(play, later, leaving):
        return
    yield from end_round(play)
    play.fight.round += 1
    play.local.had_turn = []
    play.tell(f"Round {play.fight.round}.", tone=Tone.ROUND)
    hand_to_first(play, play.fight.members, leaving)


def hand_to_first(play: Play, members: list[str], leaving: Character | None = None) -> bool:
    for character in filter(None, map(play.find, members)):
        if character.id in play.local.had_turn:
            continue
        if character is leaving or status.out(character):
            timers.tick(play, timers.TURN_START, character)
            continue
        play.tell(f"{character}'s turn.", tone=Tone.TURN)
        play.local.had_turn.append(character.id)
        timers.begin_turn(play, character)
        play.local.major = play.local.minor = True
        return True
    return False


def end_round(play: Play) -> Steps[None]:
    challenges.escalate(play)
    for character in play.present:
        if not character.gone:
            yield from injury.end_of_round(play, character)
    timers.tick(play, timers.ROUND)


def is_spent(table: Situation, character: Character) -> bool:
    if status.out(character):
        return True
    pinned = status.incapacitated(character) or character.has(Status.RESTRAINED)
    return not table.local.major and (pinned or not table.local.minor)


def panel(table: Situation) -> Panel:
    def item(character: Character) -> Item:
        place = str(table.local.initiative.get(character.id, ""))
        current, spent = character is table.active, bool(status.out(character))
        return Item.in_order(character, place, current=current, spent=spent)

    return Panel(title="Turn order", layout=Layout.ORDER, items=tuple(map(item, table.combatants)))
