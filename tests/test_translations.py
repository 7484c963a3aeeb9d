import os
import re
from collections import defaultdict

import polib
from django.utils import translation

from scripts import messages
from scripts.messages import Message
from workbench.catalogue import compile_catalogues

PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[.\d]*[sdfr]|\{\w*\}")


def translation_of(entry):
    return entry.msgstr_plural.get(0, entry.msgstr)


def placeholders(text):
    return set(PLACEHOLDER.findall(text)) - {"%%"}


def test_every_string_has_chinese():
    assert messages.missing() == [], "`python scripts/messages.py` prints the entries to add"


def test_every_entry_is_used():
    assert messages.unused() == []


def test_translations_keep_their_placeholders():
    changed = [
        f"{path.name}: {message.text}"
        for path, message, entry in messages.entries()
        if placeholders(translation_of(entry)) != placeholders(message.plural or message.text)
    ]
    assert changed == []


def test_no_string_is_translated_two_ways():
    wordings = defaultdict(dict)
    for path, message, entry in messages.entries():
        wordings[message.context, message.text][translation_of(entry)] = path.name
    assert {key: found for key, found in wordings.items() if len(found) > 1} == {}


def test_django_serves_the_catalogues():
    _, message, entry = next(
        found for found in messages.entries() if not (found[1].context or found[1].plural)
    )
    with translation.override("zh-hans"):
        assert translation.gettext(message.text) == entry.msgstr != message.text


def test_strings_are_found_in_python_and_templates(tmp_path):
    (tmp_path / "a.py").write_text(
        '_("One " "line")\npgettext_lazy("verb", "Run")\nngettext("Cat", "Cats", 2)\n_(variable)'
    )
    (tmp_path / "b.html").write_text(
        """{% translate "It's (fine)" %} _("plain text") {% include "x" with y=_("Given") %}
        {% blocktranslate trimmed count n=2 context "list" %}
          {{ n }} role {% plural %} {{ n }} roles
        {% endblocktranslate %}"""
    )
    assert messages.used([tmp_path]) == [
        Message(None, "One line"),
        Message("verb", "Run"),
        Message(None, "Cat", "Cats"),
        Message(None, "It's (fine)"),
        Message(None, "Given"),
        Message("list", "%(n)s role", "%(n)s roles"),
    ]


def test_catalogues_are_merged_and_compiled_again_when_one_changes(tmp_path):
    language = tmp_path / "zh_Hans"
    language.mkdir()
    compiled = language / "LC_MESSAGES" / "django.mo"
    (language / "a.po").write_text('msgid "Role"\nmsgstr "角色"\n', encoding="utf-8")
    compile_catalogues(tmp_path)
    os.utime(compiled, (0, 0))

    (language / "b.po").write_text('msgid "Squad"\nmsgstr "小队"\n', encoding="utf-8")
    compile_catalogues(tmp_path)

    assert [entry.msgstr for entry in polib.mofile(str(compiled))] == ["角色", "小队"]
