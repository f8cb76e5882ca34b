"""The conditions that the rules notice, and what follows from them."""

from rules.engine import bosses, conditions
from rules.engine.state import Condition
from rules.engine.statuses import Bonus, Cause, ConditionKind, Doing, Rolls, Rule, Span, Stacking
from rules.games.open_adventure.sheet import Hero, Kind, StatBlock
from rules.games.open_adventure.types import Character, Situation


def _out(summary: str) -> Rule:
    return Rule(summary=summary, forbids=(Doing.ANYTHING,))


def _hold(summary: str, forbids: Doing, *, by_hand: bool = True) -> Rule:
    return Rule(
        summary=summary,
        stacking=Stacking.EACH_SOURCE,
        needs=(Cause.SOURCE_ACTS, Cause.SOURCE_IN_REACH),
        forbids=(forbids,),
        by_hand=by_hand,
    )


def _counted(summary: str, stacking: Stacking = Stacking.ADDS, *, by_hand: bool = False) -> Rule:
    return Rule(summary=summary, stacking=stacking, by_hand=by_hand)


_EACH = Stacking.EACH_SOURCE


class Status(ConditionKind):
    PRONE = (
        "prone",
        "Prone",
        Rule(summary="Must stand up to move.", forbids=(Doing.MOVING,)),
        "falling",
    )
    DYING = (
        "dying",
        "Dying",
        _out("Dies in as many Rounds as its level, unless Stabilized."),
        "heart-beats",
    )
    DROWNING = (
        "drowning",
        "Drowning",
        Rule(summary="A Body Wound each Round, until rescued."),
        "drowning",
    )
    UNCONSCIOUS = "unconscious", "Unconscious", _out("Takes no turns."), "knocked-out-stars"
    DEAD = "dead", "Dead", _out("Takes no turns."), "death-skull"
    WITHDRAWN = "withdrawn", "Withdrawn", _out("Out of the Encounter."), "return-arrow"
    GRABBED = "grabbed", "Grabbed", _hold("Must Escape or Drag to move.", Doing.MOVING), "grab"
    RESTRAINED = "restrained", "Restrained", _hold("Can only Escape.", Doing.ANYTHING), "manacles"
    ITEM_GRABBED = (
        "item_grabbed",
        "Item grabbed",
        _hold("Must Take or Release it to move.", Doing.MOVING, by_hand=False),
        "snatch",
    )
    CLIMBING = (
        "climbing",
        "Climbing",
        Rule(summary="Moves only by Balance, Climb, Jump or Swing.", forbids=(Doing.MOVING,)),
        "mountain-climbing",
    )
    BENEFIT = "benefit", "Benefit", _counted("Raises every Action Score.", by_hand=True), "thumb-up"
    DRAWBACK = (
        "drawback",
        "Drawback",
        _counted("Raises every difficulty.", by_hand=True),
        "thumb-down",
    )
    ASSISTED = (
        "assisted",
        "Assisted",
        _counted("Raises an Action Score for one Check."),
        "team-idea",
    )
    COMPLICATED = (
        "complicated",
        "Complicated",
        _counted("Raises a difficulty for one Check."),
        "knot",
    )
    DEFENDED = "defended", "Defended", _counted("Raises a Defense for one Check."), "shield"
    STEMMING = "stemming", "Stemming", _counted("Lowers a Challenge's escalation."), "bandage-roll"
    OFFSET = (
        "offset",
        "Drawback offset",
        _counted("Cancels one Drawback to an action.", _EACH),
        "scales",
    )
    HARRIED = (
        "harried",
        "Harried",
        _counted("Attacks on them gain a Benefit.", _EACH, by_hand=True),
        "sword-slice",
    )
    IMPEDED = (
        "impeded",
        "Impeded",
        _counted("Moving takes the Major Action.", _EACH, by_hand=True),
        "caltrops",
    )
    SHIELDING = (
        "shielding",
        "Shielding",
        _counted("Takes the attacks on an ally.", _EACH),
        "heart-shield",
    )
    HIDING = "hiding", "Hiding", Rule(summary="Cannot be singled out until found."), "hidden"
    SNEAKING = (
        "sneaking",
        "Sneaking",
        _counted("Moves unnoticed until found.", _EACH),
        "cloak-dagger",
    )
    DISGUISED = (
        "disguised",
        "Disguised",
        Rule(summary="Seen through by Detect Discrepancy."),
        "domino-mask",
    )
    LIE = "lie", "Lie", _counted("Seen through by Detect Motive.", by_hand=True), "liar"
    IMPERSONATING = (
        "impersonating",
        "Impersonating",
        _counted("Seen through by Detect Motive."),
        "duality-mask",
    )
    MAINTAINING = (
        "maintaining",
        "Maintaining",
        Rule(
            summary="A Drawback to every Check, until they end the spell.",
            stacking=Stacking.ADDS,
            needs=(Cause.BEARER_ACTS,),
            modifies=(Bonus(Rolls.ANY, -1),),
            by_hand=False,
        ),
        "concentration-orb",
    )
    AFRAID = (
        "afraid",
        "Afraid",
        Rule(summary="Can only flee.", forbids=(Doing.ATTACKING, Doing.CASTING)),
        "screaming",
    )
    TURNED = (
        "turned",
        "Turned",
        _counted("Keeps Across the Room from whoever turned them.", _EACH),
        "holy-symbol",
    )
    SAPPED = (
        "sapped",
        "Sapped",
        _counted("Lowers a hero's most Body Points by its level."),
        "health-decrease",
    )
    ASLEEP = (
        "asleep",
        "Asleep",
        Rule(summary="Wakes once no pool is empty.", reminder=True, by_hand=False),
        "sleepy",
    )
    LIFTING = (
        "lifting",
        "Lifting",
        Rule(
            summary="Holds something up.", needs=(Cause.BEARER_STAYS,), reminder=True, by_hand=False
        ),
        "weight-lifting-up",
    )
    PERSUADED = (
        "persuaded",
        "Persuaded",
        Rule(summary="Does as asked.", stacking=_EACH, reminder=True, by_hand=False),
        "convince",
    )
    ALERTED = (
        "alerted",
        "Alerted",
        Rule(
            summary="Knows that someone is there.",
            span=Span.ROUNDS,
            count=2,
            reminder=True,
            by_hand=False,
        ),
        "ringing-bell",
    )

    # These lie on the scene, as zones.
    AIDING = "aiding", "Aid", _counted("A Benefit to one action."), "shaking-hands"
    OBSTRUCTING = "obstructing", "Obstruction", _counted("A Drawback to one action."), "halt"
    OBSTACLE = "obstacle", "Obstacle", _counted("Moving here takes the Major Action."), "barricade"
    STASH = "stash", "Stash", _counted("A hidden object, which a Search can find."), "locked-chest"


