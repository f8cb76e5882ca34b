"""What is seen of one scene. Each view names what it may hold; none is cut down from the GM's."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from rules.engine import bosses, conditions, journeys, line, pauses, piles, places, readying, zones
from rules.engine.board import Area, Zone
from rules.engine.changes import digest
from rules.engine.display import Item
from rules.engine.inputs import AnyInput, Choice, Option, Text
from rules.engine.pauses import Pause
from rules.engine.prompts import Prompt
from rules.engine.state import AnyCharacter, Condition, Side
from vtt.maps import art
from vtt.play import autoplay, seen
from vtt.play.audiences import Audience
from vtt.play.cast import cast
from vtt.play.cues import frozen_seen
from vtt.play.lights import light_seen
from vtt.play.loaded import LoadedTable
from vtt.play.models import OFF_SCENE
from vtt.play.things import things_seen
from vtt.play.undo.stack import StepSummary


class HealthBand(NamedTuple):
    """What is shown of a character's health to those who may not read the sheet."""

    word: str
    bar: float


DOWN = HealthBand("Down", 0.0)
HEALTH_BANDS = (
    (1.0, HealthBand("Unhurt", 1.0)),
    (0.5, HealthBand("Hurt", 0.66)),
    (0.0, HealthBand("Badly hurt", 0.33)),
)
"""Each band, with the least share of full health that is in it."""


