from django.urls import include, path

from vtt.maps.models import Upload
from vtt.packs import views
from vtt.packs.tasks import LoadPack
from vtt.scenes import upload_views

app_name = "packs"

seat = [
    path("", views.packs),
    path("download/", views.download),
    path("uploads/", views.begin_upload),
    path("uploads/<slug:key>/", upload_views.end, {"tasks": {Upload.Purpose.PACK: LoadPack}}),
    path("uploads/<slug:key>/<int:number>/", upload_views.chunk),
]

urlpatterns = [path("seat/<uuid:seat_id>/packs/", include(seat))]
