"""Open Adventure's answers to the engine's questions."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.engine import conditions, samples, zones
from rules.engine.abilities import Ability
from rules.engine.actions import Automation, Timing
from rules.engine.bosses import Part
from rules.engine.caching import cached_property
from rules.engine.display import Badge, Check, Panel, Pool
from rules.engine.errors import Refused
from rules.engine.events import Tone, sum_of
from rules.engine.game import Sample
from rules.engine.grids import Point
from rules.engine.initiative import InitiativeGame
from rules.engine.inputs import AnyInput, Values
from rules.engine.items import Item
from rules.engine.moments import Struck
from rules.engine.page import Page
from rules.engine.prompts import Steps
from rules.engine.scale import Scale
from rules.engine.state import Condition
from rules.engine.statuses import Rolls
from rules.engine.terrain import Terrain
from rules.games.open_adventure import (
    catalogue,
    challenges,
    checks,
    controls,
    costs,
    creation,
    ground,
    injury,
    scores,
    status,
    training,
    turns,
    upkeep,
)
from rules.games.open_adventure.asking import Asking
from rules.games.open_adventure.carrying import Carrying
from rules.games.open_adventure.house import House
from rules.games.open_adventure.kinds import HERO, KINDS
from rules.games.open_adventure.likely import LIKELY
from rules.games.open_adventure.local import Cost, Local
from rules.games.open_adventure.page import page
from rules.games.open_adventure.plans import Against
from rules.games.open_adventure.procedures import casting, guarding
from rules.games.open_adventure.procedures.base import Power
from rules.games.open_adventure.procedures.lasting import Duration
from rules.games.open_adventure.procedures.rolled import Rolled, Time
from rules.games.open_adventure.sheet import Attribute, Gear, Hero, Kind, Sheet, Weapon
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.talents import Spell, Talent, keys_in
from rules.games.open_adventure.types import (
    Act,
    Action,
    Character,
    Control,
    Moment,
    Play,
    Situation,
)
from rules.games.open_adventure.upgrade import Upgrade
from rules.games.open_adventure.vocabulary import Vocabulary
from rules.games.open_adventure.world import World


def _rollable(character: Character) -> dict[str, tuple[str, int]]:
    """The label and the Action Score of each check, by id."""
    stats = character.sheet.stats
    rollable = {"reaction": ("Reaction", scores.reaction(character))}
    for attribute in Attribute if isinstance(stats, Hero) else (k.attributes[0] for k in Kind):
        score = scores.attribute_score(character, attribute)
        rollable[attribute if isinstance(stats, Hero) else attribute.kind] = (
            score.label,
            score.value,
        )
    if isinstance(stats, Hero):
        for each in Attribute:
            rollable[f"{each}_mo"] = (f"{each.label} + MO", stats.score(each) + stats.mo_score)
    return rollable


class OpenAdventure(InitiativeGame[Sheet, World, House, Local]):
    id = "open_adventure"
    name = "Open Adventure"
    tagline = "Exploding dice, 51 actions, and friends who leap in front of the arrow."
    sheet_type, world_type, house_type, local_type = Sheet, World, House, Local
    scene_settings = ("challenges",)
    scale = Scale(2, "yd")
    actions = catalogue.ACTIONS
    likely = LIKELY
    kinds = KINDS
    conditions = tuple(Status)
    ability_lists = ("abilities", "spells")
    item_lists = {"weapons": Weapon, "gear": Gear}
    coin = "copper pieces"
    carrying_type = Carrying
    clocks = tuple(upkeep.Clock)
    turn_order = turns.TurnOrder()
    vocabulary_type = Vocabulary
    asking = Asking()
    to_format_2 = Upgrade()

    @cached_property
    def samples(self) -> Sequence[Sample[Sheet, World, Local]]:  # type: ignore[override]
        return samples.read(self, lambda game, entry: game.content.get(HERO, entry).copy())

    @cached_property
    def stock(self) -> Mapping[str, Mapping[str, Struct]]:
        names = training.names(each for each in self.actions if isinstance(each, Rolled))
        rows = {name: training.row(key, name) for key, name in names.items()}
        return {**super().stock, "sheet.training": rows}

    def ability_action(self, ability: Ability, item: Item | Part | None) -> Action:
        action = super().ability_action(ability, item)
        types = tuple(sorted(keys_in(ability.types))) if isinstance(ability, Spell | Talent) else ()
        if not isinstance(ability, Spell):
            return Power(**asdict(action) | {"counts_as": types})
        return replace(
            self.originals[training.CASTING],
            id=action.id,
            name=action.name,
            summary=action.summary,
            icon=action.icon,
            attack=action.attack,
            script=action.script,
            counts_as=types,
            known=ability,
            automation=Automation.RULING if ability.ruled else Automation.AUTOMATIC,
            against=Against[ability.against.upper()] if ability.against else Against.NUMBER,
            base_time=Time.HOUR if ability.ritual else Time.ROUND,
        )

    def condition_ended(self, play: Play, bearer: Character, condition: Condition) -> None:
        if condition.key == Status.SAPPED:
            injury.fit_pools(bearer)
        for zone in play.board.zones if condition.key == Status.MAINTAINING else ():
            if zone.subject == condition.subject:
                zones.clear(play, zone)

    def sustains(self, table: Situation, bearer: Character, condition: Condition) -> bool:
        source = table.find(condition.source)
        if upkeep.is_maintained(condition) and not (source and conditions.can_act(table, source)):
            return False
        if not casting.sustains(table, bearer, condition):
            return False
        match condition.key:
            case Status.SHIELDING if condition.other:
                ally = table.find(condition.other)
                return ally is not None and table.board.adjacent(bearer, ally)
            case Status.ITEM_GRABBED:
                item = bearer.sheet.item(condition.subject)
                return item is not None and item.held
            case Status.CLIMBING:
                return bearer.height > 0
            case Status.GRABBED | Status.RESTRAINED | Status.HARRIED | Status.IMPEDED:
                return not status.defeated(bearer)
        return True

    def stepped(self, play: Play, mover: Character, came_from: Point) -> None:
        if not mover.has(Status.SNEAKING):
            conditions.end(play, mover, Status.HIDING)
        for impediment in scores.concerning(mover, Status.IMPEDED, Duration.UNTIL_MOVED):
            conditions.lift(play, mover, impediment)

    def pay_for_door(self, play: Play, actor: Character) -> None:
        spent = costs.unaffordable(play, actor, Cost.MINOR, Timing.TURN)
        if reason := conditions.forbidding(play, actor) or spent:
            raise Refused(f"A door takes a Minor Action: {reason}.")
        costs.spend(play, actor, Cost.MINOR, Timing.TURN)

    def creation_inputs(self, table: Situation) -> Sequence[AnyInput]:
        return list(creation.inputs(table.game.content))

    def create(self, play: Play, choices: Values) -> Sheet:
        return creation.from_choices(play, choices)

    def pools(self, table: Situation, character: Character) -> Sequence[Pool]:
        stats = character.sheet.stats
        if not isinstance(stats, Hero):
            left, full = stats.points, stats.maximum
            return [Pool("Challenge Points", "stats.points", left, full, "stats.maximum")]
        return [Pool(k.label, f"stats.points.{k}", stats.left(k), stats.full(k)) for k in Kind]

    def is_down(self, character: Character) -> bool:
        return status.down(character)

    def notices(self, table: Situation, looker: Character, other: Character) -> bool:
        return not status.eludes(other, looker)

    def badges(self, table: Situation, character: Character) -> Iterable[Badge]:
        if character.has(Status.DEAD):
            return
        if status.spent(character):
            title = "Incapacitated" if status.incapacitated(character) else "Defeated"
            yield Badge(title, "kneeling")
        if wounds := injury.wounds(character):
            yield Badge(character.private(f"Wounds {wounds}"), "bleeding-wound")

    def page(self, table: Situation, character: Character) -> Page:
        return page(table, character)

    def checks(self, table: Situation, character: Character) -> Sequence[Check]:
        rollable = _rollable(character).items()
        return [Check(check, label, f"AS {score}") for check, (label, score) in rollable]

    def roll_check(
        self, play: Play, character: Character, check: str, modifier: int
    ) -> Steps[None]:
        """The modifier counts as Benefits, so it changes the dice and not the total."""
        label, score = _rollable(character)[check]
        modifier += sum_of(conditions.modifiers(play, character, Rolls.ANY))
        result = yield from checks.throw(play, character, label, score + modifier, 0)
        conditions.use_up(play, character, Rolls.ANY)
        tone, fumble = (
            (Tone.FAILURE, ", a critical failure") if result.fumbled else (Tone.PLAIN, "")
        )
        play.tell(f"{character} rolls {label}: {result.total}{fumble}.", *result.rolls, tone=tone)

    def adjust(self, play: Play, character: Character, pool: Pool, change: int) -> Steps[None]:
        kind = next((kind for kind in Kind if pool.path.endswith(kind)), Kind.BODY)
        if change < 0:
            yield from injury.drain(play, character, kind, -change)
        else:
            character.sheet.stats.set_left(kind, pool.value + change)

    def after_edit(self, play: Play, character: Character) -> Steps[None]:
        injury.fit_pools(character)
        training.store_keys(play, character)
        injury.settle(play, character)
        yield from ()

    def arrived(self, play: Play, character: Character) -> None:
        injury.fit_pools(character)
        training.store_keys(play, character)

    def leave_scene(self, play: Play, character: Character) -> None:
        upkeep.lapse(play, character)
        conditions.end(play, character, Status.MAINTAINING)

    def leave_fight(self, play: Play, character: Character) -> Steps[None]:
        upkeep.lapse(play, character)
        if play.fight.active == character.id:
            yield from self.end_turn(play)

    def end_fight(self, play: Play) -> Steps[None]:
        local = play.local
        local.major = local.minor = local.upkept = False
        local.borrowed = {}
        yield from ()

    def turn_note(self, table: Situation, character: Character) -> str:
        left = ["Major"] * table.local.major + ["Minor"] * table.local.minor
        return f"{' and '.join(left)} Action left" if left else ""

    def after_action(self, play: Play, act: Act) -> Steps[None]:
        for _, turned in status.marks(act.targets if act.action.attack else [], Status.TURNED):
            for spell in scores.concerning(act.actor, Status.MAINTAINING, turned.subject):
                conditions.lift(play, act.actor, spell)
        if (active := play.active) and turns.is_spent(play, active):
            yield from self.end_turn(play)

    def interrupts(self, play: Play, moment: Moment) -> Steps[None]:
        if isinstance(moment, Struck):
            yield from guarding.offer_intercepts(play, moment)

    def terrains(self, table: Situation) -> Sequence[Terrain]:
        return ground.TERRAINS

    def move_action(self, table: Situation, character: Character) -> str:
        return "move"

    def controls(self, table: Situation) -> Sequence[Control]:
        return controls.offered(table)

    def panels(self, table: Situation) -> Sequence[Panel]:
        return [
            *super().panels(table),
            *([challenges.panel(table)] if table.local.challenges else []),
        ]
