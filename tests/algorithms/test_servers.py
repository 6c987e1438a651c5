"""Tables on a database server: a PostgreSQL of the test's own, which listens only on a socket in its folder."""

import os
import shutil
import subprocess
import tempfile

import pytest
from qgis.core import (
    QgsProcessingOutputLayerDefinition,
    QgsProperty,
    QgsProviderRegistry,
    QgsRemappingSinkDefinition,
    QgsVectorLayer,
)

from minerisk.tests.support.layers import even_survey, refused, remaining, rows


@pytest.fixture(scope="module")
def server():
    """Its URI. It has no PostGIS, so its tables have no geometry."""
    as_user = ["unshare", "--map-user=1000", "--map-group=1000"] if os.geteuid() == 0 else []  # it refuses root
    if not shutil.which("initdb") or subprocess.run([*as_user, "true"], check=False).returncode:
        pytest.skip("PostgreSQL cannot be run here.")
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        control = [*as_user, "pg_ctl", "--silent", "-D", f"{folder}/data"]
        subprocess.run([*control, "init", "-o", "--no-sync -E UTF8 -A trust -U tester"], check=True)
        subprocess.run([*control, "start", "-l", f"{folder}/log", "-o", f"-F -h '' -k {folder}"], check=True)
        yield f"dbname='postgres' host={folder} port=5432 user='tester'"
        subprocess.run([*control, "stop", "-m", "immediate"], check=True)


@pytest.fixture
def sql(server):
    execute = QgsProviderRegistry.instance().providerMetadata("postgres").createConnection(server, {}).executeSql
    execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return execute


def write_counts(destination, density):
    """The table has a row for each number of mines, from 0 on. Returns how many rows it should have."""
    job = even_survey((50, 50)) | {"DENSITY": density}
    expected = len(rows(remaining(**job, OUTPUT_COUNTS="memory:")["OUTPUT_COUNTS"]))
    remaining(**job, OUTPUT="map.tif", OUTPUT_COUNTS=destination)
    return expected


def tables(sql):
    return sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")


@pytest.mark.parametrize("table", ['"public"."Міни 1"', '"Міни 1"'])
def test_a_table_is_replaced_and_leaves_no_draft(server, sql, table):
    for density in (500, 10):
        expected = write_counts(f"postgres://{server} table={table}", density)
        assert sql(f'SELECT "count" FROM {table} ORDER BY 1') == [[number] for number in range(expected)]
    assert tables(sql) == [["Міни 1"]]


def test_a_table_that_cannot_be_replaced_stays_whole_and_so_do_the_files(server, sql, tmp_path):
    destination = f'postgres://{server} table="public"."counts"'
    expected = write_counts(destination, 500)
    earlier_map = (tmp_path / "map.tif").read_bytes()
    sql("CREATE VIEW in_use AS SELECT * FROM counts")
    with refused("'counts' cannot be written"):
        write_counts(destination, 10)
    assert sql("SELECT count(*) FROM counts") == [[expected]]
    assert tables(sql) == [["counts"]]
    assert (tmp_path / "map.tif").read_bytes() == earlier_map


def test_every_row_is_appended_or_none(server, sql):
    sql("CREATE TABLE log (id serial PRIMARY KEY, mines integer CHECK (mines < 25))")
    source = f'{server} key=\'id\' table="public"."log"'
    mapping = QgsRemappingSinkDefinition()
    mapping.setDestinationFields(QgsVectorLayer(source, "log", "postgres").fields())
    mapping.addMappedField("mines", QgsProperty.fromField("count"))
    destination = QgsProcessingOutputLayerDefinition(f"postgres://{source}")
    destination.setRemappingDefinition(mapping)
    expected = write_counts(destination, 10)
    with refused("cannot be written"):
        write_counts(destination, 5000)
    assert sql("SELECT mines FROM log ORDER BY id") == [[number] for number in range(expected)]
