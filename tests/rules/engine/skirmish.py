"""A small game with one interrupt of each kind that the engine has to carry."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine import conditions, readying, timers
from rules.engine.abilities import Abilities
from rules.engine.actions import Action, Timing, declare
from rules.engine.board import Area
from rules.engine.bosses import AsBoss, Boss
from rules.engine.display import Check, Pool
from rules.engine.events import Modifier, Tone
from rules.engine.game import Control, Creature, Game, Role, Sample
from rules.engine.grids import Point
from rules.engine.inputs import Option, Path, Spot
from rules.engine.items import Item
from rules.engine.moments import Declared, Struck
from rules.engine.prompts import Question
from rules.engine.reactions import cut_in, offer, perform, strike, walk
from rules.engine.rows import Row
from rules.engine.scale import Scale
from rules.engine.state import Side
from rules.engine.statuses import Bonus, Cause, ConditionKind, Doing, Rolls, Rule, Span, Stacking


class Status(ConditionKind):
    PRONE = "prone", "Prone", Rule(forbids=(Doing.ANYTHING,))
    HELD = (
        "held",
        "Held",
        Rule(
            stacking=Stacking.EACH_SOURCE,
            needs=(Cause.SOURCE_ACTS, Cause.SOURCE_IN_REACH),
            forbids=(Doing.MOVING,),
        ),
    )
    PINNED = "pinned", "Pinned", Rule(only_while=("held",), forbids=(Doing.ATTACKING,))
    EXPOSED = (
        "exposed",
        "Exposed",
        Rule(stacking=Stacking.WORST, modifies=(Bonus(Rolls.DEFENCE, -1, per_level=True),)),
    )
    COVER = "cover", "Cover", Rule(needs=(Cause.BEARER_STAYS,), reminder=True)
    DAZED = "dazed", "Dazed", Rule(span=Span.TO_TURN, reminder=True)
    RAGING = "raging", "Raging", Rule(needs=(Cause.IN_FIGHT,), reminder=True)


class Tool(Row, frozen=True):
    name: Annotated[str, Meta(title="Name")] = "Stick"


class Sheet(Struct):
    health: Annotated[int, Meta(title="Health", ge=0)] = 10
    armour: Annotated[int, Meta(title="Armour")] = 0
    points: Annotated[int, Meta(title="Points")] = 0
    tools: Annotated[list[Tool], Meta(title="Tools")] = []
    scars: Annotated[list[str], Meta(title="Scars")] = []
    abilities: Abilities = []
    boss: AsBoss = field(default_factory=Boss)
    pack: Annotated[list[Item], Meta(title="Pack")] = []


class World(Struct):
    hour: Annotated[int, Meta(title="Hour")] = 0
    stores: Annotated[list[Tool], Meta(title="Stores")] = []


class House(Struct):
    to_hit: Annotated[int, Meta(title="To hit")] = 4
    extra_damage: Annotated[int, Meta(title="Extra damage")] = 0


class Able(Action, frozen=True, kw_only=True):
    summary: str = ""

    def unmet(self, table, actor):
        return "Down" if actor.sheet.health <= 0 else None


class Strike(Able, frozen=True, kw_only=True):
    """A d6 of 4 or more hits, unless the target pays for a defence."""

    attack: bool = True
    damage: Annotated[int, Meta(title="Damage")] = 3

    def inputs(self, table, actor):
        return [table.target(actor, table.foes(actor), reach=0)]

    def resolve(self, play, act):
        defence = yield from offer(
            play, act.target, [PARRY, DODGE], Declared(act), text="Defend?", topic="Defence"
        )
        if defence:
            yield from perform(play, defence)
        if act.foiled:
            return
        roll = yield from play.roll("d6", "Strike", act.actor, [Modifier("Nothing", 0)])
        play.tell(f"{act.actor} strikes at {act.target}.", roll)
        if roll.total < play.house.to_hit:
            act.report(False, act.target)
        elif victim := (yield from strike(play, act, act.target)):
            damage = self.damage + play.house.extra_damage - victim.sheet.armour
            victim.sheet.health = max(0, victim.sheet.health - damage)
            play.harmed(victim, damage)


class Defence(Able, frozen=True, kw_only=True):
    prompted: str = "Offered when attacked"
    provokes: bool = False
    cost: int

    def unaffordable(self, table, actor, timing):
        return "Too few points" if actor.sheet.points < self.cost else None

    def pay(self, play, act):
        act.actor.sheet.points -= self.cost


class Parry(Defence, frozen=True, kw_only=True):
    def resolve(self, play, act):
        act.moment.act.foiled = "parried"
        entries = {"target": [act.moment.actor.id]}
        yield from cut_in(play, declare(play, act.actor, STRIKE, entries, Timing.REACTION))


class Dodge(Defence, frozen=True, kw_only=True):
    def inputs(self, table, actor):
        return [Spot(name="to", label="Dodge to", reach=2)]

    def resolve(self, play, act):
        act.actor.at, act.moment.act.foiled = act.spot("to"), "dodged"
        yield from ()


class Intercept(Able, frozen=True, kw_only=True):
    prompted: str = "Must be readied"

    def fits(self, table, actor, moment):
        return isinstance(moment, Struck)

    def resolve(self, play, act):
        if act.moment:
            act.moment.target = act.actor
        yield from ()


class Trip(Strike, frozen=True, kw_only=True):
    def resolve(self, play, act):
        conditions.add(play, act.target, Status.PRONE, source=act.actor, span=Span.TO_SOURCE_TURN)
        yield from ()


class Blast(Able, frozen=True, kw_only=True):
    def inputs(self, table, actor):
        return [Spot(name="at", label="Where", radius=1)]

    def resolve(self, play, act):
        caught = play.caught_in(Area(act.spot("at"), 1))
        options = (Option("duck", "Duck"), Option("stand", "Stand"))
        replies = yield from play.ask_all(
            [Question(to=each.id, text="Duck?", options=options) for each in caught]
        )
        for victim, reply in zip(caught, replies, strict=True):
            victim.sheet.health = max(0, victim.sheet.health - (reply.choice == "stand"))


class Move(Able, frozen=True, kw_only=True):
    provokes: bool = False

    def inputs(self, table, actor):
        return [Path(label="To", reach=6)]

    def resolve(self, play, act):
        yield from walk(play, act, act.path())


class Ready(Able, frozen=True, kw_only=True):
    provokes: bool = False

    def inputs(self, table, actor):
        names = ("strike", "trip", "intercept")
        return readying.trigger_inputs(
            table, actor, [*(table.actions[name] for name in names), *table.actions_of(actor)[8:]]
        )

    def resolve(self, play, act):
        readying.arm(play, act)
        yield from ()


def forage(play, values):
    """An hour passes and the stores gain a tool, twice, with a ruling before each."""
    for _ in range(2):
        yield from play.ruling("Go on foraging?")
        play.world.hour += 1
        play.world.stores.append(Tool())
        play.pass_time("hour")


STRIKE = Strike(id="strike", name="Strike")
PARRY = Parry(id="parry", name="Parry", cost=1)
DODGE = Dodge(id="dodge", name="Dodge", cost=2)
RAT = Creature("Rat", Sheet(points=2))


class Skirmish(Game):
    id = "skirmish"
    name = tagline = "Skirmish"
    sheet_type, world_type, house_type = Sheet, World, House
    scale = Scale(1, "m")
    actions = (
        STRIKE,
        PARRY,
        DODGE,
        Intercept(id="intercept", name="Intercept"),
        Trip(id="trip", name="Trip"),
        Blast(id="blast", name="Blast"),
        Move(id="move", name="Move"),
        Ready(id="ready", name="Ready"),
    )
    conditions = tuple(Status)
    ability_lists = ("abilities",)
    item_lists = {"pack": Item}
    bestiary = (RAT,)
    samples = (
        Sample(
            id="cellar",
            title="Cellar",
            opening="Rats.",
            cast=[
                Role(Creature("Ann", Sheet(points=3)), Side.PARTY, Point(1, 1)),
                Role(Creature("Bo", Sheet()), Side.PARTY, Point(1, 2)),
                Role(RAT, Side.FOE, Point(2, 1)),
            ],
        ),
    )

    def create(self, play, choices):
        return Sheet()

    def pools(self, table, character):
        return [Pool("Health", "health", character.sheet.health, 10)]

    def is_down(self, character):
        return character.sheet.health <= 0

    def checks(self, table, character):
        return [Check("wits", "Wits"), *(Check(t.id, t.name) for t in character.sheet.tools)]

    def roll_check(self, play, character, check, modifier):
        roll = yield from play.roll("d6", "Wits", character, [Modifier("GM", modifier)])
        play.tell(f"{character} rolls Wits.", roll)

    def start_fight(self, play):
        yield from self.end_turn(play)

    def join_fight(self, play, character):
        yield from ()

    leave_fight = join_fight

    def end_turn(self, play):
        order, last = play.combatants, play.active
        timers.finish_turn(play)
        if order:
            timers.begin_turn(play, order[(order.index(last) + 1) % len(order) if last else 0])
            play.tell(f"{play.active}'s turn.", tone=Tone.TURN)
        yield from ()

    def move_action(self, table, character):
        return "move"

    def controls(self, table):
        return [Control(id="forage", label="Forage", resolve=forage)]

    def time_passed(self, play, span):
        for character in play.party:
            character.sheet.points += 1
        yield from ()


GAME = Skirmish()
