"""A doubtful column, or a careless merge, never makes water safer."""

import re
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from minerisk.core.hunting.duplicates import find_duplicate
from minerisk.core.hunting.evidence import EVIDENCE_FIELDS
from minerisk.gis.about import ROOT
from minerisk.presentation.hunting.evidence_labels import ANSWER_LABELS, FIELD_LABELS
from minerisk.tests.support.layers import (
    Log,
    contacts,
    even_survey,
    evidence,
    lines,
    raster,
    refused,
    remaining,
    rows,
    run,
)

MINE = {"id_result": "mine"}
DESTROYED = MINE | {"charge": "yes", "explosion": "yes"}
IDENTIFIED = 0.9304  # the paper's chance for a contact identified as a mine


def assess(attributes, **parameters):
    layer = contacts((1, 1, attributes)) if isinstance(attributes, dict) else attributes
    return remaining(**even_survey((50, 50)), EVIDENCE=layer, DENSITY=7.5, **parameters)


def risk(attributes, **parameters):
    [row] = rows(assess(attributes, **parameters)["OUTPUT_CONTACTS"])
    return row["p_remain"]


@pytest.mark.parametrize(
    "column",
    [
        {"Verified": "yes"},
        {"Verified": "yes", "Intact": "no"},
        {"Verified": "yes", "charge": None},
        {"Again": "yes"},
        {"Watching": "yes"},
        {"Charge (kg)": "1"},
        {"Charge [planned]": "yes"},
        {"Explosion_": "yes"},
        {"Neutralised": "yes"},
    ],
)
def test_only_a_charge_column_or_an_explosion_says_that_a_charge_was_fired(column):
    assert risk(MINE | column) == approx(IDENTIFIED, abs=1e-4)
    assert risk(evidence(contacts((1, 1, MINE | column)))) == approx(IDENTIFIED, abs=1e-4)


def test_a_route_over_a_verified_mine_keeps_its_risk_and_the_log_says_why():
    result = assess(MINE | {"Verified": "yes"}, log=(log := Log()))
    assert "no charge or explosion: 1" in log
    ship = {"DAMAGE_RADIUS": 1, "POSITION_ERROR": 0, "CONTACTS": result["OUTPUT_CONTACTS"], "OUTPUT": "memory:"}
    [route] = rows(run("routerisk", INPUT=result["OUTPUT"], ROUTES=lines([(1, 1), (5, 1)]), **ship)["OUTPUT"])
    assert (route["risk"], route["mines"]) == (approx(IDENTIFIED, abs=1e-3), 1)


@pytest.mark.parametrize("locale", ["es", "uk"])
def test_the_headings_and_words_of_the_form_are_read_in_each_shipped_language(locale):
    messages = ET.parse(ROOT / "i18n" / f"minerisk_{locale}.ts").iter("message")
    said = {message.findtext("source"): message.findtext("translation") for message in messages}
    record = ["mine", True, True, False, True, True, False]
    translated = {
        said[FIELD_LABELS[field]]: said[ANSWER_LABELS[value]]
        for field, value in zip(EVIDENCE_FIELDS, record, strict=True)
    }
    unidentified = {said["Identification"]: said["Unidentified"]}
    first, second = rows(evidence(contacts((1, 1, translated), (90, 1, unidentified))))
    assert [first[field] for field in EVIDENCE_FIELDS] == ["mine", "yes", "yes", "no", "yes", "yes", "no"]
    assert second["id_result"] == "unidentified"


@pytest.mark.parametrize(
    ("attributes", "column"),
    [
        ({"Mine": "yes"}, "Mine"),
        ({"is_mine": "1"}, "is_mine"),
        ({"isMine": "TRUE"}, "isMine"),
        ({"¿Es mina?": "sí"}, "¿Es mina?"),
        ({"Result": "MINE_MOORED"}, "Result"),
        ({"Тип": "Донна міна"}, "Тип"),
        ({"Befund": "Grundmine"}, "Befund"),
        ({"id_result": None, "Classification": "MINE"}, "Classification"),
        ({"id_result": "milco", "Diver": "mine"}, "Diver"),
    ],
)
def test_an_unread_identification_stops_the_run_and_both_ways_on_work(attributes, column):
    with refused("'id_result'.*ID_RESULT_FIELD.*IGNORE_FIELDS") as refusal:
        assess(attributes)
    assert f"'{column}' holds '{attributes[column]}'" in str(refusal.value)
    assert risk(attributes, ID_RESULT_FIELD=column) == approx(IDENTIFIED, abs=1e-4)
    assert risk(attributes, IGNORE_FIELDS=column) == approx(0.2126, abs=1e-4)


