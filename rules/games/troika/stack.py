"""The Stack as a bag of tokens. Every token is in the bag, in hand, held to aim, or spent."""

from msgspec import Struct

ENEMY = "enemy"
HENCHMAN = "henchman"
END_OF_ROUND = "end of round"


class Contribution(Struct, frozen=True):
    """What one combatant put in. An adventurer's own token is their id."""

    token: str
    count: int


class Stack(Struct, kw_only=True):
    contributions: dict[str, Contribution] = {}
    """By character id."""
    bag: list[str] = []
    hand: str | None = None
    """The token whose turn it is."""
    held: dict[str, str] = {}
    """Aim tokens, by the id of whoever is aiming."""
    spent: list[str] = []
    foretold: list[str] = []
    """Tokens of the bag that will be drawn next, in this order."""
    drawn_of_leavers: dict[str, int] = {}
    """By id, how many of a leaver's tokens were drawn this round. They come back as spent."""
    walked: float = 0
    """Metres of this turn's free step that are used."""
    begun: bool = False
    """Something has been done this turn, if only for free."""
    acted: bool = False
    """This turn's one action is used."""
    step_after: bool = False
    """The turn stays open after that action, for what is left of the free step."""

    def refill(self, contributions: dict[str, Contribution]) -> None:
        """Start a round. Aim tokens stay out of the bag."""
        aiming = self.held
        self.contributions, self.bag, self.held, self.spent = {}, [], {}, []
        self.drawn_of_leavers, self.foretold = {}, []
        self._empty_hand()
        for owner, contribution in contributions.items():
            self.add(owner, contribution)
        self.bag.append(END_OF_ROUND)
        for holder, token in aiming.items():
            if token in self.bag:
                self.bag.remove(token)
                self.held[holder] = token

    def add(self, owner: str, contribution: Contribution) -> None:
        self.contributions[owner] = contribution
        drawn = min(self.drawn_of_leavers.get(owner, 0), contribution.count)
        self.spent += [contribution.token] * drawn
        self.bag += [contribution.token] * (contribution.count - drawn)

    def withdraw(self, owner: str) -> None:
        """Take out as many as they put in: of a shared colour, the undrawn ones first."""
        self.release(owner)
        contribution = self.contributions.pop(owner, None)
        if contribution is None:
            return
        earlier = self.drawn_of_leavers.get(owner, 0)
        came_spent = min(earlier, contribution.count, self.spent.count(contribution.token))
        for _ in range(came_spent):
            self.spent.remove(contribution.token)
        rest = contribution.count - came_spent
        if (drawn := rest - self.bag.count(contribution.token)) > 0:
            self.drawn_of_leavers[owner] = earlier + drawn
        for _ in range(rest):
            if contribution.token in self.bag:
                self.bag.remove(contribution.token)
            elif contribution.token in self.spent:
                self.spent.remove(contribution.token)
            elif holder := next(
                (h for h, held in self.held.items() if held == contribution.token), None
            ):
                del self.held[holder]
            else:
                self._empty_hand()

    @property
    def room_for_enemies(self) -> int:
        """Under the optional cap of twice the adventurers' tokens."""
        staked = self.contributions.items()
        own = sum(each.count for owner, each in staked if each.token == owner)
        enemy = sum(each.count for _, each in staked if each.token == ENEMY)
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

    def release(self, holder: str) -> None:
        if token := self.held.pop(holder, None):
            self.spent.append(token)

    def forfeit(self, token: str) -> None:
        """Spend one without its being drawn."""
        if token in self.bag:
            self.bag.remove(token)
            self.spent.append(token)

    def _empty_hand(self) -> str | None:
        token, self.hand, self.walked, self.acted = self.hand, None, 0, False
        self.begun = self.step_after = False
        return token
