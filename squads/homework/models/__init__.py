from squads.homework.models.class_tests import ClassTest
from squads.homework.models.records import ClosingWords, HandPath, RecordEntry
from squads.homework.models.reviews import Review, ReviewDraft, SavedComment
from squads.homework.models.submissions import Submission

__all__ = [
    "ClassTest",
    "ClosingWords",
    "HandPath",
    "RecordEntry",
    "Review",
    "ReviewDraft",
    "SavedComment",
    "Submission",
]
