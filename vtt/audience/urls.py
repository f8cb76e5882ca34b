from django.urls import include, path

from vtt.audience.views import gm, recaps, show
from vtt.audience.views.guards import gm_ticket, replay_ticket, watch_ticket

app_name = "audience"

history = [
    path("art/<path:path>", show.art),
    path("timeline/", show.timeline),
    path("seek/", show.seek),
    path("following/", show.following),
]
recap = [path("recap/", recaps.page), path("recap.md", recaps.markdown)]

watch = [
    path("", show.broadcast, name="watch"),
    path("door/", show.door),
    path("overlay/<slug:name>/", show.overlay),
    *history,
]
replay = [path("", show.broadcast, name="replay"), *history, *recap]
night = [path("", show.broadcast, name="night"), *history, *recap]

urlpatterns = [
    path("watch/<slug:key>/", include(watch), {"issuer": watch_ticket}),
    path("replay/<slug:key>/", include(replay), {"issuer": replay_ticket}),
    path("seat/<uuid:seat_id>/nights/<int:number>/", include(night), {"issuer": gm_ticket}),
    path("seat/<uuid:seat_id>/audience/", gm.controls, name="controls"),
]
