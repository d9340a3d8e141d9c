"""A workbook's numbers and dates as the text that a person sees in their cells."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|[ $€£¥%()+-]'
_NUMBER_FORMAT = re.compile(rf"((?:{_LITERAL})*)([#,]*[0,]*[0#])(?:\.(0*)(#*))?((?:{_LITERAL})*)")
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def display(value: Any, number_format: str) -> str:
    """Return the text of a cell that holds `value` in Excel's `number_format`."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, number_format)
    if isinstance(value, datetime.timedelta):
        seconds = round(abs(value.total_seconds()))
        return f"{'-' * (value.days < 0)}{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    # Excel shows a date as the reader's locale does. ISO 8601 means the same to everyone.
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return str(value)


def _number(value: float, number_format: str) -> str:
    """Apply a format of digits with text around them. Under any other format a number is given in full."""
    plain = str(value) if isinstance(value, int) else f"{value:.15g}"  # Excel keeps 15 digits.
    match = _NUMBER_FORMAT.fullmatch(number_format.split(";")[0])
    if not match or re.search(r"\[[<>=]", number_format) or not Decimal(plain).is_finite():
        return plain
    before, whole, decimals, optional, after = match.groups("")
    percent = "%" in re.findall(_LITERAL, before + after)
    number = Decimal(plain).scaleb(2 * percent).copy_abs()
    number = number.quantize(Decimal(1).scaleb(-len(decimals + optional)), context=_ROUNDING)
    integer, _, fraction = f"{number:{',' * (',' in whole)}f}".partition(".")
    fraction = fraction.rstrip("0").ljust(len(decimals), "0")
    digits = integer.zfill(whole.count("0")) + (f".{fraction}" if fraction else "")
    return "-" * (value < 0) + (_literal(before) + digits + _literal(after)).strip()


def _literal(codes: str) -> str:
    def text(match: re.Match[str]) -> str:
        code = match[0]
        if code.startswith("[$"):  # A currency and its locale, as in [$€-407].
            return code[2:-1].partition("-")[0]
        return "" if code[0] in "_*[" else code.strip('"').removeprefix("\\")

    return re.sub(_LITERAL, text, codes)
