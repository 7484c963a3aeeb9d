from django.apps import AppConfig


class ClassroomConfig(AppConfig):
    name = "workbench.classroom"
