"""Questions about a scene that change nothing."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic

from rules.engine import paths, places
from rules.engine.board import MAX_SIDE, Area, Scene
from rules.engine.caching import cached_property
from rules.engine.changes import digest
from rules.engine.custom import tuned
from rules.engine.errors import Refused
from rules.engine.footing import Footing
from rules.engine.grids import SLACK, Footprint, Placed, Point
from rules.engine.inputs import (
    MAX_WAYPOINTS,
    AnyInput,
    Entries,
    Option,
    Path,
    Spot,
    Target,
    Targets,
    Value,
)
from rules.engine.scenery import Door
from rules.engine.state import Character, Fight, H, L, S, State, W

if TYPE_CHECKING:
    from rules.engine.actions import Action
    from rules.engine.game import Game


class Situation(Generic[S, W, H, L]):
    def __init__(self, game: "Game[S, W, H, L]", state: State[S, W, H, L]) -> None:
        self.game = game.under(state.house)
        self.state = state

    @property
    def world(self) -> W:
        return self.state.world

    @property
    def house(self) -> H:
        return self.state.house

    @property
    def local(self) -> L:
        return self.state.local

    @property
    def board(self) -> Scene:
        return self.state.scene

    @property
    def in_fight(self) -> bool:
        return self.state.fight is not None

    @property
    def fight(self) -> Fight:
        if self.state.fight is None:
            raise Refused("There is no fight.")
        return self.state.fight

    @cached_property
    def actions(self) -> "Mapping[str, Action[S, W, H, L]]":
        """The game's actions and the table's own, by id."""
        originals, customs = self.game.originals, self.state.custom_actions
        printed = {action.id: action for action in self.game.actions}
        return printed | {custom.id: tuned(originals[custom.base], custom) for custom in customs}

    @cached_property
    def _triggered(self) -> "list[Action[S, W, H, L]]":
        return [action for action in self.actions.values() if action.is_triggered]

    def actions_of(self, actor: Character[S]) -> "list[Action[S, W, H, L]]":
        """Their abilities, and all but those made for others. What is offered comes from these."""
        return [*self._open_to(actor, self.actions.values()), *self._abilities_of(actor)]

    def action_of(self, actor: Character[S], action_id: str) -> "Action[S, W, H, L] | None":
        """One of the table's actions or of their abilities, by its id."""
        abilities = (each for each in self._abilities_of(actor) if each.id == action_id)
        return self.actions.get(action_id) or next(abilities, None)

    def form_of(self, action: "Action[S, W, H, L]", actor: Character[S]) -> Sequence[AnyInput]:
        """The action's inputs, which a `Survey` remembers."""
        return action.form(self, actor)

    def _abilities_of(
        self, actor: Character[S], *, triggered: bool = False
    ) -> "list[Action[S, W, H, L]]":
        return [
            self.game.ability_action(ability, item)
            for ability, item in self.game.abilities(actor)
            if (ability.is_triggered if triggered else ability.does_something)
        ]

    def _open_to(
        self, actor: Character[S], actions: "Iterable[Action[S, W, H, L]]"
    ) -> "list[Action[S, W, H, L]]":
        reserved = {each.id for each in self.state.custom_actions if not each.for_everyone}
        reserved.difference_update(actor.own_actions)
        return [action for action in actions if action.id not in reserved]

    def triggered_actions_of(self, actor: Character[S]) -> "list[Action[S, W, H, L]]":
        shared = self._open_to(actor, self._triggered) if self._triggered else []
        return shared + self._abilities_of(actor, triggered=True)

    def character(self, character_id: str) -> Character[S]:
        try:
            return self.state.characters[character_id]
        except KeyError:
            raise Refused("That character is no longer here.") from None

    def find(self, character_id: str | None) -> Character[S] | None:
        """The character with a stored id, or None if they have left since."""
        character = self.state.characters.get(character_id or "")
        return None if character is None or character.gone else character

    @property
    def present(self) -> list[Character[S]]:
        """Everyone on the scene, hidden or not."""
        return [character for character in self.state.characters.values() if not character.gone]

    @property
    def party(self) -> list[Character[S]]:
        return [character for character in self.present if character.in_party]

    @property
    def combatants(self) -> list[Character[S]]:
        members = self.state.fight.members if self.state.fight else []
        return [character for member in members if (character := self.find(member))]

    @property
    def active(self) -> Character[S] | None:
        return self.find(self.state.fight.active) if self.state.fight else None

    @property
    def turn(self) -> str:
        """Names the turn. Outside a fight that is the game's own state, where its clocks are."""
        return self.fight.turn if self.in_fight else digest((self.world, self.local))

    def check_turn(self, meant: str | None) -> None:
        """Refuse a command that was meant for an earlier turn."""
        if meant not in (None, self.turn):
            raise Refused("Play has already moved on.")

    def stays_in_reserve(self, character: Character[S]) -> bool:
        """Whether it is a foe that takes no part in a fight yet, being unseen or down."""
        return character.is_foe and (self.game.is_down(character) or self.state.conceals(character))

    def may_act(self, character: Character[S]) -> bool:
        """Whether the turn is theirs to take."""
        return self.in_fight and any(character is other for other in self.game.acting(self))

    def knows(self, actor: Character[S], other: Character[S]) -> bool:
        return not (actor.in_party and self.state.conceals(other))

    def can_read(self, actor: Character[S], other: Character[S]) -> bool:
        """Whether what is offered to the actor may depend on the other's sheet."""
        return other.sheet_known or not actor.in_party

    def doors_known_to(self, actor: Character[S]) -> dict[str, Door]:
        return {
            key: door
            for key, door in self.board.doors.items()
            if not actor.in_party
            or (not door.disguised and self.state.in_view(door.nearest_to(actor)))
        }

    def others(self, actor: Character[S]) -> list[Character[S]]:
        """Those on the scene whom the actor knows of, nearest first.

        Requirements and targets are built from this, so that they give no hidden foe away.
        """
        return self._known_to(actor, self.present)

    def _known_to(self, actor: Character[S], among: Iterable[Character[S]]) -> list[Character[S]]:
        known = [c for c in among if not c.shares_a_body_with(actor) and self.knows(actor, c)]
        return sorted(known, key=lambda other: self.board.distance(actor, other))

    def foes(self, actor: Character[S]) -> list[Character[S]]:
        """Known opponents who are still in the fight, nearest first."""
        opposed = (c for c in self.present if c.side is not actor.side and c.opposes(actor))
        return self._known_to(actor, (c for c in opposed if not self.game.is_down(c)))

    def allies(self, actor: Character[S]) -> list[Character[S]]:
        """Known friends, fallen or not, nearest first."""
        return self._known_to(actor, (c for c in self.present if c.allied_with(actor)))

    def unconcealed(self, among: Iterable[Character[S]]) -> list[Character[S]]:
        """Those whom the players know of.

        A foe knows of its hidden friends, but must not be seen to lean on them or step round them.
        """
        return [character for character in among if not self.state.conceals(character)]

    def standing_near(self, actor: Character[S]) -> list[Character[S]]:
        """Those who can be in the way, nearest first: neither down nor concealed."""
        return [c for c in self.unconcealed(self.others(actor)) if not self.game.is_down(c)]

    def caught_in(self, area: Area) -> list[Character[S]]:
        return [character for character in self.present if self.board.covers(area, character)]

    def approach(self, mover: Character[S], target: Character[S]) -> list[Point]:
        return paths.approach(self.footing(mover), target, self.others(mover))

    def footing(self, mover: Character[S], *, unseen_too: bool = False) -> Footing:
        """What is offered or foretold goes by the ground in view, and what is paid by all of it."""
        kinds = self.game.terrains(self) if self.board.layers.terrain else ()
        return Footing(self.board, mover, kinds, lambda at: unseen_too or self._can_see(mover, at))

    def target(
        self,
        actor: Character[S],
        among: Iterable[Character[S]],
        *,
        reach: float | None = None,
        name: str = "target",
        label: str = "Target",
        optional: bool = False,
        through_walls: bool = False,
    ) -> Target:
        """An input to pick one of these. `reach=0` means adjacent, and None any distance."""
        offered = self._in_reach(actor, among, reach, through_walls)
        return Target(name=name, label=label, options=offered, optional=optional)

    def targets(
        self,
        actor: Character[S],
        among: Iterable[Character[S]],
        *,
        reach: float | None = None,
        most: int | None = None,
        name: str = "targets",
        label: str = "Targets",
        optional: bool = False,
        through_walls: bool = False,
    ) -> Targets:
        offered = self._in_reach(actor, among, reach, through_walls)
        return Targets(name=name, label=label, options=offered, most=most, optional=optional)

    def _in_reach(
        self,
        actor: Character[S],
        among: Iterable[Character[S]],
        reach: float | None,
        through_walls: bool,
    ) -> tuple[Option, ...]:
        board = self.board
        return tuple(
            Option(
                other.id,
                str(other),
                hint="" if other is actor else board.how_far(actor, other),
                unavailable=self._why_not(actor, other, reach, through_walls),
            )
            for other in among
        )

    def _why_not(
        self, actor: Character[S], other: Character[S], reach: float | None, through_walls: bool
    ) -> str:
        """A friend can be called to through a wall, where distance is no object."""
        called_to = reach is None and other.allied_with(actor)
        if not (called_to or through_walls or self.board.clear(actor, other)):
            return "No clear line"
        return "" if reach is None or self.board.near(actor, other, reach) else "Out of reach"

    def as_asked(self, field: AnyInput, actor: Character[S] | None) -> AnyInput:
        """The input as a form shows it. Without a map, a square or a path is a choice of places."""
        if self.board.is_picture and isinstance(field, Spot):
            return places.choice(self, actor, field)
        return field

    def read(
        self,
        inputs: Sequence[AnyInput],
        entries: Entries,
        actor: Character[S] | None,
        *,
        overruled: bool = False,
    ) -> dict[str, Value]:
        """Check what was filled in. An input that was not sent takes its default."""
        values: dict[str, Value] = {}
        for field in inputs:
            given = entries.get(field.name)
            if given is None:
                given = self.as_asked(field, actor).prefilled
            value = field.read(given, overruled=overruled)
            if isinstance(field, Path) and isinstance(value, tuple) and actor:
                waypoints = [point for point in value if isinstance(point, Point)]
                value = self._read_path(field, waypoints, actor, overruled)
            elif isinstance(field, Spot) and isinstance(value, Point):
                value = self._read_spot(field, value, actor, overruled)
            values[field.name] = value
        return values

    def _read_spot(
        self, field: Spot, picked: Point, actor: Character[S] | None, overruled: bool
    ) -> Point:
        spot = self.board.clamp(picked)
        if actor and field.reach is not None and not overruled:
            self._check_reach(field, self.board.distance(actor, spot), field.reach)
            # One refusal for both, or it would trace the walls under the fog.
            if not self._can_see(actor, spot) or not self.board.clear(actor, spot):
                raise field.refusal("there is no clear line to that place.")
        return spot

    def _read_path(
        self, field: Path, waypoints: Sequence[Point], actor: Character[S], overruled: bool
    ) -> tuple[Point, ...]:
        steps = self.course(actor, waypoints)
        if not steps and not field.optional:
            raise field.refusal("pick another square.")
        if steps and not overruled:
            footing = Footing(self.board, actor) if field.aloft else self.footing(actor)
            if self.in_fight:
                steps = footing.to_the_shore(steps)
            if field.reach is not None:
                self._check_reach(field, footing.needs(steps), field.reach)
            self.check_walls(actor, steps)
            there = self.board.overlapping(Footprint(steps[-1], actor.size), self.present)
            if not all(map(self.game.is_down, self._known_to(actor, there))):
                raise field.refusal("someone is standing there.")
        return tuple(steps)

    def course(self, mover: Character[S], waypoints: Sequence[Point]) -> list[Point]:
        steps = self.board.course(mover, waypoints[:MAX_WAYPOINTS])
        if len(waypoints) > MAX_WAYPOINTS or len(steps) > MAX_SIDE:
            raise Refused(f"One move takes at most {MAX_SIDE} steps and {MAX_WAYPOINTS} waypoints.")
        return steps

    def check_walls(self, mover: Character[S], steps: Sequence[Point]) -> None:
        """Refuse to walk into a wall that can be seen. One under the fog is found by walking."""
        walked = self.board.up_to_a_wall(mover, steps)
        last = Footprint([mover.at, *walked][-1], mover.size)
        if len(walked) < len(steps) and self._can_see(mover, last):
            raise Refused(paths.what_stops(self.board, last, steps[len(walked)]))

    def _can_see(self, actor: Character[S], thing: Placed) -> bool:
        return not actor.in_party or self.state.in_view(thing)

    def _check_reach(self, field: Spot, distance: float, reach: float) -> None:
        if distance > reach + SLACK:
            show = self.board.scale.show
            raise field.refusal(f"that is {show(distance)}, and the most is {show(reach)}.")


AnySituation = Situation[Any, Any, Any]
