"""The rolls that the GM asks for."""

from collections.abc import Mapping
from dataclasses import replace

from rules.engine.asking import AskingAnyone, Call, Contest, ContestSide
from rules.engine.group_rolls import RollResult
from rules.engine.prompts import Steps
from rules.games.troika import checks, rolls, status
from rules.games.troika.house import House
from rules.games.troika.kinds import SKILL
from rules.games.troika.local import Local
from rules.games.troika.sheet import Sheet
from rules.games.troika.skills import SkillKey, key_of
from rules.games.troika.types import Character, Play, Situation
from rules.games.troika.world import World

ADVANCED = "advanced:"
"""Begins the key of an Advanced Skill, which is the same for every sheet."""


class Asking(AskingAnyone[Sheet, World, House, Local]):
    modifier_hint = "Added to the number to roll under."
    opposed_rule = "Both Roll Versus. The higher wins, and nobody wins a tie."

    def skills(self, table: Situation) -> Mapping[str, str]:
        sheets = filter(None, map(status.adventurer, table.present))
        names = [
            *(skill.name for sheet in sheets for skill in sheet.skills),
            *(each.label for each in SkillKey if each is not SkillKey.AS_NAMED),
            *(entry.name for entry in table.game.content.every(SKILL)),
        ]
        advanced = {ADVANCED + key_of(name): name for name in names}
        return {"skill": "Skill", "luck": "Luck", **dict(sorted(advanced.items()))}

    def label(self, table: Situation, who: Character, skill: str) -> str | None:
        """An Advanced Skill may be known only from a sheet on another scene."""
        key = skill.removeprefix(ADVANCED)
        is_key = key != skill and key.isprintable() and len(key) <= 60
        return super().label(table, who, skill) or (key.replace("_", " ").title() * is_key or None)

    def roll(self, play: Play, call: Call[Sheet]) -> Steps[RollResult]:
        if call.skill in (checks.VERSUS, checks.MIEN):
            return (yield from super().roll(play, call))
        return RollResult((yield from rolls.check(play, _attempt(call))))

    def oppose(self, play: Play, first: Call[Sheet], second: Call[Sheet]) -> Steps[Contest[Sheet]]:
        attempts = [
            replace(_attempt(own), rival=other.who)
            for own, other in ((first, second), (second, first))
        ]
        sides = []
        for tried in attempts:
            roll = yield from tried.throw(play, under=False)
            tried.spend_luck()
            sides.append((tried.by, ContestSide(roll.total, [roll])))
        contest = Contest.of_higher(sides[0], sides[1], on_a_tie=None)
        for tried in attempts:
            if tried.by is contest.winner:
                tried.tick()
        return contest


def _attempt(call: Call[Sheet]) -> rolls.Attempt:
    """Without a rank in an Advanced Skill, they roll their Skill alone."""
    who, key = call.who, call.skill.removeprefix(ADVANCED)
    if key == call.skill:
        tried = checks.attempt(who, key)
    elif key == SkillKey.WRESTLING:
        tried = rolls.wrestling(who)
    elif rolls.skill_for(who, key):
        tried = rolls.skilled(who, key)
    else:
        tried = rolls.attempt(who, call.label)
    return tried.plus("Modifier", call.modifier)
