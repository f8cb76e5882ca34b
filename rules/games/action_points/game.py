"""Action Points, as the engine sees it."""

from collections.abc import Iterator, Sequence

from rules.engine.actions import Timing
from rules.engine.board import Scale
from rules.engine.display import Check, Panel, Pool
from rules.engine.events import Modifier
from rules.engine.fields import titled_fields
from rules.engine.game import Game
from rules.engine.inputs import AnyInput, Values
from rules.engine.prompts import Steps
from rules.games.action_points import (
    awareness,
    controls,
    creation,
    effort,
    hands,
    motion,
    panels,
    rests,
    turns,
)
from rules.games.action_points.arithmetic import DICE, FIVE_FEET
from rules.games.action_points.cast import BESTIARY, PLAYHOUSE
from rules.games.action_points.catalogue import ACTIONS
from rules.games.action_points.house import House
from rules.games.action_points.local import Local
from rules.games.action_points.procedures import healing
from rules.games.action_points.procedures.attacks import Watch, collapse
from rules.games.action_points.sheet import Sheet
from rules.games.action_points.status import BY_HAND, Status
from rules.games.action_points.stock import MISSILES, WEAPONS
from rules.games.action_points.types import Act, Character, Control, Play, Situation
from rules.games.action_points.upgrade import Upgrade
from rules.games.action_points.world import World

ENCUMBERED_SKILLS = ("stealth", "movement", "dodge")


class ActionPoints(Game[Sheet, World, House, Local]):
    id = "action_points"
    name = "Action Points"
    tagline = "3d20, and one pool of points for your own turn and everyone else's."
    sheet_type = Sheet
    world_type = World
    house_type = House
    local_type = Local
    scale = Scale(FIVE_FEET, "m")
    actions = ACTIONS
    bestiary = BESTIARY
    samples = (PLAYHOUSE,)
    conditions = tuple(Status)
    stock = {"sheet.weapons": WEAPONS, "sheet.missiles": MISSILES}
    to_format_2 = Upgrade()

    @property
    def conditions_by_hand(self) -> Sequence[Status]:
        return BY_HAND

    def creation_inputs(self, table: Situation) -> Sequence[AnyInput]:
        return creation.INPUTS

    def create(self, play: Play, choices: Values) -> Sheet:
        return creation.create(choices)

    def pools(self, table: Situation, character: Character) -> Sequence[Pool]:
        sheet = character.sheet
        return [
            Pool("Health", "health", sheet.health, sheet.max_health),
            Pool("AP", "ap", sheet.ap, table.house.economy.most),
            Pool("Stamina", "stamina", sheet.stamina, sheet.max_stamina),
            Pool("Wind", "wind", sheet.wind, sheet.max_wind),
        ]

    def is_down(self, character: Character) -> bool:
        return character.sheet.down

    def badges(self, table: Situation, character: Character) -> Iterator[str]:
        sheet = character.sheet
        states = {
            "Down": sheet.down,
            "Sneaking": sheet.hiding is not None,
            "Winded": not sheet.wind,
            "Exhausted": not sheet.stamina,
            "Armor damaged": sheet.armor.rating < sheet.armor.maximum,
        }
        return (name for name, holds in states.items() if holds)

    def checks(self, table: Situation, character: Character) -> Sequence[Check]:
        skills = {
            name: effort.skill(character, name) for name in titled_fields(character.sheet.skills)
        }
        return [Check(name, skill.label, f"{skill.value:+}") for name, skill in skills.items()]

    def roll_check(
        self, play: Play, character: Character, check: str, modifier: int
    ) -> Steps[None]:
        if check == "hardiness":
            roll = yield from healing.roll_hardiness(play, character, modifier)
        else:
            own = effort.modifiers(play, character, check, check in ENCUMBERED_SKILLS)
            modifiers = [*own, Modifier("Circumstances", modifier)]
            roll = yield from play.roll(DICE, own[0].label, character, modifiers)
        play.tell(f"{character} rolls {roll.label}.", roll)

    def after_edit(self, play: Play, character: Character) -> Steps[None]:
        if character.sheet.down:
            collapse(character)
        yield from ()

    def start_fight(self, play: Play) -> Steps[None]:
        return turns.start_fight(play)

    def join_fight(self, play: Play, character: Character) -> Steps[None]:
        return turns.join_fight(play, character)

    def leave_fight(self, play: Play, character: Character) -> Steps[None]:
        turns.leave_fight(play, character)
        yield from ()

    def end_fight(self, play: Play) -> Steps[None]:
        for character in play.combatants:
            turns.leave_fight(play, character)
        play.local.acted = []
        yield from ()

    def turn_note(self, table: Situation, character: Character) -> str:
        held = ", ".join(arm.name for arm in hands.held(character) if arm.hands) or "nothing"
        ap = character.sheet.ap
        return f"{ap} AP left. Keep some to defend with; the rest carry over. In hand: {held}."

    def end_turn(self, play: Play) -> Steps[None]:
        turns.end_turn(play)
        yield from ()

    def after_action(self, play: Play, act: Act) -> Steps[None]:
        for character in play.present:
            effort.lower_aim(character)
        awareness.check_passive_sight(play)
        watching = act.timing is Timing.TURN and isinstance(act.action, Watch)
        if watching or (play.active and not play.active.sheet.ap):
            yield from self.end_turn(play)

    def move_action(self, table: Situation, character: Character) -> str:
        return "swim" if motion.afloat(table, character) else "run"

    def controls(self, table: Situation) -> Sequence[Control]:
        return controls.offered(table)

    def time_passed(self, play: Play, span: str) -> Steps[None]:
        return rests.join(play, rests.Rest(span))

    def panels(self, table: Situation) -> Sequence[Panel]:
        return panels.panels(table)
