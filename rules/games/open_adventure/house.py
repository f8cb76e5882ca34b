"""What the rulebook leaves open. Every value here is ours."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.labels import Labelled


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
        Meta(
            title="Ask the GM",
            description="When the GM is offered the attribute, difficulty and Defense to change.",
        ),
    ] = Rulings.OPEN
    story_offers: Annotated[
        StoryOffers,
        Meta(title="Offer Story Points", description="When a hero is asked to spend them."),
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
    actor_wins_ties: Annotated[
        bool, Meta(title="Actor wins ties", description="In an opposed Check.")
    ] = True
    party_first: Annotated[
        bool, Meta(title="Party first on ties", description="In the turn order.")
    ] = True
    major_as_minor: Annotated[
        bool,
        Meta(title="Major as a second Minor", description="It can pay for a Minor Action."),
    ] = True
    forced_d4: Annotated[
        bool,
        Meta(
            title="Forced Checks at score 1 roll a d4",
            description="Otherwise such a Death Check or opposed roll comes to 0.",
        ),
    ] = True
    prone: Annotated[
        int,
        Meta(
            title="Prone",
            description="Benefits to attacks on the prone from Reach, and Drawbacks to their own.",
            ge=0,
            le=9,
        ),
    ] = 1
    missing_tool: Annotated[
        int,
        Meta(title="Missing tool", description="Drawbacks for lacking it.", ge=0, le=9),
    ] = 1
    weapon_armor: Annotated[
        int,
        Meta(title="A weapon's own Armor", description="Against being torn away.", ge=0, le=99),
    ] = 2
    item_damage: Annotated[
        int,
        Meta(
            title="Damage that spoils an item",
            description="A weapon has a Drawback for each so much. A tool or shield is useless.",
            ge=1,
            le=999,
        ),
    ] = 3
    foes_dive: Annotated[
        bool,
        Meta(
            title="Foes dive unasked",
            description="They try to leave an area attack without a prompt to the GM.",
        ),
    ] = True