HOLDS = (Status.GRABBED, Status.RESTRAINED)
UNSEEN = (Status.HIDING, Status.SNEAKING)

Marked = tuple[Character, Condition]
"""A condition, with whoever bears it."""


def marks(among: list[Character], *keys: str) -> list[Marked]:
    return [(bearer, condition) for bearer in among for condition in bearer.marked(*keys)]


def in_play(table: Situation, viewer: Character) -> list[Character]:
    """The viewer, and then everyone they know of who has not left the Encounter."""
    return [viewer, *(other for other in table.others(viewer) if not other.has(Status.WITHDRAWN))]


def spent(character: Character) -> bool:
    return any(character.sheet.stats.left(kind) == 0 for kind in Kind)


def incapacitated(character: Character) -> bool:
    return isinstance(character.sheet.stats, Hero) and spent(character)


def defeated(character: Character) -> bool:
    return isinstance(character.sheet.stats, StatBlock) and spent(character)


def out(character: Character) -> str | None:
    """Why they take no turns at all."""
    for state in (Status.DEAD, Status.DYING, Status.UNCONSCIOUS, Status.WITHDRAWN):
        if character.has(state):
            return state.label
    return "Defeated" if defeated(character) else None


def down(character: Character) -> bool:
    return bool(out(character)) or spent(character)


def holds_of(table: Situation, holder: Character, *keys: str) -> list[Marked]:
    made = conditions.made_by(table, holder, *(keys or HOLDS))
    return [(victim, hold) for victim, hold in made if table.knows(holder, victim)]


def eludes(character: Character, seeker: Character) -> bool:
    """Whether the seeker cannot single them out. Nobody hides from someone who has hold of them."""
    in_grip = any(hold.source == seeker.id for hold in character.marked(*HOLDS))
    return bool(character.marked(*UNSEEN)) and not (in_grip or character.allied_with(seeker))


def noticed(table: Situation, actor: Character) -> list[Character]:
    """Whom the actor can single out, nearest first."""
    others = in_play(table, actor)[1:]
    return [
        c for c in others if not (c.has(Status.DEAD) or eludes(bosses.body_of(table, c), actor))
    ]


def opponents(table: Situation, actor: Character) -> list[Character]:
    """The Incapacitated come last, and the Defeated not at all."""
    found = (other for other in noticed(table, actor) if other.opposes(actor))
    return sorted((each for each in found if not defeated(each)), key=down)


def movable_opponents(table: Situation, actor: Character) -> list[Character]:
    """A boss's part cannot be taken anywhere without the boss."""
    return bosses.without_parts(opponents(table, actor))


def friendly(table: Situation, actor: Character) -> list[Character]:
    """Whom the actor can help: allies, and then anyone else who is no opponent."""
    found = [c for c in table.others(actor) if not c.opposes(actor)]
    able = [c for c in found if not c.marked(Status.DEAD, Status.WITHDRAWN)]
    return sorted(able, key=lambda other: not actor.allied_with(other))
