from django.urls import include, path

from vtt.maps.models import Upload
from vtt.packs import views
from vtt.packs.tasks import LoadPack
from vtt.scenes import upload_views

app_name = "packs"

seat = [
    path("", views.packs),
    path("download/", views.download),
    *upload_views.routes(views.begin_upload, {Upload.Purpose.PACK: LoadPack}),
]

urlpatterns = [path("seat/<uuid:seat_id>/packs/", include(seat))]
