"""The drawers in which things change hands, and the dialog that asks where one goes."""

from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from rules.engine import bosses, reaching
from rules.engine.actions import Action, AnyAction
from rules.engine.carrying import Transfer
from rules.engine.commands.items import GROUND
from rules.engine.effects.language import Cost, Script
from rules.engine.errors import Refused
from rules.engine.items import STASH, Pile
from rules.engine.lots import COINS, Lot
from rules.engine.state import AnyCharacter, Character
from rules.engine.transfers import Holder
from vtt.play import belongings
from vtt.play.belongings import Holding
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, PLAYER, shown_to


@shown_to(GM, PLAYER)
def look(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """For the GM the holder that `at` names. For a player, what the best placed character finds."""
    table, at = viewer.situation, request.GET.get("at", STASH)
    if viewer.is_gm:
        return _for_the_gm(request, viewer, at)

    def fitness(actor: AnyCharacter) -> tuple[bool, bool]:
        reaches = any(each.id == at for each in belongings.within_reach(table, actor))
        return reaches, not reaching.unable(table, actor)

    own = () if viewer.off_scene else filter(viewer.plays, table.party)
    if (actor := max(own, key=fitness, default=None)) is None:
        return render(request, "items/nobody.html")
    return _within_reach(request, viewer, actor)


@shown_to(GM, PLAYER)
def of_character(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    return _within_reach(request, viewer, viewer.actor_on_a_scene(character_id))


@shown_to(GM)
def carried(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    return _for_the_gm(request, viewer, viewer.actor_on_a_scene(character_id).id)


def _within_reach(request: HttpRequest, viewer: Viewer, actor: AnyCharacter) -> HttpResponse:
    table, at = viewer.situation, request.GET.get("at", "")
    places = sorted(belongings.within_reach(table, actor), key=lambda each: each.id != at)
    if fighting := table.state.is_fighting(actor.id):
        places = [_with_efforts(viewer, actor, each) for each in places]
    is_reached = any(each.id == at for each in places)
    context = {
        "viewer": viewer,
        "actor": actor,
        "own": belongings.whole(table, actor),
        "load": viewer.game.carrying.load(table, actor),
        "places": [each for each in places if each.id != STASH or at == STASH],
        "stash": next((each for each in places if each.id == STASH != at), None),
        "purse": table.state.stash.coins if actor.in_party else 0,
        "fighting": fighting,
        "notes": [
            viewer.say(reaching.unable(table, actor)),
            "" if is_reached else belongings.why_not(table, actor, at),
        ],
    }
    return render(request, "items/within_reach.html", context)


def _with_efforts(viewer: Viewer, actor: AnyCharacter, place: Holding) -> Holding:
    table = viewer.situation
    source = reaching.existing(table, place.id)

    def effort(key: str) -> str:
        return _effort(viewer, Lot.named(table, source, key).transfer(table, actor, actor))

    lines = tuple(replace(each, effort=effort(each.key)) for each in place.lines)
    return replace(place, lines=lines, coins_effort=effort(COINS) if place.coins else "")


def _for_the_gm(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    table, game = viewer.situation, viewer.game
    if (holder := reaching.holder(table, key)) is None:
        raise Http404
    kinds = (kind for kind in game.entry_kinds.values() if kind.goes_to in game.item_lists)
    context = {
        "viewer": viewer,
        "holding": belongings.whole(table, holder),
        "pile": holder if isinstance(holder, Pile) else None,
        "character": holder if isinstance(holder, Character) else None,
        "names": sorted({entry.name for kind in kinds for entry in game.content.every(kind)}),
        "piles": table.board.piles,
        "others": [each for each in table.present if not (each.in_party or each.part_of)],
    }
    return render(request, "items/holder.html", context)


@shown_to(GM, PLAYER)
def hand_over(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    """Where one of a character's things could go."""
    actor, table = viewer.actor_on_a_scene(character_id), viewer.situation
    lot = _lot(viewer, actor, request.GET.get("item", ""))
    places: list[Holder | None] = [*reaching.destinations(table, actor), None]
    context = _about(request, viewer, lot) | {
        "actor": actor,
        "unable": viewer.say(reaching.unable(table, actor)),
        "choices": [_choice(viewer, lot.transfer(table, actor, each)) for each in places],
        "split": _choice(viewer, lot.transfer(table, actor, actor)),
    }
    return render(request, "items/hand_over.html", context)


@shown_to(GM)
def hand_out(request: HttpRequest, viewer: Viewer, holder_id: str) -> HttpResponse:
    """Where the GM could put something from a pile or the stash."""
    if (holder := reaching.holder(viewer.situation, holder_id)) is None:
        raise Http404
    lot = _lot(viewer, holder, request.GET.get("item", ""))
    return render(request, "items/hand_over.html", _about(request, viewer, lot))


def _lot(viewer: Viewer, holder: Holder, key: str) -> Lot:
    try:
        return Lot.named(viewer.situation, holder, key)
    except Refused:
        raise Http404 from None


def _about(request: HttpRequest, viewer: Viewer, lot: Lot) -> dict[str, Any]:
    table = viewer.situation
    people = bosses.without_parts(table.present)
    everywhere: list[Holder] = [*table.party, table.state.stash, *table.board.piles, *people]
    by_hand = {each.id: belongings.name_of(each) for each in everywhere if each is not lot.source}
    return {
        "viewer": viewer,
        "source": lot.source.id,
        "item": request.GET["item"],
        "name": lot.row.name if lot.row else viewer.game.coin.capitalize(),
        "count": lot.count,
        "half": lot.count // 2 if lot.row else 0,
        "by_hand": by_hand if viewer.is_gm else {},
    }


def _effort(viewer: Viewer, transfer: Transfer[Any]) -> str:
    table, carrying = viewer.situation, viewer.game.carrying
    cost = carrying.cost(table, transfer) if table.state.is_fighting(transfer.actor.id) else None
    priced: AnyAction = Action(id="", name="", summary="", script=Script(cost=cost or Cost()))
    return viewer.say(priced.full_price(table, transfer.actor))


def _choice(viewer: Viewer, transfer: Transfer[Any]) -> dict[str, str]:
    table, carrying, to = viewer.situation, viewer.game.carrying, transfer.to
    return {
        "id": to.id if to else GROUND,
        "way": transfer.way,
        "name": belongings.name_of(to) if to else "",
        "price": _effort(viewer, transfer),
        "objection": viewer.say(carrying.objection(table, transfer) or ""),
    }
