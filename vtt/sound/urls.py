from django.urls import include, path

from vtt.audience.views.guards import watch_access
from vtt.maps.models import Upload
from vtt.scenes import upload_views
from vtt.sound import commands, views  # noqa: F401
from vtt.sound.tasks import AddTrack

app_name = "sound"

seat = [
    path("", views.drawer),
    path("tracks/<slug:track_key>/", views.for_seat),
    *upload_views.routes(views.begin_upload, {Upload.Purpose.TRACK: AddTrack}),
]

urlpatterns = [
    path("seat/<uuid:seat_id>/sound/", include(seat)),
    path(
        "watch/<slug:key>/sound/tracks/<slug:track_key>/",
        views.for_spectators,
        {"authorise": watch_access},
    ),
]
