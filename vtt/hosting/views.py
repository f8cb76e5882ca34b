from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from vtt.hosting.health import channel_layer_answers, database_answers


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    """Answer a container's health check, or a monitor."""
    if not database_answers():
        return JsonResponse({"status": "database unavailable"}, status=503)
    if not channel_layer_answers():
        return JsonResponse({"status": "redis unavailable"}, status=503)
    return JsonResponse({"status": "ok"})


@require_safe
@never_cache
def version(request: HttpRequest) -> JsonResponse:
    """Tell a screen that has reconnected whether its scripts are still the current ones."""
    return JsonResponse({"static": settings.STATIC_URL})
