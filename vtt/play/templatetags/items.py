"""The buttons by which a sheet or a card leads to the drawers of `views/items.py`."""

from typing import Any

from django import template

from rules.engine import reaching, transfers
from rules.engine.reading import Line
from rules.engine.state import AnyCharacter
from vtt.play.views.guards import Viewer

register = template.Library()
register.filter(transfers.money)


@register.inclusion_tag("items/row_controls.html")
def item_controls(viewer: Viewer, owner: AnyCharacter, line: Line) -> dict[str, Any]:
    is_carried = line.field in viewer.game.item_lists and not viewer.off_scene
    if not (is_carried and line.row.count and viewer.game.carrying.is_loose(owner, line.row)):
        return {}
    return {"character": owner.id, "key": f"{line.field}.{line.row.id}", "name": line.row.name}


@register.inclusion_tag("items/link.html")
def belongings_link(viewer: Viewer, character_id: str) -> dict[str, Any]:
    character, table = viewer.character(character_id), viewer.situation
    if viewer.off_scene:
        return {}
    if viewer.is_gm:
        return {"label": "Items", "path": f"character/{character.id}/carried/"}
    if viewer.plays(character):
        return {"label": "Items", "path": f"character/{character.id}/items/"}
    label = "Buy" if reaching.is_selling(table, character) else ""
    label = "Loot" if viewer.game.is_down(character) else label
    return {"label": label, "path": f"items/?at={character.id}"}
