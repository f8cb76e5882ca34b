"""Troika! as the engine sees it."""

from collections.abc import Iterable, Sequence
from typing import cast

from msgspec.structs import asdict

from rules.engine import conditions, reactions
from rules.engine.actions import Action, Timing
from rules.engine.board import Scale
from rules.engine.display import Check, Held, Panel, Pool
from rules.engine.events import Tone
from rules.engine.game import Game
from rules.engine.inputs import AnyInput, Choice, Option, Values
from rules.engine.moments import Moment
from rules.engine.page import Page
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.troika import checks, controls, harm, inventory, oops, status, turns
from rules.games.troika.backgrounds import BACKGROUNDS
from rules.games.troika.cast import BESTIARY, LAST_TRAM
from rules.games.troika.catalogue import ACTIONS
from rules.games.troika.conditions import Clock, Status
from rules.games.troika.foundry import read_actor
from rules.games.troika.house import House
from rules.games.troika.local import Local
from rules.games.troika.page import page
from rules.games.troika.panels import stack_panels
from rules.games.troika.procedures.base import Blank, may_step_after
from rules.games.troika.procedures.magic import Ward
from rules.games.troika.procedures.ranged import Shot
from rules.games.troika.sheet import Item, Sheet
from rules.games.troika.stack import Stack
from rules.games.troika.stock import STOCK
from rules.games.troika.topics import Topic
from rules.games.troika.types import Act, Character, Control, Play, Situation
from rules.games.troika.upgrade import TroikaToFormat2
from rules.games.troika.vocabulary import TroikaVocabulary
from rules.games.troika.world import World

ROLLED = "rolled"


