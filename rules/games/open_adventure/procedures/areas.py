"""Attack: Area of Effect, which everyone caught in it answers at once."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import Annotated

from msgspec import Meta

from rules.engine import areas, bosses, conditions, movement, reactions
from rules.engine.board import Area
from rules.engine.display import Fact
from rules.engine.errors import Refused
from rules.engine.events import Deed, Tone
from rules.engine.grids import SLACK, Footprint, Point, crow_flies
from rules.engine.inputs import AnyInput, Choice, Option, Path, Spot
from rules.engine.prompts import CheckedQuestion, Question, Reply, Steps
from rules.engine.statuses import Doing
from rules.games.open_adventure import checks, odds, scores, status, weapons
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.attacks import armed_score, as_attack, land
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import Attribute, Hero, Kind, Range, Trait, Weapon
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.topics import Topic
from rules.games.open_adventure.types import Act, Character, Play, Situation

IMPROVISED = Weapon(
    name="Something improvised", range=Range.STONE_THROW, trait=Trait.AREA, id="improvised"
)
SCRAMBLING = (Status.PRONE,)
MOST_SQUARES = 900
"""How far to look for a way out on a board with very small squares."""


def room_around(table: Situation, at: Point) -> Area:
    """A space that is Across the Room in diameter."""
    return Area(at, table.house.room / 2)


class AreaAttack(Rolled, frozen=True, kw_only=True):
    attack: bool = True
    harms: Annotated[Kind, Meta(title="Harms")] = Kind.BODY
    bonus: Annotated[int, Meta(title="Effect bonus", ge=0, le=99)] = 0
    needs_weapon: Annotated[
        bool, Meta(title="Needs an area weapon", description="Without one it is a Stunt.")
    ] = True

    def lacks(self, table: Situation, actor: Character) -> str | None:
        can_improvise = isinstance(actor.sheet.stats, Hero) or not self.needs_weapon
        return None if can_improvise or weapons.usable(actor, area=True) else "No area weapon"

    def _arms(self, actor: Character) -> list[Weapon]:
        return weapons.usable(actor, area=True) or [IMPROVISED]

    def _range(self, table: Situation, weapon: Weapon) -> float:
        return max(weapons.farthest(table, weapon), table.house.room / 2)

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        arms = self._arms(actor)
        reach = max(self._range(table, weapon) for weapon in arms)
        offered = tuple(Option(each.id, each.name) for each in arms)
        return [
            Spot(name="at", label="Centre", reach=reach, radius=table.house.room / 2),
            *areas.inputs(table),
            Choice(name="weapon", label="Weapon", options=offered, advanced=True),
        ]

    def weapon(self, act: Act) -> Weapon:
        arms = self._arms(act.actor)
        return next((weapon for weapon in arms if weapon.id == act.text("weapon")), arms[0])

    def objection(self, table: Situation, act: Act) -> str | None:
        weapon = self.weapon(act)
        in_range = table.board.within(act.actor, act.spot("at"), self._range(table, weapon))
        if not in_range and not act.overruled:
            return f"{weapon.name} cannot reach that far"
        return super().objection(table, act)

    def suggested(self, table: Situation, act: Act) -> Sequence[Attribute]:
        return self.attributes or self.weapon(act).attributes

    def using(self, table: Situation, act: Act) -> Collection[str]:
        return self.weapon(act).keys

    def usual_score(self, table: Situation, character: Character) -> int:
        return armed_score(table, character, self, self._arms(character)[0])

    def left_open(self, table: Situation, act: Act) -> bool:
        """Only an improvised weapon needs the GM's permission."""
        return self.weapon(act) is IMPROVISED and self.needs_weapon

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        stunt = plan.stunt or self.left_open(plan.table, act)
        return replace(as_attack(plan, self.weapon(act)), stunt=stunt)

    def attacked(self, table: Situation, act: Act) -> list[Character]:
        caught = areas.caught(table, act, room_around(table, act.spot("at")))
        return [
            c for c in caught if not (c.has(Status.DEAD, Status.WITHDRAWN) or status.defeated(c))
        ]

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        yield from super().forecast(table, act)
        yield areas.listed(table, act.actor, self.attacked(table, act))

    def appeal(self, table: Situation, actor: Character) -> int:
        if not weapons.usable(actor, area=True) or not (foes := table.foes(actor)):
            return 0
        caught = table.caught_in(room_around(table, foes[0].at))
        balance = sum(1 if c.opposes(actor) else -1 for c in caught if not status.down(c))
        return max(8 * balance, 0)

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        return f"{act.actor} attacks an area ({self.weapon(act).name})"

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        play.expose(act.actor)
        yield from super().resolve(play, act)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        area, weapon = room_around(play, act.spot("at")), self.weapon(act)
        effect = attempt.effect + weapon.effect + self.bonus
        caught = self.attacked(play, act)
        play.tell(f"The blast has Effect {effect}.")
        if not effect:
            return
        dives = yield from _who_dives(play, act, bosses.without_parts(caught), area, effect)
        hit = []
        for victim in caught:
            wish = dives.get(victim.id)
            if not (wish and (yield from _dive(play, act, victim, area, wish, effect))):
                hit.append(victim)
        for victim in hit:
            if not victim.gone and bosses.body_of(play, victim) in hit:
                yield from land(play, act, victim, effect, self.harms, weapon)


