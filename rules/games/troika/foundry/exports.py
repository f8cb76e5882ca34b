"""An export as Foundry writes it."""

import re
from html.parser import HTMLParser
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import astuple

from rules.engine.errors import Refused
from rules.engine.fields import MAX_ROWS
from rules.engine.inputs import plain_text

MAX_NAME = 60


class _Exported(Struct, rename="camel"):
    """Foundry's own field names. The rest is its bookkeeping, and is ignored."""


class _Attack(_Exported):
    dr1: int | str = 2
    dr2: int | str = 2
    dr3: int | str = 2
    dr4: int | str = 2
    dr5: int | str = 4
    dr6: int | str = 8
    dr7: int | str = 10


class _ItemData(_Exported):
    description: str | None = None
    can_attack: bool = False
    attack: _Attack = field(default_factory=_Attack)
    inventory_slots: int = 1
    quantity: int = 1
    equipped: bool = False
    armour_provided: int = 0
    armour_ignored: Annotated[int, Meta(ge=0, le=100)] | None = None
    requires_two_hands: bool = False
    rank: int = 1
    modifier: int = 0
    improvement: bool = False
    casting_cost: int | str = ""


class _Effect(_Exported):
    name: str = ""


class OwnedItem(_Exported):
    name: str
    type: Literal["gear", "skill", "spell"]
    system: _ItemData
    sort: int = 0
    effects: list[_Effect] = []

    @property
    def label(self) -> str:
        return shortened(self.name, MAX_NAME)

    @property
    def rank(self) -> int:
        return self.system.rank + self.system.modifier

    @property
    def damage(self) -> tuple[int, ...]:
        cells = [str(cell).strip() for cell in astuple(self.system.attack)]
        if not all(re.fullmatch(r"\d{1,3}", cell) for cell in cells):
            raise Refused(f"The damage row of {self.label} is not seven whole numbers.")
        return tuple(map(int, cells))

    @property
    def damage_row(self) -> str:
        return " ".join(map(str, self.damage))


class _Gauge(_Exported):
    value: int
    max: int = 0


class _Mood(_Exported):
    description: str | None = None


class _ActorData(_Exported):
    skill: _Gauge
    stamina: _Gauge
    luck: _Gauge | None = None
    armour: int = 0
    initiative_tokens: int = 2
    monies: int | str | None = None
    provisions: dict[str, bool] = {}
    background: str | None = None
    notes: str | None = None
    special: str | None = None
    mien: str | None = None
    mien_options: dict[str, _Mood] = {}


class _Heading(_Exported):
    type: str


class Actor(_Heading):
    name: str
    system: _ActorData
    img: str | None = None
    items: Annotated[list[OwnedItem], Meta(max_length=MAX_ROWS)] = []
    effects: list[_Effect] = []

    def owned(self, *kinds: str) -> list[OwnedItem]:
        return sorted((each for each in self.items if each.type in kinds), key=lambda i: i.sort)


def decode(data: bytes) -> Actor:
    try:
        text = data.decode("utf-8-sig")
        kind = msgspec.json.decode(text, type=_Heading).type
        if kind not in ("pc", "npc", "npc-complex", "henchmen"):
            raise Refused(
                f"That export is of type “{plain_text(kind)[:30]}”. "
                "Export a Troika! player character, NPC or henchman."
            )
        return msgspec.json.decode(text, type=Actor, strict=False)
    except msgspec.ValidationError as error:
        raise Refused(f"That is not a Troika! actor from Foundry VTT: {error}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refused(f"That file cannot be read as JSON: {error}.") from None


def shortened(text: str, most: int) -> str:
    text = plain_text(text)
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def text_of(html: str | None) -> str:
    reader = _TextReader()
    reader.feed(html or "")
    reader.close()
    lines = (" ".join("".join(parts).split()) for parts in reader.lines)
    return plain_text("\n".join(filter(None, lines)))


class _TextReader(HTMLParser):
    BREAKS = frozenset({"p", "br", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"})

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[list[str]] = [[]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self.BREAKS:
            self.lines.append([])
        elif tag in ("td", "th"):
            self.lines[-1].append(" ")

    def handle_data(self, data: str) -> None:
        self.lines[-1].append(data)
