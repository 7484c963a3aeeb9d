"""A class's squads. No two share a design or a task, so no learner warms a cache for another."""

from squads import starters
from tests.crowd import five_chains

KINDS = ("controller", "evidence", "planner", "writer", "reviewer")
TESTS = 5


def chains(number):
    return _own(five_chains(), number)


def mixed(number):
    """Each module in turn. Every other learner is at the guided start, where tests fail."""
    module, start = starters.MODULES[number % 3], ("guided", "worked")[number % 2]
    return _own(starters.start(module, start, "zh-Hans"), number)


def _own(squad, number):
    roles = tuple(role.but(name=role.name + _word(number)) for role in squad.roles)
    tests = tuple(_own_task(test, _word(number * TESTS + n)) for n, test in enumerate(squad.tests))
    return squad.but(scenario="", roles=roles, tests=tests)


def _own_task(test, word):
    def marked(material):
        return material.but(text=f"{material.text}\n（存档{word}）")

    request = f"{test.request}（存档{word}）"
    return test.but(request=request, materials=tuple(map(marked, test.materials)))


def _word(number):
    """A number in letters that no reader takes for a figure."""
    return "".join("甲乙丙丁戊己庚辛壬癸"[int(digit)] for digit in str(number))
