"""What is seen of one scene. Each view names what it may hold; none is cut down from the GM's."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from rules.engine import conditions, journeys, line, piles, places, zones
from rules.engine.board import Area
from rules.engine.changes import digest
from rules.engine.state import AnyCharacter
from vtt.maps import art
from vtt.play import cards, seen, turns
from vtt.play.audiences import Audience
from vtt.play.cast import cast
from vtt.play.figures import Figures, figures, roster
from vtt.play.lights import light_seen
from vtt.play.perspective import Perspective
from vtt.play.things import things_seen
from vtt.play.undo.stack import StepSummary


class ViewBuilder(Perspective):
    """One scene as the GM sees it, or as everyone else who is shown it does."""

    def play_parts(self, among: Figures | None = None) -> dict[str, Any]:
        """The parts of `seen.PlaySeen`. Those who are on no scene are shown to nobody."""
        among = figures(self, {}) if among is None else among
        whole = seen.PlaySeen(
            scene=self._board(),
            tokens={key: each.token for key, each in among.items()},
            turn=turns.turn(self),
            panels=() if self.off_scene else turns.panels(self),
            roster=roster(among),
            zones=self._zones(),
            piles=self._piles(),
            terrains=tuple(self.game.terrains(self.situation)),
            things=things_seen(self.state, self._clear_ground, is_gm=self.is_gm),
            light=light_seen(self.state, is_gm=self.is_gm),
            progress=self._progress(),
            sound=self.table.sound_on(self.state.scene.id),
        )
        faces = cast(self.state.scene, whole.tokens, whole.piles, whole.zones)
        return msgspec.structs.asdict(whole) | {"cast": faces}

    def own_parts(self, audience: Audience) -> dict[str, Any]:
        """The parts of `seen.OwnSeen`."""
        mine, stack = self.table.characters_of(audience.player), self.scene.undo
        own = seen.OwnSeen(
            prompts=tuple(
                turns.prompt(self, pause, prompt)
                for pause in self.scene.pauses
                for prompt in pause.prompts
                if self.is_gm or prompt.question.to in mine
            ),
            controls=turns.controls(self) if self.is_gm else None,
            undo=seen.UndoSeen(
                undo=_step(stack.to_undo(audience.player)),
                redo=_step(stack.to_redo(audience.player)),
            ),
        )
        return msgspec.structs.asdict(own)

    def tokens(self, keys: Iterable[str]) -> dict[str, seen.TokenSeen]:
        characters = (self.state.characters[key] for key in keys)
        return {each.id: cards.token(self, each) for each in characters if self.shows_token(each)}

    def card(self, character: AnyCharacter) -> seen.CardSeen:
        return cards.card(self, character)

    def _board(self) -> seen.SceneSeen:
        board = self.state.scene
        return seen.SceneSeen(
            id=board.id,
            name=self.scene_name,
            columns=board.columns,
            rows=board.rows,
            kind=board.kind,
            per_square=board.scale.per_square,
            unit=board.scale.unit,
            long_unit=board.scale.shown_unit if board.is_overland else "",
            per_long_unit=board.scale.per_shown_unit,
            journey=self._journey(),
            diagonals=board.scale.diagonals,
            lines=board.lines and not board.is_picture,
            is_picture=board.is_picture,
            fog=board.fog,
            lighting=board.lighting,
            horizon=board.horizon,
            explored=self.scene.explored,
            map_version=digest(replace(board, layers=board.layers.digest, zones=(), piles=[]))
            if self.is_gm
            else "",
        )

    def _journey(self) -> seen.JourneySeen | None:
        if (marker := journeys.marker_of(self.situation)) is None:
            return None
        summary = journeys.describe(self.situation, marker)
        return seen.JourneySeen(
            at=marker.at, route=marker.route, trail=marker.trail, summary=summary
        )

    def _clear_ground(self) -> BaseGeometry | None:
        """What the players' map has, or None if it is whole."""
        if not self.state.scene.hides_ground:
            return None
        explored = self.scene.explored
        return art.clear_ground(self.table.table.id, explored) if explored else Polygon()

    def _zones(self) -> tuple[seen.ZoneSeen, ...]:
        table = self.situation
        return tuple(
            seen.ZoneSeen(
                id=zone.id,
                label=self.say(f"{zones.label(table, zone)} {zone.level or ''}".rstrip()),
                place=_place(zone.area),
                detail=cards.detail(self, zone),
                summary=conditions.rule_of(table, zone.key).summary,
                area=zone.area,
                secret=not is_known,
            )
            for zone in table.board.zones
            if not zone.trap
            if (is_known := zones.is_known(table, zone)) or self.is_gm
        )

    def _piles(self) -> tuple[seen.PileSeen, ...]:
        return tuple(
            seen.PileSeen(
                id=pile.id,
                name=pile.title,
                x=pile.at.x,
                y=pile.at.y,
                chest=pile.chest,
                secret=not is_known,
            )
            for pile in self.state.scene.piles
            if (is_known := piles.is_known(self.situation, pile)) or self.is_gm
        )

    def _progress(self) -> tuple[seen.ProgressSeen, ...]:
        return tuple(
            seen.ProgressSeen(
                id=each.id,
                name=each.name,
                segments=each.segments,
                filled=each.filled,
                secret=each.secret,
            )
            for each in self.state.progress
            if self.is_gm or not each.secret
        )


def _place(area: Area | None) -> str:
    if area and line.is_on_line(area.at):
        return places.title(area.at)
    return f"Around {round(area.at.x, 1):g},{round(area.at.y, 1):g}" if area else "Everywhere"


def _step(step: StepSummary | None) -> seen.StepSeen | None:
    return seen.StepSeen(step.key.hex, step.label) if step else None
