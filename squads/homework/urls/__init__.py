from squads.homework.urls import instructor, learner

app_name = "homework"
urlpatterns = [*learner.urlpatterns, *instructor.urlpatterns]
