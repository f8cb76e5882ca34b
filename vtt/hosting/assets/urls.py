from django.urls import path, re_path

from vtt.hosting.assets import views

urlpatterns = [
    re_path(r"^(?P<name>css(?:/[a-z-]+)+)\.joined\.css$", views.stylesheet),
    path("icons/<slug:key>.svg", views.icon),
]
