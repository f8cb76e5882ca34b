from django.apps import AppConfig
from django.db.models.signals import post_delete


class MapsConfig(AppConfig):
    name = "vtt.maps"

    def ready(self) -> None:
        from vtt.maps import files

        post_delete.connect(files.picture_deleted, self.get_model("Picture"))
        post_delete.connect(files.upload_deleted, self.get_model("Upload"))
