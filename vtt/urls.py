from django.conf import settings
from django.urls import include, path

from vtt.hosting.views import health, version

urlpatterns = [
    path("", include("vtt.accounts.urls")),
    path("", include("vtt.lobby.urls")),
    path("", include("vtt.play.urls")),
    path("", include("vtt.jobs.urls")),
    path("", include("vtt.scenes.urls")),
    path("", include("vtt.dashboard.urls")),
    path("", include("vtt.library.urls")),
    path("", include("vtt.audience.urls")),
    path("", include("vtt.journal.urls")),
    path("", include("vtt.sound.urls")),
    path("", include("vtt.television.urls")),
    path("", include("vtt.packs.urls")),
    path("", include("vtt.campaign.urls")),
    path(settings.STATIC_URL.lstrip("/"), include("vtt.hosting.assets.urls")),
    path("health/", health, name="health"),
    path("version/", version),
]