@pytest.mark.parametrize(
    "attributes",
    [
        {"Mine type": "Manta"},
        {"Diver identification": "Manta"},
        {"id_result": "nombo", "Mine": "x"},
        {"id_result": None, "Remarks": "diver confirms a ground mine at 12 m"},
        {"Class": "MINE (prob. Manta)"},
        {"Mine": "confirmed"},
        {"Result": "MINE1"},
        {"id_result": None, "Classification": "Moored contact mine M-08"},
        {"id_result": "nombo", "Final classification": "MINE"},
        DESTROYED | {"Survived (yes/no)": "yes"},
        DESTROYED | {"Neutralised Yes/No": "no"},
        DESTROYED | {"Remarks": "mine intact no damage"},
        DESTROYED | {"Outcome": "mine not destroyed by charge"},
        DESTROYED | {"again": "yes", "Outcome": "still intact"},
        DESTROYED | {"Re-attack required": "yes"},
        DESTROYED | {"Survived": "yes"},
        DESTROYED | {"intact": None, "Still intact": "yes"},
        DESTROYED | {"Neutralised": "no"},
        DESTROYED | {"Not destroyed": "yes"},
        DESTROYED | {"Still live?": "Y"},
        DESTROYED | {"Outcome": "mine still intact after the charge"},
        DESTROYED | {"Status": "not neutralised"},
        MINE | {"charge": "yes", "Exploded": "no"},
        MINE | {"charge": "yes", "Outcome": "misfire"},
        MINE | {"charge": "yes", "Знищено": "ні"},
        *(
            {"id_result": "nombo", heading: cell}
            for heading, cell in [
                ("EOD result", "MINE"),
                ("EOD result", "probable mine"),
                ("Reinspection", "mine"),
                ("Second look", "MINE"),
                ("Second sonar class", "MINE"),
                ("Resultado buzo", "mina"),
                ("Висновок водолаза", "міна"),
                ("Opinion", "MINE"),
                ("Mine type", "Manta"),
                ("Remarks", "Diver confirmed mine on second dive"),
            ]
        ),
        *(
            DESTROYED | {heading: cell}
            for heading, cell in [
                ("Still intact after attack", "Yes (ROV)"),
                ("Intact on the second ROV run", "Yes (ROV)"),
                ("Survived", "S"),
                ("Mine seen after attack", "yes"),
                ("Neutralised", "No - reattack"),
                ("Neutralised", "Negative"),
                ("Neutralised", "Not confirmed"),
                ("Neutralised", "Yes?"),
                ("Effective", "no"),
                ("Outcome", "Attack failed - reattack required"),
                ("Outcome", "Partially destroyed"),
                ("Outcome", "Charge exploded, no effect"),
                ("Outcome", "code 7"),
                ("Remarks", "Attack failed - reattack required"),
                ("BDA", "no effect"),
                ("Resultado", "mina sigue activa"),
                ("Результат", "незнищена"),
                ("Результат", "міна залишилась"),
                ("Status", "Active"),
            ]
        ),
        {"Es mina": "S"},
        {"Is mine": "Yes (diver)"},
        {"Mine confirmed": "2027-01-03"},
        {"MINETYPE": "Manta"},
        {"Class": "GROUNDMINE"},
        {"Identificado": "Manta"},
    ],
)
def test_a_column_that_seems_to_say_more_danger_stops_the_run(attributes):
    with refused(re.escape(f"holds '{[*attributes.values()][-1]}'")):
        assess(attributes)


