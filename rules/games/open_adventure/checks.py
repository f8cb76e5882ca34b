"""Rolling the Action Dice, and the Story Points that may follow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.engine.events import Roll, Tone
from rules.engine.inputs import Number, Option
from rules.engine.prompts import Question, Reply, Steps
from rules.engine.state import Uses
from rules.engine.statuses import FightClock
from rules.games.open_adventure import odds
from rules.games.open_adventure.house import StoryOffers
from rules.games.open_adventure.sheet import Hero
from rules.games.open_adventure.talents import Edge
from rules.games.open_adventure.topics import Topic
from rules.games.open_adventure.types import Character, Play, Situation
from rules.games.open_adventure.upkeep import Clock

SPEND = Option("spend", "Spend")
KEEP = Option("keep", "Keep them", declines=True)


@dataclass(frozen=True)
class Result:
    total: int
    difficulty: int
    """The least total that succeeds."""
    fumbled: bool = False
    rolls: tuple[Roll, ...] = ()

    @property
    def success(self) -> bool:
        return self.total >= self.difficulty and not self.fumbled

    @property
    def shortfall(self) -> int:
        return max(self.difficulty - self.total, 0)

    @property
    def verdict(self) -> str:
        return "success" if self.success else "critical failure" if self.fumbled else "failure"


def forced_dice(table: Situation, score: int) -> str | None:
    """The dice for a Check that must be made, however low the score."""
    return odds.action_dice(score) or ("d4!" if table.house.forced_d4 else None)


def throw(play: Play, roller: Character, label: str, score: int, difficulty: int) -> Steps[Result]:
    if (notation := forced_dice(play, score)) is None:
        return Result(0, difficulty)
    return (yield from _roll(play, roller, label, notation, difficulty))


def _roll(play: Play, roller: Character, label: str, dice: str, difficulty: int) -> Steps[Result]:
    roll = yield from play.roll(dice, label, roller)
    return Result(roll.total, difficulty, all(face == 1 for face in roll.faces), (roll,))


def forced(play: Play, roller: Character, label: str, score: int, difficulty: int) -> Steps[Result]:
    """A Check with no ruling and no modifiers, against a difficulty that everyone knows."""
    result = yield from throw(play, roller, label, score, difficulty)
    text = f"{roller} makes a {label}, needing {difficulty}"
    return (yield from announce(play, roller, result, text))


def announce(
    play: Play,
    roller: Character,
    result: Result,
    text: str,
    *,
    known: bool = True,
    aside: str = "",
    rivals: Sequence[Character] = (),
) -> Steps[Result]:
    """Show a roll, and return it as it stands once luck and Story Points are spent."""
    tone = Tone.SUCCESS if result.success else Tone.FAILURE
    play.tell(f"{text}: {result.verdict}.", *result.rolls, tone=tone, aside=aside)
    if result.rolls and not play.in_secret:
        result = yield from _luck(play, roller, result, rivals)
    offers = play.house.story_offers
    if offers is StoryOffers.NEVER or result.fumbled or not result.rolls or play.in_secret:
        return result
    if result.success and offers is StoryOffers.FAILURES:
        return result
    while spent := (yield from _story_points(play, roller, result, known)):
        result = Result(result.total + spent, result.difficulty)
        tone = Tone.SUCCESS if result.success else Tone.FAILURE
        play.tell(f"{roller}'s total is now {result.total}: {result.verdict}.", tone=tone)
        if result.success:
            break
    return result


def _uses_luck(play: Play, who: Character, edge: Edge, clock: str, text: str) -> Steps[bool]:
    """Whether they have a use of that perk left, and choose to spend it."""
    used = who.uses[edge].count if edge in who.uses else 0
    counted = play.in_fight or clock != FightClock.FIGHT
    if not counted or used >= who.sheet.perk(edge):
        return False
    options = (Option("luck", "Use my luck"), Option("keep", "Save it"))
    question = Question(to=who.id, text=text, options=options, default="keep", topic=Topic.LUCK)
    if (yield from play.ask(question)).choice != "luck":
        return False
    who.uses[edge] = Uses(used + 1, clock)
    return True


def _luck(
    play: Play, roller: Character, result: Result, rivals: Sequence[Character]
) -> Steps[Result]:
    if result.shortfall == 1 and not result.fumbled:
        text = f"{roller} misses by 1, which luck can make a success."
        if (yield from _uses_luck(play, roller, Edge.NEAR_MISS, FightClock.FIGHT, text)):
            play.tell(f"Luck gives {roller} a success.", tone=Tone.SUCCESS)
            return replace(result, total=result.difficulty)
    chances = [(roller, Edge.REROLL, Clock.SESSION), (roller, Edge.REROLL_FIGHT, FightClock.FIGHT)]
    if result.success:
        lucky = (c for c in rivals if c.opposes(roller) and c.sheet.perk(Edge.REROLL_FOE))
        chances = [(each, Edge.REROLL, Clock.SESSION) for each in lucky]
    for who, edge, clock in chances:
        text = f"{roller} has a {result.verdict}, which luck can have rolled again."
        if (yield from _uses_luck(play, who, edge, clock, text)):
            first = result.rolls[0]
            again = yield from _roll(play, roller, first.label, first.notation, result.difficulty)
            pick = max if who is roller else min
            result = pick(result, again, key=lambda each: (each.success, each.total))
            play.tell(f"{who}'s luck has it rolled again: {result.verdict}.", *again.rolls)
            break
    return result


def _points_left(character: Character) -> int:
    stats = character.sheet.stats
    return stats.story_points if isinstance(stats, Hero) and character.in_party else 0


def _story_points(play: Play, roller: Character, result: Result, known: bool) -> Steps[int]:
    if not roller.in_party:
        return 0
    backers = [ally for ally in play.allies(roller) if _points_left(ally)]
    needed = max(result.shortfall, 1) if known else 1
    if sum(map(_points_left, [roller, *backers])) < needed:
        return 0
    gap = f", {result.shortfall} short" if known and result.shortfall else ""
    text = f"{roller} has {result.total}{gap}. Each Story Point adds 1."

    def question(to: Character, topic: Topic, *more: Option) -> Question:
        left = _points_left(to)
        points = Number(
            name="points", label=f"Story Points, of {left}", low=1, high=left, default=needed
        )
        return Question(
            to=to.id,
            text=text,
            inputs=(points,) if left else (),
            options=(*([SPEND] if left else []), *more, KEEP),
            topic=topic,
        )

    appeal = [Option("allies", "Ask my allies", declines=True)] if backers else []
    reply = yield from play.ask(question(roller, Topic.STORY_POINTS, *appeal))
    if reply.choice != "allies":
        return _spend(play, roller, reply, None)
    backers = [ally for ally in backers if _points_left(ally)]
    replies = yield from play.ask_all([question(b, Topic.ALLY_ROLL) for b in backers])
    spent = 0
    for backer, answer in zip(backers, replies, strict=True):
        # Friends who answer at once do not both pay for the same gap.
        most = max(result.shortfall - spent, 0) if result.shortfall else None
        spent += _spend(play, backer, answer, most)
    return spent


def _spend(play: Play, spender: Character, reply: Reply, most: int | None) -> int:
    stats = spender.sheet.stats
    if reply.choice != SPEND.value or not isinstance(stats, Hero):
        return 0
    points = min(reply.number("points"), stats.story_points)
    if points := points if most is None else min(points, most):
        stats.story_points -= points
        play.tell(f"{spender} spends {points} Story Point{'s' * (points > 1)}.", tone=Tone.MINOR)
    return points
