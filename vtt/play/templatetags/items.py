"""The buttons by which a sheet or a card leads to the drawers of `views/items.py`."""

from typing import Any

from django import template

from rules.engine import reaching, transfers
from rules.engine.lots import COINS
from vtt.play.views.guards import Viewer

register = template.Library()


@register.inclusion_tag("items/row_controls.html")
def item_controls(viewer: Viewer, character_id: str, key: str = COINS) -> dict[str, Any]:
    """For the row with this key or, without one, for their money."""
    game, owner = viewer.game, viewer.character(character_id)
    if viewer.off_scene or not viewer.plays(owner):
        return {}
    if key == COINS:
        name = game.coin if transfers.coins_of(game, owner) else ""
    else:
        row = transfers.held_by(game, owner).get(key)
        name = row.name if row else ""
    return {"character": character_id, "key": key, "name": name}


@register.inclusion_tag("items/link.html")
def belongings_link(viewer: Viewer, character_id: str) -> dict[str, Any]:
    character, table = viewer.character(character_id), viewer.situation
    if viewer.off_scene:
        return {}
    if viewer.is_gm:
        return {"label": "Items and shop", "path": f"character/{character_id}/carried/"}
    if viewer.plays(character):
        return {"label": "Items and stash", "path": f"character/{character_id}/items/"}
    label = "Buy" if reaching.is_selling(table, character) else ""
    label = "Loot" if viewer.game.is_down(character) else label
    return {"label": label, "path": f"items/?at={character_id}"}
