from django.urls import include, path

from vtt.scenes import thumbnails, upload_views, views

app_name = "scenes"

seat = [
    path("art/<path:path>", views.seat_art, name="art"),
    path("scenes/", views.scenes, name="scenes"),
    path("scenes/as-players/", views.as_players, name="as_players"),
    path("scene/<slug:scene_id>/map/", views.whole_map, name="map"),
    path("scene/<slug:scene_id>/thumbnail/", thumbnails.thumbnail),
    path("thumbnail/", thumbnails.thumbnail, name="thumbnail"),
    path("characters/", views.characters, name="characters"),
    path("imported/<uuid:job_id>/", upload_views.imported, name="imported"),
    *upload_views.routes(upload_views.begin, upload_views.TASKS),
]

urlpatterns = [path("seat/<uuid:seat_id>/", include(seat))]
