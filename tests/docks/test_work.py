"""QGIS can lose a task that is queued while it still holds one that has ended (its issue 53806)."""

import time
from pathlib import Path
from threading import Event

from qgis.core import QgsApplication
from qgis.PyQt.QtWidgets import QApplication

from minerisk.gis.files.staging import Staging
from minerisk.plugin.work import Worker
from minerisk.tests.support.disk import die, was_killed


def test_a_job_that_follows_from_another_is_not_queued_beside_it(desktop):
    worker, seen = Worker(desktop.window), []

    def follow(_):
        worker.start(lambda _: "second", seen.append)
        seen.append(QgsApplication.taskManager().count())

    worker.start(lambda _: None, follow)
    desktop.settle()
    assert seen == [1, "second"]


def test_a_job_waits_until_one_that_has_ended_is_cleared_away(desktop):
    first, second, go, seen = Worker(desktop.window), Worker(desktop.window), Event(), []
    first.start(lambda _: go.wait(60), lambda _: seen.append("first delivered"))
    QApplication.processEvents()
    go.set()
    while QgsApplication.taskManager().threadPool().activeThreadCount():
        time.sleep(0.001)
    second.start(lambda _: seen.append("second run"), lambda _: None)
    time.sleep(0.1)
    desktop.settle()
    assert seen == ["first delivered", "second run"]


def test_a_job_that_is_dropped_at_once_never_runs(desktop):
    worker, seen = Worker(desktop.window), []
    for name in ("dropped", "kept"):
        worker.start(lambda _, name=name: seen.append(name), lambda _: None)
    desktop.settle()
    assert seen == ["kept"]


def test_a_job_that_qgis_loses_is_queued_again_and_runs_once(desktop, monkeypatch):
    manager = QgsApplication.taskManager()
    lost = []
    seen = []
    add_task = manager.addTask
    monkeypatch.setattr("minerisk.plugin.work._LOST_AFTER_MS", 20)
    monkeypatch.setattr(type(manager), "addTask", lambda _, task: add_task(task) if lost else lost.append(task))
    Worker(desktop.window).start(lambda _: seen.append("run"), lambda _: seen.append("delivered"))
    desktop.settle()
    assert not lost[0].run()
    assert seen == ["run", "delivered"]


def test_a_dock_clears_what_a_killed_run_left_among_its_results(desktop):
    def killed_run():
        staging = Staging()
        staging.stage(Path("minerisk-results/desk-1/score.tif")).write_bytes(b"half")
        die()

    assert was_killed(killed_run)
    desktop["HuntAction"].trigger()
    assert list(Path("minerisk-results").iterdir()) == []
