from django.apps import AppConfig

from squads.engine.document import stored


class DesignConfig(AppConfig):
    name = "squads.design"

    def ready(self) -> None:
        from squads.design.library import texts

        stored.read_from(texts.new_store())
