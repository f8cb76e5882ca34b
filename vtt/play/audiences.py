"""Who sees what. Each view names what it may hold; none is cut down from the GM's."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

import msgspec
from msgspec.structs import replace

from rules.engine import readying, timers
from rules.engine.board import Scene
from rules.engine.display import Item
from rules.engine.events import Event, ToldRoll
from rules.engine.inputs import AnyInput, Choice, Option, Text
from rules.engine.prompts import Prompt
from rules.engine.runner import awaited
from rules.engine.state import AnyCharacter, Condition
from vtt.maps.drawing import digest
from vtt.play import seen
from vtt.play.models import Entry
from vtt.play.tabletop import Tabletop
from vtt.tables.models import Seat

HEALTH_WORDS = ((1.0, "Unhurt"), (0.5, "Hurt"), (0.0, "Badly hurt"))
HEALTH_BARS = {"Unhurt": 1.0, "Hurt": 0.66, "Badly hurt": 0.33, "Down": 0.0}


@dataclass(frozen=True)
class Audience:
    """The GM, one player's seat, or the public."""

    is_gm: bool = False
    player: UUID | None = None

    @classmethod
    def of(cls, seat: Seat) -> "Audience":
        return cls(seat.role == Seat.Role.GM, seat.id if seat.role == Seat.Role.PLAYER else None)

    @classmethod
    def all_at(cls, tabletop: Tabletop) -> "list[Audience]":
        return [GM, *map(cls.of, tabletop.players), PUBLIC]

    @property
    def key(self) -> str:
        return "gm" if self.is_gm else self.player.hex if self.player else "public"


GM = Audience(is_gm=True)
PUBLIC = Audience()


