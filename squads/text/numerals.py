"""Numbers as Chinese and English write them: 1,200 and 1.2万, 三万七 and forty-one."""

import re
from decimal import Decimal

_DIGITS = dict(zip("零〇一二两三四五六七八九", (0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
fifteen sixteen seventeen eighteen nineteen".split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_WORDS = {word: n for n, word in enumerate(_SMALL, 1)} | {
    word: 10 * n for n, word in enumerate(_TENS, 2)
}
_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8, "k": 1000, "w": 10**4} | {
    "hundred": 100,
    "thousand": 1000,
    "million": 10**6,
    "billion": 10**9,
}

_WORD = "|".join(sorted(_WORDS, key=len, reverse=True))
_SCALE = "hundred|thousand|million|billion"
_ARABIC = r"(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,10})(?:\.\d{1,6})?(?!\d)"
_HAN = "[零〇一二两三四五六七八九十百千万亿]"
NUMERAL = (
    rf"(?<![\d.]){_ARABIC}(?: ?[多余]?(?:[十百千]?[万亿]|千(?![克米瓦卡]))(?:\d{{1,4}}(?![\d年月])千?)?"
    rf"|[kw](?![a-z])| (?:{_SCALE})\b)?"
    rf"|(?<!{_HAN})(?![万亿零〇])(?:(?!(?<={_HAN})千[克米瓦]){_HAN}){{1,14}}"
    rf"(?:点[零一二三四五六七八九]{{1,3}}(?![十刻点])[万亿]?|[多余][万亿])?"
    rf"|\b(?:{_WORD}|{_SCALE})(?:(?:[ -]|(?<=hundred) and )(?:{_WORD}|{_SCALE})){{0,6}}\b"
)
_TOKEN = re.compile(rf"\d[\d,.]*|{_SCALE}|{_WORD}|[kw]\b|{_HAN}")


def parse(numeral: str) -> Decimal:
    """The value of a match of `NUMERAL`. A loose pair such as 七八十 is read as its upper end."""
    whole, point, fraction = numeral.partition("点")
    if point:
        decimals = "".join(str(_DIGITS[char]) for char in fraction if char in _DIGITS)
        return (parse(whole) + Decimal(f"0.{decimals}")) * _SCALES.get(fraction[-1], 1)
    tokens = _TOKEN.findall(numeral)
    total = section = current = Decimal(0)
    for token in tokens:
        if token in _WORDS:
            current += _WORDS[token]
        elif token not in _SCALES:
            current = Decimal(_DIGITS.get(token, token.replace(",", "")))
        elif _SCALES[token] >= 10**4 or token == "thousand":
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
    return int("".join(str(_DIGITS.get(char, char)) for char in numeral))
