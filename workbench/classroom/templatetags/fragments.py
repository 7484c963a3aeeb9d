"""Parts of a page that are drawn once for the same values, and then reused.

    {% fragment name=user.name %}<p>{% translate "Hello" %} {{ name }}</p>{% endfragment %}

Unlike `{% cache %}`, the part sees only the values that it is given, and these cannot change.
So with the language they are all that it depends on, and it can never be stale or someone else's.
"""

from dataclasses import is_dataclass
from functools import lru_cache
from typing import Any
from uuid import UUID

from django import template
from django.template.base import FilterExpression, Parser, Token, token_kwargs
from django.utils.translation import get_language

register = template.Library()

KEPT = 1000  # of each fragment. With none, a results page takes half as much work again.
KEPT_CHARACTERS = 3_000_000  # of each fragment too, since a learner can make a path very long


@register.tag
def fragment(parser: Parser, token: Token) -> template.Node:
    _name, *bits = token.split_contents()
    arguments = token_kwargs(bits, parser)
    if bits:
        raise template.TemplateSyntaxError("A fragment takes only name=value arguments.")
    body = parser.parse(("endfragment",))
    parser.delete_first_token()
    return FragmentNode(body, arguments)


class FragmentNode(template.Node):
    def __init__(self, nodelist: template.NodeList, arguments: dict[str, FilterExpression]) -> None:
        self.nodelist, self.arguments = nodelist, arguments
        self.draw = lru_cache(maxsize=KEPT, typed=True)(self._draw)
        self.characters = 0  # drawn since `draw` was last emptied

    def render(self, context: template.Context) -> str:
        values = {name: each.resolve(context) for name, each in self.arguments.items()}
        return self.draw(get_language(), **values)

    def _draw(self, _language: str, /, **values: Any) -> str:
        for name, value in values.items():
            if not _is_plain(value):
                raise TypeError(f"{name} could change, so a fragment cannot depend on it.")
        alone = template.Template("")
        alone.nodelist = self.nodelist
        drawn = alone.render(template.Context(values))
        self.characters += len(drawn)
        if self.characters > KEPT_CHARACTERS:
            self.draw.cache_clear()
            self.characters = len(drawn)
        return drawn


def _is_plain(value: Any) -> bool:
    """A model instance is not: it stays equal to itself however it is edited."""
    if isinstance(value, tuple):
        return all(map(_is_plain, value))
    if is_dataclass(value):  # One that is not frozen cannot be hashed, so it never gets here.
        return all(map(_is_plain, vars(value).values()))
    return value is None or isinstance(value, str | int | UUID)
