"""Angles and distances as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minerisk.core.messages import UserError
from minerisk.gis.table.coordinates import parse_degrees, parse_distance


@pytest.mark.parametrize(
    "text",
    [
        "-42.5125",
        "−42,5125",
        "42.5125S",
        "S 42.5125°",
        "42° 30.75' S",
        "42 30,75 s",
        "-42:30:45",
        "42°30′45″S",
        "42-30-45S",
    ],
)
def test_latitudes(text):
    assert parse_degrees(text, "NS") == pytest.approx(-42.5125)


def test_the_sign_survives_zero_degrees():
    assert parse_degrees("-0° 30'", "EW") == -0.5


@pytest.mark.parametrize("text", ["95", "42 61", "42.5 30", "42 E", "-42 S", "0012.5N", "4243.86", "nan", "42.731.000"])
def test_what_is_not_a_latitude_is_refused(text):
    with pytest.raises(UserError, match="is not a latitude"):
        parse_degrees(text, "NS")


@pytest.mark.parametrize(
    "text", ["4731000.5", "4731000,5", "4,731,000.5", "4.731.000,5", "4 731 000,5", "4'731'000.5 m"]
)
def test_northings(text):
    assert parse_distance(text) == 4_731_000.5


def test_thousands_or_decimals_are_not_guessed():
    with pytest.raises(UserError, match="decimals or thousands"):
        parse_distance("599,123")


@given(st.text("0123456789.,-+ °'\"NSEWe:", max_size=14))
def test_any_text_gives_a_position_or_a_clear_error(text):
    try:
        assert abs(parse_degrees(text, "NS")) <= 90
    except UserError as error:
        assert text in str(error)
