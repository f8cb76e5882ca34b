from django import template

from vtt.audience import nights
from vtt.audience.settings_history import SettingsHistory
from vtt.tables.models import Table

register = template.Library()


@register.inclusion_tag("dashboard/broadcast_status.html")
def broadcast_status(table: Table) -> dict[str, object]:
    """Whether the "back soon" card is up, and which night is being recorded."""
    return {
        "back_soon": SettingsHistory(table.id).now.back_soon,
        "tonight": nights.started_by_hand(table.id),
    }
