from django.urls import path

from vtt.lobby import views

app_name = "lobby"
urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("samples/<str:game>/<str:sample>/", views.start_sample, name="sample"),
    path("adventures/<slug:key>/", views.start_adventure, name="adventure"),
    path("adventures/<slug:key>/cover.webp", views.adventure_cover, name="cover"),
    path("gms/<int:gm_id>/remove/", views.remove_gm, name="remove_gm"),
    path("join/<slug:key>/", views.join, name="join"),
    path("return/<slug:key>/", views.return_to_seat, name="return"),
]
