"""The catalogue: the nine actions of the rulebook, and those that its other rules need."""

from rules.engine.actions import Automation
from rules.engine.effects import language as e
from rules.games.troika.procedures.base import Blank
from rules.games.troika.procedures.gear import ChooseKit, PutAway, Retrieve, ShedLoad, Use
from rules.games.troika.procedures.magic import Cast, Ward
from rules.games.troika.procedures.melee import Grapple, Hit
from rules.games.troika.procedures.moving import Delay, Move, Stand
from rules.games.troika.procedures.ranged import Aim, Shoot
from rules.games.troika.procedures.recovering import Eat, GetBetter, Rest, Tend, Train

ACTIONS = (
    Hit(
        id="hit",
        name="Hit",
        group="Fight",
        summary="Step up to a foe and trade blows. Whoever rolls higher deals the damage.",
    ),
    Shoot(
        id="shoot",
        name="Shoot",
        group="Fight",
        summary="Find an arrow and roll against their dodging. In a melee it may hit anyone.",
    ),
    Aim(
        id="aim",
        name="Aim",
        group="Fight",
        summary="Keep this token. Your next shot with that weapon takes the better of two rolls.",
    ),
    Cast(
        id="cast",
        name="Cast",
        group="Fight",
        summary="Pay Stamina and roll for a spell. A Fumble goes to the Oops! table.",
        automation=Automation.RULING,
    ),
    Grapple(
        id="grapple",
        name="Grapple",
        group="Fight",
        summary="Wrestle a foe to the floor, or out cold. Lose, and they may hurt you.",
    ),
    Ward(
        id="ward",
        name="Ward",
        group="Fight",
        summary="Cast Ward out of turn to send a shot astray.",
        prompted="Offered when a shot is about to hit",
    ),
    Move(
        id="move",
        name="Move",
        group="Move",
        summary="A short step is free. Anything longer takes the turn.",
    ),
    Delay(
        id="delay",
        name="Delay",
        group="Move",
        summary="Pass for now. The token returns to the bag, and may come out again this round.",
    ),
    Stand(
        id="stand", name="Stand up", group="Move", summary="Spend the turn getting off the floor."
    ),
    Retrieve(
        id="retrieve",
        name="Retrieve",
        group="Gear",
        summary="Roll an item's slot or more on 2d6 to get it out and still act.",
    ),
    Use(
        id="use",
        name="Use",
        group="Gear",
        summary="Take a remedy, ply a tool, or try anything else with an item for the GM to judge.",
        automation=Automation.RULING,
    ),
    PutAway(id="stow", name="Put away", group="Gear", summary="Free a hand, at no cost."),
    ShedLoad(
        id="shed",
        name="Shed load",
        group="Gear",
        summary="Drop 1d6 slots from the bottom of the pack, or 2d6 if the GM allows.",
        automation=Automation.RULING,
    ),
    Blank(
        id="search",
        name="Search",
        group="Gear",
        summary="Roll Under Awareness to find what is hidden nearby.",
        script=e.Script(
            cost=e.Cost(takes="turn"),
            roll=e.GameTest("awareness"),
            outcomes=(e.Outcome(effects=(e.Special("search"),)),),
        ),
    ),
    ChooseKit(
        id="choose", name="Choose kit", group="Gear", summary="Make your background's choice."
    ),
    Tend(
        id="tend",
        name="Tend",
        group="Recover",
        summary="Roll Under Healing to revive a dying friend, or to stop bleeding and poison.",
    ),
    Eat(
        id="eat",
        name="Eat",
        group="Recover",
        summary="A Provision restores 1d6 Stamina, up to three times a day.",
    ),
    Rest(id="rest", name="Rest", group="Recover", summary="Sleep for 2d6 Stamina and 2d6 Luck."),
    GetBetter(
        id="improve",
        name="Get better",
        group="Recover",
        summary="After a rest, roll above up to three ticked skills to raise them.",
    ),
    Train(
        id="train",
        name="Train",
        group="Recover",
        summary="Study with a teacher, to raise a skill or spell or learn a new one.",
        automation=Automation.RULING,
    ),
)
