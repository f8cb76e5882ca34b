"""The editor of a game's definition: a tab for each part of it."""

from secrets import token_hex

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify

from rules.engine.custom import ID_PREFIX
from rules.engine.effects.checking import mistakes
from rules.engine.game import BLANK
from rules.engine.layout import Tab
from rules.engine.slots import Slot
from vtt.play.sheets import Editor, Widget
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, shown_to


@shown_to(GM)
def editor(request: HttpRequest, viewer: Viewer, tab: str = "") -> HttpResponse:
    game = viewer.game
    if game.definition is None:
        raise Http404
    parts = Widget(Slot.at(game.definition, ""), game, for_gm=True).children
    titles = [*map(_tab_of, parts), "Actions", "Share"]
    tabs = {slugify(title): title for title in titles}
    tab = tab or next(iter(tabs))
    if tab not in tabs:
        raise Http404
    context = {
        "tab": tab,
        "tabs": tabs,
        "parts": [each for each in parts if _tab_of(each) == tabs[tab]],
        "editor": Editor("edit_rules"),
        "mistakes": _mistakes(viewer),
        "customs": [viewer.situation.actions[each.id] for each in viewer.state.custom_actions],
        "blank": BLANK,
        "new_key": ID_PREFIX + token_hex(6),
        "samples": [each for each in game.samples if each.pack],
    }
    return render(request, "library/rules.html", context)


def _tab_of(part: Widget) -> str:
    return part.slot.field.marks(Tab)[0].title


def _mistakes(viewer: Viewer) -> list[tuple[str, str]]:
    """Each rule or custom action that names something which has been removed, and what."""
    game, known = viewer.game, viewer.situation.actions
    structs = [game.definition, *(known[each.id] for each in viewer.state.custom_actions)]
    found = (each for struct in structs for each in mistakes(game, Slot.at(struct, "")))
    return list(dict.fromkeys((_owner(slot), problem) for slot, problem in found))


def _owner(slot: Slot) -> str:
    """The name of the outermost thing around a field, or else the title of its part."""
    around = [slot]
    while around[0].parent:
        around.insert(0, around[0].parent)
    names = (getattr(each.value, "name", "") for each in around)
    return next(filter(None, names), around[1].field.title)
