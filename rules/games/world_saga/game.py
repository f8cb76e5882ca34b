"""World Saga, as the engine sees it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.engine import conditions, icons, samples
from rules.engine.abilities import Ability
from rules.engine.actions import Action
from rules.engine.bosses import Part
from rules.engine.caching import cached_property
from rules.engine.display import Badge, Check, Held, Panel, Pool
from rules.engine.errors import Refused
from rules.engine.game import BLANK, Sample
from rules.engine.grids import Diagonals
from rules.engine.initiative import InitiativeGame
from rules.engine.inputs import AnyInput, Values
from rules.engine.items import Item
from rules.engine.moments import Moment
from rules.engine.page import Page
from rules.engine.prompts import Steps
from rules.engine.scale import Scale
from rules.engine.state import Condition
from rules.engine.terrain import Terrain
from rules.games.world_saga import (
    clock,
    controls,
    creation,
    feats,
    ground,
    interrupts,
    lands,
    movement,
    panels,
    plans,
    status,
    tolerances,
    traps,
    turns,
)
from rules.games.world_saga.asking import Asking, roll_test
from rules.games.world_saga.carrying import Carrying
from rules.games.world_saga.catalogue import ACTIONS
from rules.games.world_saga.house import House
from rules.games.world_saga.kinds import KINDS
from rules.games.world_saga.likely import LIKELY
from rules.games.world_saga.local import Local, Turn
from rules.games.world_saga.page import page
from rules.games.world_saga.procedures.action import SagaAction
from rules.games.world_saga.procedures.tested import Invented
from rules.games.world_saga.sheet import Belonging, Kit, Sheet, Weapon
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Clock, Effort, Mode, Skill, Tolerance, Tool
from rules.games.world_saga.types import Act, Character, Control, Play, Situation
from rules.games.world_saga.upgrade import SagaToFormat2
from rules.games.world_saga.vocabulary import SagaVocabulary
from rules.games.world_saga.world import World


class WorldSaga(InitiativeGame[Sheet, World, House, Local]):
    id = "world_saga"
    name = "World Saga"
    tagline = "Roll under, but high: duels of Parry and Riposte, and long roads to supper."
    sheet_type, world_type, house_type, local_type = Sheet, World, House, Local
    scene_settings = ("mode", "land", "journey")
    scale = Scale(5, "ft", Diagonals.ALTERNATING)
    actions = ACTIONS
    likely = LIKELY
    kinds = KINDS
    conditions = tuple(Is)
    clocks = tuple(Clock)
    short_clock = Clock.ACTIVITY
    vocabulary_type = SagaVocabulary
    asking = Asking()
    travel = lands.SagaTravel()
    turn_order = turns.ORDER
    carrying_type = Carrying
    ability_lists = ("abilities",)
    item_lists = {"weapons": Weapon, "kits": Kit, "pack": Belonging}
    to_format_2 = SagaToFormat2()

    @cached_property
    def samples(self) -> Sequence[Sample[Sheet, World, Local]]:  # type: ignore[override]
        return samples.read(self)

    def blank_action(self) -> SagaAction:
        modes = (Mode.COMBAT, Mode.EXPLORATION)
        return Invented(
            id=BLANK,
            name="A blank action",
            summary="",
            icon=icons.ABILITY,
            group="Own",
            modes=modes,
        )

    def ability_action(
        self, ability: Ability, item: Item | Part | None
    ) -> Action[Sheet, World, House, Local]:
        """An ability has no modes to set, so it belongs to them all."""
        action = super().ability_action(ability, item)
        assert isinstance(action, SagaAction)
        return replace(action, modes=tuple(Mode))

    def creation_inputs(self, table: Situation) -> Sequence[AnyInput]:
        return list(creation.inputs(table))

    def create(self, play: Play, choices: Values) -> Sheet:
        return creation.make(play, choices)

    def pools(self, table: Situation, character: Character) -> Sequence[Pool]:
        levels = character.sheet.tolerances
        return [
            Pool(
                t.label,
                f"tolerances.{t}",
                levels[t],
                levels.maximum(t),
                maximum_path=f"tolerances.max_{t}",
            )
            for t in Tolerance
        ]

    def is_down(self, character: Character) -> bool:
        spent_part = character.part_of and not character.sheet.tolerances.stamina
        return bool(spent_part or status.down(character))

    def notices(self, table: Situation, looker: Character, other: Character) -> bool:
        return not other.has(Is.HIDDEN)

    def badges(self, table: Situation, character: Character) -> Iterator[Badge]:
        if character.has(Is.DEAD):
            return
        if status.exhausted(character):
            yield Badge("Exhausted", "sleepy")
        if status.hopeless(character):
            yield Badge("Hopeless", "kneeling")
        if table.in_fight and status.engaged_with(table, character):
            yield Badge("Engaged", "crossed-swords")

    def page(self, table: Situation, character: Character) -> Page:
        return page(table, character)

    def plans_note(self, table: Situation, character: Character) -> str:
        return "" if table.in_fight else plans.describe(table, character)

    def checks(self, table: Situation, character: Character) -> Sequence[Check]:
        rank = character.sheet.rank
        blast = Check(Use.BLAST.value, Use.BLAST.label, str(rank(Skill.REFLEXES)))
        return [*(Check(skill.value, skill.label, str(rank(skill))) for skill in Skill), blast]

    def roll_check(
        self, play: Play, character: Character, check: str, modifier: int
    ) -> Steps[None]:
        yield from roll_test(play, character, check, modifier)

    def adjust(self, play: Play, character: Character, pool: Pool, change: int) -> Steps[None]:
        tolerance = Tolerance(pool.path.removeprefix("tolerances."))
        if change < 0:
            yield from tolerances.harm(play, character, tolerance, -change)
        elif change:
            tolerances.recover(play, character, tolerance, change)

    def field_changed(self, play: Play, character: Character, path: str, before: object) -> None:
        creation.follow(character.sheet, path.removeprefix("sheet.attributes."), before)
        for kit in (each for each in character.sheet.kits if path == f"sheet.kits.{each.id}.tool"):
            if isinstance(before, Tool) and kit.name == before.label:
                kit.name = kit.tool.label

    def sustains(self, table: Situation, bearer: Character, condition: Condition) -> bool:
        return not (condition.key in feats.CLINGING and bearer.has(Is.PRONE))

    def condition_ended(self, play: Play, bearer: Character, condition: Condition) -> None:
        if condition.key in feats.CLINGING:
            feats.lose_grip(play, bearer, condition)

    def leave_scene(self, play: Play, character: Character) -> None:
        for plan in plans.of(play, character.id).values():
            plans.call_off(play, character, plan)
        conditions.end(play, character, Is.COVER, Is.GREATER_COVER)

    def start_fight(self, play: Play) -> Steps[None]:
        for character in play.present:
            character.sheet.record.disturb()
        return super().start_fight(play)

    def leave_fight(self, play: Play, character: Character) -> Steps[None]:
        if play.active is character:
            play.local.turn = Turn()
        turn = play.local.turn
        turn.clear_of = [each for each in turn.clear_of if each != character.id]
        status.let_go(play, character)
        yield from ()

    def end_fight(self, play: Play) -> Steps[None]:
        play.local.imperilled, play.local.turn = [], Turn()
        for character in play.present:
            status.let_go(play, character)
            status.give_in(play, character)
        yield from ()

    def held(self, table: Situation, character: Character) -> Held | None:
        delaying = character.id in table.fight.order.delaying
        return Held("Delays their turn", "step_in") if delaying else None

    def let_go(self, play: Play, character: Character) -> None:
        order = play.fight.order
        order.delaying.remove(character.id)
        order.done = list(dict.fromkeys([*order.done, character.id]))

    def turn_note(self, table: Situation, character: Character) -> str:
        left = turns.what_is_left(table, character)
        return f"Left: {', '.join(left)}" if left else ""

    def after_action(self, play: Play, act: Act) -> Steps[None]:
        if isinstance(act.action, SagaAction) and act.action.attention(play.house):
            tolerances.feel_strain(play, act.actor)  # Even if the act was foiled.
        if play.in_fight and (play.active is None or not turns.what_is_left(play, play.active)):
            yield from self.end_turn(play)

    def interrupts(self, play: Play, moment: Moment[Sheet]) -> Steps[None]:
        return interrupts.answer(play, moment)

    def waylay(self, play: Play, mover: Character) -> Steps[bool]:
        if caught := (yield from traps.underfoot(play, mover)):
            movement.halt(play, mover)
        return caught

    def pay_for_door(self, play: Play, actor: Character) -> None:
        """Working a door is an Interact."""
        if reason := turns.cannot_take(play, Effort.ACTION):
            raise Refused(f"A door takes an action: {reason}.")
        turns.take(play, "interact", Effort.ACTION)
        status.let_go(play, actor)

    def terrains(self, table: Situation) -> Sequence[Terrain]:
        return lands.terrains(table) if table.board.is_overland else ground.TERRAINS

    def move_action(self, table: Situation, character: Character) -> str:
        if table.footing(character).here.swum and not character.has(Is.PRONE):
            return "swim"
        for condition, action in ((Is.PRONE, "crawl"), (Is.DROWNING, "swim"), (Is.HIDDEN, "sneak")):
            if character.has(condition):
                return action
        return "stride" if movement.can_stride(table, character) else "dash"

    def controls(self, table: Situation) -> Sequence[Control]:
        return list(controls.offered(table))

    def time_passed(self, play: Play, span: str) -> Steps[None]:
        return clock.catch_up(play, span)

    def panels(self, table: Situation) -> Sequence[Panel]:
        return [*super().panels(table), *panels.shown(table)]