class Troika(Game[Sheet, World, House, Local]):
    id = "troika"
    name = "Troika!"
    tagline = "Science fantasy where turns come out of a bag, and any blow can be turned on you."
    sheet_type = cast("type[Sheet]", Sheet)
    world_type = World
    house_type = House
    local_type = Local
    scale = Scale(1, "m")
    actions = ACTIONS
    bestiary = BESTIARY
    samples = (LAST_TRAM,)
    conditions = tuple(Status)
    clocks = tuple(Clock)
    vocabulary_type = TroikaVocabulary
    ability_lists = ("abilities",)
    item_lists = {"items": Item}
    coin = "silver pence"
    stock = STOCK
    importers = {"Foundry VTT actor": read_actor}
    to_format_2 = TroikaToFormat2()

    def blank_action(self) -> Action[Sheet, World, House, Local]:
        return Blank(**asdict(super().blank_action()))

    def sustains(self, table: Situation, bearer: Character, condition: Condition) -> bool:
        if condition.key == Status.AIMING:
            in_hand = [
                each.id for each in inventory.ranged_weapons(bearer.sheet) if not each.packed
            ]
            return condition.subject in in_hand and bearer.id in table.local.stack.held
        if condition.key == Status.BURNING and bearer.has(Status.IRONHAND):
            return False
        return not (status.dead(bearer) and condition.key in self.condition_rules)

    def condition_ended(self, play: Play, bearer: Character, condition: Condition) -> None:
        if condition.key == Status.AIMING:
            play.local.stack.release(bearer.id)

    def creation_inputs(self, table: Situation) -> Sequence[AnyInput]:
        named = (Option(name, name, each.story) for name, each in BACKGROUNDS.items())
        options = (Option(ROLLED, "Roll for it"), *named)
        return [Choice(name="background", label="Background", options=options)]

    def create(self, play: Play, choices: Values) -> Sheet:
        name = choices.text("background")
        sheet = BACKGROUNDS[play.pick(list(BACKGROUNDS)) if name == ROLLED else name].sheet(
            skill=play.throw("d3+3"),
            stamina=play.throw("2d6+12"),
            luck=play.throw("d6+6"),
            pence=play.throw("2d6"),
        )
        play.tell(
            f"The dice turn up a new {sheet.background}: "
            f"Skill {sheet.skill}, Stamina {sheet.stamina}, Luck {sheet.luck}."
        )
        return sheet

    def pools(self, table: Situation, character: Character) -> Sequence[Pool]:
        sheet = character.sheet
        pools = [Pool("Stamina", "stamina", max(sheet.stamina, 0), sheet.max_stamina)]
        if adventurer := status.adventurer(character):
            pools.append(Pool("Luck", "luck", adventurer.luck, adventurer.max_luck))
        return pools

    def is_down(self, character: Character) -> bool:
        return status.down(character)

    def badges(self, table: Situation, character: Character) -> Iterable[str]:
        yield from filter(None, [status.fallen(character)])
        if inventory.load(character.sheet) > inventory.SLOTS:
            yield "Overburdened" if status.overburdened(character) else "Encumbered"

    def page(self, table: Situation, character: Character) -> Page:
        return page(table, character)

    def checks(self, table: Situation, character: Character) -> Sequence[Check]:
        return checks.checks(table, character)

    def roll_check(
        self, play: Play, character: Character, check: str, modifier: int
    ) -> Steps[None]:
        return checks.roll_check(play, character, check, modifier)

    def adjust(self, play: Play, character: Character, pool: Pool, change: int) -> Steps[None]:
        if pool.path == "stamina" and change <= 0:
            return harm.lose(play, character, -change)
        return super().adjust(play, character, pool, change)

    def start_fight(self, play: Play) -> Steps[None]:
        for sheet in filter(None, map(status.adventurer, play.combatants)):
            sheet.rested = False
        turns.fill(play)
        play.tell("Everyone's tokens go into the Stack. The GM draws one to see who acts.")
        yield from turns.move_on(play)

    def join_fight(self, play: Play, character: Character) -> Steps[None]:
        stack = play.local.stack
        stack.add(character.id, turns.contribution_of(play, stack, character))
        yield from ()

    def leave_fight(self, play: Play, character: Character) -> Steps[None]:
        if play.fight.active == character.id:
            play.local.stack.spend()
        play.local.stack.withdraw(character.id)
        if play.local.stack.hand is None:
            play.fight.active = None
        _pick_up(play, character)
        yield from ()

    def end_fight(self, play: Play) -> Steps[None]:
        for character in play.combatants:
            if character.has(Status.COUGHING):
                yield from oops.befall(play, oops.GREMLINS, character)
        play.local.stack = Stack()
        for character in play.present:
            _pick_up(play, character)
            if character.in_party and status.dying(character):
                play.tell(f"{character} is dying. A friend has one try to Tend them.")

    def acting(self, table: Situation) -> Sequence[Character]:
        return turns.acting(table)

    def held(self, table: Situation, character: Character) -> Held | None:
        return Held("Holds a token to Aim", "shoot") if character.has(Status.AIMING) else None

    def let_go(self, play: Play, character: Character) -> None:
        conditions.end(play, character, Status.AIMING)

    def turn_note(self, table: Situation, character: Character) -> str:
        stack = table.local.stack
        if table.active is not character:
            return "Act with this one to give it the token"
        if stack.acted:
            return "Step away, or end the turn"
        if character.has(Status.AIMING):
            return "Aiming: Shoot rolls twice"
        if stack.walked:
            return f"One action, after a step of {table.board.scale.show(stack.walked)}"
        return f"One action, and a step of under {table.board.scale.show(table.house.free_step)}"

    def end_turn(self, play: Play) -> Steps[None]:
        return turns.move_on(play) if play.local.stack.hand else turns.draw(play)

    def after_action(self, play: Play, act: Act) -> Steps[None]:
        stack = play.local.stack
        if act.timing is not Timing.TURN:
            return
        spent = stack.acted and not may_step_after(play, act.actor)
        if spent or stack.hand is None or not conditions.can_act(play, act.actor):
            yield from turns.move_on(play)
        else:
            turns.claim(play, act.actor)
            stack.begun = True

    def interrupts(self, play: Play, moment: Moment[Sheet]) -> Steps[None]:
        if isinstance(moment, Shot) and not moment.stopped:
            text = f"{moment.actor}'s shot is about to hit {moment.target}. Cast Ward?"
            own = play.actions_of(moment.target)
            wards = [each for each in own if isinstance(each, Ward) and not each.is_triggered]
            offer = reactions.offer(
                play,
                moment.target,
                wards,
                moment,
                text=text,
                topic=Topic.WARD,
                decline="Take the hit",
            )
            if ward := (yield from offer):
                yield from reactions.cut_in(play, ward)

    def move_action(self, table: Situation, character: Character) -> str:
        return "move"

    def controls(self, table: Situation) -> Sequence[Control]:
        timely = [controls.DRAW] if table.in_fight else controls.downtime(table)
        return [*timely, *controls.falls(table)]

    def panels(self, table: Situation) -> Sequence[Panel]:
        return stack_panels(table) if table.in_fight else ()


def _pick_up(play: Play, character: Character) -> None:
    dropped = play.local.dropped.pop(character.id, [])
    if dropped and (sheet := status.adventurer(character)):
        sheet.items += dropped
        play.tell(f"{character} picks up what they shed.", tone=Tone.MINOR)
