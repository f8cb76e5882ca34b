"""What the rulebook leaves open. Every value here is ours."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.labels import Labelled
from rules.engine.layout import titled
from rules.engine.poor_light import Penalties, PoorLight


class Rulings(Labelled):
    OPEN = "open", "Where the book leaves it open"
    ALWAYS = "always", "Before every roll"
    ON_REQUEST = "on_request", "Only on request"


class StoryOffers(Labelled):
    FAILURES = "failures", "After a failed roll"
    ALWAYS = "always", "After every roll"
    NEVER = "never", "Never"


def _yards(title: str, description: str) -> Meta:
    return Meta(title=f"{title} (yd)", description=description, ge=1, le=1000)


class House(Struct, kw_only=True):
    rulings: Annotated[
        Rulings,
        titled(
            "Ask the GM", "When the GM is offered the attribute, difficulty and Defense to change."
        ),
    ] = Rulings.OPEN
    story_offers: Annotated[
        StoryOffers, titled("Offer Story Points", "When a hero is asked to spend them.")
    ] = StoryOffers.FAILURES
    room: Annotated[
        int, _yards("Across the Room", "A Minor move, a Shove, and the width of an area.")
    ] = 10
    stone_throw: Annotated[
        int, _yards("Stone Throw", "Thrown weapons, voices, and who may notice a Sneak.")
    ] = 40
    bow_shot: Annotated[int, _yards("Bow Shot", "The long range of bows and crossbows.")] = 200
    run: Annotated[int, _yards("Run", "A move that takes both the Major and the Minor Action.")] = (
        20
    )
    intercept: Annotated[int, _yards("Intercept", "How far away the ally may be.")] = 4
    actor_wins_ties: Annotated[bool, titled("Actor wins ties", "In an opposed Check.")] = True
    party_first: Annotated[bool, titled("Party first on ties", "In the turn order.")] = True
    major_as_minor: Annotated[
        bool, titled("Major as a second Minor", "It can pay for a Minor Action.")
    ] = True
    forced_d4: Annotated[
        bool,
        titled(
            "Forced Checks at score 1 roll a d4",
            "Otherwise such a Death Check or opposed roll comes to 0.",
        ),
    ] = True
    prone: Annotated[
        int,
        titled(
            "Prone",
            "Benefits to attacks on the prone from Reach, and Drawbacks to their own.",
            0,
            9,
        ),
    ] = 1
    missing_tool: Annotated[int, titled("Missing tool", "Drawbacks for lacking it.", 0, 9)] = 1
    weapon_armor: Annotated[
        int, titled("A weapon's own Armor", "Against being torn away.", 0, 99)
    ] = 2
    item_damage: Annotated[
        int,
        titled(
            "Damage that spoils an item",
            "A weapon has a Drawback for each so much. A tool or shield is useless.",
            1,
            999,
        ),
    ] = 3
    foes_dive: Annotated[
        bool,
        titled("Foes dive unasked", "They try to leave an area attack without a prompt to the GM."),
    ] = True
    poor_light: PoorLight = Penalties(dim=-1, dark=-2)