class Eyes:
    """A tabletop as the GM sees it, or as everyone else does."""

    def __init__(self, tabletop: Tabletop, is_gm: bool) -> None:
        self.tabletop = tabletop
        self.is_gm = is_gm
        self.game = tabletop.game
        self.state = tabletop.state
        self.situation = tabletop.situation

    def sees(self, character: AnyCharacter) -> bool:
        return not character.gone and (self.is_gm or not self.state.conceals(character))

    def reads(self, character: AnyCharacter) -> bool:
        """Whether its sheet, and whatever depends on it, may be known."""
        return self.sees(character) and (self.is_gm or character.sheet_known)

    def say(self, text: str) -> str:
        return self.state.say(text, to_gm=self.is_gm)

    def table(self) -> dict[str, Any]:
        """The parts of `seen.TableSeen`, or only the tokens of a tabletop that is not whole."""
        tokens = self.tokens(self.state.board)
        if not self.tabletop.whole:
            return {"tokens": tokens}
        whole = seen.TableSeen(
            scene=self.scene(self.state.board),
            tokens=tokens,
            turn=self._turn(),
            panels=self._panels(),
            roster=self._roster(),
            people=self._people(),
        )
        return msgspec.structs.asdict(whole)

    def seat(self, audience: Audience) -> dict[str, Any]:
        """The parts of `seen.SeatSeen`."""
        if not self.tabletop.whole:
            return {}
        owners = self.tabletop.owners
        mine = [
            character.id
            for character in self.state.characters.values()
            if audience.player and owners.get(character.id) == audience.player
        ]
        own = seen.SeatSeen(
            mine=tuple(mine),
            prompts=tuple(
                self._prompt(prompt)
                for prompt in self.tabletop.prompts
                if self.is_gm or prompt.question.to in mine
            ),
            helm=self._helm() if self.is_gm else None,
            backstage=self._backstage() if self.is_gm else "",
        )
        return msgspec.structs.asdict(own)

    # Characters

    @cached_property
    def _acting(self) -> list[AnyCharacter]:
        return list(self.game.acting(self.situation)) if self.state.fight else []

    def tokens(self, scene: Scene) -> dict[str, seen.TokenSeen]:
        return {c.id: self.token(c) for c in self.situation.standing_on(scene) if self.sees(c)}

    def token(self, character: AnyCharacter) -> seen.TokenSeen:
        health, word = self._health(character)
        readied = character.readied if self.is_gm or character.in_party else None
        return seen.TokenSeen(
            name=character.name,
            initials=initials(character.name),
            side=character.side,
            colour=colour(character),
            x=character.at.x,
            y=character.at.y,
            size=character.size,
            portrait=character.portrait,
            health=round(health, 3) if self.reads(character) else HEALTH_BARS[word],
            health_word=word,
            marks=tuple(mark.title for mark in self._marks(character)),
            down=word == "Down",
            acting=any(character is each for each in self._acting),
            hidden=character.hidden,
            readied=readied is not None,
            watching=readied.area if readied else None,
            watching_door=readied.door if readied else None,
            zones=tuple(self.game.zones(self.situation, character)),
        )

    def card(self, character: AnyCharacter) -> seen.CardSeen:
        player, (_, word) = self.tabletop.player_of(character.id), self._health(character)
        pools = self.game.pools(self.situation, character) if self.reads(character) else ()
        in_on_it = self.is_gm or character.in_party
        return seen.CardSeen(
            id=character.id,
            name=character.name,
            initials=initials(character.name),
            side=character.side,
            colour=colour(character),
            portrait=character.portrait,
            player=player.name if player else "",
            pools=tuple(pools),
            health_word=word,
            marks=self._marks(character),
            readied=self.say(readying.describe(self.situation, character)) if in_on_it else "",
            down=word == "Down",
            acting=any(character is each for each in self._acting),
            hidden=character.hidden,
        )

    def _health(self, character: AnyCharacter) -> tuple[float, str]:
        pool = self.game.pools(self.situation, character)[0]
        share = min(max(pool.value / max(pool.maximum, 1), 0), 1)
        word = next(word for least, word in HEALTH_WORDS if share >= least)
        return share, "Down" if self.game.is_down(character) else word

    def _marks(self, character: AnyCharacter) -> tuple[seen.MarkSeen, ...]:
        badges = self.game.badges(self.situation, character)
        return (
            *(seen.MarkSeen(title=self.say(badge)) for badge in badges),
            *(self._mark(each) for each in character.conditions if self.is_gm or not each.secret),
        )

    def _mark(self, condition: Condition) -> seen.MarkSeen:
        lifetime = timers.lifetime(self.situation, condition.until) if condition.until else ""
        return seen.MarkSeen(
            title=self.say(timers.title(condition)),
            detail=self.say(", ".join(filter(None, (condition.note, lifetime)))),
            name=condition.name,
            secret=condition.secret,
        )

    def _roster(self) -> tuple[seen.CardSeen, ...]:
        """The party, and the foes in the fight."""
        fighting = set(self.state.fight.members if self.state.fight else ())
        foes = [c for c in self.situation.present if c.id in fighting and not c.in_party]
        return tuple(self.card(c) for c in (*self.situation.party, *foes) if self.sees(c))

    # The table

    def scene(self, board: Scene) -> seen.SceneSeen:
        return seen.SceneSeen(
            id=board.id,
            name=board.name,
            columns=board.columns,
            rows=board.rows,
            kind=board.kind,
            per_square=board.scale.per_square,
            unit=board.scale.unit,
            diagonals=board.scale.diagonals,
            lines=board.lines,
            fog=board.fog,
            horizon=board.horizon,
            chart=self.tabletop.chart if board is self.state.board else "",
            plan=digest(board) if self.is_gm else "",
        )

    def _backstage(self) -> str:
        state, here = self.state, self.state.scene
        scenes = {key: each for key, each in state.scenes.items() if key != here}
        cast = {key: each for key, each in state.characters.items() if each.scene != here}
        return digest((scenes, cast))

    def _turn(self) -> seen.TurnSeen:
        fight, pause = self.state.fight, self.tabletop.pause
        return seen.TurnSeen(
            round=fight.round if fight else None,
            headline=self._headline(),
            waiting=bool(pause),
            on_hold=self.tabletop.on_hold,
        )

    def _headline(self) -> str:
        if self.tabletop.on_hold:
            return "Paused"
        if pause := self.tabletop.pause:
            names = awaited(self.state, pause)
            return (
                "The GM is deciding" if names == ["the GM"] else f"Waiting for {', '.join(names)}"
            )
        if not self.state.fight:
            return self.state.board.name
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

    def _people(self) -> seen.PeopleSeen:
        def those(status: str) -> tuple[seen.PersonSeen, ...]:
            return tuple(
                seen.PersonSeen(id=seat.id.hex, name=seat.name, role=str(seat.role))
                for seat in self.tabletop.seats
                if seat.status == status and seat.role != Seat.Role.SPECTATOR
            )

        return seen.PeopleSeen(
            table=self.tabletop.table.name,
            seated=those(Seat.Status.SEATED),
            knocking=those(Seat.Status.WAITING) if self.is_gm else (),
        )

    def _helm(self) -> seen.HelmSeen:
        episode = self.tabletop.undoable
        return seen.HelmSeen(
            in_fight=self.situation.in_fight,
            on_hold=self.tabletop.on_hold,
            paused=self.tabletop.pause is not None,
            controls=tuple(
                seen.ControlSeen(
                    id=each.id,
                    label=self.say(each.label),
                    hint=self.say(each.hint),
                    primary=each.primary,
                    has_form=bool(each.inputs),
                )
                for each in self.game.controls(self.situation)
            ),
            episode=episode.id if episode else None,
            undo_label=episode.label if episode else "",
        )

    # Prompts and forms

    def _prompt(self, prompt: Prompt) -> seen.PromptSeen:
        question = prompt.question
        asked, player = self.situation.find(question.to), self.tabletop.player_of(question.to)
        return seen.PromptSeen(
            id=prompt.id,
            character=question.to,
            title=asked.name if asked else "Your ruling",
            text=self.say(question.text),
            topic=question.topic,
            options=self._options(question.options),
            inputs=self.inputs(question.inputs),
            player=player.name if player and self.is_gm else "",
            since=self.tabletop.asked_at,
            deadline=self.tabletop.deadline if player else None,
        )

    def inputs(self, inputs: Sequence[AnyInput]) -> tuple[AnyInput, ...]:
        def spoken(field: AnyInput) -> AnyInput:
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
    return character.colour if character.in_party else "foe"


def initials(name: str) -> str:
    words: list[str] = re.findall(r"[^\W_]+", name) or [name]
    last = words[-1][:3] if words[-1].isdigit() else words[-1][0]
    return words[0][0] + last if len(words) > 1 else words[0][:2]


def line(entry: Entry, is_gm: bool) -> seen.LineSeen:
    """A line of the log, for someone who may read it."""
    event = msgspec.convert(entry.event, Event)
    return seen.LineSeen(
        key=entry.key.hex,
        text=event.text,
        tone=event.tone,
        speaker=entry.speaker,
        addressee=entry.addressee,
        rolls=tuple(_roll(told, itemised=is_gm or told.itemised) for told in event.rolls),
        aside=event.aside if is_gm else "",
        about=event.about,
        depth=event.depth,
        secret=not entry.is_public,
        undone=entry.undone,
    )


def _roll(told: ToldRoll, *, itemised: bool) -> seen.RollSeen:
    roll = told.roll
    return seen.RollSeen(
        name=told.name,
        label=roll.label,
        notation=roll.notation,
        dice=roll.dice,
        total=roll.total,
        modifiers=roll.modifiers if itemised else (),
        target=roll.bonus if roll.under and itemised else None,
    )
