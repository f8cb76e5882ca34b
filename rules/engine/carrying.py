"""What a game says about things that change hands. `transfers.move` does the moving."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple

from rules.engine.effects.language import Cost
from rules.engine.items import Item, Store
from rules.engine.labels import Labelled
from rules.engine.play import Play
from rules.engine.prompts import Steps
from rules.engine.situation import Situation
from rules.engine.state import Character, H, L, S, W

if TYPE_CHECKING:
    from rules.engine.game import Game


class Way(Labelled):
    GIVE = "give", "Give"
    DROP = "drop", "Drop"
    PUT = "put", "Put away"
    """Into a chest or the stash."""
    TAKE = "take", "Take"
    """From a pile, a chest, the stash or someone who is down."""
    BUY = "buy", "Buy"
    SPLIT = "split", "Split"
    LIGHT = "light", "Light"
    """It stays with them, and is lit or put out."""


@dataclass(frozen=True, kw_only=True)
class Transfer(Generic[S]):
    way: Way
    actor: Character[S]
    source: Character[S] | Store
    to: Character[S] | Store | None
    """None for the ground."""
    item: Item | None
    """Of the game's own type, wherever it lies. None for coins."""
    count: int


class Load(NamedTuple):
    used: float
    capacity: float | None
    unit: str = "slots"


class Carrying(Generic[S, W, H, L]):
    """A game subclasses it, and names that as its `carrying_type`."""

    coin_field: str = ""
    """The field of a sheet that counts money. Whoever has none uses the party's purse."""

    def __init__(self, game: "Game[S, W, H, L]") -> None:
        self.game = game

    def load(self, table: Situation[S, W, H, L], character: Character[S]) -> Load | None:
        """How much they carry, in a game that counts it."""
        return None

    def stacks(self, item: Item) -> bool:
        """Whether equal ones join one row. Otherwise each that is bought gets a row of its own."""
        return True

    def is_loose(self, owner: Character[S], item: Item) -> bool:
        """Whether it can be parted from them at all, as a claw cannot."""
        return True

    # A transfer that a character makes

    def objection(self, table: Situation[S, W, H, L], transfer: Transfer[S]) -> str | None:
        """Why the rules forbid it, in a fight or out of one. Reach and turn are already checked."""
        return None

    def cost(self, table: Situation[S, W, H, L], transfer: Transfer[S]) -> Cost | None:
        """What it takes in a fight. One that costs something is an act, open to reactions."""
        effort = self.game.vocabulary.usual_effort
        return None if transfer.way in (Way.DROP, Way.SPLIT) else Cost(takes=effort)

    def attempt(self, play: Play[S, W, H, L], transfer: Transfer[S]) -> Steps[bool]:
        """Any roll that it needs in a fight, once it is paid for. Says whether it goes ahead."""
        yield from ()
        return True

    # Any move, whoever makes it

    def put_away(self, item: Item) -> None:
        """It is on its way somewhere else. Clear whatever says that it is held or worn."""

    def lost(self, play: Play[S, W, H, L], owner: Character[S], item: Item) -> None:
        """This row has left their sheet, or has fewer in it."""

    def gained(self, play: Play[S, W, H, L], owner: Character[S], item: Item) -> None:
        """This row is new on their sheet, or has more in it."""
