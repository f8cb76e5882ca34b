from django.urls import path

from vtt.accounts.access import user_required
from vtt.jobs import views
from vtt.tables.access import seat_required

app_name = "jobs"

urlpatterns = [
    path("seat/<uuid:seat_id>/jobs/<uuid:job_id>/", seat_required(views.progress), name="progress"),
    path("seat/<uuid:seat_id>/jobs/<uuid:job_id>/cancel/", seat_required(views.cancel)),
    path("jobs/<uuid:job_id>/", user_required(views.progress), name="progress"),
    path("jobs/<uuid:job_id>/cancel/", user_required(views.cancel)),
]
