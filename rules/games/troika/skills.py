"""The Advanced Skills that the rules call for, and how a typed name is matched to one."""

from rules.engine.labels import Labelled


class SkillKey(Labelled):
    AS_NAMED = "as_named", "Its name"
    DODGE = "dodge", "Dodge"
    HEALING = "healing", "Healing"
    SHIELD = "shield", "Shield"
    STRENGTH = "strength", "Strength"
    SWIM = "swim", "Swim"
    WRESTLING = "wrestling", "Wrestling"
    AXE_FIGHTING = "axe_fighting", "Axe Fighting"
    BOW_FIGHTING = "bow_fighting", "Bow Fighting"
    CLUB_FIGHTING = "club_fighting", "Club Fighting"
    CROSSBOW_FIGHTING = "crossbow_fighting", "Crossbow Fighting"
    FIST_FIGHTING = "fist_fighting", "Fist Fighting"
    FUSIL_FIGHTING = "fusil_fighting", "Fusil Fighting"
    GREATSWORD_FIGHTING = "greatsword_fighting", "Greatsword Fighting"
    HAMMER_FIGHTING = "hammer_fighting", "Hammer Fighting"
    KNIFE_FIGHTING = "knife_fighting", "Knife Fighting"
    LONGSWORD_FIGHTING = "longsword_fighting", "Longsword Fighting"
    MACE_FIGHTING = "mace_fighting", "Mace Fighting"
    MAUL_FIGHTING = "maul_fighting", "Maul Fighting"
    PISTOLET_FIGHTING = "pistolet_fighting", "Pistolet Fighting"
    POLEARM_FIGHTING = "polearm_fighting", "Polearm Fighting"
    SHIELD_FIGHTING = "shield_fighting", "Shield Fighting"
    SPEAR_FIGHTING = "spear_fighting", "Spear Fighting"
    STAFF_FIGHTING = "staff_fighting", "Staff Fighting"
    SWORD_FIGHTING = "sword_fighting", "Sword Fighting"


_BY_LABEL = {tuple(key.label.casefold().split()): key for key in SkillKey}


def key_of(typed: str) -> str:
    """The key of the skill or spell that someone means, whatever their case and spacing."""
    words = tuple(typed.casefold().split())
    return _BY_LABEL.get(words) or "_".join(words)


def counts_as(name: str) -> SkillKey:
    """What a new skill of this name is to the rules."""
    key = key_of(name)
    return next((each for each in SkillKey if each == key), SkillKey.AS_NAMED)


def resolved(skill: str) -> tuple[str, str]:
    """The key and the wording of a skill that the rules call for, or that was typed on an item."""
    return (skill, skill.label) if isinstance(skill, SkillKey) else (key_of(skill), skill)
