"""`trainmodel`, `scorepoints` and `diagnosefeatures` on tables of any origin, and model files."""

import csv
import hashlib
import json
from pathlib import Path

import numpy as np
import pytest
import shapely
from pytest import approx
from qgis import processing
from sklearn.metrics import roc_auc_score

from minerisk.core.columns import Categories
from minerisk.core.desk import model_format
from minerisk.core.messages import UserError
from minerisk.gis.table.columns import as_column
from minerisk.tests.support import desk
from minerisk.tests.support.desk import column, output
from minerisk.tests.support.layers import Log, refused, rows, run
from minerisk.workflows.desk.demo_country import CRS, SOUTH, WEST

STORED = Path(__file__).parents[1] / "stored"


def survey_table(count=600, seed=0):
    """Columns in which depth and soil explain the label, while serial and budget only name rows and districts."""
    random = np.random.default_rng(seed)
    depth = random.normal(size=count).round(4)
    soil = random.choice(["clay", "sand", "rock"], count)
    district = np.arange(count) % 12
    label = depth + (soil == "clay") + random.normal(0, 0.5, count) > 0.8
    return {
        "serial": np.arange(count),
        "district": np.array([f"D{number}" for number in district]),
        "budget": district * 7.5,
        "depth": depth,
        "soil": soil,
        "noise": random.normal(size=count).round(4),
        "label": label.astype(int),
    }


def write_csv(table, name="table.csv", **dialect):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, **dialect).writerows([list(table), *zip(*table.values(), strict=True)])
    return name


def train(table, **parameters):
    return run(
        "trainmodel",
        **{"INPUT": table, "GROUP_FIELD": "district", "MODEL": desk.LOGISTIC, "OUTPUT_MODEL": "m.json"} | parameters,
    )


def scores(table, model="m.json"):
    return column(output("scorepoints", MODEL=model, INPUT=table), "score")


def test_a_table_with_groups_trains_without_its_ids_and_unknown_labels():
    table = survey_table()
    log = Log()
    table["label"][:50] = -1
    result = train(write_csv(table), log=log, OUTPUT_REPORT="r.html")
    assert json.loads(Path("m.json").read_text())["summary"]["features"] == ["depth", "noise", "soil"]
    assert "50 rows with an unknown label" in log
    assert "are not used: serial, budget" in log
    fresh = survey_table(seed=1)
    assert roc_auc_score(fresh["label"], scores(write_csv(fresh))) == approx(result["AUC"], abs=0.03)
    page = Path("r.html").read_text(encoding="utf-8")
    assert page.index("<td>depth</td>") < page.index("<td>soil</td>") < page.index("<td>noise</td>")


def test_features_match_by_name_and_an_unseen_category_is_missing():
    train(write_csv(survey_table()))
    table = {"depth": [0.1] * 3, "soil": ["clay", "peat", ""], "noise": [0] * 3}
    expected = scores(write_csv(table))
    assert expected[0] > expected[1] == expected[2]
    assert scores(write_csv({name.upper(): table[name] for name in reversed(table)}, "other.csv")) == expected
    with refused("needs features that the table does not have: soil"):
        scores(write_csv({"depth": [1], "noise": [1]}, "short.csv"))


def test_a_value_far_from_all_that_were_seen_is_not_assessed():
    train(write_csv(survey_table()))
    found = rows(
        output(
            "scorepoints",
            MODEL="m.json",
            INPUT=write_csv({"depth": [-1.5, -40, ""], "soil": ["rock"] * 3, "noise": [0] * 3}),
        )
    )
    assert [(row["applies"], row["class_name"]) for row in found] == [
        (1, "Very low"),
        (0, "Not assessed"),
        (0, "Not assessed"),
    ]
    assert found[0]["reasons"].startswith("depth of -1.5 lowers the score")


