"""Challenges that are not creatures: a wall, a flood, a trail."""

from rules.engine.display import Item, Layout, Panel
from rules.engine.events import Tone
from rules.engine.inputs import Choice, Option
from rules.games.open_adventure import status
from rules.games.open_adventure.local import Challenge
from rules.games.open_adventure.sheet import MOST
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Play, Situation

NONE = Option("none", "None: a single Check")


def offered(table: Situation, *, escalating: bool = False) -> tuple[Option, ...]:
    return tuple(
        Option(each.id, each.name, f"{each.points} left, DS {each.difficulty}")
        for each in table.local.challenges
        if each.points and not each.secret and (each.escalation or not escalating)
    )


def choice(options: tuple[Option, ...]) -> Choice:
    return Choice(name="challenge", label="Challenge", options=options)


def optional_choice(table: Situation) -> list[Choice]:
    options = offered(table)
    return [choice((NONE, *options))] if options else []


def chosen(table: Situation, act: Act) -> Challenge | None:
    picked = act.values.get("challenge")
    return next((each for each in table.local.challenges if each.id == picked), None)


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


def escalate(play: Play) -> None:
    for challenge in play.local.challenges:
        if challenge.points and (growth := escalation(play, challenge)):
            challenge.points = min(challenge.points + growth, MOST)
            challenge.maximum = max(challenge.maximum, challenge.points)
            play.tell(
                f"{challenge.name} escalates by {growth}, to {challenge.points}.",
                tone=Tone.HARM,
                secret=challenge.secret,
            )


def panel(table: Situation) -> Panel:
    def item(challenge: Challenge) -> Item:
        detail = f"DS {challenge.difficulty}"
        if challenge.escalation:
            detail += f", +{escalation(table, challenge)} each Round"
        return Item(
            label=challenge.name,
            detail=detail if challenge.points else "Overcome",
            count=challenge.points,
            maximum=max(challenge.maximum, challenge.points),
            spent=not challenge.points,
            hostile=True,
            gm_only=challenge.secret,
        )

    items = tuple(map(item, table.local.challenges))
    return Panel(title="Challenges", layout=Layout.METERS, items=items)
