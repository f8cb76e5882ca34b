"""What the whole table follows outside a fight: the day, the plans, the stores and countdowns."""

from collections.abc import Iterator

from rules.engine.display import Item, Layout, Panel
from rules.games.world_saga import lands, plans, supplies
from rules.games.world_saga.local import AMENITIES
from rules.games.world_saga.terms import Mode, Store
from rules.games.world_saga.types import Situation


def shown(table: Situation) -> list[Panel]:
    parts = [
        (table.local.mode.label, _day(table)),
        ("Declared", _declared(table)),
        ("Stores", _stores(table)),
        ("Countdowns", _countdowns(table)),
    ] * (not table.in_fight)
    panels = (Panel(title=title, layout=Layout.FACTS, items=tuple(items)) for title, items in parts)
    return [panel for panel in panels if panel.items]


def _day(table: Situation) -> Iterator[Item]:
    local, journey, camp = table.local, table.local.journey, table.local.camp
    days = [member.sheet.today for member in supplies.living_party(table)]
    yield Item(label="Time", detail=table.world.time)
    if kind := lands.here(table):
        yield Item(label="Terrain", detail=kind.label)
    if local.mode is Mode.JOURNEY:
        goal = f" of {journey.goal}" if journey.goal and not kind else ""
        periods = max((today.periods for today in days), default=0)
        yield Item(label="Hexes", detail=f"{journey.hexes}{goal}")
        if journey.off_course and not kind:
            yield Item(label="Hexes off course", detail=str(journey.off_course))
        yield Item(label="Periods travelled today", detail=str(periods))
    if camp.pitched:
        amenities = [amenity.label for amenity in AMENITIES if getattr(camp, amenity)]
        yield Item(label="Camp", detail=", ".join([f"{camp.comfort:+} on Rest", *amenities]))
    if days and all(today.fed for today in days):
        yield Item(label="Meal", detail="Eaten")


def _declared(table: Situation) -> Iterator[Item]:
    for who in table.present:
        declared = plans.describe(table, who)
        if declared or who.in_party:
            detail = declared or "Nothing yet"
            yield Item(label=f"{who}", detail=detail, character=who.id, gm_only=not who.in_party)


def _stores(table: Situation) -> Iterator[Item]:
    stores = table.world.stores
    for store in Store:
        if stores[store] or store in (Store.RATIONS, Store.WATER):
            yield Item(label=store.label, detail=str(stores[store]))
    for writing in table.world.writings:
        yield Item(label=writing.name, detail=f"{writing.bonus:+}")


def _countdowns(table: Situation) -> Iterator[Item]:
    world, journey = table.world, table.local.journey
    for what, rows in (
        ("Building", table.local.buildings),
        ("Crafting", world.crafts),
        ("Fermenting", world.kegs),
    ):
        for row in rows:
            yield Item(label=row.name, detail=f"{what} Days: {row.days}")
    for who in supplies.living_party(table):
        for what, wounds in (
            ("Recovery Days", who.sheet.injuries),
            ("Therapy Score", who.sheet.traumas),
        ):
            for wound in wounds:
                yield Item(label=f"{who}: {wound.name}", detail=f"{what}: {wound.left}")
    if journey.tracking:
        lost = ", trail lost" if journey.trail_lost else ""
        yield Item(label="Tracking Distance", detail=f"{journey.tracking}{lost}")
