from django.urls import path

from vtt.campaign.views import deleting, exports, imports

app_name = "campaign"

urlpatterns = [
    path("tables/<uuid:table_id>/delete/", deleting.delete, name="delete"),
    path("tables/<uuid:table_id>/restore/", deleting.restore, name="restore"),
    path("tables/<uuid:table_id>/export/", exports.start, name="export"),
    path("exports/<uuid:job_id>/", exports.follow, name="exporting"),
    path("exports/<uuid:job_id>/download/", exports.download, name="download"),
    path("imports/", imports.begin, name="import"),
    path("imports/<uuid:key>/", imports.end, name="end_import"),
    path("imports/<uuid:key>/<int:number>/", imports.chunk, name="chunk"),
]
