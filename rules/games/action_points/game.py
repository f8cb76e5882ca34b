"""Action Points, as the engine sees it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from rules.engine import conditions, samples
from rules.engine.actions import AnyAction, Timing
from rules.engine.caching import cached_property
from rules.engine.display import Badge, Check, Panel, Pool
from rules.engine.events import Modifier
from rules.engine.game import Sample
from rules.engine.grids import Point
from rules.engine.initiative import InitiativeGame
from rules.engine.inputs import AnyInput, Values
from rules.engine.items import Item
from rules.engine.page import Page
from rules.engine.prompts import Steps
from rules.engine.scale import Scale
from rules.engine.state import AnyState
from rules.engine.terrain import Terrain
from rules.games.action_points import (
    awareness,
    controls,
    creation,
    footwork,
    hands,
    motion,
    panels,
    rests,
    terrains,
    wounds,
)
from rules.games.action_points.arithmetic import FIVE_FEET
from rules.games.action_points.asking import Asking
from rules.games.action_points.catalogue import ACTIONS
from rules.games.action_points.house import House
from rules.games.action_points.likely import LIKELY
from rules.games.action_points.local import Local
from rules.games.action_points.page import page
from rules.games.action_points.procedures.attacks import Watch
from rules.games.action_points.procedures.ranged import lower_aim
from rules.games.action_points.rolls import SKILLS, skill_roll
from rules.games.action_points.sheet import Cover, Footwork, Missile, Sheet, Weapon
from rules.games.action_points.status import Status
from rules.games.action_points.turns import Turns
from rules.games.action_points.types import Act, Character, Control, Play, Situation
from rules.games.action_points.upgrade import Upgrade
from rules.games.action_points.vocabulary import Own, PointsVocabulary
from rules.games.action_points.world import World


class ActionPoints(InitiativeGame[Sheet, World, House, Local]):
    id = "action_points"
    name = "Action Points"
    tagline = "3d20, and one pool of points for your own turn and everyone else's."
    sheet_type, world_type, house_type, local_type = Sheet, World, House, Local
    scene_settings = ("ground", "water", "trail", "locks")
    scale = Scale(FIVE_FEET, "m")
    actions = ACTIONS
    likely = LIKELY
    kinds = creation.KINDS
    conditions = tuple(Status)
    carrying_type = hands.Packs
    ability_lists = ("abilities",)
    item_lists = {"weapons": Weapon, "missiles": Missile, "belongings": Item}
    to_format_2 = Upgrade()
    turn_order = Turns()
    vocabulary_type = PointsVocabulary
    asking = Asking()

    @cached_property
    def samples(self) -> Sequence[Sample[Sheet, World, Local]]:  # type: ignore[override]
        return samples.read(self, creation.ready_made)

    def blank_action(self) -> AnyAction:
        return Own(**asdict(super().blank_action()))

    def creation_inputs(self, table: Situation) -> Sequence[AnyInput]:
        return list(creation.inputs(table))

    def create(self, play: Play, choices: Values) -> Sheet:
        return creation.create(play, choices)

    def pools(self, table: Situation, character: Character) -> Sequence[Pool]:
        sheet = character.sheet
        return [
            Pool("Health", "health", sheet.health, sheet.max_health, maximum_path="max_health"),
            Pool("AP", "ap", sheet.ap, table.house.economy.most),
            Pool("Stamina", "stamina", sheet.stamina, sheet.max_stamina),
            Pool("Wind", "wind", sheet.wind, sheet.max_wind),
        ]

    def is_down(self, character: Character) -> bool:
        return character.sheet.down

    def notices(self, table: Situation, looker: Character, other: Character) -> bool:
        return awareness.penalty(looker, other) is not None

    def badges(self, table: Situation, character: Character) -> Iterator[Badge]:
        sheet = character.sheet
        states = {
            Badge("Down", "knocked-out-stars"): sheet.down,
            Badge("Sneaking", "cloak-dagger"): sheet.hiding is not None,
            Badge("Winded", "lungs"): not sheet.wind,
            Badge("Exhausted", "tired-eye"): not sheet.stamina,
            Badge("Armor damaged", "armor-downgrade"): sheet.armor.rating < sheet.armor.maximum,
        }
        return (badge for badge, holds in states.items() if holds)

    def page(self, table: Situation, character: Character) -> Page:
        return page(table, character)

    def checks(self, table: Situation, character: Character) -> Sequence[Check]:
        skills = asdict(character.sheet.skills)
        return [Check(name, label, f"{skills[name]:+}") for name, label in SKILLS.items()]

    def roll_check(
        self, play: Play, character: Character, check: str, modifier: int
    ) -> Steps[None]:
        circumstances = Modifier("Circumstances", modifier)
        roll = yield from skill_roll(play, character, check, circumstances).roll(play)
        play.tell(f"{character} rolls {roll.label}.", roll)

    def after_edit(self, play: Play, character: Character) -> Steps[None]:
        wounds.collapse_if_down(character)
        yield from ()

    def stepped(self, play: Play, mover: Character, came_from: Point) -> None:
        footwork.stepped(play, mover, came_from)

    def watches_steps(self, state: AnyState) -> bool:
        return any(character.sheet.hiding for character in state.characters.values())

    def leave_scene(self, play: Play, character: Character) -> None:
        conditions.end(play, character, Status.SWIMMING)
        if hiding := character.sheet.hiding:
            hiding.cover, hiding.noticed = Cover.NONE, {}

    def leave_fight(self, play: Play, character: Character) -> Steps[None]:
        sheet = character.sheet
        sheet.ap, sheet.wind, sheet.footwork = 0, sheet.max_wind, Footwork()
        if sheet.hiding:
            sheet.hiding.noise = 0
        yield from ()

    def end_fight(self, play: Play) -> Steps[None]:
        for character in play.combatants:
            yield from self.leave_fight(play, character)

    def turn_note(self, table: Situation, character: Character) -> str:
        ap, held = character.sheet.ap, hands.describe(character)
        return f"{ap} AP left. Keep some to defend with; the rest carry over. In hand: {held}."

    def after_action(self, play: Play, act: Act) -> Steps[None]:
        for character in play.present:
            lower_aim(character)
            footwork.follow_boss(play, character)
        awareness.check_passive_sight(play)
        watching = act.timing is Timing.TURN and isinstance(act.action, Watch)
        if watching or (play.active and not play.active.sheet.ap):
            yield from self.end_turn(play)

    def terrains(self, table: Situation) -> Sequence[Terrain]:
        return terrains.painted_over(table.local.ground.terrain)

    def move_action(self, table: Situation, character: Character) -> str:
        return "swim" if motion.afloat(table, character) else "run"

    def controls(self, table: Situation) -> Sequence[Control]:
        return () if table.in_fight else controls.BETWEEN_FIGHTS

    def time_passed(self, play: Play, span: str) -> Steps[None]:
        return rests.join(play, rests.Rest(span))

    def panels(self, table: Situation) -> Sequence[Panel]:
        return [*super().panels(table), *panels.panels(table)]
