"""Every action, in the order and the groups of the rules."""

from rules.games.break_rpg.creation import Advance
from rules.games.break_rpg.procedures.attack import Attack
from rules.games.break_rpg.procedures.checks import Contest, MakeCheck
from rules.games.break_rpg.procedures.gear import DrawWeapon, RetrieveItem, StowWeapon
from rules.games.break_rpg.procedures.magic import Concentrate, ReleaseSpell, UseAbility
from rules.games.break_rpg.procedures.movement import ExtraMove, Move, StandUp
from rules.games.break_rpg.procedures.react import React
from rules.games.break_rpg.procedures.stunt import AttackStunt
from rules.games.break_rpg.procedures.support import AttackAssist, Defend, FirstAid, TacticalAssist
from rules.games.break_rpg.procedures.trick import CombatTrick

RELEASE_SPELL = ReleaseSpell(
    id="release_spell",
    name="Release Spell",
    group="Tactical",
    summary="Cast the Spell you concentrated on, with no roll, and keep your whole turn.",
)

ACTIONS = (
    Attack(
        id="attack",
        name="Attack",
        group="Combat",
        summary="Roll d20 + Attack Bonus to reach the target's Defense Rating and take a Heart.",
    ),
    Defend(
        id="defend",
        name="Defend",
        group="Combat",
        summary="Guard yourself or a neighbour for a round, for +2 Defense Rating.",
    ),
    AttackStunt(
        id="attack_stunt",
        name="Attack Stunt",
        group="Custom",
        summary="Attack with a wager: an extra effect if you hit, a setback if you miss.",
    ),
    CombatTrick(
        id="combat_trick",
        name="Combat Trick",
        group="Custom",
        summary="Trip, blind or otherwise outwit a foe. The GM says what it takes.",
    ),
    AttackAssist(
        id="attack_assist",
        name="Attack Assist",
        group="Assist",
        summary="Distract a foe, so that an ally has +2 against it on their turn, or +4 from two.",
    ),
    TacticalAssist(
        id="tactical_assist",
        name="Tactical Assist",
        group="Assist",
        summary="Help an ally do what they could not do alone. Several can form a chain.",
    ),
    React(
        id="react",
        name="React",
        group="Tactical",
        summary="Name a trigger and a response, and cut into a foe's turn when it happens.",
    ),
    UseAbility(
        id="ability",
        name="Ability or Magic",
        group="Tactical",
        summary="Use an Ability from your sheet, or cast a Spell with an Insight Check.",
    ),
    Concentrate(
        id="concentrate",
        name="Concentrate",
        group="Tactical",
        summary="Spend the turn standing still, so that a Spell succeeds as your next one starts.",
    ),
    RELEASE_SPELL,
    FirstAid(
        id="first_aid",
        name="First Aid",
        group="Tactical",
        summary="Stop yourself or a neighbour from dying, or wake someone who is Out Cold.",
    ),
    Move(id="move", name="Move", group="Movement", summary="Go as far as your Speed allows."),
    ExtraMove(
        id="extra_move",
        name="Extra Move",
        group="Movement",
        summary="Trade your Action for 15 ft more, whatever your Speed.",
    ),
    StandUp(
        id="stand_up",
        name="Stand Up",
        group="Movement",
        summary="Stop being Prone, for some of your movement or else your Action.",
    ),
    DrawWeapon(
        id="draw_weapon",
        name="Draw Weapon",
        group="Gear",
        summary="Take a weapon, stowed or lying within reach, into either hand.",
    ),
    StowWeapon(
        id="stow_weapon", name="Stow Weapon", group="Gear", summary="Put a weapon safely away."
    ),
    RetrieveItem(
        id="retrieve_item",
        name="Retrieve Item",
        group="Gear",
        summary="Get something out of your backpack.",
    ),
    MakeCheck(
        id="check",
        name="Check",
        group="Rolls",
        summary="Roll d20 + an Aptitude. 21 passes, and 31 is a critical success.",
    ),
    Contest(
        id="contest",
        name="Contest",
        group="Rolls",
        summary="Pass a Check and also beat every rival's roll.",
    ),
    Advance(
        id="advance",
        name="Advance",
        group="Rolls",
        summary="Gain a Rank, with the numbers and Abilities in your calling's table.",
    ),
)
