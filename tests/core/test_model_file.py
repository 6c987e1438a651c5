"""Model files keep their tags and keys whatever the classes are called, and older versions are migrated."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from minerisk.core.desk.model_format import MODEL_FORMAT
from minerisk.core.messages import UserError
from minerisk.core.model_file import Format, StoredClass
from minerisk.core.survey.calibration_format import CALIBRATION_FORMAT

STORED = Path(__file__).parents[1] / "stored"
RELEASED = [(MODEL_FORMAT, "v1_automatic.json"), (MODEL_FORMAT, "v1_graph.json"), (CALIBRATION_FORMAT, "sonar_v1.json")]


@dataclass
class Swath:
    width_m: float


def swath_format(*migrations):
    return Format("swath", Swath, [StoredClass("swath", Swath, width_m="width")], migrations)


def added_ten(stored):
    return stored | {"width": stored["width"] + 10}


def doubled(stored):
    return stored | {"width": stored["width"] * 2}


@pytest.mark.parametrize(("file_format", "name"), RELEASED)
def test_a_released_file_is_written_back_with_the_same_tags_and_keys(file_format, name):
    def without_arrays(item):  # another zlib may compress them differently
        return item | {"data": ""} if "data" in item else item

    released = (STORED / name).read_bytes()
    rewritten = file_format.dumps(file_format.loads(released, name), {})
    before, after = (json.loads(text, object_hook=without_arrays) for text in (released, rewritten))
    assert after["format_version"] == 1
    assert after["model"] == before["model"]


@pytest.mark.parametrize(("file_format", "name"), RELEASED)
def test_a_released_file_still_opens_when_the_version_is_raised(file_format, name):
    released = (STORED / name).read_bytes()
    later_format = replace(file_format, migrations=[*file_format.migrations, lambda stored: stored])
    migrated = later_format.loads(released, name)
    assert file_format.dumps(migrated, {}) == file_format.dumps(file_format.loads(released, name), {})


@pytest.mark.parametrize(("written_version", "width_m"), [(1, (3 + 10) * 2), (2, 3 * 2), (3, 3)])
def test_only_the_later_migrations_run_and_in_order(written_version, width_m):
    migrations = [added_ten, doubled]
    text = swath_format(*migrations[: written_version - 1]).dumps(Swath(3), {})
    assert json.loads(text)["format_version"] == written_version
    assert json.loads(text)["model"] == {"type": "swath", "width": 3}
    assert swath_format(*migrations).loads(text.encode(), "a.json") == Swath(width_m)


@pytest.mark.parametrize(("version", "reason"), [(3, "newer"), (0, "damaged"), (1.5, "damaged"), ("1", "damaged")])
def test_an_unknown_version_is_refused(version, reason):
    document = json.loads(swath_format().dumps(Swath(3), {})) | {"format_version": version}
    with pytest.raises(UserError, match=reason):
        swath_format(doubled).loads(json.dumps(document).encode(), "a.json")


def test_a_field_without_a_key_is_noticed_before_any_file_is_written():
    with pytest.raises(TypeError, match="width_m"):
        StoredClass("swath", Swath)