def test_a_table_as_a_german_spreadsheet_saves_it_gives_the_same_model():
    table = survey_table()
    expected = train(write_csv(table))["AUC"]
    typed = table | {
        name: [f" {value}".replace(".", ",") for value in table[name]] for name in ("depth", "noise", "budget")
    }
    text = Path(
        write_csv(typed | {"label": ["Yes" if label else "no" for label in table["label"]]}, delimiter=";")
    ).read_text()
    Path("typed.csv").write_text("Survey 2024\n\n" + text + ";;;;;;\n", encoding="utf-8-sig")
    assert train("typed.csv")["AUC"] == expected


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        (["1,5", "1.200,25", "1.300", "NA"], [1.5, 1200.25, 1300, np.nan]),
        (["1,200.5", "1,300", "−2"], [1200.5, 1300, -2]),
        (["1.250", None, 3], [1.25, np.nan, 3]),
    ],
)
def test_numbers_as_people_type_them(texts, numbers):
    assert as_column(texts, "x") == approx(numbers, nan_ok=True)


def test_ambiguous_or_mistyped_numbers_are_refused_and_codes_stay_text():
    with pytest.raises(UserError, match="decimals or thousands"):
        as_column(["1,200", "950"], "x")
    with pytest.raises(UserError, match="but also '4O'"):
        as_column([*map(str, range(30)), "4O"], "x")
    assert isinstance(as_column(["1_2", "3", "M5"], "x"), Categories)


@pytest.mark.parametrize(
    ("change", "parameters", "cause"),
    [
        ({"label": [2] * 600}, {}, "label field 'label' holds '2'"),
        ({"label": [-1] * 600}, {}, "no row with a label"),
        ({"label": [1] * 600}, {}, "rows of both labels"),
        ({}, {"GROUP_FIELD": ""}, "needs positions, or a group field"),
        ({}, {"MODEL": desk.GRAPH}, "needs the position"),
        ({}, {"FEATURE_FIELDS": ["depth", "height"]}, "no column 'height'"),
        ({}, {"FEATURE_FIELDS": ["depth", "label"]}, "cannot also be a feature"),
        ({}, {"LABEL_FIELD": "mined"}, "no column 'mined'"),
    ],
)
def test_a_table_that_cannot_be_learnt_from_is_refused(change, parameters, cause):
    with refused(cause):
        train(write_csv(survey_table() | change), **parameters)


def test_a_feature_from_no_layer_cannot_be_mapped(country):
    train(write_csv(survey_table()))
    with refused("'depth' does not come from a layer"):
        output("predictrisk", MODEL="m.json", AREA=country[0]["AREA"])


def test_a_damaged_or_newer_model_file_is_refused():
    table = write_csv(survey_table())
    train(table)
    text = Path("m.json").read_text()
    foreign = {"type": "os.system", "command": "x"}
    signed = json.loads(text) | {
        "model": foreign,
        "sha256": hashlib.sha256(json.dumps(foreign, sort_keys=True).encode()).hexdigest(),
    }
    for content in ("", text[:-200], "[]", text.replace('"seed": 1', '"seed": 2'), "[" * 100_000, json.dumps(signed)):
        Path("bad.json").write_text(content)
        with refused("'bad.json' is damaged"):
            scores(table, "bad.json")
    Path("new.json").write_text(text.replace('"format_version": 1', '"format_version": 2'))
    with refused("newer than this MineRisk"):
        scores(table, "new.json")


def test_a_model_file_holds_the_model_whole(assessed):
    text = Path(assessed["OUTPUT_MODEL"]).read_text()
    model = model_format.MODEL_FORMAT.loads(text.encode(), "model")
    assert model_format.MODEL_FORMAT.dumps(model, model_format.summary_of(model)) == text
    assert set(json.loads(text)["summary"]["made_with"]) >= {"minerisk", "qgis", "numpy", "scipy"}


@pytest.mark.parametrize("model", sorted(STORED.glob("v*.json")), ids=lambda path: path.stem)
def test_stored_models_give_the_scores_that_they_gave_when_saved(model):
    table = STORED / "places.csv"
    assert scores(table, model) == approx([float(score) for score in column(table, model.stem)], abs=1e-5)


