from django.urls import path

from vtt.tables import views

app_name = "tables"
urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("samples/<str:game>/<str:sample>/", views.start_sample, name="sample"),
    path("join/<str:key>/", views.join, name="join"),
    path("return/<str:key>/", views.return_to_seat, name="return"),
]
