"""The conditions, and the kinds of roll that they bear on."""

from rules.engine.labels import Labelled
from rules.engine.statuses import Bonus, Cause, ConditionKind, Doing, Rule, Span, Stacking
from rules.games.world_saga.terms import Clock


class Use(Labelled):
    """What a roll is for, which decides the conditions that bear on it."""

    ANY = "any", "every Test"
    ACTION = "action", "any action"
    ATTACK = "attack", "any Attack Roll"
    BLOW = "blow", "a Strike or shot"
    DEFENCE = "defence", "any Defense Roll"
    DAMAGE = "damage", "damage"
    AGILE = "agile", "rolls that use Agility"
    BLOCK = "block", "Block"
    DODGE = "dodge", "Dodge"
    PARRY = "parry", "Parry"
    RESOLVE = "resolve", "Resolve"
    BLAST = "blast", "Reflexes against a blast"
    REST = "rest", "Rest"
    AFFLICTION = "affliction", "fighting an affliction"
    SURVIVAL = "survival", "staying alive"
    SANITY = "sanity", "staying sane"


def _graded(summary: str, on: Use, sign: int, span: Span) -> Rule:
    bonus = Bonus(on, sign, per_level=True)
    return Rule(summary=summary, stacking=Stacking.WORST, span=span, modifies=(bonus,))


def _hold(summary: str) -> Rule:
    needs = (Cause.SOURCE_ACTS, Cause.SOURCE_IN_REACH)
    return Rule(
        summary=summary, stacking=Stacking.EACH_SOURCE, needs=needs, forbids=(Doing.MOVING,)
    )


def _clinging(summary: str, *forbids: Doing) -> Rule:
    needs = (Cause.BEARER_ACTS, Cause.BEARER_STAYS)
    return Rule(summary=summary, needs=needs, forbids=(Doing.MOVING, *forbids), by_hand=False)


def _down(summary: str) -> Rule:
    return Rule(summary=summary, forbids=(Doing.ANYTHING,))


def _stance(summary: str) -> Rule:
    return Rule(summary=summary, span=Span.TO_TURN, needs=(Cause.BEARER_ACTS,), by_hand=False)


def _earned(summary: str, span: str = Span.OPEN, *, reminder: bool = False) -> Rule:
    """One that only an action puts on."""
    return Rule(summary=summary, span=span, reminder=reminder, by_hand=False)