@pytest.mark.parametrize(
    "attributes",
    [
        {"Class": "mine-like", "Task": "Mine hunting", "Area": "mine danger area 4", "Mine": "no"},
        {"Notes": "not a mine", "Identified by": "ROV 2", "Identifier": "AB", "Active": "yes"},
        {"Identification confidence": "low", "Identification platform": "ROV"},
        MINE | {"charge": "yes", "explosion": "no", "Status": "pending", "Notes": "no explosion heard"},
        DESTROYED | {"Diver present": "yes", "Sonar mode": "active", "Secondary explosion": "no"},
        {"id_result": None, "Notes": "possible mine", "name": "Mine 3"},
        {"id_result": "nombo", "Classification": "MINE", "Mine type": "n/a"},
        DESTROYED | {"Neutralised": "yes", "Survived": "no", "Mine type": "Manta", "Notes": "no intact mine seen"},
        {"id_result": "nombo", "Sonar result": "MINE", "First look": "mine", "ATR": "MINE", "Diver ID": "tyre"},
        {"id_result": "nombo", "Description": "old mine anchor", "Is mine": "No (rock)", "Notes": "near a mine"},
        {"Mine confidence": "low", "Mine no": "12", "Is mine": "unknown", "Mineral": "sand", "Outcome": "revisit"},
        DESTROYED | {"Outcome": "Destroyed by SeaFox, no further action", "Result": "MINE_MOORED", "BDA": "pending"},
        DESTROYED | {"Neutralised": "2027-01-02 10:15", "Survived": "No - destroyed", "Resultado": "neutralizada"},
        DESTROYED | {"Neutralised": "Yes (ROV)", "Re-attack required": "not required", "Результат": "міну знищено"},
        DESTROYED | {"Disposal vehicle": "SeaFox", "Explosive": "TNT", "Planned depth": "20", "Status": "reviewed"},
    ],
)
def test_harmless_columns_do_not_stop_the_run(attributes):
    own = {field: value for field, value in attributes.items() if field in EVIDENCE_FIELDS}
    assert risk(attributes) == risk(own)


def test_still_intact_after_an_explosion_is_a_live_mine():
    assert assess(DESTROYED | {"Still intact": "yes"})["MINES_NOT_NEUTRALISED"] == 1


def test_an_ignored_column_is_kept_and_stays_ignored_in_later_runs():
    layer = evidence(contacts((1, 1, {"Class": "MINE", "charge": "2 kg"})), IGNORE_FIELDS="class, charge")
    assert (rows(layer)[0]["ignored_Class"], rows(layer)[0]["ignored_charge"]) == ("MINE", "2 kg")
    assert risk(evidence(EXISTING=layer)) == approx(0.2126, abs=1e-4)


def test_a_route_offers_a_way_on_that_it_has():
    job = {"INPUT": assess({})["OUTPUT"], "ROUTES": lines([(9, 9), (19, 9)]), "DAMAGE_RADIUS": 1, "OUTPUT": "memory:"}
    with refused("put 'ignored_' before its heading") as refusal:
        run("routerisk", **job, CONTACTS=contacts((1, 1, {"Class": "mine"})))
    assert "_FIELD" not in str(refusal.value)
    assert rows(run("routerisk", **job, CONTACTS=contacts((1, 1, {"ignored_Class": "mine"})))["OUTPUT"])


def test_a_low_prior_never_explains_a_contact_away():
    prior = np.ones((50, 50))
    prior[0, 0] = 0.05
    assert risk(MINE, PRIOR=raster("prior", prior)) == approx(IDENTIFIED, abs=1e-4)


def report(name, attributes, east=1):
    return contacts((east, 1, {"name": "K1"} | attributes), name=name)


def merged(*lists, **parameters):
    layer = evidence(*lists, MERGE_RADIUS=20, **parameters)
    [row] = rows(layer)
    return layer, row


