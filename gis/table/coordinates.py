"""Coordinates as people type them."""

import math
import re

from ...core.messages import UserError

_NUMBER = r"(\d+(?:[.,]\d+)?)"
_DEGREES = re.compile(
    rf"""([NSEW+-]?)\s*{_NUMBER}
    (?:(?:\s*[°º˚:-]\s*|\s+){_NUMBER}
        (?:(?:\s*['′’´:-]\s*|\s+){_NUMBER}\s*(?:["″”]|['′’´]{{2}})?
        |\s*['′’´]?)
    |\s*[°º˚]?)
    \s*([NSEW]?)""",
    re.VERBOSE | re.ASCII,
)
_PLAIN = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(E[+-]?\d+)?", re.ASCII)
_GROUPED = re.compile(r"([+-]?\d{1,3}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", re.ASCII)
_RUN_TOGETHER = re.compile(r"[NSEW+ -]*\d{4}")  # NMEA writes 0° 12.5′ as 0012.5
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)


def parse_degrees(value: object, hemispheres: str, heading_side: str = "") -> float:
    """Decimal degrees from a number, or from degrees, minutes and seconds with a sign or a hemisphere.

    `hemispheres` is "NS" for a latitude and "EW" for a longitude. `heading_side` is the hemisphere that the column's
    heading states, which holds for a value that states none.
    """
    text = _tidy(value)
    if heading_side in ("S", "W", "O") and not set(text) & set(hemispheres):
        if heading_side == "O" or text.startswith(("-", "+")):
            raise UserError(
                "the hemisphere of '{value}' is unclear under a heading that says {side}. Take the hemisphere out of "
                "the heading, and give south and west a minus sign.",
                value=value,
                side=heading_side,
            )
        text = f"{text} {heading_side}"
    if _PLAIN.fullmatch(text):
        degrees = float(text.replace(",", "."))
    elif match := _DEGREES.fullmatch(text):
        before, *numbers, after = match.groups()
        parts = [float(number.replace(",", ".")) for number in numbers if number]
        side = before + after
        if (
            side not in ("", "+", "-", *hemispheres)
            or any(part >= 60 for part in parts[1:])
            or any(part % 1 for part in parts[:-1])
        ):
            raise _not_degrees(value, hemispheres)
        degrees = sum(part / 60**power for power, part in enumerate(parts)) * (-1 if side in ("-", "S", "W") else 1)
    else:
        raise _not_degrees(value, hemispheres)
    in_range = abs(degrees) <= 90 if hemispheres == "NS" else -180 <= degrees <= 360
    if not in_range or _RUN_TOGETHER.match(text):
        raise _not_degrees(value, hemispheres)
    return degrees


def parse_distance(value: object) -> float:
    """An easting or northing, with a decimal point or comma and any grouping of thousands."""
    text = _tidy(value).removesuffix("M").strip()
    if isinstance(value, str) and _AMBIGUOUS.fullmatch(text):
        raise UserError(
            "'{value}' could have decimals or thousands. Save the coordinates without thousands separators, "
            "or with other than three decimals.",
            value=value,
        )
    if _PLAIN.fullmatch(text):
        distance = float(text.replace(",", "."))
        if math.isfinite(distance):
            return distance
    if match := _GROUPED.fullmatch(text):
        whole, separator, decimals = match.groups()
        return float(f"{whole.replace(separator, '')}.{decimals or 0}")
    raise UserError("'{value}' is not a number.", value=value)


def _tidy(value: object) -> str:
    return " ".join(str(value).upper().replace("−", "-").replace("–", "-").split())


def _not_degrees(value: object, hemispheres: str) -> UserError:
    if hemispheres == "NS":
        return UserError("'{value}' is not a latitude such as 42.731 or 42° 43.860' N.", value=value)
    return UserError("'{value}' is not a longitude such as -10.2105 or 10° 12.630' W.", value=value)
