"""BREAK!!, house-ruled, as the engine sees it."""

from collections.abc import Iterator, Sequence

from rules.engine import samples
from rules.engine.abilities import Ability
from rules.engine.bosses import Part
from rules.engine.caching import cached_property
from rules.engine.display import Badge, Check, Pool
from rules.engine.events import Modifier
from rules.engine.game import Sample
from rules.engine.initiative import InitiativeGame
from rules.engine.inputs import AnyInput, Values
from rules.engine.items import Item
from rules.engine.moments import Moment
from rules.engine.page import Page
from rules.engine.prompts import Steps
from rules.engine.scale import Scale
from rules.engine.state import Condition
from rules.games.break_rpg import arms, controls, creation, harm, rolls, turns, values
from rules.games.break_rpg.asking import Asking
from rules.games.break_rpg.catalogue import ACTIONS
from rules.games.break_rpg.conditions import Clock, Status
from rules.games.break_rpg.house import House
from rules.games.break_rpg.kinds import KINDS
from rules.games.break_rpg.likely import LIKELY
from rules.games.break_rpg.local import Local
from rules.games.break_rpg.page import page
from rules.games.break_rpg.procedures.attack import Blow
from rules.games.break_rpg.procedures.magic import by_the_chapter
from rules.games.break_rpg.procedures.support import chain_holds
from rules.games.break_rpg.sheet import Aptitude, Sheet, Weapon
from rules.games.break_rpg.types import Act, Action, Character, Control, Play, Situation
from rules.games.break_rpg.upgrade import BreakToFormat2
from rules.games.break_rpg.vocabulary import BreakVocabulary
from rules.games.break_rpg.world import World


class Break(InitiativeGame[Sheet, World, House, Local]):
    id = "break_rpg"
    name = "BREAK!!"
    tagline = "House-ruled d20 fights of Stunts, Tricks and Reacts."
    sheet_type, world_type, house_type, local_type = Sheet, World, House, Local
    scale = Scale(5, "ft")
    actions = ACTIONS
    likely = LIKELY
    kinds = KINDS
    conditions = tuple(Status)
    clocks, short_clock = tuple(Clock), Clock.MOMENT
    turn_order = turns.BySpeed()
    vocabulary_type = BreakVocabulary
    asking = Asking()
    carrying_type = arms.Packs
    ability_lists = ("abilities",)
    item_lists = {"weapons": Weapon, "belongings": Item}
    to_format_2 = BreakToFormat2()

    @cached_property
    def samples(self) -> Sequence[Sample[Sheet, World, Local]]:  # type: ignore[override]
        return samples.read(self, creation.ready_made)

    def ability_action(self, ability: Ability, item: Item | Part | None) -> Action:
        return by_the_chapter(super().ability_action(ability, item))

    def creation_inputs(self, table: Situation) -> Sequence[AnyInput]:
        return list(creation.inputs(table))

    def create(self, play: Play, choices: Values) -> Sheet:
        return creation.create(play, choices)

    def pools(self, table: Situation, character: Character) -> Sequence[Pool]:
        sheet = character.sheet
        hearts = Pool("Hearts", "hearts", sheet.hearts, values.most_hearts(character), "max_hearts")
        mana = Pool("Mana", "mana", sheet.mana, sheet.max_mana)
        return [hearts, mana] if sheet.max_mana or sheet.mana else [hearts]

    def is_down(self, character: Character) -> bool:
        return values.why_down(character) is not None

    def badges(self, table: Situation, character: Character) -> Iterator[Badge]:
        if values.is_defeated(character):
            yield Badge("Defeated", "kneeling")
        if table.in_fight and (guards := values.defenders(table, character)):
            yield Badge(f"Defended +{values.DEFEND_BONUS * len(guards)}", "surrounded-shield")

    def page(self, table: Situation, character: Character) -> Page:
        return page(table, character)

    def sustains(self, table: Situation, bearer: Character, condition: Condition) -> bool:
        if condition.key == Status.DEFENDING and (ward := table.find(condition.other)):
            return table.board.within(bearer, ward, values.DEFEND_REACH)
        return condition.key != Status.HELPED or chain_holds(table, bearer)

    def interrupts(self, play: Play, moment: Moment[Sheet]) -> Steps[None]:
        if isinstance(moment, Blow):
            moment.judge_again(play)
        yield from ()

    def checks(self, table: Situation, character: Character) -> Sequence[Check]:
        scores = character.sheet.aptitudes
        return [Check(each, each.label, f"{scores[each]:+}") for each in Aptitude]

    def roll_check(
        self, play: Play, character: Character, check: str, modifier: int
    ) -> Steps[None]:
        odds = rolls.check_odds(play, character, Aptitude(check))
        odds.scores.append(Modifier("Modifier", modifier))
        yield from rolls.check(play, odds)

    def adjust(self, play: Play, character: Character, pool: Pool, change: int) -> Steps[None]:
        if pool.path == "hearts" and change < 0:
            return harm.hurt(play, character, -change)
        return super().adjust(play, character, pool, change)

    def after_edit(self, play: Play, character: Character) -> Steps[None]:
        harm.settle(play, character)
        yield from ()

    def field_changed(self, play: Play, character: Character, path: str, before: object) -> None:
        if path == "sheet.rank" and isinstance(before, int):
            creation.follow_rank(play, character, before)

    def leave_scene(self, play: Play, character: Character) -> None:
        harm.succumb(play, character)
        if character.id in play.local.left:
            turns.refill(play, character)

    def leave_fight(self, play: Play, character: Character) -> Steps[None]:
        harm.end_last_turn(play, character)
        play.local.left = sorted({*play.local.left, character.id})
        yield from ()

    def end_fight(self, play: Play) -> Steps[None]:
        turns.finish(play)
        yield from ()

    def turn_note(self, table: Situation, character: Character) -> str:
        action = "Action spent" if table.local.turn.acted else "1 Action"
        return f"{action}, {table.board.scale.show(values.feet_left(table, character))} to move"

    def after_action(self, play: Play, act: Act) -> Steps[None]:
        if not play.state.is_fighting(act.actor.id):
            harm.succumb(play, act.actor)
        if (active := play.active) and turns.is_spent(play, active):
            yield from self.end_turn(play)

    def move_action(self, table: Situation, character: Character) -> str:
        """Only the Slow, who have no other way to move, spend their Action by dragging."""
        can_walk = values.pace(table, character).feet or values.feet_left(table, character)
        return "move" if can_walk else "extra_move"

    def controls(self, table: Situation) -> Sequence[Control]:
        return controls.offered(table)
