"""The GM sets a difficulty: it simply works, or takes a Check, or takes a Contest."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Option
from rules.engine.prompts import Reply, Steps
from rules.games.break_rpg import rolls
from rules.games.break_rpg.sheet import Aptitude
from rules.games.break_rpg.topics import Topic
from rules.games.break_rpg.types import Act, Character, Play


def ask(
    play: Play,
    text: str,
    aptitude: Aptitude,
    extras: Sequence[AnyInput],
    *,
    topic: Topic,
    note: str,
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
        note=note,
    )


def attempt(
    play: Play, act: Act, ruling: Reply, rivals: Sequence[Character], handicaps: Sequence[str] = ()
) -> Steps[bool]:
    actor = act.actor
    degree = rolls.Degree.SUCCESS if ruling.choice == "works" else rolls.Degree.FAILURE
    if ruling.choice == "impossible":
        play.tell(f"The GM rules that it cannot work for {actor}.", tone=Tone.FAILURE)
    elif ruling.choice != "works":
        odds = rolls.check_odds(play, actor, Aptitude(ruling.text("aptitude")), *rivals)
        odds.under(ruling).disadvantages += handicaps
        resisted = Aptitude(ruling.text("resisted"))
        resisting = rivals if ruling.choice == "contest" else ()
        if resisting:
            play.reveal(actor)
        resistance = [rolls.check_odds(play, rival, resisted, actor) for rival in resisting]
        degree, _ = yield from rolls.check(play, odds, resistance)
    act.report(degree, act.target)
    return degree in rolls.HITS
