from squads.homework.urls import learner

app_name = "homework"
urlpatterns = [*learner.urlpatterns]
