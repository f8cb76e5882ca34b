"""Turn orders in which nobody rolls initiative.

They keep nothing but `Order.done`, so a fight can go from any order to any other in mid-round.
"""

from abc import abstractmethod
from collections.abc import Sequence

from rules.engine import bosses
from rules.engine.display import Item, Layout, Panel
from rules.engine.events import Tone
from rules.engine.initiative import TurnOrder
from rules.engine.play import Play
from rules.engine.prompts import Question, Steps
from rules.engine.situation import Situation
from rules.engine.state import Character, H, L, S, Side, W

END_OF_ROUND = "Round ends"


class Unrolled(TurnOrder[S, W, H, L]):
    title, is_rolled = "Turn order", False

    def roll(self, play: Play[S, W, H, L], character: Character[S]) -> Steps[int]:
        yield from ()
        return 0

    def in_order(self, table: Situation[S, W, H, L]) -> list[Character[S]]:
        """Those who have had a turn, as they had it, and then the others."""
        ids = [*table.fight.order.done, *(c.id for c in self.upcoming(table)), *table.fight.members]
        return [table.character(key) for key in dict.fromkeys(ids) if _fights(table, key)]


class ByChoice(Unrolled[S, W, H, L]):
    """Whoever has just acted says who is next, and the last of a round says who opens the next."""

    def choose(
        self, play: Play[S, W, H, L], upcoming: Sequence[Character[S]], last: Character[S] | None
    ) -> Steps[Character[S] | None]:
        if idle := next((each for each in upcoming if self.sits_out(play, each)), None):
            return idle
        # The unseen come once the others are done, so that no prompt hints at them.
        known = play.unconcealed(upcoming) if last and last.in_party else list(upcoming)
        if len(known) < 2:
            return (known or upcoming)[0]
        asked = last or known[0]
        field = play.target(asked, known, label="Next", through_walls=True)
        question = Question(
            to=last.id if last else None,
            text="Who goes next?" if play.fight.order.done else "Who goes first?",
            inputs=(field,),
            topic_label=self.title,  # No topic: a standing answer would not hold who was picked.
        )
        reply = yield from play.ask(question)
        return play.state.characters[reply.text("target")]


class BySides(ByChoice[S, W, H, L]):
    """All of one side act, and then all of the other."""

    def __init__(self, first: Side | None, *, choosing: bool) -> None:
        """Without a side that is `first`, dice decide each round. A side may be `choosing`."""
        self.first, self.choosing = first, choosing

    def upcoming(self, table: Situation[S, W, H, L]) -> list[Character[S]]:
        acted = filter(None, map(table.find, table.fight.order.done))
        leading = next((each.side for each in acted), self.first or Side.PARTY)
        return sorted(super().upcoming(table), key=lambda each: each.side is not leading)

    def choose(
        self, play: Play[S, W, H, L], upcoming: Sequence[Character[S]], last: Character[S] | None
    ) -> Steps[Character[S] | None]:
        side = upcoming[0].side
        if self.first is None and not play.fight.order.done:
            side = yield from self._toss(play)
        among = [each for each in upcoming if each.side is side] or upcoming
        if not self.choosing:
            return among[0]
        if last is None or not last.allied_with(among[0]):
            last = next((each for each in among if not self.sits_out(play, each)), None)
        return (yield from super().choose(play, among, last))

    def _toss(self, play: Play[S, W, H, L]) -> Steps[Side]:
        ours = yield from play.roll("d6", "The party", None)
        theirs = yield from play.roll("d6", "The foes", None)
        wins = ours.total >= theirs.total
        play.tell("The party goes first." if wins else "The foes go first.", ours, theirs)
        return Side.PARTY if wins else Side.FOE


class FromABag(Unrolled[S, W, H, L]):
    """Each has tokens in a bag, and each draw is a turn."""

    def __init__(self, *, ends_early: bool) -> None:
        """With `ends_early`, a token that ends the round goes in after its first turn."""
        self.ends_early = ends_early

    @abstractmethod
    def tokens(self, table: Situation[S, W, H, L], character: Character[S]) -> int:
        """How many they put in each round."""

    def upcoming(self, table: Situation[S, W, H, L]) -> list[Character[S]]:
        return [each for each in table.combatants if self._left(table, each)]

    def choose(
        self, play: Play[S, W, H, L], upcoming: Sequence[Character[S]], last: Character[S] | None
    ) -> Steps[Character[S] | None]:
        yield from ()
        able = [each for each in upcoming if not self.sits_out(play, each)]
        done = play.fight.order.done
        if idle := [each for each in upcoming if each not in able and each.id not in done]:
            return idle[0]
        bag: list[Character[S] | None] = [c for c in able for _ in range(self._left(play, c))]
        if not bag:
            return None
        if (drawn := play.pick([*bag, None] if self._may_end(play) else bag)) is None:
            play.tell("The token that ends the round is drawn.", tone=Tone.DRAW)
        return drawn

    def panel(self, table: Situation[S, W, H, L]) -> Panel:
        """How many tokens someone has left is as secret as their sheet."""
        items = [self._heap(table, each) for each in table.combatants]
        items += [Item(label=END_OF_ROUND)] * self.ends_early
        return Panel(title="The bag", layout=Layout.TOKENS, items=tuple(items))

    def _heap(self, table: Situation[S, W, H, L], who: Character[S]) -> Item:
        left = 0 if table.game.is_down(who) else self._left(table, who)
        current = who is table.active
        return Item(
            label=str(who),
            character=who.id,
            count=max(left, 1) if who.sheet_known else 1,
            aside="" if who.sheet_known else f"{left} left",
            current=current,
            spent=not current and (not left if who.sheet_known else table.game.is_down(who)),
            hostile=who.is_foe,
        )

    def _left(self, table: Situation[S, W, H, L], who: Character[S]) -> int:
        put_in = self.tokens(table, who) + bosses.of(who).extra_turns
        return max(put_in - table.fight.order.done.count(who.id), 0)

    def _may_end(self, table: Situation[S, W, H, L]) -> bool:
        drawn = filter(None, map(table.find, table.fight.order.done))
        return self.ends_early and any(not self.sits_out(table, each) for each in drawn)


def _fights(table: Situation[S, W, H, L], key: str) -> bool:
    return table.state.is_fighting(key) and table.find(key) is not None
