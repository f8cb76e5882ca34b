from django.urls import URLPattern, include, path

from vtt.dashboard import views

app_name = "dashboard"

dashboard: list[URLPattern] = [
    path("", views.dashboard, name="fight"),
    path("automatic/", views.automatic_foes, name="automatic"),
    path("broadcast-status/", views.broadcast_status, name="broadcast_status"),
    path("rewind/", views.rewind, name="rewind"),
    path("rewind/<uuid:step>/", views.preview, name="preview"),
]

urlpatterns = [path("seat/<uuid:seat_id>/dashboard/", include(dashboard))]
