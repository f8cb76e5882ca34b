"""Troika! as the engine sees it."""

from collections.abc import Iterable, Sequence
from typing import cast

from rules.engine import reactions
from rules.engine.actions import Timing
from rules.engine.board import Scale
from rules.engine.display import Check, Held, Panel, Pool
from rules.engine.events import Tone
from rules.engine.game import Game
from rules.engine.inputs import AnyInput, Choice, Option, Values
from rules.engine.moments import Moment, Struck
from rules.engine.prompts import Steps
from rules.games.troika import checks, controls, harm, inventory, status, turns
from rules.games.troika.backgrounds import BACKGROUNDS
from rules.games.troika.cast import BESTIARY, LAST_TRAM
from rules.games.troika.catalogue import ACTIONS, WARD
from rules.games.troika.conditions import Clock, Status
from rules.games.troika.foundry import read_actor
from rules.games.troika.house import House
from rules.games.troika.local import Local
from rules.games.troika.panels import stack_panels
from rules.games.troika.procedures.base import may_step_after
from rules.games.troika.sheet import Sheet
from rules.games.troika.stack import Stack
from rules.games.troika.stock import STOCK
from rules.games.troika.topics import Topic
from rules.games.troika.types import Act, Character, Control, Play, Situation
from rules.games.troika.upgrade import TroikaToFormat2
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
    stock = STOCK
    importers = {"Foundry VTT actor": read_actor}
    to_format_2 = TroikaToFormat2()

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
        return status.helpless(character) is not None

    def badges(self, table: Situation, character: Character) -> Iterable[str]:
        if character.sheet.stamina <= 0:
            yield "Dead" if status.dead(character) else "Dying"
        if character.id in table.local.stack.held:
            yield "Aiming"
        if (load := inventory.load(character.sheet)) > inventory.SLOTS:
            yield "Overburdened" if load >= inventory.OVERBURDENED else "Encumbered"

    def checks(self, table: Situation, character: Character) -> Sequence[Check]:
        return checks.checks(character)

    def roll_check(
        self, play: Play, character: Character, check: str, modifier: int
    ) -> Steps[None]:
        return checks.roll_check(play, character, check, modifier)

    def adjust(self, play: Play, character: Character, pool: Pool, change: int) -> Steps[None]:
        if pool.path == "stamina" and change <= 0:
            return harm.lose(play, character, -change)
        return super().adjust(play, character, pool, change)

    def after_edit(self, play: Play, character: Character) -> Steps[None]:
        if status.helpless(character) or not turns.aimed_weapon(play, character):
            play.local.stack.drop_aim(character.id)
        yield from ()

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
        play.local.stack = Stack()
        for character in play.present:
            _pick_up(play, character)
            if character.in_party and status.dying(character):
                play.tell(f"{character} is dying. A friend has one try to Tend them.")
        yield from ()

    def acting(self, table: Situation) -> Sequence[Character]:
        return turns.acting(table)

    def held(self, table: Situation, character: Character) -> Held | None:
        aiming = character.id in table.local.stack.held
        return Held("Holds a token to Aim", "shoot") if aiming else None

    def let_go(self, play: Play, character: Character) -> None:
        play.local.stack.drop_aim(character.id)

    def turn_note(self, table: Situation, character: Character) -> str:
        stack = table.local.stack
        if table.active is not character:
            return "Act with this one to give it the token"
        if stack.acted:
            return "Step away, or end the turn"
        if character.id in stack.held:
            return "Aiming: Shoot rolls twice"
        if stack.walked:
            return f"One action, after a step of {table.board.scale.show(stack.walked)}"
        return f"One action, and a step of under {table.board.scale.show(table.house.free_step)}"

    def end_turn(self, play: Play) -> Steps[None]:
        return turns.move_on(play) if play.local.stack.hand else turns.draw(play)

    def after_action(self, play: Play, act: Act) -> Steps[None]:
        stack = play.local.stack
        spent = stack.acted and not may_step_after(play, act.actor)
        if act.timing is Timing.TURN and (spent or stack.hand is None):
            yield from turns.move_on(play)

    def interrupts(self, play: Play, moment: Moment[Sheet]) -> Steps[None]:
        """Only a shot opens a window after it hits."""
        if isinstance(moment, Struck):
            text = f"{moment.actor}'s shot is about to hit {moment.target}. Cast Ward?"
            ward = yield from reactions.offer(
                play,
                moment.target,
                [WARD],
                moment,
                text=text,
                topic=Topic.WARD,
                decline="Take the hit",
            )
            if ward:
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
