"""The Minor Actions, Maintain and Withdraw."""

from collections.abc import Sequence

from rules.engine import timers
from rules.engine.actions import Timing
from rules.engine.board import SLACK
from rules.engine.events import Tone
from rules.engine.grids import Footprint
from rules.engine.inputs import AnyInput, Choice, Option, Path
from rules.engine.prompts import Steps
from rules.engine.reactions import walk
from rules.engine.state import Condition, Until
from rules.games.open_adventure import injury, origins, status, upkeep, weapons
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.base import Procedure, words_input
from rules.games.open_adventure.procedures.rolled import Attempt, Rolled
from rules.games.open_adventure.sheet import item_key
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation


def break_cover(play: Play, mover: Character) -> None:
    """Moving gives up a hiding place, a hold and a Sacrifice that it leaves behind."""
    left = [] if mover.has(Status.SNEAKING) else status.marks([mover], Status.HIDING)
    for victim, hold in status.holds_of(play, mover, *status.HOLDS, Status.ITEM_GRABBED):
        if not play.board.adjacent(mover, victim):
            left.append((victim, hold))
    for stance in mover.marked(Status.SHIELDING):
        if not ((ally := play.find(stance.other)) and play.board.adjacent(mover, ally)):
            left.append((mover, stance))
    for bearer, condition in left:
        timers.lift(play, bearer, condition)


class Move(Procedure, frozen=True, kw_only=True):
    provokes: bool = False

    def lacks(self, table: Situation, actor: Character) -> str | None:
        if status.held(actor):
            return "Grabbed, so Escape or Drag"
        if actor.has(Status.ITEM_GRABBED):
            return "Someone has hold of an item, so Take or Release it"
        return "Prone, so stand up first" if actor.has(Status.PRONE) else None

    def price(self, table: Situation, actor: Character) -> str:
        return "Major" if actor.has(Status.IMPEDED) else super().price(table, actor)

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if timing is Timing.TURN and actor.has(Status.IMPEDED):
            return None if table.local.major else "Impeded, and the Major Action is spent"
        return super().unaffordable(table, actor, timing)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        local, house = table.local, table.house
        can_run = (
            table.may_act(actor) and local.major and local.minor and not actor.has(Status.IMPEDED)
        )
        reach = max(house.run, house.room) if can_run else house.room
        return [Path(label="To", reach=reach if table.in_fight else None)]

    def _impeded(self, table: Situation, act: Act) -> bool:
        obstacles = status.marks(status.in_play(table, act.actor), Status.OBSTACLE)
        areas = (origins.area(table, *obstacle) for obstacle in obstacles)
        squares = [Footprint(at, act.actor.size) for at in (act.actor.at, *act.path())]
        return act.actor.has(Status.IMPEDED) or any(
            table.board.covers(area, square) for area in areas if area for square in squares
        )

    def _runs(self, table: Situation, act: Act) -> bool:
        return table.board.length(act.actor.at, act.path()) > table.house.room + SLACK

    def objection(self, table: Situation, act: Act) -> str | None:
        if act.timing is not Timing.TURN or act.overruled or not self._impeded(table, act):
            return None
        if not table.local.major:
            return "That way is Impeded, and the Major Action is spent"
        return (
            "That way is Impeded, so it can only be Across the Room"
            if self._runs(table, act)
            else None
        )

    def pay(self, play: Play, act: Act) -> None:
        if act.timing is not Timing.TURN:
            return
        if self._runs(play, act):
            play.local.minor = False
            self.pay_major(play, act)
        elif self._impeded(play, act):
            self.pay_major(play, act)
        else:
            super().pay(play, act)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        mover, start = act.actor, act.actor.at
        steps = yield from walk(play, act, act.path())
        if act.foiled:
            mover.at = play.board.room_near(mover.at, mover.size, play.standing_near(mover))
        if steps:
            distance = play.board.scale.show(play.board.length(start, steps))
            play.tell(f"{mover} moves {distance}.", tone=Tone.MINOR)
            break_cover(play, mover)


class Stand(Procedure, frozen=True, kw_only=True):
    provokes: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return actor.has(Status.PRONE)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 100

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        act.actor.unmark(Status.PRONE)
        play.tell(f"{act.actor} stands up.", tone=Tone.MINOR)
        yield from ()


class Equip(Procedure, frozen=True, kw_only=True):
    provokes: bool = False

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if actor.sheet.items else "Nothing carried"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        items = sorted(actor.sheet.items, key=lambda item: item.held)
        options = tuple(
            Option(
                item_key(item),
                f"{'Stow' if item.held else 'Draw'}: {item.name}",
                unavailable="Someone has hold of it" * (item.held != weapons.at_hand(actor, item)),
            )
            for item in items
        )
        return [Choice(name="item", label="Item", options=options)]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 100 * (bool(actor.sheet.weapons) and not any(w.held for w in actor.sheet.weapons))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        if item := act.actor.sheet.item(act.text("item")):
            item.held = not item.held
            verb = "readies" if item.held else "puts away"
            play.tell(f"{act.actor} {verb} the {item.name}.", tone=Tone.MINOR)
        yield from ()


class Maintain(Procedure, frozen=True, kw_only=True):
    provokes: bool = False
    physical: bool = False

    def _kept(self, table: Situation, actor: Character) -> list[status.Marked]:
        return [mark for mark in upkeep.kept_by(table, actor) if table.knows(actor, mark[0])]

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if self._kept(table, actor) else "Nothing to maintain"

    def keeps(self, table: Situation, act: Act) -> Sequence[Condition]:
        return [condition for _, condition in self._kept(table, act.actor)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        for bearer, condition in self._kept(play, act.actor):
            upkeep.renew(play, act.actor, condition)
            on = "" if bearer is act.actor else f" on {bearer}"
            play.tell(
                f"{act.actor} maintains {timers.title(play, condition)}{on}.",
                secret=condition.secret,
            )
        yield from ()


class Withdraw(Rolled, frozen=True, kw_only=True):
    fight_only: bool = True

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return "Grabbed" if status.held(actor) else None

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [words_input()]

    def rivals(self, table: Situation, act: Act) -> Sequence[Character]:
        free = (foe for foe in table.foes(act.actor) if not foe.has(Status.RESTRAINED))
        return [foe for foe in free if table.board.clear(foe, act.actor)][:1]

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        return f"{act.actor} tries to get away" + "".join(f" from {foe}" for foe in plan.rivals)

    def unopposed(self, table: Situation, act: Act) -> bool:
        return not self.rivals(table, act)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        leaver = act.actor
        leaver.conditions.append(Condition(key=Status.WITHDRAWN, until=Until(timers.FIGHT)))
        injury.settle(play, leaver)
        play.tell(f"{leaver} withdraws from the Encounter.")
        if leaver.in_party and all(hero.has(Status.WITHDRAWN) for hero in play.party):
            play.tell(
                "The whole party has withdrawn, and its goals here are lost.", tone=Tone.ROUND
            )
        yield from ()
