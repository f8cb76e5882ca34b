"""The tokens and cards of everyone on a scene. Only those that may differ are made again."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.engine.state import AnyCharacter, Side
from vtt.play import cards, seen
from vtt.play.perspective import Perspective, Reading


class Figure(NamedTuple):
    character: AnyCharacter
    reading: Reading
    token: seen.TokenSeen
    card: seen.CardSeen | None
    """None for a foe who is not in the fight."""


Figures = Mapping[str, Figure]


def figures(view: Perspective, earlier: Figures) -> Figures:
    """`earlier` is the same audience's, from when nothing outside the scene was different."""
    characters, fight = view.state.characters, view.state.fight
    fighting = set(fight.members if fight else ())
    bosses = {each.part_of[0] for each in characters.values() if each.part_of}
    found = {}
    for key, each in characters.items():
        if not view.shows_token(each):
            continue
        figure, reading = earlier.get(key), view.reading(each)
        has_card = each.side is not Side.FOE or key in fighting
        # These are put into words that may name others, or use the scene's scale.
        is_worded = reading.badges or each.conditions or each.readied or each.height
        is_same = figure and figure.character is each and figure.reading == reading
        if not (figure and is_same) or is_worded or key in bosses or has_card != bool(figure.card):
            card = cards.card(view, each) if has_card else None
            figure = Figure(each, reading, cards.token(view, each), card)
        found[key] = figure
    return found


def roster(among: Figures) -> tuple[seen.CardSeen, ...]:
    """The party, the foes in the fight, and the NPCs."""
    listed = [each.card for each in among.values() if each.card]
    sides = Side.PARTY, Side.FOE, Side.NPC
    return tuple(card for side in sides for card in listed if card.side == side)
