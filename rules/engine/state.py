"""Everything that the rules know while they play one scene.

A game brings types of its own: a sheet (S), what all scenes share, such as a clock or the party's
stores (W), its house defaults (H), and what each scene keeps, such as a turn order (L).
"""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Any, Generic

from msgspec import Meta, Struct, field
from msgspec.structs import replace
from typing_extensions import TypeVar

from rules.engine.board import Area, Scene
from rules.engine.effects.language import Effect
from rules.engine.grids import Footprint, Placed, Point
from rules.engine.icons import Icon
from rules.engine.items import STASH, Store
from rules.engine.labels import Labelled
from rules.engine.progress import ProgressClocks
from rules.engine.rows import Row
from rules.engine.statuses import Bonus, Until
from rules.engine.vision import is_made_out

S = TypeVar("S", bound=Struct)
W = TypeVar("W", bound=Struct)
H = TypeVar("H", bound=Struct)
L = TypeVar("L", bound=Struct, default=Any)

MENTION = re.compile("\x02(\\w+)\x03")
PRIVATE = re.compile("\x04(\\w+)\x05(.*?)\x05(.*?)\x06", re.DOTALL)
"""Whose it is, what those who may see their sheet read, and what the others read."""

MAX_HEIGHT = 100_000


class Side(Labelled):
    PARTY = "party", "Party"
    FOE = "foe", "Foe"
    NPC = "npc", "NPC"
    """Nobody's enemy. They take no part in a fight, and lend the party no sight."""


class Colour(StrEnum):
    BLUE = "blue"
    GREEN = "green"
    VIOLET = "violet"
    OLIVE = "olive"
    PLUM = "plum"
    TEAL = "teal"
    INDIGO = "indigo"
    SLATE = "slate"


class Condition(Row, kw_only=True):
    key: str
    label: str = ""
    """Only for one that the game does not declare. `conditions.title` words any condition."""
    icon: str = ""
    """One that was picked for it, in place of what its kind declares."""
    level: int = 0
    source: str | None = None
    """The id of the character who caused it."""
    other: str | None = None
    """The id of a character it concerns: the foe who is distracted, the one who is held."""
    subject: str = ""
    """What it applies to, in the game's terms: an action's id, a Defense."""
    note: str = ""
    until: Until | None = None
    secret: bool = False
    bonus: Bonus | None = None
    forbids: str = ""
    """Like `bonus`, on top of what its kind declares."""
    each_turn: tuple[Effect, ...] = ()
    """What happens to the bearer as each of their turns starts."""
    light: int = 0
    """How many squares round the bearer it lights."""
    dark_sight: int = 0
    reach: float | None = None
    """How far its source may go, in place of what its kind declares."""
    place: Footprint | None = None
    """Where the bearer must stay, for a kind that needs that."""
    in_fight: bool = False
    """Whether the bearer has been in a fight with it, for a kind that ends on leaving one."""

    @property
    def needs(self) -> set[str]:
        """The ids of those without whom it ends: the one it concerns, and whose turn times it."""
        return set(filter(None, (self.other, self.until.of if self.until else None)))


class When(StrEnum):
    """What the table watches for on behalf of a readied action."""

    CALLED = "called"
    ADJACENT = "adjacent"
    MOVES = "moves"
    ACTS = "acts"
    ATTACKS_ME = "attacks_me"
    ATTACKS_ALLY = "attacks_ally"
    HITS_ALLY = "hits_ally"
    ENTERS = "enters"
    DOOR = "door"


class Readied(Struct, kw_only=True):
    words: str
    when: When
    response: str
    """The id of the action to take."""
    watched: str | None = None
    """The id of the one foe whom it is about, if not any."""
    area: Area | None = None
    door: str | None = None
    muted: bool = False
    secret: bool = False
    """Only the GM and the owner's player know of it."""


class Standing(Struct, frozen=True):
    """An answer given once for every prompt on a topic."""

    choice: str
    label: str
    topic_label: str


class Uses(Struct, frozen=True):
    """How often an action with a limit has been taken since a clock last ticked."""

    count: int
    clock: str


