"""Whether the services that a table needs are answering."""

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import DatabaseError

from vtt.tables.models import Table


def database_answers() -> bool:
    try:
        Table.objects.exists()
    except DatabaseError:
        return False
    return True


def channel_layer_answers() -> bool:
    layer = get_channel_layer()
    assert layer is not None
    try:
        async_to_sync(layer.group_send)("health", {"type": "health"})
    except Exception:  # Redis's own errors cannot be named where it is not installed.
        return False
    return True