@pytest.mark.parametrize("attack", [DESTROYED, MINE | {"charge": "yes"}, MINE | {"charge": "yes", "again": "yes"}])
def test_a_mine_reported_after_an_attack_is_live_until_the_conflict_is_settled(attack):
    layer, row = merged(report("diver", MINE, east=9), EXISTING=evidence(report("attack", attack)))
    assert risk(layer) == approx(IDENTIFIED, abs=1e-4)
    assert row["conflict"].startswith("charge = yes") and row["conflict"].endswith("(attack: K1)")
    again, _ = merged(report("attack", attack), EXISTING=layer)
    assert risk(again) == approx(IDENTIFIED, abs=1e-4)
    assert risk(merged(report("second attack", DESTROYED), EXISTING=layer)[0]) < 2e-4


def test_a_mine_seen_intact_after_a_second_charge_is_live():
    layer, row = merged(report("attack", DESTROYED | {"again": "yes"}), report("rov", {"intact": "yes"}))
    assert risk(layer) > 0.99
    assert "again = yes" in row["conflict"]


@pytest.mark.parametrize(
    ("attacked", "seen", "is_conflict"),
    [
        ({"date": "2026-05-04"}, {"date": "2026-05-03"}, False),
        ({"date": "2026-05-04"}, {"date": "2026-05-04"}, True),
        ({"date": "2026-05-04"}, {"date": "2026-05-05"}, True),
        ({"Date": "04.05.2026", "Time": "14:00"}, {"timestamp": "2026-05-04T09:30:00"}, False),
        ({"time": "2026-05-04T14:00Z"}, {"time": "2026-05-04T15:30+02:00"}, False),
        ({"time": "2026-05-04T14:00Z"}, {"time": "2026-05-04T09:30"}, True),
        ({"date": "4 May 2026"}, {"date": "May 3, 2026"}, False),
        ({"DTG": "041400ZMAY26"}, {"time": "2026-05-04T13:59Z"}, False),
        ({"date": "46146"}, {"date": "2026-05-03"}, False),  # a spreadsheet's 4 May
        ({"date": "46146"}, {"date": "2026-05-04"}, True),
        (
            {"date": "2026-05-04", "Datum": "WGS84"},
            {"Date found": "2026-05-03", "Day": "Sunday", "time": "1430"},
            False,
        ),
        ({"Fecha": "14/05/2026"}, {"Fecha": "13/05/2026"}, False),
        ({"date": "04/05/2026"}, {"date": "05/04/2026"}, True),
        ({"date": "2026-05-01", "Attack date": "2026-05-04"}, {"date": "2026-05-03"}, False),
        ({"date": "2026-05-04"}, {"Chart date": "2019-01-01"}, True),
    ],
)
def test_a_report_dated_before_the_attack_is_no_conflict(attacked, seen, is_conflict):
    layer, row = merged(report("attack", DESTROYED | attacked), report("diver", MINE | {"charge": "no"} | seen))
    assert (bool(row["conflict"]), risk(layer) > 0.9) == (is_conflict, is_conflict)


@pytest.mark.parametrize("heading", ["date", "Date (dd/mm/yyyy)", "Date of the last inspection"])
def test_dates_go_before_the_order_of_the_lists(heading):
    for day, is_live in (("2026-05-03", False), ("2026-05-05", True), ("last Monday", True)):
        layer, _ = merged(report("diver", MINE | {heading: day}), report("attack", DESTROYED | {"date": "2026-05-04"}))
        assert (risk(layer) > 0.9) is is_live


def test_another_days_list_of_the_same_name_is_a_later_report():
    layer, row = merged(report("contacts", MINE, east=9), EXISTING=evidence(report("contacts", DESTROYED)))
    assert (bool(row["conflict"]), risk(layer)) == (True, approx(IDENTIFIED, abs=1e-4))


def test_a_later_attack_does_not_inherit_an_earlier_explosion():
    _, row = merged(report("monday", DESTROYED), report("friday", MINE | {"charge": "yes"}))
    assert (row["charge"], row["explosion"], row["conflict"]) == ("yes", None, "explosion = yes (monday: K1)")


def test_routes_refuse_stored_risks_that_credit_a_charge_which_was_never_fired():
    stored = contacts((1, 1, MINE | {"Verified": "yes", "status": "mine", "p_mine": "0.93", "p_remain": "0.009"}))
    job = {"INPUT": assess(MINE)["OUTPUT"], "ROUTES": lines([(1, 1), (5, 1)]), "OUTPUT": "memory:"}
    with refused("is that of an attacked mine.*make the map again"):
        run("routerisk", **job, CONTACTS=stored)


