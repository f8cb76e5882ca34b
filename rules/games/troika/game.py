"""Troika! as the engine sees it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import cast

from msgspec.structs import asdict, replace

from rules.engine import conditions, items, reactions, samples, zones
from rules.engine.abilities import Ability
from rules.engine.actions import Timing
from rules.engine.bosses import Part
from rules.engine.caching import cached_property
from rules.engine.changes import plain
from rules.engine.display import Badge, Check, Held, Panel, Pool
from rules.engine.game import Game, Imported, Sample
from rules.engine.inputs import AnyInput, Choice, Option, Values
from rules.engine.moments import Moment, Struck
from rules.engine.page import Page
from rules.engine.prompts import Steps
from rules.engine.scale import Scale
from rules.engine.state import Condition
from rules.games.troika import backgrounds, checks, controls, harm, inventory, oops, status, turns
from rules.games.troika.asking import Asking
from rules.games.troika.backgrounds import BACKGROUND
from rules.games.troika.carrying import Packs
from rules.games.troika.catalogue import ACTIONS
from rules.games.troika.conditions import Clock, Status
from rules.games.troika.foundry import read_actor
from rules.games.troika.house import House
from rules.games.troika.kinds import KINDS, SPELL, on_d66, random_spell
from rules.games.troika.likely import LIKELY
from rules.games.troika.local import Local
from rules.games.troika.page import page
from rules.games.troika.panels import stack_panels
from rules.games.troika.procedures.base import Blank, may_step_after
from rules.games.troika.procedures.magic import Ward
from rules.games.troika.procedures.ranged import Shot
from rules.games.troika.sheet import Item, Sheet, StatLine
from rules.games.troika.sight import sees
from rules.games.troika.stack import Stack
from rules.games.troika.topics import Topic
from rules.games.troika.types import Act, Action, Character, Control, Play, Situation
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
    likely = LIKELY
    kinds = (BACKGROUND, *KINDS)
    conditions = tuple(Status)
    clocks = tuple(Clock)
    vocabulary_type = TroikaVocabulary
    asking = Asking()
    ability_lists = ("abilities",)
    item_lists = {"items": Item}
    coin = "silver pence"
    carrying_type = Packs

    @cached_property
    def samples(self) -> Sequence[Sample[Sheet, World, Local]]:  # type: ignore[override]
        return samples.read(self, backgrounds.ready_made)

    @property
    def importers(self) -> Mapping[str, Callable[[bytes], Imported[Sheet]]]:  # type: ignore[override]
        return {"Foundry VTT actor": partial(read_actor, content=self.content)}

    @cached_property
    def to_format_2(self) -> TroikaToFormat2:  # type: ignore[override]
        return TroikaToFormat2([plain(each.value) for each in self.content.every(SPELL)])

    def blank_action(self) -> Action:
        return Blank(**asdict(super().blank_action()))

    def ability_action(self, ability: Ability, item: items.Item | Part | None) -> Action:
        return replace(super().ability_action(ability, item), item=item.id if item else "")

    def sustains(self, table: Situation, bearer: Character, condition: Condition) -> bool:
        if condition.key == Status.AIMING:
            in_hand = [
                each.id for each in inventory.ranged_weapons(bearer.sheet) if not each.packed
            ]
            return condition.subject in in_hand and bearer.id in table.local.stack.held
        if status.immune(bearer, condition.key):
            return False
        return not (status.dead(bearer) and condition.key in self.condition_rules)

    def condition_ended(self, play: Play, bearer: Character, condition: Condition) -> None:
        if condition.key == Status.AIMING:
            play.local.stack.release(bearer.id)

    def creation_inputs(self, table: Situation) -> Sequence[AnyInput]:
        named = (Option(b.id, b.name, b.description) for b in self.content.of(BACKGROUND))
        options = (Option(ROLLED, "Roll d66 for it"), *named)
        return [Choice(name="background", label="Background", options=options)]

    def create(self, play: Play, choices: Values) -> Sheet:
        key, offered = choices.text("background"), self.content.of(BACKGROUND)
        entry = on_d66(play, offered) if key == ROLLED else self.content.get(BACKGROUND, key)
        return backgrounds.roll_up(play, entry)

    def arrived(self, play: Play, character: Character) -> None:
        while isinstance(sheet := character.sheet, StatLine) and sheet.random_spells:
            sheet.spells += filter(None, [random_spell(play, sheet)])
            sheet.random_spells -= 1

    def met(self, play: Play, character: Character) -> None:
        checks.first_impression(play, character)

    def pools(self, table: Situation, character: Character) -> Sequence[Pool]:
        sheet = character.sheet
        pools = [
            Pool("Stamina", "stamina", max(sheet.stamina, 0), sheet.max_stamina, "max_stamina")
        ]
        if adventurer := status.adventurer(character):
            pools.append(Pool("Luck", "luck", adventurer.luck, adventurer.max_luck))
        return pools

    def is_down(self, character: Character) -> bool:
        return status.down(character)

    def notices(self, table: Situation, looker: Character, other: Character) -> bool:
        gropes = table.board.adjacent(looker, other) and not other.has(Status.INVISIBLE)
        return gropes or sees(table, looker, other)

    def badges(self, table: Situation, character: Character) -> Iterable[Badge]:
        if fallen := status.fallen(character):
            yield Badge(fallen, "death-skull" if status.dead(character) else "heart-beats")
        if inventory.excess(character.sheet):
            title = "Overburdened" if status.overburdened(character) else "Encumbered"
            yield Badge(title, "weight")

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
            sheet.rested, sheet.chosen = False, []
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
        yield from ()

    def end_fight(self, play: Play) -> Steps[None]:
        for character in play.combatants:
            if character.has(Status.COUGHING):
                yield from oops.gremlins(play, character)
        play.local.stack = Stack()
        for character in play.present:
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
        if isinstance(moment, Struck) and not moment.stopped:
            yield from _go_astray(play, moment)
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


def _go_astray(play: Play, blow: Struck[Sheet]) -> Steps[None]:
    for wall in zones.of_kind(play, Status.WALL):
        maker = play.find(wall.source)
        between = zones.covers(play, wall, blow.actor) != zones.covers(play, wall, blow.target)
        if between and not (maker and maker.allied_with(blow.actor)):
            blow.cancel("a Wall of Power is in the way")
    fooled = blow.target.has(Status.MIRRORED) and not blow.actor.has(Status.TRUE_SEEING)
    if fooled and not blow.stopped:
        roll = yield from play.roll("d3", "Which of the three", blow.actor)
        play.tell(f"{blow.actor} needs a 1 to pick out the real {blow.target}.", roll)
        if roll.total != 1:
            blow.cancel("that was only an image")
