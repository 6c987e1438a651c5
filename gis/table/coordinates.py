"""Coordinates as people type them."""

import math
import re

from ...core.messages import UserError

_NUMBER = r"(\d+(?:[.,]\d+)?)"
#: Its groups are a sign or hemisphere, the degrees, any minutes, any seconds, and a hemisphere at the end.
_DEGREES_MINUTES_SECONDS = re.compile(
    rf"""([NSEW+-]?)\s*{_NUMBER}
    (?:(?:\s*[°º˚:-]\s*|\s+){_NUMBER}
        (?:(?:\s*['′’´:-]\s*|\s+){_NUMBER}\s*(?:["″”]|['′’´]{{2}})?
        |\s*['′’´]?)
    |\s*[°º˚]?)
    \s*([NSEW]?)""",
    re.VERBOSE | re.ASCII,
)
_PLAIN = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(E[+-]?\d+)?", re.ASCII)
#: A number with marks between thousands. Its groups are the whole part, that mark, and any decimals.
_GROUPED = re.compile(r"([+-]?\d{1,3}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", re.ASCII)
#: Degrees and minutes with nothing between them, which are refused. NMEA writes 0° 12.5′ as 0012.5.
_RUN_TOGETHER = re.compile(r"[NSEW+ -]*\d{4}")
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)


def parse_degrees(value: object, hemispheres: str, heading_side: str = "") -> float:
    """Decimal degrees from a number, or from degrees, minutes and seconds with a sign or a hemisphere.

    `hemispheres` is "NS" for a latitude and "EW" for a longitude. `heading_side` is the hemisphere that the column's
    heading states, which holds for a value that states none.
    """
    text = _normalised(value)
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
    elif match := _DEGREES_MINUTES_SECONDS.fullmatch(text):
        before, *numbers, after = match.groups()
        parts = [float(number.replace(",", ".")) for number in numbers if number]
        side = before + after
        has_known_side = side in ("", "+", "-", *hemispheres)
        has_sixty_or_more = any(part >= 60 for part in parts[1:])
        has_early_decimals = any(part % 1 for part in parts[:-1])  # only the last part may have decimals
        if not has_known_side or has_sixty_or_more or has_early_decimals:
            raise _not_degrees(value, hemispheres)
        sign = -1 if side in ("-", "S", "W") else 1
        degrees = sum(part / 60**power for power, part in enumerate(parts)) * sign
    else:
        raise _not_degrees(value, hemispheres)
    in_range = abs(degrees) <= 90 if hemispheres == "NS" else -180 <= degrees <= 360
    if not in_range or _RUN_TOGETHER.match(text):
        raise _not_degrees(value, hemispheres)
    return degrees


def parse_distance(value: object) -> float:
    """An easting or northing, with a decimal point or comma and any grouping of thousands."""
    text = _normalised(value).removesuffix("M").strip()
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


def _normalised(value: object) -> str:
    """A value as text in capitals, with single spaces and with hyphens for minus signs."""
    return " ".join(str(value).upper().replace("−", "-").replace("–", "-").split())


def _not_degrees(value: object, hemispheres: str) -> UserError:
    if hemispheres == "NS":
        return UserError("'{value}' is not a latitude such as 42.731 or 42° 43.860' N.", value=value)
    return UserError("'{value}' is not a longitude such as -10.2105 or 10° 12.630' W.", value=value)
