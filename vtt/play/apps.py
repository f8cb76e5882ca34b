from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class PlayConfig(AppConfig):
    name = "vtt.play"

    def ready(self) -> None:
        # Any app may add to what a seat can ask.
        autodiscover_modules("commands")
