from django.urls import include, path

from vtt.audience.views import spectators
from vtt.television import views
from vtt.television.access import television_access

app_name = "television"

screen = [
    path("", views.screen, name="screen"),
    path("door/", spectators.link_status),
    path("art/<path:path>", spectators.art),
    path("handout/", views.handout),
    path("handout/<slug:picture_key>.webp", views.picture),
]

urlpatterns = [
    path("tv/<slug:key>/", include(screen), {"authorise": television_access}),
    path("seat/<uuid:seat_id>/television/", views.controls),
]
