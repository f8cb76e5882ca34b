"""A character as one audience sees it: its token, its card and its marks."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.engine import bosses, conditions, readying
from rules.engine.board import Zone
from rules.engine.state import AnyCharacter, Condition
from vtt.play import seen
from vtt.play.perspective import Perspective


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


def token(view: Perspective, character: AnyCharacter) -> seen.TokenSeen:
    health, band = _health(view, character)
    readied = character.readied if view.knows_readied(character) else None
    marks = _marks(view, character)
    return seen.TokenSeen(
        name=character.name,
        initials=initials(character.name),
        side=character.side,
        colour=colour(character),
        x=character.at.x,
        y=character.at.y,
        size=character.size,
        portrait=character.portrait,
        health=round(health, 3) if view.reads(character) else band.bar,
        health_word=band.word,
        icon=character.icon,
        marks=tuple(mark.title for mark in marks),
        mark_icons=tuple(mark.icon for mark in marks),
        down=band is DOWN,
        acting=view.reading(character).acting,
        hidden=character.hidden,
        readied=readied is not None,
        watching=readied.area if readied else None,
        watching_door=readied.door if readied else None,
        height=character.height,
    )


def card(view: Perspective, character: AnyCharacter) -> seen.CardSeen:
    player, (_, band) = view.table.player_of(character.id), _health(view, character)
    pools = view.reading(character).pools if view.reads(character) else ()
    in_on_it = view.knows_readied(character)
    return seen.CardSeen(
        id=character.id,
        name=character.name,
        initials=initials(character.name),
        side=character.side,
        colour=colour(character),
        portrait=character.portrait,
        icon=character.icon,
        player=player.name if player else "",
        pools=pools,
        health_word=band.word,
        marks=(*_marks(view, character), *_parts(view, character)),
        readied=view.say(readying.describe(view.situation, character)) if in_on_it else "",
        down=band is DOWN,
        acting=view.reading(character).acting,
        hidden=character.hidden,
        height=view.state.scene.scale.show(character.height) if character.height else "",
    )


def _health(view: Perspective, character: AnyCharacter) -> tuple[float, HealthBand]:
    pool = view.reading(character).pools[0]
    share = min(max(pool.value / max(pool.maximum, 1), 0), 1)
    band = next(band for least, band in HEALTH_BANDS if share >= least)
    return share, DOWN if view.reading(character).down else band


def _marks(view: Perspective, character: AnyCharacter) -> tuple[seen.MarkSeen, ...]:
    badges = view.reading(character).badges
    return (
        *(
            seen.MarkSeen(title=title, icon=badge.icon)
            for badge in badges
            if (title := view.say(badge.title))
        ),
        *(_mark(view, each) for each in character.conditions if view.is_gm or not each.secret),
    )


def _parts(view: Perspective, boss: AnyCharacter) -> Iterable[seen.MarkSeen]:
    """A part has no token or card of its own, so its health shows on the boss's card."""
    for row, part in bosses.parts_of(view.situation, boss):
        pool, (_, band) = view.reading(part).pools[0], _health(view, part)
        health = f"{pool.value}/{pool.maximum}" if view.reads(boss) else band.word
        titles = (mark.title for mark in _marks(view, part))
        yield seen.MarkSeen(title=f"{row.name}: {', '.join((health, *titles))}")


def _mark(view: Perspective, condition: Condition) -> seen.MarkSeen:
    return seen.MarkSeen(
        title=view.say(conditions.title(view.situation, condition)),
        detail=detail(view, condition),
        id=condition.id,
        secret=condition.secret,
        summary=conditions.rule_of(view.situation, condition.key).summary,
        icon=conditions.icon(view.situation, condition),
    )


def detail(view: Perspective, lasting: Condition | Zone) -> str:
    lifetime = conditions.lifetime(view.situation, lasting.until) if lasting.until else ""
    return view.say(", ".join(filter(None, (lasting.note, lifetime))))


def colour(character: AnyCharacter) -> str:
    return character.colour if character.in_party else character.side


def initials(name: str) -> str:
    words: list[str] = re.findall(r"[^\W_]+", name) or [name]
    last = words[-1][:3] if words[-1].isdigit() else words[-1][0]
    return words[0][0] + last if len(words) > 1 else words[0][:2]
