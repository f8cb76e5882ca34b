from django.urls import include, path

urlpatterns = [
    path("", include("vtt.play.urls")),
]
