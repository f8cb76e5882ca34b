"""Specials for projects, written pieces, doors and broken things."""

from collections.abc import Sequence
from functools import partial

from rules.engine import locks
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Option
from rules.games.world_saga.context import Context
from rules.games.world_saga.sheet import MAX_DAYS, Armour, Wear
from rules.games.world_saga.specials.base import special
from rules.games.world_saga.terms import Tool
from rules.games.world_saga.types import Character, Situation
from rules.games.world_saga.world import MAX_WRITING, Piece, Writing


@special("days", "Craft: change the project's days")
def days(context: Context, change: int) -> None:
    if project := context.project:
        project.days = min(max(project.days + change, 0), MAX_DAYS)
        text = f"{project.name}: days left {change:+}, to {project.days}."
        context.play.tell(text, *context.shown())


def _pieces(table: Situation, actor: Character) -> Sequence[AnyInput]:
    helps = ("Entertain", "Reason", "Bluff", "Impress")
    pieces = tuple(Option(p, p.label, f"for {h}") for p, h in zip(Piece, helps, strict=True))
    return [Choice(name="piece", label="Piece", options=pieces)]


@special("pen", "Craft: write a piece with this bonus", inputs=_pieces)
def pen(context: Context, bonus: int) -> None:
    writing = Writing(Piece(context.act.text("piece")), min(max(bonus, 0), MAX_WRITING))
    context.play.world.writings.append(writing)
    text = f"The {writing.piece.label.lower()} is worth {writing.bonus:+}, once."
    context.play.tell(text, *context.shown(), tone=Tone.SUCCESS)


def _refit(wear: Wear, context: Context, _: int) -> None:
    if (item := context.item) is None:
        return
    news = wear.label.lower()
    if isinstance(item, Armour) and item.wear.works:
        # It was only dented, so it serves as before whatever comes of the work.
        item.unfixable, item.dents = not wear.works, max(item.dents - wear.works, 0)
        news = "its Dents are there to stay" if item.unfixable else f"{item.dents} Dents left"
    elif isinstance(item, Armour) and wear is Wear.SOUND:
        item.dents, item.wear = max(item.dents - 1, 0), wear
    else:
        item.wear = wear
    context.play.tell(f"{item.name}: {news}.", tone=Tone.SUCCESS if wear.works else Tone.FAILURE)


for wear in Wear:
    special(f"refit_{wear}", f"Repair: it is {wear.label.lower()}")(partial(_refit, wear))


def _break(tool: Tool, context: Context, _: int) -> None:
    if kit := context.actor.sheet.kit(tool):
        kit.wear = Wear.BROKEN
        context.play.tell(f"{context.actor}'s {kit.name} are Broken.", tone=Tone.FAILURE)


for tool in Tool:
    special(f"break_{tool}", f"Break: {tool.label}")(partial(_break, tool))


@special("break_door", "Break: the nearest shut door")
def break_door(context: Context, _: int) -> None:
    if locks.break_nearest(context.play, context.actor):
        context.play.tell(f"The door beside {context.actor} gives way.")
