"""A turn order in rounds, which is rolled unless it is one of `turn_orders.py`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from rules.engine import bosses, reactions, timers
from rules.engine.display import Item, Layout, Panel
from rules.engine.events import Tone
from rules.engine.game import AnyGame, Game
from rules.engine.play import Play
from rules.engine.prompts import Steps
from rules.engine.situation import Situation
from rules.engine.state import Character, H, L, S, W


class TurnOrder(ABC, Generic[S, W, H, L]):
    """The highest initiative goes first. `Fight.members` is kept in that order.

    A game gives `roll`, and overrides whichever of the small questions it answers differently.
    """

    title = "Initiative"
    is_rolled = True

    @abstractmethod
    def roll(self, play: Play[S, W, H, L], character: Character[S]) -> Steps[int]:
        """Their initiative, told to the table."""

    def tie_break(self, table: Situation[S, W, H, L], character: Character[S]) -> tuple[int, ...]:
        """Among equals, the higher goes first."""
        return (character.in_party,)

    def rerolls(self, table: Situation[S, W, H, L], character: Character[S]) -> bool:
        """Whether they roll again as a new round begins."""
        return False

    def sits_out(self, table: Situation[S, W, H, L], character: Character[S]) -> bool:
        """Whether their turn passes by itself. Its clocks still run."""
        return table.game.is_down(character)

    def choose(
        self, play: Play[S, W, H, L], upcoming: Sequence[Character[S]], last: Character[S] | None
    ) -> Steps[Character[S] | None]:
        """Who is next, after the one who acted `last`. With nobody, the round ends."""
        yield from ()
        return upcoming[0]

    def in_order(self, table: Situation[S, W, H, L]) -> list[Character[S]]:
        """Everyone, as the panel lists them."""
        return table.combatants

    def open_fight(self, play: Play[S, W, H, L]) -> Steps[None]:
        """Everyone has rolled, and the first turn comes next."""
        yield from ()

    def open_round(self, play: Play[S, W, H, L]) -> Steps[None]:
        """A round after the first has been announced."""
        yield from ()

    def close_round(self, play: Play[S, W, H, L]) -> Steps[None]:
        yield from ()

    def open_turn(self, play: Play[S, W, H, L], character: Character[S]) -> Steps[None]:
        """They hold the turn, and its clocks have run. It is called for those who sit out too."""
        yield from ()

    def close_turn(self, play: Play[S, W, H, L], character: Character[S]) -> Steps[None]:
        """They still hold the turn, and its clocks run next."""
        yield from ()

    def note(self, table: Situation[S, W, H, L], character: Character[S]) -> str:
        """What their row shows to all, in place of their initiative."""
        return "Delaying" if character.id in table.fight.order.delaying else ""

    # What the game calls

    def start(self, play: Play[S, W, H, L]) -> Steps[None]:
        yield from self._roll_for(play, play.combatants)
        yield from self.open_fight(play)
        yield from self.advance(play)

    def join(self, play: Play[S, W, H, L], character: Character[S]) -> Steps[None]:
        yield from self._roll_for(play, [character])

    def delay(self, play: Play[S, W, H, L], character: Character[S]) -> None:
        """Put off the turn that they are in, over any number of rounds, until they step in."""
        play.fight.order.delaying.append(character.id)

    def step_in(self, play: Play[S, W, H, L], character: Character[S]) -> None:
        """End their delay, and give them the next turn."""
        order = play.fight.order
        order.delaying = [each for each in order.delaying if each != character.id]
        order.stepping_in.append(character.id)

    def advance(self, play: Play[S, W, H, L]) -> Steps[None]:
        """Pass the turn on. At most one new round begins, so a field of the fallen cannot loop."""
        last = play.active
        yield from self._finish_turn(play)
        # The fight may have begun under an order in which nobody rolled.
        if unrolled := [each for each in play.combatants if each.id not in play.fight.order.scores]:
            yield from self._roll_for(play, unrolled)
        if not (yield from self._next_in_round(play, last)):
            yield from self._next_round(play)
            yield from self._next_in_round(play, last)

    def upcoming(self, table: Situation[S, W, H, L]) -> list[Character[S]]:
        """Those who have yet to act this round, in order."""
        order = table.fight.order
        passed = {*order.done, *order.delaying, *order.stepping_in}
        waiting = (each for each in table.combatants if each.id not in passed)
        stepping_in = filter(None, map(table.find, order.stepping_in))
        # A boss takes each extra turn after an opponent's, and any that are left at the end.
        last = table.find(order.done[-1]) if order.done else None
        owed = [
            c
            for c in table.combatants
            if (extra := bosses.of(c).extra_turns) and 0 < order.done.count(c.id) <= extra
        ]
        owed = [each for each in owed if each.id not in (*order.delaying, *order.stepping_in)]
        soon = [each for each in owed if last and last.opposes(each)]
        return [*stepping_in, *soon, *waiting, *(each for each in owed if each not in soon)]

    def panel(self, table: Situation[S, W, H, L]) -> Panel:
        order, waiting = table.fight.order, {each.id for each in self.upcoming(table)}
        waiting.update(order.delaying)
        items = (
            Item.in_order(
                each,
                str(order.scores.get(each.id, "")) if self.is_rolled else "",
                current=each is table.active,
                spent=table.game.is_down(each) or not (each.id in waiting or each is table.active),
                note=self.note(table, each),
            )
            for each in self.in_order(table)
        )
        return Panel(title=self.title, layout=Layout.ORDER, items=tuple(items))

    def _roll_for(self, play: Play[S, W, H, L], among: Sequence[Character[S]]) -> Steps[None]:
        if not self.is_rolled:
            return
        for character in (each for each in among if not each.gone):
            score = yield from self.roll(play, character)
            # While the dice were awaited, they may have left the fight.
            if play.state.is_fighting(character.id):
                play.fight.order.scores[character.id] = score
        self.sort(play)

    def sort(self, play: Play[S, W, H, L]) -> None:
        def rank(member: str) -> tuple[int, ...]:
            score = play.fight.order.scores.get(member, 0)
            return score, *self.tie_break(play, play.character(member))

        play.fight.members.sort(key=rank, reverse=True)

    def _next_in_round(self, play: Play[S, W, H, L], last: Character[S] | None) -> Steps[bool]:
        """Whether someone was found to take a turn."""
        while upcoming := self.upcoming(play):
            character = yield from self.choose(play, upcoming, last and play.find(last.id))
            if character is None:
                return False
            if character.gone or not play.state.is_fighting(character.id):
                continue  # They left while someone was choosing.
            order = play.fight.order
            resumes = character.id in order.stepping_in and character.id in order.done
            order.stepping_in = [each for each in order.stepping_in if each != character.id]
            if not resumes:
                order.done.append(character.id)
            if not self.sits_out(play, character):
                play.tell(f"{character}'s turn.", tone=Tone.TURN)
            (timers.resume_turn if resumes else timers.begin_turn)(play, character)
            yield from self.open_turn(play, character)
            yield from reactions.answer_happenings(play)
            if play.active is character and not self.sits_out(play, character):
                return True
            yield from self._finish_turn(play)
        return False

    def _finish_turn(self, play: Play[S, W, H, L]) -> Steps[None]:
        if (active := play.active) and active.id in play.fight.order.delaying:
            play.fight.active = None  # A delayed turn has not ended, so nothing runs out.
        elif active:
            yield from self.close_turn(play, active)
        timers.finish_turn(play)
        yield from reactions.answer_happenings(play)

    def _next_round(self, play: Play[S, W, H, L]) -> Steps[None]:
        yield from self.close_round(play)
        timers.tick(play, timers.ROUND)
        play.fight.round += 1
        order = play.fight.order
        able = {each.id for each in play.combatants if not play.game.is_down(each)}
        order.done, order.delaying = [], [each for each in order.delaying if each in able]
        play.tell(f"Round {play.fight.round}.", tone=Tone.ROUND)
        yield from self.open_round(play)
        if again := [each for each in self.upcoming(play) if self.rerolls(play, each)]:
            yield from self._roll_for(play, again)


class InitiativeGame(Game[S, W, H, L]):
    """A game whose fights follow a `TurnOrder`."""

    turn_order: TurnOrder[S, W, H, L]

    def start_fight(self, play: Play[S, W, H, L]) -> Steps[None]:
        return self.turn_order.start(play)

    def join_fight(self, play: Play[S, W, H, L], character: Character[S]) -> Steps[None]:
        return self.turn_order.join(play, character)

    def end_turn(self, play: Play[S, W, H, L]) -> Steps[None]:
        return self.turn_order.advance(play)

    def panels(self, table: Situation[S, W, H, L]) -> Sequence[Panel]:
        return [self.turn_order.panel(table)] if table.in_fight else []


def rolled_order(game: AnyGame) -> TurnOrder[Any, Any, Any, Any] | None:
    """The game's turn order, if those in it have an initiative."""
    order = game.turn_order if isinstance(game, InitiativeGame) else None
    return order if order and order.is_rolled else None