def test_a_merged_contact_remembers_when_it_was_attacked():
    found = report("sonar", {"date": "2026-05-01"})
    layer, _ = merged(found, report("attack", DESTROYED | {"date": "2026-05-04"}))
    for day, is_conflict in (("2026-05-02", False), ("2026-05-06", True)):
        assert bool(merged(report("diver", MINE | {"date": day}), EXISTING=layer)[1]["conflict"]) is is_conflict


def test_a_report_that_is_already_merged_is_no_conflict_unless_its_date_is_new():
    seen = MINE | {"date": "2026-05-04"}
    layer, _ = merged(report("diver", seen), report("attack", DESTROYED))
    assert merged(report("diver", seen), EXISTING=layer)[1]["conflict"] is None
    assert merged(report("diver", seen | {"date": "2026-05-09"}), EXISTING=layer)[1]["conflict"]


SECOND_OF_JANUARY = {"date": "2027-01-02"}


@pytest.mark.parametrize(
    "dates",
    [
        {"Detection date": "2027-01-01", "Last seen": "2027-01-05"},
        {"Reported": "2027-01-05"},
        {"Reported": "5 de enero de 2027"},
        {"Detected (UTC)": "2027-01-05 10:00"},
        {"OBSDATE": "2027-01-05"},
        {"OBSDATE": "20270105"},
        {"today": "2027-01-05"},
        {"Побачено": "05.01.2027"},
        {"time": "20270105T101500Z"},
        {"time": "05/01/27 10:00"},
    ],
)
def test_a_later_date_is_seen_under_any_heading_and_in_either_order_of_the_lists(dates):
    lists = [report("diver", MINE | dates, east=15), report("attack", DESTROYED | SECOND_OF_JANUARY)]
    for ordered in (lists, lists[::-1]):
        layer, row = merged(*ordered)
        assert (bool(row["conflict"]), risk(layer)) == (True, approx(IDENTIFIED, abs=1e-4))


@pytest.mark.parametrize("identification", [MINE, {}])
@pytest.mark.parametrize(
    "cells", [{"Reported": "2027-01-01", "Ping": "46392", "Serial": "20270105"}, {"time": "20270101T101500Z"}]
)
def test_the_report_that_led_to_an_attack_is_no_conflict(identification, cells):
    layer, row = merged(report("sonar", identification | cells), report("attack", DESTROYED | SECOND_OF_JANUARY))
    assert row["conflict"] is None and risk(layer) < 2e-4


def test_the_date_of_something_else_never_passes_for_that_of_the_attack():
    seen = report("diver", MINE | {"date": "2027-01-05"})
    exported = report("attack", DESTROYED | SECOND_OF_JANUARY | {"Exported": "2027-01-09"})
    assert merged(seen, exported)[1]["conflict"]
    assert merged(seen, EXISTING=merged(report("sonar", {}), exported)[0])[1]["conflict"]
    undated, _ = merged(report("attack", DESTROYED), report("rov", {"verified": "yes", "date": "2027-01-09"}))
    assert merged(seen, EXISTING=undated)[1]["conflict"]


@pytest.mark.parametrize("heading", ["date", "Attack date"])
@pytest.mark.parametrize(
    "earlier",
    [
        [{"charge": "yes", "verified": "yes", "intact": "no"}],
        [{"charge": "yes", "again": "yes"}],
        [{"charge": "yes"}, {"verified": "yes", "intact": "no"}],
    ],
)
def test_a_later_attack_that_failed_does_not_inherit_an_earlier_success(earlier, heading):
    failure = MINE | {"charge": "yes", "explosion": "no"}
    lists = [report(f"day {number}", MINE | steps | SECOND_OF_JANUARY) for number, steps in enumerate(earlier)]
    lists.append(report("later", failure | {heading: "2027-01-05"}))
    for ordered in (lists, lists[::-1]):
        layer, row = merged(*ordered)
        assert row["conflict"] and assess(layer)["MINES_NOT_NEUTRALISED"] == 1
        assert risk(layer) == risk(failure)


