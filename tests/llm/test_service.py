import pytest

from squads.llm.service import PRESETS, BadVariable, Service, overridden

SAVED = Service(address=PRESETS["deepseek"].address, key="saved", model="deepseek-chat")
OPENAI, LOCAL = PRESETS["openai"].address, "http://127.0.0.1:1/v1"


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"OPENAI_MODEL": " "}, (SAVED.address, "saved", "deepseek-chat")),
        ({"OPENAI_MODEL": "m"}, (SAVED.address, "saved", "m")),
        ({"OPENAI_API_KEY": "k"}, (SAVED.address, "saved", "deepseek-chat")),
        ({"OPENAI_API_KEY": "k", "OPENAI_MODEL": "m"}, (OPENAI, "k", "m")),
        ({"OPENAI_BASE_URL": LOCAL, "OPENAI_MODEL": "m"}, (LOCAL, "", "m")),
        ({"OPENAI_BASE_URL": LOCAL + "/chat/completions/"}, (LOCAL, "", "")),
        (
            {"OPENAI_BASE_URL": SAVED.address, "OPENAI_API_KEY": "k"},
            (SAVED.address, "k", "deepseek-chat"),
        ),
    ],
)
def test_the_environment_wins_and_no_key_goes_to_another_address(environment, expected):
    service = overridden(SAVED, environment)
    assert (service.address, service.key, service.model) == expected


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OPENAI_BASE_URL", "llm.example.org"),
        ("OPENAI_BASE_URL", "https://me:secret@llm.example.org"),
        ("OPENAI_BASE_URL", "https://llm.example.org:port"),
        ("OPENAI_API_KEY", "密钥"),
        ("WORKBENCH_MODEL_EXTRA", '{"messages": []}'),
        ("WORKBENCH_MODEL_EXTRA", '{"temperature": NaN}'),
        ("WORKBENCH_MODEL_DEADLINE", "nan"),
    ],
)
def test_a_bad_variable_is_named_without_its_value(name, value):
    with pytest.raises(BadVariable, match=f"^{name}$"):
        overridden(SAVED, {name: value})


def test_a_service_does_not_print_its_key():
    assert "saved" not in repr(SAVED) + str(SAVED) + SAVED.model_dump_json()
