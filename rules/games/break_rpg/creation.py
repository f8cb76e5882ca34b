"""Making a character, and moving one up or down their calling's Rank table."""

from collections.abc import Iterator

from rules.engine import origins
from rules.engine.actions import Automation
from rules.engine.game import AnyGame
from rules.engine.inputs import AnyInput, Choice, Number, Option, Values, options_of
from rules.engine.prompts import Steps
from rules.games.break_rpg.kinds import CALLING, SPECIES
from rules.games.break_rpg.procedures.base import TurnAction
from rules.games.break_rpg.sheet import MAX_RANK, Aptitude, Sheet
from rules.games.break_rpg.types import Act, Character, Play, Situation


def inputs(table: Situation) -> Iterator[AnyInput]:
    yield from origins.choices(table, CALLING, usual=True)
    yield from origins.choices(table, SPECIES)
    yield Number(name="rank", label="Rank", default=2, low=1, high=MAX_RANK)
    hint = "This Aptitude is 2 higher."
    yield Choice(name="talent", label="Talent", hint=hint, options=options_of(Aptitude))


def _talented(rank: int, talent: str) -> Sheet:
    sheet = Sheet(rank=rank)
    origins.exchange(sheet, origins.Grant(), origins.Grant({f"aptitudes.{talent}": 2}))
    return sheet


def create(play: Play, choices: Values) -> Sheet:
    sheet = _talented(choices.number("rank"), choices.text("talent"))
    origins.give_chosen(play.game, sheet, choices, CALLING, SPECIES)
    return sheet


def ready_made(game: AnyGame, calling: str, talent: str) -> Sheet:
    origins.give(game, sheet := _talented(2, talent), game.content.get(CALLING, calling))
    return sheet


def follow_rank(play: Play, character: Character, before: int) -> None:
    if calling := origins.held(play.game, character, CALLING):
        origins.exchange(character.sheet, calling.at(before), calling.grant(character.sheet))


class Advance(TurnAction, frozen=True, kw_only=True):
    automation: Automation = Automation.RULING
    fight_only: bool = False
    readiable: bool = False

    def xp_needed(self, table: Situation, actor: Character) -> int | None:
        """None where the calling's table goes no higher."""
        calling = origins.held(table.game, actor, CALLING)
        higher = [r for r in calling.ranks if r.rank > actor.sheet.rank] if calling else []
        return min(higher, key=lambda row: row.rank).xp if higher else None

    def listed(self, table: Situation, actor: Character) -> bool:
        return not table.in_fight

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if (needed := self.xp_needed(table, actor)) is None:
            return "Their calling has no higher Rank"
        short = f"Needs {needed} XP" if actor.sheet.xp < needed else None
        return "Not in a fight" if table.in_fight else super().unmet(table, actor) or short

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor = act.actor
        if not self.xp_needed(play, actor):
            options = (Option("yes", "Allow it"), Option("no", "Not yet"))
            reply = yield from play.ruling(f"{actor} asks to gain a Rank.", options=options)
            if reply.choice == "no" or self.unmet(play, actor):
                return play.tell(f"{actor} does not advance yet.")
        actor.sheet.rank += 1
        follow_rank(play, actor, actor.sheet.rank - 1)
        play.tell(f"{actor} advances{actor.private(f' to Rank {actor.sheet.rank}')}.")
