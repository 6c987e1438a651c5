"""Replacing files when a move is refused or the run is killed."""

import os
import time
from itertools import count
from pathlib import Path

import pytest

from minerisk.core.messages import UserError
from minerisk.gis.files.staging import Staging
from minerisk.tests.support.disk import die, folder, was_killed

SHAPEFILE = ("z.shp", "z.shx", "z.dbf")
NAMES = ("map.tif", *SHAPEFILE)


@pytest.fixture(params=["with hard links", "without hard links"])
def has_links(request, monkeypatch):
    def unsupported(*_):
        raise PermissionError(1, "Operation not permitted")

    if request.param == "without hard links":
        monkeypatch.setattr(os, "link", unsupported)
    return request.param == "with hard links"


def write(content):
    with Staging() as staging:
        staging.stage(Path("map.tif")).write_bytes(content)
        for name in SHAPEFILE:
            staging.stage(Path("z.shp")).with_name(name).write_bytes(content)
        staging.commit()


def write_another():
    with Staging() as staging:
        staging.stage(Path("other.txt"))
        return staging.warnings


def interfere(monkeypatch, when, act):
    """Act just before each move into or out of the working folder whose number passes a test."""
    replace = os.replace
    numbers = count()

    def counted(source, target):
        if source != target and Path.cwd() in (source.parent, target.parent) and when(next(numbers)):
            act()
        replace(source, target)

    monkeypatch.setattr(os, "replace", counted)


def refuse():
    raise PermissionError(13, "In use")


def copies_of(content):
    return {file.name for file in Path().rglob("*") if file.is_file() and file.read_bytes() == content}


@pytest.mark.parametrize("move", range(7))
def test_a_refused_move_undoes_the_others(has_links, monkeypatch, move):
    write(b"old")
    interfere(monkeypatch, lambda number: number == move, refuse)
    with pytest.raises(UserError, match="cannot be replaced: In use"):
        write(b"new")
    assert folder() == dict.fromkeys(NAMES, b"old")


@pytest.mark.parametrize("move", range(1, 7))
def test_earlier_files_that_cannot_be_put_back_are_kept_and_named(has_links, monkeypatch, move):
    write(b"old")
    with monkeypatch.context() as patch:
        interfere(patch, lambda number: number >= move, refuse)
        with pytest.raises(UserError, match="could not be put back") as failure:
            write(b"new")
    for file in Path().resolve().glob("*/**/*"):
        assert file.is_dir() or file.read_bytes() != b"old" or f"'{file.parent}'" in str(failure.value)
    write_another()
    assert copies_of(b"old") == set(NAMES)


@pytest.mark.parametrize("move", range(7))
def test_a_kill_between_moves_leaves_no_mix_and_a_later_run_loses_nothing(has_links, monkeypatch, move):
    def killed_run():
        interfere(monkeypatch, lambda number: number == move, die)
        write(b"new")

    write(b"old")
    assert was_killed(killed_run)
    assert not has_links or folder()["map.tif"] in (b"old", b"new")
    assert "z.shp" not in folder() or {folder()[name] for name in SHAPEFILE} == {b"old"}

    warnings = write_another()
    assert [name for name in folder() if name.startswith(".")] == []
    assert {folder()[name] for name in SHAPEFILE} == {b"old"}
    assert copies_of(b"old") == set(NAMES)
    assert len(warnings) == (folder()["map.tif"] == b"new")


def test_a_later_run_clears_the_folder_of_a_dead_run_but_not_of_a_live_one():
    def killed_run():
        staging = Staging()
        staging.stage(Path("dead.tif")).write_bytes(b"half")
        die()

    with Staging() as live:
        live.stage(Path("live.tif")).write_bytes(b"whole")
        assert was_killed(killed_run)  # another process, which must leave this one's folder alone
        assert len(folder()) == 2
        assert write_another() == []
        live.commit()
    assert folder() == {"live.tif": b"whole"}


def test_old_folders_of_the_first_release_go_unless_they_hold_earlier_files():
    for file in (".minerisk-half/map.tif", ".minerisk-kept/tmpabc/map.tif", ".minerisk-fresh/map.tif"):
        Path(file).parent.mkdir(parents=True)
        Path(file).touch()
    yesterday = time.time() - 24 * 3600
    for path in Path().rglob("*"):
        if "fresh" not in str(path):
            os.utime(path, (yesterday, yesterday))
    write_another()
    assert set(folder()) == {".minerisk-kept", ".minerisk-fresh"}


def test_the_hidden_folder_is_as_open_as_any_other():
    """On Windows, files keep the permissions of the folder in which they were made."""
    Path("plain").mkdir()
    with Staging() as staging:
        path = staging.stage(Path("map.tif"))
        assert {parent.stat().st_mode for parent in path.parents[:2]} == {Path("plain").stat().st_mode}
