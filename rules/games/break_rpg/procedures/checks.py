"""A Check or a Contest for its own sake, with whatever Bonus or Advantage applies."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine import piles
from rules.engine.display import Fact
from rules.engine.inputs import AnyInput
from rules.engine.prompts import Steps
from rules.games.break_rpg import rolls
from rules.games.break_rpg.procedures.base import TurnAction
from rules.games.break_rpg.sheet import Aptitude
from rules.games.break_rpg.types import Act, Character, Play, Situation
from rules.games.break_rpg.values import approachable, why_down

SEARCH_FEET = 15


class MakeCheck(TurnAction, frozen=True, kw_only=True):
    fight_only: bool = False
    aptitude: Annotated[Aptitude, Meta(title="Usual Aptitude")] = Aptitude.STRENGTH

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [rolls.aptitude_input(self.aptitude), *rolls.CIRCUMSTANCES]

    def odds(self, table: Situation, act: Act) -> rolls.Odds:
        aptitude = Aptitude(act.text("aptitude"))
        return rolls.check_odds(table, act.actor, aptitude, *act.targets).under(act)

    def rival_odds(self, table: Situation, act: Act) -> list[rolls.Odds]:
        return []

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        odds = self.odds(table, act)
        yield from odds.outlook(table, "To pass")
        if rivals := self.rival_odds(table, act):
            yield odds.check_chance(table, "To win", rivals)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        if rivals := self.rival_odds(play, act):
            play.tell(f"{act.actor} takes on {', '.join(map(str, act.targets))} in a Contest.")
        degree, _ = yield from rolls.check(play, self.odds(play, act), rivals)
        act.report(degree)
        if degree in rolls.HITS and act.text("aptitude") == Aptitude.INSIGHT and not rivals:
            piles.discover(play, act.actor, SEARCH_FEET)


class Contest(MakeCheck, frozen=True, kw_only=True):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        others = approachable(table, actor)[1:]
        able = [each for each in others if not (each.opposes(actor) or why_down(each))]
        return [
            table.targets(actor, [*table.foes(actor), *able], label="Rivals"),
            rolls.aptitude_input(self.aptitude, "resisted", "They resist with"),
            *super().inputs(table, actor),
        ]

    def rival_odds(self, table: Situation, act: Act) -> list[rolls.Odds]:
        resisted = Aptitude(act.text("resisted"))
        return [rolls.check_odds(table, rival, resisted, act.actor) for rival in act.targets]
