"""The worked examples in docstrings run, and print what they show."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

from minerisk.gis.about import ROOT
from minerisk.scripts.package import SHIPPED

MODULES_WITH_EXAMPLES = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts)
    for entry in SHIPPED
    for file in sorted(Path(ROOT, entry).rglob("*.py"))
    if ">>> " in file.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("name", MODULES_WITH_EXAMPLES)
def test_worked_examples(name):
    results = doctest.testmod(import_module(f"minerisk.{name}"), optionflags=doctest.NORMALIZE_WHITESPACE)
    assert results.attempted > 0
    assert results.failed == 0
