"""What the rulebook leaves open or marks as optional."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.labels import Labelled


class OopsOn(Labelled):
    WORST_ROLL = "worst_roll", "Double 6 rolling under, double 1 rolling versus"
    DOUBLE_ONE = "double_one", "Double 1 on any casting roll"


class House(Struct, kw_only=True):
    draw_by_itself: Annotated[
        bool,
        Meta(title="Draw by itself", description="The next token is drawn as each turn ends."),
    ] = False
    cap_enemy_tokens: Annotated[
        bool,
        Meta(title="Cap enemy tokens", description="At most twice as many as the characters have."),
    ] = False
    luck_cheats_death: Annotated[
        bool,
        Meta(
            title="Luck cheats death",
            description="A character who would die may test Luck to be out of action instead.",
        ),
    ] = False
    free_step: Annotated[
        int,
        Meta(title="Free step", description="Under this many metres costs no turn.", ge=0, le=99),
    ] = 4
    move: Annotated[
        int, Meta(title="Move", description="Metres covered in a whole turn.", ge=1, le=999)
    ] = 12
    overburdened_move: Annotated[
        int,
        Meta(title="Overburdened move", description="The same, with 18 slots full.", ge=1, le=999),
    ] = 2
    aim_survives: Annotated[
        bool,
        Meta(title="Aim survives other actions", description="Otherwise only Delay keeps it."),
    ] = False
    pierce_shields: Annotated[
        bool,
        Meta(title="Piercing beats shields", description="Ignoring Armour covers a shield too."),
    ] = False
    tied_grapple_fails: Annotated[
        bool,
        Meta(title="A tied grapple fails", description="The defender may then deal damage."),
    ] = False
    oops_on: Annotated[
        OopsOn, Meta(title="Oops on", description="Which casting rolls are Fumbles.")
    ] = OopsOn.WORST_ROLL
    casting_reserve: Annotated[
        int,
        Meta(title="Casting reserve", description="Stamina that a spell must leave.", ge=0, le=99),
    ] = 1
    nearby: Annotated[
        int,
        Meta(title="Nearby", description="Metres that an Oops or a Search reaches.", ge=1, le=99),
    ] = 4
    remedy_dice: Annotated[
        int, Meta(title="Remedy", description="The d6s of Stamina that one restores.", ge=1, le=10)
    ] = 1