class Character(Struct, Generic[S], kw_only=True):
    id: str
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=60)]
    side: Side
    sheet: Annotated[S, Meta(title="Sheet")]
    at: Point
    size: Annotated[int, Meta(title="Size in squares", ge=1, le=8)] = 1
    height: Annotated[float, Meta(title="Height above the ground", ge=0, le=MAX_HEIGHT)] = 0
    """In the game's unit."""
    colour: Annotated[Colour, Meta(title="Colour")] = Colour.BLUE
    icon: Icon = ""
    portrait: Annotated[str, Meta(pattern=r"\A[0-9a-z]{0,32}\Z")] = ""
    """The key of a picture."""
    hidden: bool = False
    spotted_at: Point | None = None
    """Where it struck from out of sight. It can be seen for as long as it stays there."""
    glow: int = 0
    """How many squares their light reaches. `poor_light.settle` keeps this and the next two."""
    dark_sight: int = 0
    dim_sight: bool = False
    unmet: bool = False
    """The party has never seen it, so it may still trade numbers with a namesake."""
    given_number: int = 0
    """The number that was put after its name to tell it from namesakes, if any."""
    sheet_open: Annotated[bool, Meta(title="Sheet open to the table")] = False
    sells: bool = False
    """Whatever they carry that has a price is for sale."""
    description: Annotated[str, Meta(title="Card text", max_length=2000)] = ""
    known: list[str] = []
    """The keys of the lines of their sheet that the GM has told the table, though it is closed."""
    conditions: list[Condition] = []
    readied: Readied | None = None
    standing: dict[str, Standing] = {}
    own_actions: list[str] = []
    """Ids of the custom actions that they have been given. One may have been deleted since."""
    uses: dict[str, Uses] = {}
    """By the action's id."""
    part_of: tuple[str, str] | None = None
    """For a part of a boss, the ids of the boss and of the part's row."""
    gone: bool = False
    """Whether they left the scene during an action that may still hold them. Never saved."""

    def __str__(self) -> str:
        """A mention. `State.say` turns it into a name for those who may know it."""
        return f"\x02{self.id}\x03"

    def private(self, text: object, otherwise: str = "") -> str:
        """Words that come from their sheet, and what those who may not see it read instead.

        It serves in any text: a line of the log, a prompt, a refusal, a panel or a forecast.
        """
        return f"\x04{self.id}\x05{text}\x05{otherwise}\x06"

    @property
    def in_party(self) -> bool:
        return self.side is Side.PARTY

    @property
    def is_foe(self) -> bool:
        return self.side is Side.FOE

    def opposes(self, other: "AnyCharacter") -> bool:
        return {self.side, other.side} == {Side.PARTY, Side.FOE}

    def allied_with(self, other: "AnyCharacter") -> bool:
        """Whether they are one character, or fight on one side. An NPC has no allies."""
        return self.id == other.id or self.side is other.side is not Side.NPC

    @property
    def body_id(self) -> str:
        """Their own id or, for a part, that of its boss, whose token stands for it."""
        return self.part_of[0] if self.part_of else self.id

    def same_but_for_place(self, other: "AnyCharacter | None") -> bool:
        return other is not None and replace(other, at=self.at) == self

    def shares_a_body_with(self, other: "AnyCharacter") -> bool:
        return self.body_id == other.body_id

    @property
    def sheet_known(self) -> bool:
        return self.in_party or self.sheet_open

    @property
    def readied_openly(self) -> bool:
        """Whether they have a readied action that the whole table knows of."""
        return self.in_party and self.readied is not None and not self.readied.secret

    def marked(self, *keys: str) -> list[Condition]:
        """Rules read conditions through this, so that a test can tell which none of them reads."""
        return [each for each in self.conditions if each.key in keys] if self.conditions else []

    def has(self, *keys: str) -> bool:
        return bool(self.marked(*keys))

    def level(self, key: str) -> int:
        return max((condition.level for condition in self.marked(key)), default=0)

    def discard(self, condition: Condition) -> None:
        """Take one condition off without a word. `conditions.lift` tells the table."""
        self.conditions = [other for other in self.conditions if other is not condition]


class Order(Struct, kw_only=True):
    """The state of a rolled turn order. Its lists hold character ids."""

    scores: dict[str, int] = {}
    done: list[str] = []
    """Those whose turn has come this round, even if they have left since."""
    delaying: list[str] = []
    stepping_in: list[str] = []

    def forget(self, character_id: str) -> None:
        """A turn that they have had stays among those done, in case they come back."""
        self.scores.pop(character_id, None)
        self.delaying = [each for each in self.delaying if each != character_id]
        self.stepping_in = [each for each in self.stepping_in if each != character_id]


