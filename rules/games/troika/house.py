"""What the rulebook leaves open or marks as optional."""

from typing import Annotated

from msgspec import Struct

from rules.engine.labels import Labelled
from rules.engine.layout import titled
from rules.engine.poor_light import Penalties, PoorLight


class OopsOn(Labelled):
    WORST_ROLL = "worst_roll", "Double 6 rolling under, double 1 rolling versus"
    DOUBLE_ONE = "double_one", "Double 1 on any casting roll"


class House(Struct, kw_only=True):
    draw_by_itself: Annotated[
        bool, titled("Draw by itself", "The next token is drawn as each turn ends.")
    ] = False
    cap_enemy_tokens: Annotated[
        bool, titled("Cap enemy tokens", "At most twice as many as the characters have.")
    ] = False
    luck_cheats_death: Annotated[
        bool,
        titled(
            "Luck cheats death",
            "A character who would die may test Luck to be out of action instead.",
        ),
    ] = False
    free_step: Annotated[
        int, titled("Free step", "Under this many metres costs no turn.", 0, 99)
    ] = 4
    move: Annotated[int, titled("Move", "Metres covered in a whole turn.", 1, 999)] = 12
    overburdened_move: Annotated[
        int, titled("Overburdened move", "The same, with 18 slots full.", 1, 999)
    ] = 2
    low_wall: Annotated[
        int, titled("Low wall", "The cover that one gives against a shot, as does a window.", 0, 6)
    ] = 2
    aim_survives: Annotated[
        bool, titled("Aim survives other actions", "Otherwise only Delay keeps it.")
    ] = False
    pierce_shields: Annotated[
        bool, titled("Piercing beats shields", "Ignoring Armour covers a shield too.")
    ] = False
    tied_grapple_fails: Annotated[
        bool, titled("A tied grapple fails", "The defender may then deal damage.")
    ] = False
    oops_on: Annotated[OopsOn, titled("Oops on", "Which casting rolls are Fumbles.")] = (
        OopsOn.WORST_ROLL
    )
    casting_reserve: Annotated[
        int, titled("Casting reserve", "Stamina that a spell must leave.", 0, 99)
    ] = 1
    nearby: Annotated[int, titled("Nearby", "Metres that an Oops or a Search reaches.", 1, 99)] = 4
    remedy_dice: Annotated[
        int, titled("Remedy", "The d6s of Stamina that one restores.", 1, 10)
    ] = 1
    poor_light: PoorLight = Penalties(dim=-1, dark=-2)
