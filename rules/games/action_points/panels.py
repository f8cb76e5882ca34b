"""What everyone on a scene follows: who is sneaking, and the surroundings."""

from collections.abc import Iterator

from rules.engine.display import Item, Layout, Panel
from rules.games.action_points import awareness
from rules.games.action_points.types import Character, Situation


def panels(table: Situation) -> list[Panel]:
    everything = (
        Panel(title="Sneaking", layout=Layout.FACTS, items=tuple(_sneakers(table))),
        Panel(title="Surroundings", layout=Layout.FACTS, items=tuple(_surroundings(table))),
    )
    return [panel for panel in everything if panel.items]


def _sneakers(table: Situation) -> Iterator[Item]:
    """Only those in view, since the panel's very presence would betray a hidden one."""
    in_view = table.unconcealed(table.present)
    for sneaker in in_view:
        if sneaker.sheet.hiding:
            watchers = (each for each in in_view if not each.allied_with(sneaker))
            seen = ", ".join(filter(None, (_sighting(each, sneaker) for each in watchers)))
            detail = f"Noticed by {seen}" if seen else "Unnoticed"
            yield Item(label=str(sneaker), character=sneaker.id, detail=detail)


def _sighting(observer: Character, sneaker: Character) -> str:
    penalty = awareness.penalty(observer, sneaker)
    return "" if penalty is None else f"{observer} (-{penalty})" if penalty else str(observer)


def _surroundings(table: Situation) -> Iterator[Item]:
    local = table.local
    if footing := local.ground.terrain.modifier.value:
        yield Item(label="Footing", detail=f"{local.ground.terrain.label} ({footing})")
    for lock in local.locks:
        yield Item(
            label=lock.name, detail="Open" if lock.open else "Jammed" if lock.jammed else "Locked"
        )
    if table.world.minutes:
        hours, minutes = divmod(table.world.minutes, 60)
        yield Item(label="Time spent", detail=f"{hours} h {minutes} min")
