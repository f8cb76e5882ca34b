from django.urls import path

from vtt.jobs import views

app_name = "jobs"

urlpatterns = [
    path("seat/<uuid:seat_id>/jobs/<uuid:job_id>/", views.progress, name="progress"),
    path("seat/<uuid:seat_id>/jobs/<uuid:job_id>/cancel/", views.cancel, name="cancel"),
]