class Is(ConditionKind):
    """The conditions. What the house rules take off for some of them is applied in `rolls`."""

    EXPOSED = (
        "exposed",
        "Exposed",
        _graded("Its level comes off Defense Rolls.", Use.DEFENCE, -1, Span.THROUGH_SOURCE_TURN),
        "broken-shield",
    )
    DISTRACTED = (
        "distracted",
        "Distracted",
        _graded("Its level comes off Attack Rolls.", Use.ATTACK, -1, Span.THROUGH_TURN),
        "distraction",
    )
    MOTIVATED = (
        "motivated",
        "Motivated",
        _graded("Its level is added to any action.", Use.ACTION, 1, Span.THROUGH_TURN),
        "flying-flag",
    )
    RATTLED = (
        "rattled",
        "Rattled",
        Rule(summary="No Attention can be spent.", stacking=Stacking.WORST, span=Span.THROUGH_TURN),
        "worried-eyes",
    )
    PRONE = (
        "prone",
        "Prone",
        Rule(summary="Can only Crawl, and fights badly.", forbids=(Doing.MOVING,)),
        "falling",
    )
    GRAPPLED = "grappled", "Grappled", _hold("Cannot move, and defends badly."), "grab"
    RESTRAINED = "restrained", "Restrained", _hold("Cannot move, and fights badly."), "manacles"
    HIDDEN = (
        "hidden",
        "Hidden",
        Rule(summary="Foes have to Seek them.", needs=(Cause.BEARER_ACTS,)),
        "hidden",
    )
    COVER = (
        "cover",
        "Cover",
        Rule(summary="Harder to shoot.", needs=(Cause.BEARER_STAYS,)),
        "brick-wall",
    )
    GREATER_COVER = (
        "greater_cover",
        "Greater Cover",
        Rule(
            summary="Shots at them are at -6, and Reflexes against a blast at +4.",
            stacking=Stacking.WORST,
            span=Span.TO_TURN,
            needs=(Cause.BEARER_STAYS,),
            modifies=(Bonus(Use.BLAST, 4),),
        ),
        "defensive-wall",
    )
    CONCEALED = "concealed", "Concealed", Rule(summary="Can Hide."), "fog"
    WEARY = (
        "weary",
        "Weary",
        Rule(summary="-2 on every Test.", modifies=(Bonus(Use.ANY, -2),)),
        "tired-eye",
    )
    STRESSED = (
        "stressed",
        "Stressed",
        Rule(summary="-2 on Attack Rolls that cost Attention."),
        "despair",
    )
    ENCUMBERED = (
        "encumbered",
        "Encumbered",
        Rule(summary="-1 Speed, and -2 with Agility.", modifies=(Bonus(Use.AGILE, -2),)),
        "weight",
    )
    AFFLICTED = "afflicted", "Afflicted", Rule(summary="Tests Resilience each night."), "virus"
    DROWNING = (
        "drowning",
        "Drowning",
        Rule(summary="Loses Stamina, and can only Swim.", forbids=(Doing.MOVING,)),
        "drowning",
    )
    UNCONSCIOUS = "unconscious", "Unconscious", _down("Cannot act."), "knocked-out-stars"
    BLEEDING_OUT = (
        "bleeding_out",
        "Bleeding Out",
        _down("Tests Resilience to stay alive."),
        "bleeding-wound",
    )
    GOING_MAD = "going_mad", "Going Mad", _down("Tests Resolve to stay sane."), "paranoia"
    DEAD = "dead", "Dead", _down("Beyond help."), "death-skull"
    INSANE = "insane", "Insane", _down("Lost to madness."), "brain-leak"
    SURRENDERED = (
        "surrendered",
        "Surrendered",
        _down("Out of the fight, but can be talked to."),
        "truce",
    )
    FLEEING = "fleeing", "Fleeing", _down("Out of the fight."), "run"
    AWAY = "away", "Away", _down("Too far off to help."), "exit-door"

    BRACED = (
        "braced",
        "Braced",
        _stance("Better at Block, and can Block shots."),
        "surrounded-shield",
    )
    SHUFFLING = "shuffling", "Shuffling", _stance("Better at Dodge."), "footprint"
    DEFLECTING = "deflecting", "Deflecting", _stance("Better at Parry."), "shield-reflect"
    RIPOSTE = "riposte", "Riposte", _stance("Strikes back after a Parry."), "riposte"
    COWED = (
        "cowed",
        "Cowed",
        Rule(
            summary="Meets a Demand on their next turn.",
            needs=(Cause.BEARER_ACTS, Cause.IN_FIGHT),
            by_hand=False,
        ),
        "kneeling",
    )
    OPENING = "opening", "Opening", _earned("A bonus on one attack.", Span.FIGHT), "achilles-heel"
    STUDIED = (
        "studied",
        "Studied",
        Rule(
            summary="A further Devise leaves them Exposed.",
            stacking=Stacking.EACH_SOURCE,
            span=Span.FIGHT,
            by_hand=False,
        ),
        "magnifying-glass",
    )
    STUMPED = (
        "stumped",
        "Stumped",
        _earned("Cannot Devise against that kind.", Span.FIGHT),
        "uncertainty",
    )
    CLIMBING = (
        "climbing",
        "Climbing",
        _clinging("Moves only by Climb, and may fall."),
        "mountain-climbing",
    )
    HANGING = (
        "hanging",
        "Hanging",
        _clinging("Has to Climb over the edge.", Doing.ATTACKING),
        "rope-coil",
    )
    WELL_FED = "well_fed", "Well Fed", _earned("A bonus on the next Rest."), "meal"
    INDIGESTION = "indigestion", "Indigestion", _earned("A penalty on the next Rest."), "stomach"
    MERRY = "merry", "Merry", _earned("A bonus on Resolve.", Clock.ACTIVITY), "beer-stein"
    EMBOLDENED = "emboldened", "Emboldened", _earned("Temporary Courage.", Clock.ACTIVITY), "biceps"
    DIAGNOSED = "diagnosed", "Diagnosed", _earned("Can be given a Remedy."), "stethoscope"
    REMEDY = "remedy", "Remedy", _earned("Counts on the next Test against an affliction."), "remedy"
    WORSENED = (
        "worsened",
        "Worsened",
        _earned("A penalty on the next Test to stay alive or sane."),
        "health-decrease",
    )
    TRAP = (
        "trap",
        "Trap",
        _earned("Hurts whoever of another side steps on it and fails Reflexes."),
        "wolf-trap",
    )
    JAMMED_TRAP = "jammed_trap", "Jammed trap", _earned("Resets when time next moves on."), "cog"
    SWAYED = (
        "swayed",
        "Swayed",
        _earned("Won over, it seems.", Clock.ACTIVITY, reminder=True),
        "convince",
    )
    PRETENDING = (
        "pretending",
        "Only Pretending",
        _earned("Not truly Swayed.", reminder=True),
        "duality-mask",
    )
    OBEYING = (
        "obeying",
        "Obeying",
        _earned("Follows an order.", Clock.ACTIVITY, reminder=True),
        "puppet",
    )
    OFFENDED = "offended", "Offended", _earned("May turn hostile.", reminder=True), "angry-eyes"
    SUSPICIOUS = (
        "suspicious",
        "Suspicious",
        _earned("Has noticed something.", reminder=True),
        "suspicious",
    )
