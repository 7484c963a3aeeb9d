"""Limits on guessing. Sign-in has its own, per account, in django-axes."""

from dataclasses import dataclass

from django.core.cache import cache

WINDOW_SECONDS = 10 * 60


@dataclass(frozen=True)
class Throttle:
    """Counts only wrong guesses, so no number of people who get it right can trip it."""

    name: str
    limit: int

    def is_spent(self, who: object) -> bool:
        return int(cache.get(self._key(who), 0)) >= self.limit

    def count_miss(self, who: object) -> None:
        if not cache.add(self._key(who), 1, WINDOW_SECONDS):
            cache.incr(self._key(who))

    def _key(self, who: object) -> str:
        return f"throttle:{self.name}:{who}"


#: Per address, with room for a whole class's typing mistakes. A join link is never throttled.
TYPED_CODES = Throttle("code", 300)
#: Per learner.
RESET_LINKS = Throttle("reset", 10)
#: Per user, when changing a password.
CURRENT_PASSWORDS = Throttle("password", 10)