def test_a_new_milco_dated_after_an_attack_is_a_conflict_but_a_verification_is_not():
    attack = report("attack", DESTROYED | SECOND_OF_JANUARY)
    lists = [attack, report("sonar", {"date": "2027-01-05"}, east=15)]
    for ordered in (lists, lists[::-1]):
        layer, row = merged(*ordered, log=(log := Log()))
        assert "reports disagree: 1" in log and row["conflict"].startswith("charge = yes")
        assert risk(layer) == approx(IDENTIFIED, abs=1e-4)
    assert (
        merged(attack, report("rov", {"verified": "yes", "intact": "no", "date": "2027-01-05"}))[1]["conflict"] is None
    )
    assert merged(attack, report("sonar", {}))[1]["conflict"] is None


def test_an_undated_report_under_reused_names_is_new_unless_it_is_in_the_contacts_place():
    layer, _ = merged(report("contacts", MINE), report("attack", DESTROYED))
    assert merged(report("contacts", MINE), EXISTING=layer)[1]["conflict"] is None
    assert risk(merged(report("contacts", MINE, east=15), EXISTING=layer)[0]) == approx(IDENTIFIED, abs=1e-4)


@pytest.mark.parametrize("dates", [{}, {"date": "2027-01-01"}])
def test_a_report_that_was_merged_from_another_place_is_known_again(dates):
    first, _ = merged(report("sonar", MINE | dates, east=15), report("diver", MINE, east=5))
    layer, _ = merged(report("attack", DESTROYED), EXISTING=first)
    again, row = merged(report("sonar", MINE | dates, east=15), EXISTING=layer)
    assert row["conflict"] is None and risk(again) < 2e-4
    assert merged(report("sonar", MINE | dates, east=10), EXISTING=layer)[1]["conflict"]


def test_a_list_that_is_added_again_counts_once_even_without_a_radius():
    layer = evidence(report("diver", MINE))
    [row] = rows(evidence(report("diver", DESTROYED), EXISTING=layer))
    assert (row["sources"], row["explosion"]) == ("diver: K1", "yes")
    assert len(rows(evidence(report("diver", MINE, east=3), EXISTING=layer))) == 2


@pytest.mark.parametrize(("offset_m", "second_names"), [(0, "K"), (3, "Z"), (35, "Z")])
def test_two_lists_of_the_same_contacts_look_like_duplicates(offset_m, second_names):
    places = [(100 + 290 * number, 100 + 130 * number) for number in range(6)]
    first = contacts(*((x, y, {"name": f"K{x}"}) for x, y in places), name="auv")
    second = contacts(*((x + offset_m, y, {"name": f"{second_names}{x}"}) for x, y in places), name="ship")
    for radius_m, is_said in ((None, True), (40, False)):
        joining = Log()
        mapping = Log()
        layer = evidence(first, second, MERGE_RADIUS=radius_m, log=joining)
        remaining(**even_survey(), EVIDENCE=layer, log=mapping, OUTPUT_REPORT="report.html")
        page = Path("report.html").read_text(encoding="utf-8")
        assert ["look like duplicates" in text for text in (joining, mapping, page)] == [is_said] * 3


@pytest.mark.parametrize("count", [20, 200, 5000])
def test_contacts_that_are_close_by_chance_seldom_look_like_duplicates(count):
    alarms = 0
    for seed in range(20):
        random = np.random.default_rng(seed)
        positions = np.column_stack([np.full(count, 6.4e6), random.uniform(0, 1400, (count, 2))])
        alarms += bool(find_duplicate(positions, list(map(str, range(count))), 1 << random.integers(2, size=count)))
    assert alarms <= 2


@pytest.mark.parametrize("column", [{"Class": "Manta"}, {"Type": "MDM-3"}, {"Object": "UXO"}, {"Тип": "ЯМ"}])
def test_the_name_of_a_kind_of_mine_stops_the_run(column):
    with refused("IGNORE_FIELDS"):
        assess(column)