class ViewBuilder:
    """One scene as the GM sees it, or as everyone else who is shown it does."""

    def __init__(self, table: LoadedTable, key: str, is_gm: bool) -> None:
        self.table = table
        self.scene = table.scenes[key]
        self.is_gm = is_gm
        self.game = table.game
        self.situation = table.situation(key)
        self.state = self.situation.state
        self.pause = pauses.holding(self.scene.pauses)
        self.off_scene = key == OFF_SCENE

    def sees(self, character: AnyCharacter) -> bool:
        return not character.gone and (self.is_gm or not self.state.conceals(character))

    def reads(self, character: AnyCharacter) -> bool:
        """Whether its sheet, and whatever depends on it, may be known."""
        return self.sees(character) and (self.is_gm or character.sheet_known)

    def knows_readied(self, character: AnyCharacter) -> bool:
        return self.is_gm or character.readied_openly

    def say(self, text: str) -> str:
        return self.state.say(text, to_gm=self.is_gm)

    def play_parts(self) -> dict[str, Any]:
        """The parts of `seen.PlaySeen`. Those who are on no scene are shown to nobody."""
        whole = seen.PlaySeen(
            scene=self._board(),
            tokens=self.tokens(self.state.characters),
            turn=self._turn(),
            panels=() if self.off_scene else self._panels(),
            roster=() if self.off_scene else self._roster(),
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
                self._prompt(pause, prompt)
                for pause in self.scene.pauses
                for prompt in pause.prompts
                if self.is_gm or prompt.question.to in mine
            ),
            controls=self._controls() if self.is_gm else None,
            undo=seen.UndoSeen(
                undo=_step(stack.to_undo(audience.player)),
                redo=_step(stack.to_redo(audience.player)),
            ),
        )
        return msgspec.structs.asdict(own)

    # Characters

    @cached_property
    def _acting(self) -> list[AnyCharacter]:
        return list(self.game.acting(self.situation)) if self.state.fight else []

    def tokens(self, keys: Iterable[str]) -> dict[str, seen.TokenSeen]:
        characters = () if self.off_scene else (self.state.characters[key] for key in keys)
        return {
            each.id: self.token(each) for each in characters if self.sees(each) and not each.part_of
        }

    def token(self, character: AnyCharacter) -> seen.TokenSeen:
        health, band = self._health(character)
        readied = character.readied if self.knows_readied(character) else None
        marks = self._marks(character)
        return seen.TokenSeen(
            name=character.name,
            initials=initials(character.name),
            side=character.side,
            colour=colour(character),
            x=character.at.x,
            y=character.at.y,
            size=character.size,
            portrait=character.portrait,
            health=round(health, 3) if self.reads(character) else band.bar,
            health_word=band.word,
            icon=character.icon,
            marks=tuple(mark.title for mark in marks),
            mark_icons=tuple(mark.icon for mark in marks),
            down=band is DOWN,
            acting=any(character is each for each in self._acting),
            hidden=character.hidden,
            readied=readied is not None,
            watching=readied.area if readied else None,
            watching_door=readied.door if readied else None,
            height=character.height,
        )

    def card(self, character: AnyCharacter) -> seen.CardSeen:
        player, (_, band) = self.table.player_of(character.id), self._health(character)
        pools = self.game.pools(self.situation, character) if self.reads(character) else ()
        in_on_it = self.knows_readied(character)
        return seen.CardSeen(
            id=character.id,
            name=character.name,
            initials=initials(character.name),
            side=character.side,
            colour=colour(character),
            portrait=character.portrait,
            icon=character.icon,
            player=player.name if player else "",
            pools=tuple(pools),
            health_word=band.word,
            marks=(*self._marks(character), *self._parts(character)),
            readied=self.say(readying.describe(self.situation, character)) if in_on_it else "",
            down=band is DOWN,
            acting=any(character is each for each in self._acting),
            hidden=character.hidden,
            height=self.state.scene.scale.show(character.height) if character.height else "",
        )

    def _health(self, character: AnyCharacter) -> tuple[float, HealthBand]:
        pool = self.game.pools(self.situation, character)[0]
        share = min(max(pool.value / max(pool.maximum, 1), 0), 1)
        band = next(band for least, band in HEALTH_BANDS if share >= least)
        return share, DOWN if self.game.is_down(character) else band

    def _marks(self, character: AnyCharacter) -> tuple[seen.MarkSeen, ...]:
        badges = self.game.badges(self.situation, character)
        return (
            *(
                seen.MarkSeen(title=title, icon=badge.icon)
                for badge in badges
                if (title := self.say(badge.title))
            ),
            *(self._mark(each) for each in character.conditions if self.is_gm or not each.secret),
        )

    def _parts(self, boss: AnyCharacter) -> Iterable[seen.MarkSeen]:
        """A part has no token or card of its own, so its health shows on the boss's card."""
        for row, part in bosses.parts_of(self.situation, boss):
            pool, (_, band) = self.game.pools(self.situation, part)[0], self._health(part)
            health = f"{pool.value}/{pool.maximum}" if self.reads(boss) else band.word
            titles = (mark.title for mark in self._marks(part))
            yield seen.MarkSeen(title=f"{row.name}: {', '.join((health, *titles))}")

    def _mark(self, condition: Condition) -> seen.MarkSeen:
        return seen.MarkSeen(
            title=self.say(conditions.title(self.situation, condition)),
            detail=self._detail(condition),
            id=condition.id,
            secret=condition.secret,
            summary=conditions.rule_of(self.situation, condition.key).summary,
            icon=conditions.icon(self.situation, condition),
        )

    def _detail(self, lasting: Condition | Zone) -> str:
        lifetime = conditions.lifetime(self.situation, lasting.until) if lasting.until else ""
        return self.say(", ".join(filter(None, (lasting.note, lifetime))))

    def _roster(self) -> tuple[seen.CardSeen, ...]:
        """The party, the NPCs, and the foes in the fight."""
        present, fight = self.situation.present, self.state.fight
        fighting = set(fight.members if fight else ())
        npcs = [each for each in present if each.side is Side.NPC]
        foes = [each for each in present if each.is_foe and each.id in fighting]
        return tuple(self.card(c) for c in (*self.situation.party, *foes, *npcs) if self.sees(c))

    # The scene

    @property
    def _scene_name(self) -> str:
        return self.state.scene.name if self.is_gm else self.state.scene.public_name

    def _board(self) -> seen.SceneSeen:
        board = self.state.scene
        return seen.SceneSeen(
            id=board.id,
            name=self._scene_name,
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
                detail=self._detail(zone),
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

    def _turn(self) -> seen.TurnSeen:
        if self.off_scene:
            return seen.TurnSeen(round=None, headline="", waiting=False, on_hold=False)
        fight = self.state.fight
        return seen.TurnSeen(
            round=fight.round if fight else None,
            headline=self._headline(),
            waiting=self.pause is not None,
            frozen=frozen_seen(self),
            on_hold=self.table.on_hold,
        )

    def _headline(self) -> str:
        if self.table.on_hold:
            return "Paused"
        if self.pause:
            if self.pause.awaits_only_gm(self.state, to_gm=self.is_gm):
                return "The GM is deciding"
            return f"Waiting for {', '.join(self.pause.awaited(self.state, to_gm=self.is_gm))}"
        if not self.state.fight:
            return self._scene_name
        if active := self.situation.active:
            return f"{active.name}’s turn" if self.sees(active) else "The GM is deciding"
        if party := [character.name for character in self._acting if character.in_party]:
            return f"{' or '.join(party)} may act"
        return "The enemy’s turn" if self._acting else "Between turns"

    def _panels(self) -> tuple[seen.PanelSeen, ...]:
        return tuple(
            seen.PanelSeen(title=self.say(panel.title), layout=panel.layout, items=items)
            for panel in self.game.panels(self.situation)
            if (items := tuple(self._items(panel.items)))
        )

    def _items(self, items: Iterable[Item]) -> Iterable[seen.ItemSeen]:
        for item in items:
            about = self.state.characters.get(item.character or "")
            secret = item.gm_only or self.state.mentions_secret(f"{item.label}{about or ''}")
            if (secret and not self.is_gm) or (about and about.gone):
                continue
            details = (item.detail, item.aside if self.is_gm else "")
            yield seen.ItemSeen(
                label=self.say(item.label),
                detail=self.say(" · ".join(filter(None, details))),
                character=item.character,
                count=item.count,
                maximum=item.maximum,
                current=item.current,
                spent=item.spent,
                colour=colour(about) if about else "foe" if item.hostile else "brass",
                secret=secret,
            )

    def _controls(self) -> seen.ControlsSeen:
        bots = self.table.bots_on(self.state.scene.id)
        return seen.ControlsSeen(
            foes_turn=autoplay.awaits_gm(*bots),
            automatic=bots[0].status(self.situation),
            in_fight=self.situation.in_fight,
            turn=self.situation.turn,
            on_hold=self.table.on_hold,
            paused=self.pause is not None,
            buttons=tuple(
                seen.ControlSeen(
                    id=each.id,
                    label=self.say(each.label),
                    hint=self.say(each.hint),
                    primary=each.primary,
                    has_form=bool(each.inputs),
                )
                for each in self.game.controls(self.situation)
            ),
        )

    # Prompts and forms

    def _prompt(self, pause: Pause, prompt: Prompt) -> seen.PromptSeen:
        waiting = next(each for each in self.table.waiting if each.key == pause.id)
        question = prompt.question
        asked, player = self.situation.find(question.to), self.table.player_of(question.to)
        return seen.PromptSeen(
            id=prompt.id,
            character=question.to,
            title=asked.name if asked else "Your ruling",
            text=self.say(question.text),
            note=self.say(question.note),
            details=tuple(map(self.say, question.details)),
            topic=question.topic_label,
            options=self._options(question.options),
            inputs=self.inputs(question.inputs, asked),
            area=question.area,
            has_forecast=prompt.has_forecast,
            player=player.name if player and self.is_gm else "",
            since=waiting.asked_at,
            deadline=self.table.deadline_of(waiting) if player else None,
            holds_play=pause.holds_play,
        )

    def inputs(
        self, inputs: Sequence[AnyInput], actor: AnyCharacter | None = None
    ) -> tuple[AnyInput, ...]:
        def spoken(field: AnyInput) -> AnyInput:
            field = self.situation.as_asked(field, actor)
            if isinstance(field, Choice):
                field = replace(field, options=self._options(field.options))
            if isinstance(field, Text):
                field = replace(field, default=self.say(field.default))
            return replace(field, label=self.say(field.label), hint=self.say(field.hint))

        return tuple(map(spoken, inputs))

    def _options(self, options: Iterable[Option]) -> tuple[Option, ...]:
        return tuple(
            replace(
                option,
                label=self.say(option.label),
                hint=self.say(option.hint),
                unavailable=self.say(option.unavailable),
            )
            for option in options
            if self.is_gm or not self.state.mentions_secret(option.label)
        )


def colour(character: AnyCharacter) -> str:
    return character.colour if character.in_party else character.side


def initials(name: str) -> str:
    words: list[str] = re.findall(r"[^\W_]+", name) or [name]
    last = words[-1][:3] if words[-1].isdigit() else words[-1][0]
    return words[0][0] + last if len(words) > 1 else words[0][:2]


def _place(area: Area | None) -> str:
    if area and line.is_on_line(area.at):
        return places.title(area.at)
    return f"Around {round(area.at.x, 1):g},{round(area.at.y, 1):g}" if area else "Everywhere"


def _step(step: StepSummary | None) -> seen.StepSeen | None:
    return seen.StepSeen(step.key.hex, step.label) if step else None
