from django.urls import include, path

from vtt.audience.views import gm, recaps, spectators
from vtt.audience.views.guards import gm_access, replay_access, watch_access

app_name = "audience"

history = [
    path("door/", spectators.link_status),
    path("art/<path:path>", spectators.art),
    path("timeline/", spectators.timeline),
    path("seek/", spectators.seek),
    path("following/", spectators.following),
]
recap = [path("recap/", recaps.page), path("recap.md", recaps.markdown)]

watch = [
    path("", spectators.broadcast, name="watch"),
    path("overlay/<slug:name>/", spectators.overlay),
    # The roster is drawn once for every page, so its portraits' addresses are relative.
    path("overlay/party/art/<path:path>", spectators.art),
    *history,
]
replay = [path("", spectators.broadcast, name="replay"), *history, *recap]
night = [path("", spectators.broadcast, name="night"), *history, *recap]

urlpatterns = [
    path("watch/<slug:key>/", include(watch), {"authorise": watch_access}),
    path("replay/<slug:key>/", include(replay), {"authorise": replay_access}),
    path("seat/<uuid:seat_id>/nights/<int:number>/", include(night), {"authorise": gm_access}),
    path("seat/<uuid:seat_id>/audience/", gm.controls, name="controls"),
    path("seat/<uuid:seat_id>/audience/<int:number>/", gm.night),
    path("seat/<uuid:seat_id>/previously/", recaps.previously),
    path("seat/<uuid:seat_id>/recaps/<int:number>/", recaps.own, name="recap"),
    path("seat/<uuid:seat_id>/recaps/<int:number>.md", recaps.own, {"as_file": True}),
]
