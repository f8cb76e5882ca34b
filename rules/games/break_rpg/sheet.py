"""What is written on a character's sheet."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine.abilities import Abilities
from rules.engine.bosses import AsBoss, Boss
from rules.engine.items import MAX_COUNT, Item
from rules.engine.labels import Labelled
from rules.engine.layout import titled

MAX_RANK = 20


class Aptitude(Labelled):
    STRENGTH = "strength", "Strength"
    DEXTERITY = "dexterity", "Dexterity"
    GRIT = "grit", "Grit"
    INSIGHT = "insight", "Insight"
    AURA = "aura", "Aura"


class Speed(Labelled):
    SLOW = "slow", "Slow"
    AVERAGE = "average", "Average"
    FAST = "fast", "Fast"
    VERY_FAST = "very_fast", "Very Fast"


class Armor(Labelled):
    NONE = "none", "None"
    LIGHT = "light", "Light"
    MEDIUM = "medium", "Medium"
    HEAVY = "heavy", "Heavy"
    SUPERHEAVY = "superheavy", "Superheavy"


class Effect(Labelled):
    """What a Stunt, a Trick or an Ability can do to someone, besides taking Hearts."""

    PRONE = "prone", "Prone"
    BLINDED = "blinded", "Blinded"
    DISARMED = "disarmed", "Disarmed"
    PUSHED = "pushed", "Pushed"
    SNARED = "snared", "Snared"
    WORDS = "words", "Words alone"


class Carried(Labelled):
    MAIN_HAND = "main_hand", "Main hand"
    INNATE = "innate", "Innate"
    OFF_HAND = "off_hand", "Off hand"
    STOWED = "stowed", "Stowed"


class Weapon(Item):
    name: Annotated[str, Meta(title="Name", max_length=60)] = "Weapon"
    carried: Annotated[Carried, titled("Carried", "Claws and Combat Abilities are Innate.")] = (
        Carried.STOWED
    )
    missile: Annotated[bool, Meta(title="Missile")] = False
    reach: Annotated[int, Meta(title="Reach (ft)", ge=0, le=1000)] = 5
    bonus: Annotated[int, Meta(title="Attack Bonus", ge=-20, le=20)] = 0
    extra_hearts: Annotated[int, Meta(title="Extra Hearts", ge=0, le=20)] = 0

    @property
    def in_hand(self) -> bool:
        return self.carried in (Carried.MAIN_HAND, Carried.OFF_HAND)

    @property
    def in_use(self) -> bool:
        return self.carried is not Carried.STOWED


class Aptitudes(Struct):
    strength: Annotated[int, Meta(title="Strength", ge=0, le=30)] = 8
    dexterity: Annotated[int, Meta(title="Dexterity", ge=0, le=30)] = 8
    grit: Annotated[int, Meta(title="Grit", ge=0, le=30)] = 8
    insight: Annotated[int, Meta(title="Insight", ge=0, le=30)] = 8
    aura: Annotated[int, Meta(title="Aura", ge=0, le=30)] = 8

    def __getitem__(self, aptitude: Aptitude) -> int:
        score: int = getattr(self, aptitude)
        return score


class Sheet(Struct, kw_only=True):
    calling: Annotated[str, Meta(title="Calling", max_length=80)] = ""
    species: Annotated[str, Meta(title="Species", max_length=80)] = ""
    rank: Annotated[int, Meta(title="Rank", ge=0, le=MAX_RANK)] = 1
    xp: Annotated[int, Meta(title="XP", ge=0, le=99_999)] = 0
    hearts: Annotated[int, Meta(title="Hearts", ge=0, le=99)] = 3
    max_hearts: Annotated[int, Meta(title="Most Hearts", ge=1, le=99)] = 3
    mana: Annotated[int, Meta(title="Mana", ge=0, le=99)] = 0
    max_mana: Annotated[int, Meta(title="Most Mana", ge=0, le=99)] = 0
    attack_bonus: Annotated[int, Meta(title="Attack Bonus", ge=-20, le=30)] = 0
    speed: Annotated[Speed, Meta(title="Speed")] = Speed.AVERAGE
    armor: Annotated[Armor, Meta(title="Armor")] = Armor.NONE
    defense_bonus: Annotated[int, titled("Other Defense", "From a shield or size.", -20, 30)] = 0
    injuries: Annotated[int, Meta(title="Injuries this fight", ge=0, le=99)] = 0
    mook: Annotated[bool, titled("Mook", "Defeated at 0 Hearts, with no injury roll.")] = False
    aptitudes: Annotated[Aptitudes, Meta(title="Aptitudes")] = field(default_factory=Aptitudes)
    weapons: Annotated[list[Weapon], Meta(title="Weapons")] = []
    abilities: Abilities = []
    belongings: Annotated[list[Item], Meta(title="Belongings")] = []
    coins: Annotated[int, Meta(title="Coins", ge=0, le=MAX_COUNT)] = 0
    gear: Annotated[str, Meta(title="Notes on gear")] = ""
    boss: AsBoss = field(default_factory=Boss)
    wise_to: list[str] = []
    """The Stunts and Tricks that have been tried on this character."""
    immune_to: list[str] = []
    """Those that the GM has ruled no longer work."""