def test_diagnosis_flags_what_a_model_should_not_see():
    table = survey_table()
    table |= {"one": [1] * 600, "<b>twice": table["depth"] * 2 + table["noise"] / 10}
    result = run(
        "diagnosefeatures",
        INPUT=write_csv(table),
        OUTPUT="d.gpkg",
        OUTPUT_CORRELATION="c.gpkg",
        OUTPUT_REPORT="r.html",
        GROUP_FIELD="district",
    )
    found = {row["feature"]: row for row in rows(result["OUTPUT"])}
    flags = {"serial": "row_id", "budget": "group_id", "one": "constant", "soil": None} | dict.fromkeys(
        ("depth", "noise", "<b>twice"), "collinear"
    )
    assert {name: row["flag"] for name, row in found.items()} == flags
    assert found["depth"]["label_r"] == approx(np.corrcoef(table["depth"], table["label"])[0, 1])
    assert {row["feature"]: row["noise"] for row in rows("c.gpkg")}["depth"] == approx(
        np.corrcoef(table["depth"], table["noise"])[0, 1]
    )
    assert "<b>twice" not in Path("r.html").read_text(encoding="utf-8")


def test_antioquias_municipal_columns_are_found_to_be_ids(real_data):
    found = rows(output("diagnosefeatures", INPUT=real_data / "antioquia" / "grid.csv", LABEL_FIELD="mines_outcome"))
    names = [row["feature"] for row in found]
    municipal = found[names.index("No. Víctimas por Declaración") : names.index("SIN INFORMACION") + 1]
    assert len(municipal) == 17
    assert {row["flag"] for row in municipal} <= {"group_id", "constant"}
    assert found[names.index("elevation")]["flag"] in (None, "collinear")


def test_points_group_thousands_in_a_table_of_decimal_commas():
    table = survey_table() | {"people": ["12.500", "980"] * 300}
    table |= {name: [str(value).replace(".", ",") for value in table[name]] for name in ("depth", "noise", "budget")}
    train(write_csv(table | {"label": [1, 0] * 300}, delimiter=";"), FEATURE_FIELDS="people,noise")
    assert scores(write_csv({"people": [12500, 980], "noise": [0, 0]})) == approx([1, 0], abs=0.05)


def test_a_chain_through_spreadsheets_learns_only_from_features_and_keeps_categories(country):
    layers = country[0]
    points = shapely.points(np.random.default_rng(0).uniform(0, 44_000, (40, 2)) + np.array([WEST, SOUTH]))
    hubs = {
        "HUBS": [desk.layer(points, "posts", CRS, code=["+ve", "01", "02", "X"] * 10)],
        "HUB_FIELDS": "code",
        "CONTEXT": False,
    }
    samples = output("samplehazards", **desk.picked(layers, "HAZARDS", "AREA", "COUNT"), OUTPUT="samples.csv")
    table = output(
        "addfeatures", INPUT=output("addfeatures", INPUT=samples, **hubs, OUTPUT="once.csv"), **hubs, OUTPUT="twice.csv"
    )
    scored = output(
        "scorepoints", MODEL=train(table, GROUP_FIELD="")["OUTPUT_MODEL"], INPUT=table, OUTPUT="scored.gpkg"
    )
    without_areas = processing.run(
        "native:deletecolumn", {"INPUT": scored, "COLUMN": ["area_km2"], "OUTPUT": "memory:"}
    )["OUTPUT"]
    train(without_areas, GROUP_FIELD="")
    assert json.loads(Path("m.json").read_text())["summary"]["features"] == ["dist__posts", "near__posts__code"]

    # The codes are still text when those that are left all look like numbers.
    for codes in (["+ve"] * 40, ["01", "02"] * 20):
        posts = [desk.layer(points, "posts", CRS, code=codes)]
        assert (
            run("predictrisk", MODEL="m.json", AREA=layers["AREA"], HUBS=posts, OUTPUT="s.tif")["APPLICABLE_SHARE"]
            > 0.8
        )


def test_a_polygon_that_a_hazard_reaches_into_is_a_recorded_hazard():
    train(write_csv(survey_table()))
    plots = desk.layer(
        [desk.square(0, 0, 100), desk.square(500, 0, 100)], depth=["-1"] * 2, soil=["rock"] * 2, noise=["0"] * 2
    )
    records = {"HAZARDS": desk.layer([desk.square(99, 99, 5)]), "CLEARED": desk.layer([desk.square(510, -10, 200)])}
    assert column(output("scorepoints", MODEL="m.json", INPUT=plots, **records), "class") == [desk.RECORDED, 1]
