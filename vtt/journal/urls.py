from django.urls import include, path

from vtt.audience.views.guards import gm_access, replay_access, watch_access
from vtt.journal.importing import AddPicture, ImportNotes
from vtt.journal.views import board, pages, spectators, uploads, versions
from vtt.maps.models import Upload
from vtt.scenes import upload_views

app_name = "journal"

TASKS: upload_views.Tasks = {Upload.Purpose.NOTES: ImportNotes, Upload.Purpose.PICTURE: AddPicture}

journal = [
    path("", pages.contents),
    path("pages/<slug:key>/", pages.page),
    path("pages/<slug:key>/edit/", pages.edit),
    path("pages/<slug:key>/<slug:picture_key>.webp", pages.picture),
    path("pages/<slug:key>/versions/", versions.earlier),
    path("versions/", versions.deleted),
    path("versions/<slug:key>/", versions.version),
    path("link-targets/", pages.link_targets),
    path("download/", pages.as_markdown),
    path("pins/<slug:scene_id>/", board.pins),
    path("encounters/<slug:key>/", board.encounter),
    path("folder/", board.folder),
    path("import/", board.bring),
    *upload_views.routes(uploads.begin, TASKS),
]
aired = [
    path("handout/", spectators.handout),
    path("handout/<slug:picture_key>.webp", spectators.picture),
]

urlpatterns = [
    path("seat/<uuid:seat_id>/journal/", include(journal)),
    path("watch/<slug:key>/", include(aired), {"authorise": watch_access}),
    path("replay/<slug:key>/", include(aired), {"authorise": replay_access}),
    path("seat/<uuid:seat_id>/nights/<int:number>/", include(aired), {"authorise": gm_access}),
]
