from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate


class CampaignConfig(AppConfig):
    name = "vtt.campaign"

    def ready(self) -> None:
        from vtt.campaign import upgrading

        pre_migrate.connect(upgrading.keep_a_copy, sender=self)
        post_migrate.connect(upgrading.finish, sender=self)