def _way_out(table: Situation, diver: Character, area: Area, wish: Point) -> Point | None:
    """The clear place within a move that is nearest to where they wish to be."""
    if status.down(diver) or conditions.forbidding(table, diver, Doing.MOVING, despite=SCRAMBLING):
        return None
    board, others = table.board, table.standing_near(diver)
    move = table.house.room
    nearby = takewhile(
        lambda at: board.distance(diver.at, at) <= move + SLACK, board.outward(diver.at, diver.size)
    )
    clear = (
        at
        for at in sorted(islice(nearby, MOST_SQUARES), key=lambda at: crow_flies(at, wish))
        if not board.covers(area, place := Footprint(at, diver.size))
        and board.vacant(place, others)
        and _in_one_dive(table, diver, at)
    )
    return next(clear, None)


def _in_one_dive(table: Situation, diver: Character, at: Point) -> bool:
    """Whether a straight line leads there, within a move and past no wall."""
    board = table.board
    steps = board.route(diver, [at])
    return (
        steps[-1:] == [at]
        and board.length(diver.at, steps) <= table.house.room + SLACK
        and board.clear(diver, Footprint(at, diver.size))
    )


def _who_dives(
    play: Play, act: Act, caught: Sequence[Character], area: Area, effect: int
) -> Steps[dict[str, Point]]:
    exits = {c.id: way for c in caught if (way := _way_out(play, c, area, c.at))}
    # Waiting on a concealed foe would tell the players that it is there.
    asked = [
        diver
        for diver in caught
        if diver.id in exits
        and (diver.in_party or not (play.house.foes_dive or play.state.conceals(diver)))
    ]
    questions = [_question(play, act, each, area, exits[each.id], effect) for each in asked]
    replies = yield from play.ask_all(questions)
    for diver, reply in zip(asked, replies, strict=True):
        if reply.choice == "dive":
            exits[diver.id] = reply.path("to")[-1]
        else:
            del exits[diver.id]
            play.tell(f"{diver} stays put.", tone=Tone.MINOR)
    return exits


def _question(
    table: Situation, act: Act, diver: Character, area: Area, way_out: Point, effect: int
) -> Question:
    def forecast(reply: Reply) -> Iterator[Fact]:
        board, steps = table.board, reply.path("to")
        place = Footprint(steps[-1], diver.size)
        # Under the fog, a refusal would tell where the walls are.
        known = not diver.in_party or table.state.in_view(place)
        if board.covers(area, place) if known else board.spans(area, place):
            raise Refused("Dive to: that is still in the blast.")
        if known and not _in_one_dive(table, diver, place.at):
            raise Refused("Dive to: there is no clear line to that place.")
        yield Fact("Distance", board.scale.show(board.length(diver.at, steps)))

    chance = float(odds.chance(scores.reaction(diver), effect))
    return CheckedQuestion(
        to=diver.id,
        text=f"{diver} is caught in {act.actor}'s area attack, with Effect {effect}.",
        inputs=(Path(name="to", label="Dive to", default=way_out, reach=table.house.room),),
        options=(
            Option("dive", "Dive clear", f"Reaction Check against DS {effect}: {chance:.0%}"),
            Option("stay", "Stay and take it", declines=True),
        ),
        default="dive",
        topic=Topic.AREA_ATTACKS,
        area=area,
        forecast=forecast,
    )


def _dive(
    play: Play, act: Act, diver: Character, area: Area, wish: Point, effect: int
) -> Steps[bool]:
    if diver.gone or _way_out(play, diver, area, wish) is None:
        return False
    play.deeds.append(Deed("dive", out_of_turn=True))
    result = yield from checks.forced(play, diver, "Reaction Check", scores.reaction(diver), effect)
    return result.success and (yield from scramble(play, diver, area, wish))


def scramble(play: Play, diver: Character, area: Area, wish: Point) -> Steps[bool]:
    """Get out of an area, if there is a way."""
    if diver.gone or (way := _way_out(play, diver, area, wish)) is None:
        return False
    conditions.end(play, diver, Status.PRONE)
    yield from reactions.walk_aside(play, diver, play.board.route(diver, [way]))
    movement.make_room(play, diver)
    if clear := not play.board.covers(area, diver):
        instead = "" if diver.at == wish else ", to the nearest place that is still open"
        play.tell(f"{diver} scrambles clear{instead}.", tone=Tone.MINOR)
    return clear
