"""The Stack as a bag of tokens. Every token is in the bag, in hand, held to aim, or spent."""

from msgspec import Struct

ENEMY = "enemy"
HENCHMAN = "henchman"
END_OF_ROUND = "end of round"


class Stake(Struct, frozen=True):
    """What one combatant put in. An adventurer's own token is their id."""

    token: str
    count: int


class Stack(Struct, kw_only=True):
    stakes: dict[str, Stake] = {}
    """By character id."""
    bag: list[str] = []
    hand: str | None = None
    """The token whose turn it is."""
    held: dict[str, str] = {}
    """Aim tokens, by the id of whoever is aiming."""
    spent: list[str] = []
    walked: float = 0
    """Metres of this turn's free step that are used."""
    acted: bool = False
    """This turn's one action is used."""
    step_after: bool = False
    """The turn stays open after that action, for what is left of the free step."""

    def refill(self, stakes: dict[str, Stake]) -> None:
        """Start a round. Aim tokens stay out of the bag."""
        aiming = self.held
        self.stakes, self.bag, self.held, self.spent = {}, [], {}, []
        self._empty_hand()
        for owner, stake in stakes.items():
            self.add(owner, stake)
        self.bag.append(END_OF_ROUND)
        for holder, token in aiming.items():
            if token in self.bag:
                self.bag.remove(token)
                self.held[holder] = token

    def add(self, owner: str, stake: Stake) -> None:
        self.stakes[owner] = stake
        self.bag += [stake.token] * stake.count

    def withdraw(self, owner: str) -> None:
        """Take out as many as they put in: of a shared colour, the undrawn ones first."""
        self.drop_aim(owner)
        stake = self.stakes.pop(owner, None)
        if stake is None:
            return
        for _ in range(stake.count):
            if stake.token in self.bag:
                self.bag.remove(stake.token)
            elif stake.token in self.spent:
                self.spent.remove(stake.token)
            elif holder := next((h for h, held in self.held.items() if held == stake.token), None):
                del self.held[holder]
            else:
                self._empty_hand()

    @property
    def room_for_enemies(self) -> int:
        """Under the optional cap of twice the adventurers' tokens."""
        own = sum(stake.count for owner, stake in self.stakes.items() if stake.token == owner)
        enemy = sum(stake.count for stake in self.stakes.values() if stake.token == ENEMY)
        return max(2 * own - enemy, 0)

    def take(self, token: str) -> None:
        self.bag.remove(token)
        self.hand = token

    def spend(self) -> None:
        if token := self._empty_hand():
            self.spent.append(token)

    def put_back(self) -> None:
        if token := self._empty_hand():
            self.bag.append(token)

    def hold(self, holder: str) -> None:
        if token := self._empty_hand():
            self.held[holder] = token

    def drop_aim(self, holder: str) -> bool:
        """Whether they were aiming."""
        if token := self.held.pop(holder, None):
            self.spent.append(token)
        return token is not None

    def _empty_hand(self) -> str | None:
        token, self.hand, self.walked, self.acted = self.hand, None, 0, False
        self.step_after = False
        return token
