"""Bring the catalogues in i18n/ up to date with the source, and compile them. Arguments name new locales."""

import ast
import subprocess
import sys
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

import jinja2

from ..gis.about import ROOT
from ..gis.translation import CONTEXT
from .package import SHIPPED

#: Calls whose first argument is text for users.
MARKERS = ("tr", "mark", "Message", "UserError", "SplittingError", "SeveralPositionsError")


def marked_arguments() -> Iterator[tuple[str, ast.expr]]:
    """Each call of a marker in the shipped code: its name and its first argument."""
    for file in sorted(file for entry in SHIPPED for file in (ROOT / entry).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in MARKERS:
                yield node.func.id, node.args[0]


def source_texts() -> list[str]:
    texts = {argument.value for _, argument in marked_arguments() if isinstance(argument, ast.Constant)}
    for template in ROOT.glob("resources/templates/*.html"):
        calls = jinja2.Environment().parse(template.read_text(encoding="utf-8")).find_all(jinja2.nodes.Call)
        texts |= {call.args[0].value for call in calls if getattr(call.node, "name", "") == "tr"}
    return sorted(texts)


def update(catalogue: Path) -> None:
    """Keep the translations that still apply, and add the new texts as unfinished."""
    earlier = ET.parse(catalogue).iter("message") if catalogue.exists() else []
    known = {message.findtext("source"): message for message in earlier}
    root = ET.Element("TS", version="2.1", language=catalogue.stem.removeprefix("minerisk_"))
    context = ET.SubElement(root, "context")
    ET.SubElement(context, "name").text = CONTEXT
    for text in source_texts():
        if text not in known:
            known[text] = ET.Element("message")
            ET.SubElement(known[text], "source").text = text
            ET.SubElement(known[text], "translation", type="unfinished")
        context.append(known[text])
    ET.indent(root)
    ET.ElementTree(root).write(catalogue, encoding="utf-8", xml_declaration=True)


if __name__ == "__main__":
    for path in {*ROOT.glob("i18n/*.ts"), *(ROOT / "i18n" / f"minerisk_{locale}.ts" for locale in sys.argv[1:])}:
        update(path)
        subprocess.run(["lrelease", "-silent", path], check=True)
