"""A seat's roster and turn strip, made of pieces that can be sent one at a time.

Both are arranged from a view that is already filtered, so neither can tell more than it does.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from msgspec import Struct

from rules.engine import naming
from rules.engine.display import Layout
from rules.engine.state import Side
from vtt.play.seen import CardSeen, ItemSeen, PanelSeen


class Piece(NamedTuple):
    """One element of a listing, and the template in `play/parts` that draws it."""

    template: str
    value: object


class LikeFoes(Struct, frozen=True, kw_only=True):
    """The card that several namesakes fold into. Its size does not grow with their number."""

    id: str
    name: str
    count: int
    face: CardSeen
    """The one who is acting, or else the first who is standing."""
    health: tuple[tuple[str, int], ...]
    """How many have each word for their health."""
    marks: tuple[tuple[str, int], ...]
    acting: int


class RosterRow(Struct, frozen=True):
    cards: tuple[CardSeen, ...]
    folded: LikeFoes | None


class RosterSide(Struct, frozen=True):
    side: str
    beaten: bool
    rows: tuple[RosterRow, ...]

    @property
    def outline(self) -> object:
        return self.side, self.beaten, [[card.id for card in row.cards] for row in self.rows]

    def pieces(self) -> Iterator[tuple[str, Piece]]:
        for row in self.rows:
            if row.folded:
                yield row.folded.id, Piece("like_foes", row.folded)
            for card in row.cards:
                yield f"card-{card.id}", Piece("card", card)


class StripEntry(Struct, frozen=True):
    id: str
    item: ItemSeen
    card: CardSeen | None
    """None for what is nobody's, such as a side or the end of the round."""

    @property
    def name(self) -> tuple[str, str]:
        """The stem, which may be cut short, and the number, which may not."""
        stem, _ = naming.split(self.item.label)
        return stem, self.item.label.removeprefix(stem).strip()


class StripPart(Struct, frozen=True):
    title: str
    layout: Layout
    entries: tuple[StripEntry, ...]

    @property
    def outline(self) -> object:
        return self.title, self.layout, len(self.entries)

    def pieces(self) -> Iterator[tuple[str, Piece]]:
        return ((entry.id, Piece("entry", entry)) for entry in self.entries)


Listing = Sequence[RosterSide] | Sequence[StripPart]
LISTINGS = ("roster", "order")


def arranged(parts: Mapping[str, Any]) -> dict[str, Any]:
    """The parts of a `PlaySeen`, with the turn order taken out of the panels."""
    cards, panels = parts["roster"], parts["panels"]
    return {
        **parts,
        "roster": tuple(_roster(cards)),
        "order": tuple(_strip((each for each in panels if each.layout.is_turn_order), cards)),
        "panels": tuple(each for each in panels if not each.layout.is_turn_order),
    }


def changed_pieces(old: Listing, new: Listing) -> dict[str, Piece] | None:
    """By element id, or None if pieces have come, gone or moved and the whole must be sent."""
    if [each.outline for each in old] != [each.outline for each in new]:
        return None
    before = {key: piece for each in old for key, piece in each.pieces()}
    return {key: piece for each in new for key, piece in each.pieces() if piece != before[key]}


def _roster(cards: Iterable[CardSeen]) -> Iterator[RosterSide]:
    for side, members in groupby(cards, key=lambda card: card.side):
        kinds: dict[str, list[CardSeen]] = {}
        for card in members:
            kind = card.id if side == Side.PARTY else naming.split(card.name)[0]
            kinds.setdefault(kind, []).append(card)
        rows = tuple(
            RosterRow(tuple(alike), _folded(kind, alike) if len(alike) > 1 else None)
            for kind, alike in kinds.items()
        )
        all_down = all(card.down for row in rows for card in row.cards)
        yield RosterSide(side, all_down and side != Side.NPC, rows)


def _folded(name: str, cards: Sequence[CardSeen]) -> LikeFoes:
    marks = Counter(mark.title for card in cards for mark in card.marks)
    marks += Counter(Ready=sum(bool(c.readied) for c in cards), Hidden=sum(c.hidden for c in cards))
    return LikeFoes(
        id=f"like-{cards[0].id}",
        name=name,
        count=len(cards),
        face=min(cards, key=lambda card: (not card.acting, card.down)),
        health=tuple(Counter(card.health_word for card in cards).most_common()),
        marks=tuple(marks.most_common(4)),
        acting=sum(card.acting for card in cards),
    )


def _strip(panels: Iterable[PanelSeen], cards: Iterable[CardSeen]) -> Iterator[StripPart]:
    by_id = {card.id: card for card in cards}
    for number, panel in enumerate(panels):
        entries = (
            StripEntry(f"order-{number}-{place}", item, by_id.get(item.character or ""))
            for place, item in enumerate(panel.items)
        )
        yield StripPart(panel.title, panel.layout, tuple(entries))
