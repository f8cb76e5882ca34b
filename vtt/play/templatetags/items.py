"""The buttons by which a sheet or a card leads to the drawers of `views/items.py`."""

from typing import Any

from django import template

from rules.engine import reaching, transfers
from rules.engine.lights import Lighting
from rules.engine.reading import Line
from rules.engine.state import AnyCharacter
from vtt.play.viewer import Viewer

register = template.Library()
register.filter(transfers.money)


@register.inclusion_tag("items/row_controls.html")
def item_controls(viewer: Viewer, owner: AnyCharacter, line: Line) -> dict[str, Any]:
    is_carried = line.field in viewer.game.item_lists and not viewer.off_scene
    if not (is_carried and line.row.count and viewer.game.carrying.is_loose(owner, line.row)):
        return {}
    key = f"{line.field}.{line.row.id}"
    return {"viewer": viewer, "character": owner.id, "key": key, "name": line.row.name}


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


@register.inclusion_tag("items/light.html")
def light_button(viewer: Viewer, owner_id: str, key: str) -> dict[str, Any]:
    """For one row of their things, if it gives light."""
    owner = viewer.character(owner_id)
    item = None if viewer.off_scene else transfers.held_by(viewer.game, owner).get(key)
    lights = [(key, item)] if item and item.light else []
    return {"character": owner.id, "lights": lights, "place": "row"}


@register.inclusion_tag("items/light.html")
def likeliest_light(viewer: Viewer, owner_id: str) -> dict[str, Any]:
    """Where the light is poor: the one that burns, or else their best."""
    owner, is_bright = viewer.character(owner_id), viewer.state.scene.lighting is Lighting.BRIGHT
    if is_bright or reaching.unable(viewer.situation, owner):
        return {}
    lights = [each for each in transfers.held_by(viewer.game, owner).items() if each[1].light]
    lights.sort(key=lambda each: (not each[1].lit, -each[1].light))
    return {"character": owner_id, "lights": lights[:1], "place": "tray", "named": True}
