"""Each screen's tray. It follows the turn, until someone picks another character."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from django.template.loader import render_to_string
from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.engine.commands.stairs import may_lead_party
from rules.engine.state import AnyCharacter
from rules.engine.survey import Survey
from rules.engine.things import Stairs
from vtt.play.offers import SLOTS, Offers
from vtt.play.things import stairs_offered
from vtt.play.viewer import Viewer

SLOTS_BESIDE_A_NOTE = 4
"""A readied or a declared action takes up the room of the others."""

Keys = Annotated[tuple[str, ...], Meta(max_length=1000)]


class Pick(Struct, frozen=True, kw_only=True):
    """What a screen has in its tray. The screen says it again whenever it has had a snapshot."""

    number: int = 0
    """Counts the screen's picks, so that it can tell a tray that was drawn for an earlier one."""
    character: str | None = None
    favourites: Keys = ()
    acting: Keys = ()
    """Those who could act at the time. The tray goes over to whoever joins them."""
    turn: str | None = None
    slots: Keys = ()
    """The actions in the order that they have had during that turn."""


class Tray(NamedTuple):
    pick: Pick
    html: str = ""
    drawn_from: object = None


Surveys = dict[str, Survey]
"""By character, at one revision. A player and the GM mostly have the same one in their trays."""


def redrawn(viewer: Viewer, tray: Tray, surveys: Surveys | None = None) -> Tray:
    pick = _followed(viewer, tray.pick)
    actor = viewer.state.characters.get(pick.character or "")
    sources = _sources(viewer, actor, pick)
    if sources == tray.drawn_from:
        return tray._replace(pick=pick)
    if actor is None:
        return Tray(pick, for_nobody(viewer), sources)
    surveys = {} if surveys is None else surveys
    if actor.id not in surveys:
        scene = viewer.situation
        surveys[actor.id] = Survey(scene) if scene.in_fight else Survey.around(scene, actor)
    context = _context(viewer, surveys[actor.id], actor, pick)
    pick = replace(pick, turn=context["turn"], slots=tuple(o.action.id for o in context["offers"]))
    return Tray(pick, render_to_string("play/dock/tray.html", context), sources)


def _followed(viewer: Viewer, pick: Pick) -> Pick:
    """Only a character whom the seat plays can come of it, whatever the screen asked for."""

    def playable(keys: Sequence[str | None]) -> list[str]:
        found = () if viewer.off_scene else filter(None, map(viewer.situation.find, keys))
        return [each.id for each in found if viewer.plays(each) and not each.part_of]

    acting = playable([each.id for each in viewer.acting])
    known = set(acting if pick.character in acting else pick.acting)
    newcomers = [key for key in acting if key not in known]
    own = viewer.table.characters_of(viewer.own_seat.id)
    character = next(iter(newcomers or playable([pick.character, *own])), None)
    slots = pick.slots if character == pick.character else ()
    return replace(pick, character=character, acting=tuple(acting), slots=slots)


def _sources(viewer: Viewer, actor: AnyCharacter | None, pick: Pick) -> object:
    """All that the tray is drawn from. It is drawn again only when this differs."""
    table, fight, board = viewer.table, viewer.state.fight, viewer.state.scene
    scene: object = viewer.scene.version
    if fight and actor and actor.id not in pick.acting and _is_idle(viewer, actor):
        scene = fight.round, bool(actor.readied and viewer.pause), board
    return actor, scene, viewer.game, table.outside, table.index


def _is_idle(viewer: Viewer, actor: AnyCharacter) -> bool:
    """Whether nothing in a player's tray, off their turn, depends on anyone else."""
    if viewer.is_gm or (actor.readied and actor.readied.watched):
        return False
    return not any(each.script.needs for each in viewer.situation.triggered_actions_of(actor))


def for_nobody(viewer: Viewer) -> str:
    table = viewer.table
    free = [member for member in table.index.party.values() if not table.player_of(member.key)]
    context = {"viewer": viewer, "free": free, "empty": not viewer.situation.present}
    return render_to_string("play/dock/nobody.html", context)


def about(viewer: Viewer, character: AnyCharacter) -> dict[str, Any]:
    """What every template about one character is given."""
    fight = viewer.state.fight
    return {
        "viewer": viewer,
        "card": viewer.card(character),
        "plays": viewer.plays(character),
        "in_fight": fight is not None,
        "fighting": fight is not None and character.id in fight.members,
    }


def _context(viewer: Viewer, table: Survey, actor: AnyCharacter, pick: Pick) -> dict[str, Any]:
    scene = viewer.situation
    offers, plans = Offers(viewer, actor, table), viewer.game.plans_note(scene, actor)
    stairs = stairs_offered(viewer.table, scene.board, actor, is_gm=viewer.is_gm)
    slots = SLOTS_BESIDE_A_NOTE if plans or actor.readied or stairs else SLOTS
    actions, rolls = offers.likeliest(set(pick.favourites), slots)
    turn = table.turn if table.may_act(actor) else None
    earlier = pick.slots if turn and pick.turn == turn and slots == SLOTS else ()
    return about(viewer, actor) | {
        "offers": offers.in_place(actions, earlier),
        "rolls": rolls,
        "off_turn": offers.off_turn,
        "note": viewer.say(viewer.game.turn_note(table, actor)) if turn else "",
        "plans": viewer.say(plans),
        "reach": offers.allowance,
        "stairs": [(key, each, _can_lead(viewer, actor, each)) for key, each in stairs.items()],
        "turn": turn,
        "paused": viewer.pause is not None,
        "muted": actor.readied is not None and actor.readied.muted,
    }


def _can_lead(viewer: Viewer, actor: AnyCharacter, stairs: Stairs) -> bool:
    has_company = actor.in_party and len(viewer.situation.party) > 1
    return has_company and may_lead_party(viewer.state, stairs, for_gm=viewer.is_gm)
