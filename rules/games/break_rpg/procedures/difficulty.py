"""The GM sets a difficulty: it simply works, or takes a Check, or takes a Contest."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Option
from rules.engine.prompts import Reply, Steps
from rules.games.break_rpg import rolls
from rules.games.break_rpg.sheet import Aptitude
from rules.games.break_rpg.topics import Topic
from rules.games.break_rpg.types import Character, Play


def ask(
    play: Play,
    text: str,
    aptitude: Aptitude,
    extras: Sequence[AnyInput],
    *,
    topic: Topic,
    contestable: bool = True,
) -> Steps[Reply]:
    resisted = rolls.aptitude_input(aptitude, "resisted", "A Contest is resisted with")
    return play.ruling(
        text,
        rolls.aptitude_input(aptitude),
        *extras,
        replace(resisted, advanced=True),
        *rolls.CIRCUMSTANCES,
        options=(
            Option("check", "A Check"),
            Option("contest", "A Contest", unavailable="" if contestable else "No rival"),
            Option("works", "It just works"),
            Option("impossible", "It cannot work"),
        ),
        default="check",
        topic=topic,
    )


def attempt(
    play: Play,
    actor: Character,
    ruling: Reply,
    rivals: Sequence[Character],
    disadvantages: Sequence[str] = (),
) -> Steps[bool]:
    if ruling.choice == "works":
        return True
    if ruling.choice == "impossible":
        play.tell(f"The GM rules that it cannot work for {actor}.", tone=Tone.FAILURE)
        return False
    odds = rolls.check_odds(play, actor, Aptitude(ruling.text("aptitude")), *rivals).under(ruling)
    odds.disadvantages += disadvantages
    if ruling.choice == "contest" and rivals:
        play.reveal(actor)
        resisted = Aptitude(ruling.text("resisted"))
        resistance = [rolls.check_odds(play, rival, resisted, actor) for rival in rivals]
        return (yield from rolls.contest(play, odds, resistance))
    return (yield from rolls.check(play, odds)).total >= rolls.SUCCESS
