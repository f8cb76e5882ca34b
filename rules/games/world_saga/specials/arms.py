"""Specials for blows, and for what is held."""

from collections.abc import Sequence
from functools import partial

from rules.engine import piles
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Option, Text
from rules.engine.prompts import Question, Steps
from rules.games.world_saga import status, tolerances
from rules.games.world_saga.context import Context, Edge
from rules.games.world_saga.sheet import Weapon, Wear
from rules.games.world_saga.specials.base import special
from rules.games.world_saga.terms import MELEE, RANGED, SHIELDS, Group, Tolerance
from rules.games.world_saga.topics import Topic
from rules.games.world_saga.types import Character, Situation

EDGES = {
    "attack": "add to the Attack Roll",
    "defence": "add to the Defense Roll",
    "damage": "add to the damage",
    "later": "add to each blow after the first",
    "exposes": "leave the target Exposed",
}


def _sharpen(part: str, context: Context, amount: int) -> None:
    context.edges.append(Edge(**{part: amount}))


for part, label in EDGES.items():
    special(f"sharpen_{part}", f"The attack to come: {label}")(partial(_sharpen, part))


@special("stray_shot", "Hit an ally who is Engaged with the target")
def stray_shot(context: Context, _: int) -> Steps[None]:
    play, beside = context.play, status.engaged_with(context.play, context.target)
    if friends := [each for each in play.unconcealed(beside) if each is not context.actor]:
        victim = play.pick(friends) if friends[1:] else friends[0]
        play.tell(f"The shot strays into {victim}.", tone=Tone.FAILURE)
        amount = yield from context.amount("d6", "Damage")
        yield from tolerances.harm(play, victim, Tolerance.STAMINA, amount, *context.shown())


@special("break_shield", "Break: a shield")
def break_shield(context: Context, _: int) -> None:
    for owner in context.targets:
        for shield in owner.sheet.wielding(*SHIELDS)[:1]:
            shield.wear = Wear.BROKEN
            context.play.tell(f"{owner}'s {shield.name} is Broken.", tone=Tone.HARM)


@special("wrest", "Take the target's weapon, or send it d6 squares")
def wrest(context: Context, _: int) -> Steps[None]:
    play, actor, target = context.play, context.actor, context.target
    for weapon in [w for w in target.sheet.wielding(*MELEE, *RANGED) if w.hands][:1]:
        if status.free_hands(play, actor) > 0:
            choices = (Option("take", "Take it"), Option("fling", "Send it flying"))
            text = f"{target}'s {weapon.name} comes loose."
            reply = yield from play.ask(Question(to=actor.id, text=text, options=choices))
            if reply.choice == "take" and weapon.count and not (actor.gone or target.gone):
                status.take_up(play, actor, weapon, target)
                return
        far, here = play.throw("d6"), target.at
        way = play.pick(list(play.board.grid.around(here, 1)))
        spot = here.shifted((way.x - here.x) * far, (way.y - here.y) * far)
        status.drop(play, target, weapon, [here, *play.board.route(here, [spot])][-1])


@special("reload", "Reload")
def reload(context: Context, _: int) -> None:
    for crossbow in context.actor.sheet.wielding(Group.CROSSBOWS):
        if not crossbow.loaded:
            crossbow.loaded = True
            context.play.tell(f"{context.actor} reloads the {crossbow.name}.")


def _carried(actor: Character) -> list[Weapon]:
    """What can be drawn, stowed or dropped, with stowed things first."""
    return sorted((w for w in actor.sheet.weapons if w.hands), key=lambda weapon: weapon.held)


def _item(context: Context) -> list[Weapon]:
    """The chosen item, unless a reaction has made off with it."""
    return [w for w in context.actor.sheet.weapons if w.id == context.act.text("item")]


def _to_draw(table: Situation, actor: Character) -> Sequence[AnyInput]:
    free = status.free_hands(table, actor)
    offered = tuple(
        Option(item.id, f"Stow {item.name}")
        if item.held
        else Option(item.id, f"Draw {item.name}", "Drops what is in the way" * (free < item.hands))
        for item in _carried(actor)
    )
    return [Choice(name="item", label="Item", options=offered)]


@special("draw_or_stow", "Draw or stow, dropping what is in the way", inputs=_to_draw)
def draw_or_stow(context: Context, _: int) -> None:
    play, actor = context.play, context.actor
    for item in _item(context):
        if not item.held and status.free_hands(play, actor) < item.hands:
            status.let_go(play, actor)
            for other in [w for w in actor.sheet.weapons if w.held and w.hands]:
                if status.free_hands(play, actor) < item.hands:
                    status.drop(play, actor, other, actor.at)
        item.held = not item.held
        play.tell(f"{actor} {'draws' if item.held else 'stows'} the {item.name}.")


def _to_drop(table: Situation, actor: Character) -> Sequence[AnyInput]:
    held = tuple(Option(item.id, item.name) for item in _carried(actor) if item.held)
    return [Choice(name="item", label="Item in hand", options=held)]


@special("let_fall", "Drop what is in hand", inputs=_to_drop)
def let_fall(context: Context, _: int) -> None:
    for item in _item(context):
        status.drop(context.play, context.actor, item, context.actor.at)


def _to_handle(table: Situation, actor: Character) -> Sequence[AnyInput]:
    near = [
        Option(key, f"Pick up the {item.name}")
        for key, (_, item) in piles.items_beside(table, actor).items()
    ]
    return [
        Choice(name="thing", label="What", options=(*near, Option("other", "Something else"))),
        Text(name="words", label="In your words", optional=True, hint="Kick the table over"),
    ]


@special("handle", "Pick something up, or do what the GM rules on", inputs=_to_handle, asks_gm=True)
def handle(context: Context, _: int) -> Steps[None]:
    play, act, actor = context.play, context.act, context.actor
    if (thing := act.text("thing")) != "other":
        if found := piles.items_beside(play, actor).get(thing):
            pile, item = found
            status.take_up(play, actor, item, pile)
        return
    words = f"“{act.text('words')}”" if "words" in act else ""
    text = f"{actor} handles something" + (f": {words}" if words else ".")
    verdicts = (Option("done", "It is done"), Option("more", "It needs another round"))
    reply = yield from play.ruling(
        f"{actor} handles something. Is one action enough?",
        note=words,
        options=verdicts,
        default="done",
        topic=Topic.INTERACT,
    )
    play.tell(f"{text} {next(o.label for o in verdicts if o.value == reply.choice)}.")
