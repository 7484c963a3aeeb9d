"""What most pages of a squad work out from it, kept under a digest so that the squad is not."""

from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from typing import Concatenate, ParamSpec, TypeVar, cast

from django.core.cache.backends.locmem import LocMemCache

from squads.engine.diagnosis.advice import advise
from squads.engine.document.squad import Design

D = TypeVar("D", bound=Design)
P = ParamSpec("P")
R = TypeVar("R")

KEPT = 1000  # results of each function: one for every learner on a large site


def by_digest(function: Callable[Concatenate[D, P], R]) -> Callable[Concatenate[D, P], R]:
    """Keep the results of a pure function of a design. Its other arguments count by `repr`."""
    name = f"{function.__module__}.{function.__name__}"
    results = LocMemCache(name, {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": KEPT}})

    @wraps(function)
    def recall(design: D, /, *args: P.args, **kwargs: P.kwargs) -> R:
        key = sha256(f"{design.model_dump_json()}{args}{kwargs}".encode()).hexdigest()
        return cast("R", results.get_or_set(key, lambda: function(design, *args, **kwargs)))

    return recall


advice_on = by_digest(advise)  # The frame counts it, which took a tenth of a results page.
