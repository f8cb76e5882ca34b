from django.urls import include, path

from vtt.hosting.views import health

urlpatterns = [
    path("", include("vtt.accounts.urls")),
    path("", include("vtt.tables.urls")),
    path("", include("vtt.play.urls")),
    path("health/", health, name="health"),
]
