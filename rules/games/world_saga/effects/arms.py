"""Effects on blows, and on what is held."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Option, Text
from rules.engine.prompts import Question, Steps
from rules.games.world_saga import rolls, status
from rules.games.world_saga.effects.base import Context, Edge, Effect, Who, Whom
from rules.games.world_saga.effects.care import Harm
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.sheet import Weapon, Wear
from rules.games.world_saga.terms import MELEE, RANGED, SHIELDS, Group, Skill, Tolerance, Tool
from rules.games.world_saga.topics import Topic
from rules.games.world_saga.types import Character, Situation


class Sharpen(Effect, frozen=True, tag="Sharpen"):
    """Improves the attack that follows the Test."""

    edge: Annotated[Edge, Meta(title="For the attack")]

    def happen(self, context: Context) -> None:
        context.edges.append(self.edge)


class StrayShot(Effect, frozen=True, tag="StrayShot"):
    """An ally who is Engaged with the target is hit instead."""

    def apply(self, context: Context) -> Steps[None]:
        play, actor = context.play, context.actor
        beside = status.engaged_with(play, context.target)
        if friends := [c for c in play.unconcealed(beside) if c is not actor]:
            victim = play.pick(friends) if friends[1:] else friends[0]
            play.tell(f"The shot strays into {victim}.", tone=Tone.FAILURE)
            yield from Harm(Tolerance.STAMINA, d6=1).apply(Context(play, context.act, [victim]))


class BreakShield(Effect, frozen=True, tag="BreakShield"):
    who: Whom = Who.TARGET
    unless_blocked: Annotated[bool, Meta(title="A Block Test saves it")] = False

    def apply(self, context: Context) -> Steps[None]:
        for owner in context.whom(self.who):
            for shield in owner.sheet.wielding(*SHIELDS)[:1]:
                if self.unless_blocked:
                    trial = Trial(owner, Skill.BLOCK)
                    if (yield from rolls.basic(context.play, trial, "to save the shield")).passed:
                        continue
                shield.wear = Wear.BROKEN
                context.play.tell(f"{owner}'s {shield.name} is Broken.", tone=Tone.HARM)


class BreakDoor(Effect, frozen=True, tag="BreakDoor"):
    """The nearest shut door at hand is open, whatever held it."""

    def happen(self, context: Context) -> None:
        play, actor = context.play, context.actor
        doors = play.doors_known_to(actor)
        shut = [k for k, door in doors.items() if not door.open and play.board.at_hand(door, actor)]
        if key := min(shut, key=lambda key: doors[key].gap_to(actor), default=None):
            play.board.doors[key] = replace(doors[key], open=True, locked=False, secret=False)
            play.tell(f"The door beside {actor} gives way.")


class BreakTool(Effect, frozen=True, tag="BreakTool"):
    tool: Annotated[Tool, Meta(title="Tools")]

    def happen(self, context: Context) -> None:
        if kit := context.actor.sheet.kit(self.tool):
            kit.wear = Wear.BROKEN
            context.play.tell(f"{context.actor}'s {kit.name} are Broken.", tone=Tone.FAILURE)


class Wrest(Effect, frozen=True, tag="Wrest"):
    """The target's weapon flies d6 squares, or goes into the actor's free hand."""

    def apply(self, context: Context) -> Steps[None]:
        play, actor, target = context.play, context.actor, context.target
        for weapon in [w for w in target.sheet.wielding(*MELEE, *RANGED) if w.hands][:1]:
            if status.free_hands(play, actor) > 0:
                choices = (Option("take", "Take it"), Option("fling", "Send it flying"))
                text = f"{target}'s {weapon.name} comes loose."
                reply = yield from play.ask(Question(to=actor.id, text=text, options=choices))
                if reply.choice == "take" and not (actor.gone or target.gone):
                    target.sheet.weapons = [w for w in target.sheet.weapons if w is not weapon]
                    status.take_up(play, actor, weapon)
                    return
            far, here = play.throw("d6"), target.at
            way = play.pick(list(play.board.grid.around(here, 1)))
            spot = here.shifted((way.x - here.x) * far, (way.y - here.y) * far)
            status.drop(play, target, weapon, [here, *play.board.route(here, [spot])][-1])


class Reload(Effect, frozen=True, tag="Reload"):
    def happen(self, context: Context) -> None:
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


class DrawOrStow(Effect, frozen=True, tag="DrawOrStow"):
    """To draw with full hands, whatever is in the way is let fall, which costs nothing."""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        free = status.free_hands(table, actor)
        offered = tuple(
            Option(item.id, f"Stow {item.name}")
            if item.held
            else Option(
                item.id, f"Draw {item.name}", "Drops what is in the way" * (free < item.hands)
            )
            for item in _carried(actor)
        )
        return [Choice(name="item", label="Item", options=offered)]

    def happen(self, context: Context) -> None:
        play, actor = context.play, context.actor
        for item in _item(context):
            if not item.held and status.free_hands(play, actor) < item.hands:
                status.let_go(play, actor)
                for other in [w for w in actor.sheet.weapons if w.held and w.hands]:
                    if status.free_hands(play, actor) < item.hands:
                        status.drop(play, actor, other, actor.at)
            item.held = not item.held
            play.tell(f"{actor} {'draws' if item.held else 'stows'} the {item.name}.")


class LetFall(Effect, frozen=True, tag="LetFall"):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        held = tuple(Option(item.id, item.name) for item in _carried(actor) if item.held)
        return [Choice(name="item", label="Item in hand", options=held)]

    def happen(self, context: Context) -> None:
        for item in _item(context):
            status.drop(context.play, context.actor, item, context.actor.at)


class Handle(Effect, frozen=True, tag="Handle"):
    """Pick up something that was dropped, or do something that the GM rules on."""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        near = [
            Option(lying.id, f"Pick up the {lying.weapon.name}")
            for lying in table.local.ground
            if table.board.adjacent(actor, lying.at)
        ]
        return [
            Choice(name="thing", label="What", options=(*near, Option("other", "Something else"))),
            Text(name="words", label="In your words", optional=True, hint="Kick the table over"),
        ]

    def apply(self, context: Context) -> Steps[None]:
        play, act, actor = context.play, context.act, context.actor
        if (thing := act.text("thing")) != "other":
            for lying in [each for each in play.local.ground if each.id == thing]:
                play.local.ground.remove(lying)
                status.take_up(play, actor, lying.weapon)
            return
        text = f"{actor} handles something" + (
            f": “{act.text('words')}”" if "words" in act else "."
        )
        verdicts = (Option("done", "It is done"), Option("more", "It needs another round"))
        reply = yield from play.ruling(text, options=verdicts, default="done", topic=Topic.INTERACT)
        play.tell(f"{text} {next(o.label for o in verdicts if o.value == reply.choice)}.")
