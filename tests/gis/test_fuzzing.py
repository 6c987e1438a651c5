"""Whatever is in a file or a cell, the readers give a result or a clear error."""

import json
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from qgis.core import QgsProcessingException

from minerisk.core.desk.model_format import MODEL_FORMAT
from minerisk.core.hunting.evidence import FIELDS, parse_evidence
from minerisk.core.messages import UserError
from minerisk.gis.table.columns import as_column
from minerisk.gis.table.coordinates import parse_degrees, parse_distance
from minerisk.tests.support.layers import lines, run

STORED = sorted((Path(__file__).parents[1] / "stored").glob("v1_*.json"))
TYPED = st.text("0123456789 .,;°'\"NSEWe+-−%/:_m٣²", max_size=14) | st.text(max_size=6)
WORDS = st.sampled_from(["", "yes", "no", "1", "0", "x", "mine", "nombo", "42,5", "9.1", "1e400", "nan", '"', "Total"])
many = settings(max_examples=400)


@many
@given(TYPED)
def test_coordinates(text):
    with suppress(UserError):
        assert abs(parse_degrees(text, "NS")) <= 90
    with suppress(UserError):
        assert np.isfinite(parse_distance(text))


@many
@given(st.lists(TYPED | st.floats() | st.none(), max_size=5))
def test_columns_of_numbers(values):
    with suppress(UserError):
        column = as_column(values, "column")
        assert not np.isinf(column).any() if isinstance(column, np.ndarray) else len(column.codes) == len(values)


@many
@given(st.lists(WORDS | TYPED, min_size=len(FIELDS), max_size=len(FIELDS)))
def test_evidence(texts):
    with suppress(UserError):
        record = parse_evidence(*texts)
        assert all(getattr(record, field) in record.choices(field) for field in FIELDS)


@given(st.sampled_from(STORED), st.floats(0, 1), st.integers(0, 40), st.binary(max_size=4))
def test_a_model_file_is_refused_unless_its_model_is_whole(path, place, length, noise):
    whole = path.read_bytes()
    cut = int(place**3 * len(whole))
    changed = whole[:cut] + noise + whole[cut + length :]
    with suppress(UserError):
        MODEL_FORMAT.loads(changed, "model")
        assert json.loads(changed)["model"] == json.loads(whole)["model"]


@pytest.mark.parametrize(
    ("algorithm", "header"),
    [
        ("createevidence", "lat,lon,id_result,charge"),
        ("combinemethods", "truth,a,b,count"),
        ("trackcoverage", "range,p,note,more"),
    ],
)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(WORDS, min_size=3, max_size=5), max_size=4), st.sampled_from(",;\t"))
def test_tables(algorithm, header, body, separator):
    Path("table.csv").write_text("\n".join(map(separator.join, [header.split(","), *body])))
    job = (
        {"TRACKS": lines([(0, 0), (99, 0)]), "CURVE": "table.csv"}
        if algorithm == "trackcoverage"
        else {"INPUT": "table.csv"}
    )
    try:
        assert run(algorithm, **job, OUTPUT="TEMPORARY_OUTPUT")["OUTPUT"]
    except QgsProcessingException as error:
        assert "Traceback" not in str(error)
