"""Lasting things on the board. They belong to the scene, and outlast whoever made them."""

from typing import TYPE_CHECKING, Any

from rules.engine import conditions
from rules.engine.board import Area, Zone
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Placed
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter
from rules.engine.statuses import Cause, Span

if TYPE_CHECKING:
    from rules.engine.play import AnyPlay

MAX_ZONES = 200


def label(table: AnySituation, zone: Zone) -> str:
    if zone.trap:
        return zone.trap.name
    return zone.label or table.game.condition_labels.get(zone.key, zone.key)


def add(
    play: "AnyPlay",
    key: str,
    area: Area | None,
    *,
    source: AnyCharacter | None = None,
    span: str = Span.OPEN,
    count: int = 1,
    **fields: Any,
) -> Zone:
    """Its key is one of the game's conditions. `fields` are those of `Zone`."""
    if len(play.board.zones) >= MAX_ZONES:
        raise Refused(f"A scene holds at most {MAX_ZONES} zones. Clear some first.")
    fields.setdefault("until", conditions.expiry(play, span, None, source, count))
    made_by = source.id if source else None
    fields["id"] = fields.get("id") or play.tape.new_id()
    zone = Zone(key=key, area=area, source=made_by, **fields)
    play.board.zones = (*play.board.zones, zone)
    return zone


def of_kind(table: AnySituation, *keys: str) -> list[Zone]:
    return [zone for zone in table.board.zones if zone.key in keys]


def covers(table: AnySituation, zone: Zone, thing: Placed) -> bool:
    return not zone.area or table.board.covers(zone.area, thing)


def covering(table: AnySituation, thing: Placed, *keys: str) -> list[Zone]:
    return [zone for zone in of_kind(table, *keys) if covers(table, zone, thing)]


def update(play: "AnyPlay", changed: Zone) -> None:
    """Put it in the place of the zone with its id."""
    play.board.zones = tuple(changed if z.id == changed.id else z for z in play.board.zones)


def clear(play: "AnyPlay", zone: Zone) -> None:
    play.board.zones = tuple(each for each in play.board.zones if each.id != zone.id)
    play.tell(f"{label(play, zone)} is gone.", tone=Tone.MINOR, secret=not is_known(play, zone))


def is_known(table: AnySituation, zone: Zone) -> bool:
    """Whether the players on the scene may know of it."""
    return not zone.secret and (zone.area is None or table.state.in_view(zone.area.at))


def stale(table: AnySituation) -> list[Zone]:
    """Those that wait on a turn that will not come, or need a maker who can no longer act."""

    def has_cause(zone: Zone) -> bool:
        if zone.until and zone.until.of and not table.state.is_fighting(zone.until.of):
            return False
        if not zone.source or Cause.SOURCE_ACTS not in conditions.rule_of(table, zone.key).needs:
            return True
        return (maker := table.find(zone.source)) is not None and conditions.can_act(table, maker)

    return [zone for zone in table.board.zones if not has_cause(zone)]


def settle(play: "AnyPlay") -> None:
    for zone in stale(play):
        clear(play, zone)