class Fight(Struct, kw_only=True):
    members: list[str] = []
    """Character ids. Reactions to one event resolve in this order."""
    reserves: list[str] = []
    """Ids of foes who join once they are seen on their feet, or the GM acts with them."""
    round: int = 1
    active: str | None = None
    turn: str = ""
    """An id that is replaced whenever play moves on, so that a command can name its turn."""
    order: Order = field(default_factory=Order)


class Options(Struct, kw_only=True):
    real_dice: Annotated[
        bool, Meta(title="Real dice", description="Whoever rolls may type in the faces.")
    ] = False
    review: Annotated[
        bool,
        Meta(title="Review rolls", description="The GM may change a roll before it counts."),
    ] = False
    prompt_seconds: Annotated[
        int,
        Meta(
            title="Prompt timer",
            description="Seconds until a player's prompt takes its default. 0 is off.",
            ge=0,
            le=3600,
        ),
    ] = 0


class CustomAction(Row, kw_only=True):
    """One of the game's actions under a new name, with some of its titled fields replaced."""

    base: str
    changes: dict[str, Any] = {}
    for_everyone: bool = True
    """Otherwise it is a secret of the GM's, and of those who have it among their `own_actions`."""


def empty_stash() -> Store:
    return Store(id=STASH)


class NothingLocal(Struct):
    """The local state of a game that keeps nothing of its own on a scene."""


class State(Struct, Generic[S, W, H, L], kw_only=True):
    """One scene with those who are on it, and from `world` on, what all scenes share."""

    scene: Scene
    characters: dict[str, Character[S]] = {}
    fight: Fight | None = None
    local: Annotated[L, Meta(title="This scene")]
    world: Annotated[W, Meta(title="World")]
    house: Annotated[H, Meta(title="House rules")]
    options: Annotated[Options, Meta(title="Table options")] = field(default_factory=Options)
    standing: dict[str, Standing] = {}
    """The GM's standing rulings."""
    custom_actions: list[CustomAction] = []
    stash: Store = field(default_factory=empty_stash)
    progress: ProgressClocks = []

    def is_fighting(self, character_id: str) -> bool:
        return self.fight is not None and character_id in self.fight.members

    def in_reserve(self, character_id: str) -> bool:
        return self.fight is not None and character_id in self.fight.reserves

    def conceals(self, character: Character[S]) -> bool:
        """Whether the players on this scene may not know that this character is there."""
        if character.in_party:
            return False
        if character.hidden:
            return True
        return character.spotted_at != character.at and not self.in_view(character)

    @property
    def party(self) -> Iterator[Character[S]]:
        """The party's characters on this scene. The players see what they see."""
        return (c for c in self.characters.values() if c.in_party and not c.gone)

    def in_view(self, thing: Placed) -> bool:
        """Whether the players can see that part of the board just now."""
        scene = self.scene
        return scene.shows(thing, self.party) and (not scene.is_dark or is_made_out(self, thing))

    def mentions_secret(self, text: str) -> bool:
        mentioned = (self.characters.get(found) for found in MENTION.findall(text))
        return any(self.conceals(character) for character in mentioned if character)

    def say(self, text: str, *, to_gm: bool) -> str:
        def name(found: re.Match[str]) -> str:
            character = self.characters.get(found[1])
            if character is None or (self.conceals(character) and not to_gm):
                return "someone"
            return character.name

        return MENTION.sub(name, self.disclose(text, to_gm=to_gm))

    def disclose(self, text: str, *, to_gm: bool) -> str:
        """Settle what `Character.private` marked."""

        def words(found: re.Match[str]) -> str:
            whose = self.characters.get(found[1])
            return found[2] if to_gm or (whose and whose.sheet_known) else found[3]

        return PRIVATE.sub(words, text)


AnyCharacter = Character[Any]
AnyState = State[Any, Any, Any]

SHARED = ("world", "house", "options", "standing", "custom_actions", "stash", "progress")
"""The fields of a state that belong to the whole table."""
