from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from vtt.tables.models import Table


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    """For a proxy or a monitor: healthy means that the database answers and has its tables."""
    try:
        Table.objects.exists()
    except DatabaseError:
        return JsonResponse({"status": "database unavailable"}, status=503)
    return JsonResponse({"status": "ok"})
