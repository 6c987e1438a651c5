"""The Military Grid Reference System (MGRS) on WGS 84, outside the polar regions.

A reference such as 37U CP 12345 67890 is a UTM zone, a band of latitude, a 100 km square, and the easting and
northing within that square.
"""

import re
from typing import NamedTuple

from .messages import UserError

#: Bands of 8° from 80° S northwards.
BANDS = "CDEFGHJKLMNPQRSTUVWX"
_COLUMN_LETTERS = ("STUVWXYZ", "ABCDEFGH", "JKLMNPQR")  # by the zone modulo 3
_ROW_LETTERS = "ABCDEFGHJKLMNPQRSTUV"

_SQUARE_M = 100_000
_ROW_CYCLE_M = len(_ROW_LETTERS) * _SQUARE_M
_SOUTHERN_FALSE_NORTHING_M = 10_000_000
_METRES_PER_DEGREE = 111_000
#: Half a band, and a square that may reach over its edge.
_BAND_REACH_M = 600_000

REFERENCE = re.compile(r"(\d{1,2}) ?([C-X]) ?([A-Z]) ?([A-V]) ?(\d{2,10})(?: (\d{2,5}))?", re.ASCII | re.IGNORECASE)


class UtmPosition(NamedTuple):
    """An easting and a northing in metres, in a UTM zone of the northern or the southern hemisphere."""

    zone: int
    north: bool
    easting: float
    northing: float


def parse_mgrs(text: str) -> UtmPosition:
    """The UTM position of a reference. Text that is none raises a `UserError`.

    A reference with fewer than ten digits names a square of 10 m to 1 km, and gives the middle of that square. Here
    the square CP has its corner at 300 km east and 5,300 km north:

    >>> parse_mgrs("37U CP 123 678")
    UtmPosition(zone=37, north=True, easting=312350, northing=5367850)
    """
    match = REFERENCE.fullmatch(" ".join(text.upper().split()))
    if match is None:
        raise _not_mgrs(text)
    zone = int(match[1])
    band, column, row = match.group(2, 3, 4)
    digits = match[5] + (match[6] or "")
    precision = len(digits) // 2
    halves_match = len(match[5]) == precision if match[6] else len(digits) % 2 == 0
    columns = _COLUMN_LETTERS[zone % 3]
    letters_exist = band in BANDS and column in columns and row in _ROW_LETTERS
    if not (1 <= zone <= 60 and precision >= 2 and halves_match and letters_exist):
        raise _not_mgrs(text)

    step_m = 10 ** (5 - precision)
    to_middle_m = step_m // 2
    easting = (columns.index(column) + 1) * _SQUARE_M + int(digits[:precision]) * step_m + to_middle_m
    first_row = 5 if zone % 2 == 0 else 0  # even zones start their rows at F
    northing = (_ROW_LETTERS.index(row) - first_row) * _SQUARE_M + int(digits[precision:]) * step_m + to_middle_m

    # The row letters repeat every 2,000 km, and the band says which repeat is meant.
    north = band >= "N"
    band_middle = -76 + 8 * BANDS.index(band) + (2 if band == "X" else 0)
    expected = band_middle * _METRES_PER_DEGREE + (0 if north else _SOUTHERN_FALSE_NORTHING_M)
    northing += round((expected - northing) / _ROW_CYCLE_M) * _ROW_CYCLE_M
    if abs(northing - expected) > _BAND_REACH_M * (1.5 if band == "X" else 1):
        raise _not_mgrs(text)
    return UtmPosition(zone, north, easting, northing)


def _not_mgrs(text: str) -> UserError:
    return UserError("'{value}' is not an MGRS reference such as 37U CP 12345 67890.", value=text)
