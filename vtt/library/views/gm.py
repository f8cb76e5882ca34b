"""The GM's library: encounters, the bestiary and custom actions."""

from secrets import token_hex

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from rules.engine.actions import AnyAction
from rules.engine.content import CREATURE, AnyEntry
from rules.engine.custom import ID_PREFIX
from rules.engine.errors import Refused
from rules.engine.game import BLANK
from rules.engine.slots import Slot
from vtt.library import portable
from vtt.library.models import BestiaryEntry, Encounter, new_key
from vtt.library.views.trials import trials_of
from vtt.play.models import Character
from vtt.play.sheets import Editor, Widget
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, shown_to


@shown_to(GM)
def encounters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "encounters": Encounter.objects.filter(table=viewer.table.table),
        "in_fight": viewer.situation.in_fight,
        "job": trials_of(viewer.own_seat).last(),
    }
    return render(request, "library/encounters.html", context)


@shown_to(GM)
def add_foes(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    own = BestiaryEntry.objects.kept_by(viewer.own_seat)
    context = {"viewer": viewer, "creatures": _creatures(viewer), "own": own}
    return render(request, "play/drawer/add_foes.html", context)


@shown_to(GM)
def bestiary(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "viewer": viewer,
        "entries": BestiaryEntry.objects.kept_by(viewer.own_seat),
        "creatures": _creatures(viewer),
        "new_key": new_key(),
    }
    return render(request, "library/bestiary.html", context)


@shown_to(GM)
def bestiary_entry(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    row = get_object_or_404(BestiaryEntry.objects.kept_by(viewer.own_seat), key=key)
    context: dict[str, object] = {"entry": row, "editor": Editor("edit_bestiary_entry", key)}
    try:
        creature = portable.read(viewer.game, row.data)
        whole = Widget(viewer.game.slot(creature, ""), viewer.game, for_gm=True)
    except Refused as refusal:
        context["problem"] = refusal
    else:
        *basics, sheet, notes = whole.children
        context["widgets"] = [*basics, *sheet.children, notes]
    return render(request, "library/bestiary_entry.html", context)


@shown_to(GM)
def actions(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    known = viewer.situation.actions
    context = {
        "customs": [
            (known[each.id], _original(viewer, each.base), each.for_everyone)
            for each in viewer.state.custom_actions
        ],
        "blank": viewer.game.originals[BLANK],
        "originals": sorted(known.values(), key=lambda action: (action.group, action.name)),
        "new_key": ID_PREFIX + token_hex(6),
    }
    return render(request, "library/actions.html", context)


@shown_to(GM)
def action(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    custom = next((each for each in viewer.state.custom_actions if each.id == key), None)
    if custom is None:
        raise Http404
    known, candidates = viewer.situation.actions, _candidates(viewer, key)
    widgets = Widget(Slot.at(known[key], ""), viewer.game, for_gm=True).children
    context = {
        "action": known[key],
        "original": _original(viewer, custom.base),
        "widgets": sorted(widgets, key=lambda widget: widget.kind == "script"),
        "editor": Editor("edit_action", key),
        "is_taught": viewer.game.definition is not None,
        "for_everyone": custom.for_everyone,
        "candidates": candidates,
        "is_held": custom.for_everyone or any(has_it for _, has_it in candidates),
    }
    return render(request, "library/action.html", context)


def _creatures(viewer: Viewer) -> list[AnyEntry]:
    return viewer.game.content.every(viewer.game.kind(CREATURE))


def _original(viewer: Viewer, base: str) -> AnyAction | None:
    return None if base == BLANK else viewer.game.originals[base]


def _candidates(viewer: Viewer, action_id: str) -> list[tuple[Character, bool]]:
    """The party, those on this scene and any other holder, each with whether they have it."""
    everyone = Character.objects.filter(
        table=viewer.table.table, removed=False, token__scene__removed=False
    )
    given = dict(everyone.values_list("key", "data__own_actions"))
    holders = {key for key, actions in given.items() if action_id in (actions or ())}
    keys = {*holders, *viewer.table.index.party, *viewer.state.characters}
    listed = everyone.filter(key__in=keys).only("key", "name").order_by("id")
    return [(character, character.key in holders) for character in listed]
