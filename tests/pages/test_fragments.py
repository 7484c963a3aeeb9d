from dataclasses import dataclass
from itertools import count

import pytest
from django.template import Context, Library, Template, TemplateSyntaxError, engines
from django.utils import translation
from django.utils.safestring import mark_safe

from workbench.classroom.models import User
from workbench.classroom.templatetags import fragments


@dataclass(frozen=True)
class Holder:
    held: object


def fragment(arguments, body):
    template = Template(f"{{% load i18n %}}{{% fragment {arguments} %}}{body}{{% endfragment %}}")
    return lambda **values: template.render(Context(values))


def test_a_fragment_is_drawn_once_for_the_same_values(monkeypatch):
    library, drawings = Library(), count(1)
    library.simple_tag(lambda: next(drawings), name="drawing")
    monkeypatch.setitem(engines["django"].engine.template_libraries, "counting", library)
    draw = fragment("name=name", "{% load counting %}{{ name }}{% drawing %}")

    assert [draw(name=name) for name in "abab"] == ["a1", "b2", "a1", "b2"]


def test_long_fragments_are_not_all_kept(monkeypatch):
    monkeypatch.setattr(fragments, "KEPT_CHARACTERS", 100)
    template = Template("{% fragment name=name %}{{ name }}{% endfragment %}")
    [node] = template.nodelist
    for letter in "abcde":
        assert template.render(Context({"name": letter * 40})) == letter * 40
        assert 1 <= node.draw.cache_info().currsize <= 2


def test_each_language_has_its_own_fragment():
    draw = fragment("", '{% translate "Help" %}')
    for language, word in [("en", "Help"), ("zh-hans", "帮助"), ("en", "Help")]:
        with translation.override(language):
            assert draw() == word


def test_a_fragment_sees_only_what_it_is_given():
    assert fragment("a=a", "{{ a }}{{ b }}")(a="given", b="private") == "given"


def test_text_is_escaped_even_after_the_same_markup():
    draw = fragment("text=text", "{{ text }}")
    assert (draw(text=mark_safe("<b>")), draw(text="<b>")) == ("<b>", "&lt;b&gt;")


@pytest.mark.parametrize("value", [User(), (User(),), Holder(User()), ["list"], {"a": "dict"}])
def test_a_fragment_refuses_a_value_that_could_change(value):
    with pytest.raises(TypeError):
        fragment("value=value", "{{ value }}")(value=value)


def test_each_value_of_a_fragment_needs_a_name():
    with pytest.raises(TemplateSyntaxError):
        fragment("value", "")
