"""Numbers as Chinese and English write them: 1,200 and 1.2万, 三万七 and forty-one."""

import re
from decimal import Decimal
from functools import lru_cache

_DIGITS = {char: n for n, char in enumerate("零一二三四五六七八九")} | {"〇": 0, "○": 0}
_DIGITS |= {"两": 2, "俩": 2, "仨": 3}
_ONES = (
    "one|two|three|four|five|six|seven|eight|nine|ten|"
    "eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
)
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_WORDS = {word: n for n, word in enumerate(_ONES.split("|"), 1)}
_WORDS |= {word: 10 * n for n, word in enumerate(_TENS.split("|"), 2)}
_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8, "k": 1000, "w": 10**4}
_SCALES |= {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}

_SCALE = r"(?:hundred|thousand|million|billion)\b"
_WORD = rf"(?:(?:{_ONES}|{_TENS})\b|{_SCALE})"
_HAN = "[零〇一二两三四五六七八九十百千万亿]"
_KILO = "千[克米瓦卡]"
_ARABIC = (
    r"(?<![\d.])(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,10})(?:\.\d{1,6})?(?!\d)"
    rf"(?: ?[多余]?(?:[十百千]?[万亿]|(?!{_KILO})千)(?:\d{{1,4}}(?![\d年月])千?)?"
    rf"|[kw](?![a-z])| {_SCALE})?"
)
_CHINESE = (
    rf"(?<!{_HAN})(?![亿零〇])(?:(?!{_KILO}){_HAN}){{1,14}}"
    r"(?:点[零一二三四五六七八九]{1,3}(?![十刻点])[万亿]?|[多余][万亿])?"
)
_ENGLISH = rf"\b{_WORD}(?:(?:[ -]|(?<=hundred) and ){_WORD}){{0,6}}"
_FRACTION = "(?:[二三]?十|[二三四五六七八九])分之[一二三四五六七八九]"
NUMERAL = f"{_ARABIC}|{_FRACTION}|{_CHINESE}|{_ENGLISH}|[俩仨]"
_TOKEN = re.compile(rf"\d[\d,.]*|{_WORD}|[kw]\b|{_HAN}|[俩仨]")


@lru_cache(1024)  # Texts repeat a few numerals, and `NUMERAL` matches under 100 characters.
def parse(numeral: str) -> Decimal:
    """The value of a match of `NUMERAL`: a fraction as a percentage, and 七八十 as eighty."""
    if "分之" in numeral:
        return round(100 * parse(numeral[-1]) / parse(numeral[:-3]), 1)
    whole, _, fraction = numeral.partition("点")
    decimals = "".join(str(_DIGITS[char]) for char in fraction if char in _DIGITS)
    value = _add_up(_TOKEN.findall(whole))
    return (value + Decimal(f"0.{decimals}")) * _SCALES.get(fraction[-1], 1) if fraction else value


def _add_up(tokens: list[str]) -> Decimal:
    total = section = current = Decimal(0)
    for token in tokens:
        if token in _WORDS:
            current += _WORDS[token]
        elif token not in _SCALES:
            current = Decimal(_DIGITS.get(token, token.replace(",", "")))
        elif token not in ("十", "百", "千", "hundred"):
            total += (section + current or 1) * _SCALES[token]
            section = current = Decimal(0)
        else:
            section += (current or 1) * _SCALES[token]
            current = Decimal(0)
    # In speech the last unit is left off: 三万七 is 37,000.
    if len(tokens) > 1 and tokens[-2] in "百千万亿" and len(tokens[-1]) == 1:
        current *= _SCALES[tokens[-2]] // 10
    return total + section + current


def parse_year(numeral: str) -> int:
    """A year is read digit by digit: 二〇二五."""
    return int("".join(str(_DIGITS.get(char, char)) for char in numeral))
