"""The .qml file beside a dataset. QGIS gives the same one to every dataset of that name, such as z.tif and z.shp."""

from collections.abc import Iterable
from pathlib import Path

from qgis.PyQt.QtXml import QDomDocument

from ...core.messages import UserError

_RASTER_SUFFIXES = (
    ".tif",
    ".tiff",
    ".vrt",
    ".asc",
    ".img",
    ".jp2",
    ".png",
    ".jpg",
    ".nc",
    ".bag",
    ".xyz",
    ".grd",
    ".bil",
)
_TABLE_SUFFIXES = (".csv", ".txt", ".xlsx", ".ods")
_VECTORS = (".shp", ".geojson", ".fgb", ".kml", ".kmz", ".gml", ".sqlite", ".gpkg", ".gpx", ".tab", ".dxf", ".zip")

#: Outputs in other formats hold their own style, or have none.
_WITH_STYLE_FILE = (".tif", ".tiff", ".shp", ".geojson", ".fgb", ".kml", ".gml", ".sqlite")

#: An attribute of the root element that marks a style as MineRisk's. QGIS drops it when the user saves their own.
_OUR_MARK = "minerisk"


def has_style_file(output: Path) -> bool:
    """Whether an output of this format keeps its style in a .qml file beside it."""
    return output.suffix.lower() in _WITH_STYLE_FILE


def write_style(dataset: Path, style: QDomDocument) -> None:
    """Write a dataset's .qml file, with a mark that tells it from a style that the user saved."""
    style.documentElement().setAttribute(_OUR_MARK, "1")
    dataset.with_suffix(".qml").write_text(style.toString(), encoding="utf-8")


def require_style_free(output: Path, inputs: Iterable[Path]) -> None:
    """Refuse an output whose .qml file would replace the style of another dataset of that name.

    That holds if the other dataset is among the `inputs`, or if the output is a raster and the style is one that the
    user saved for a vector layer or table.
    """
    if not has_style_file(output) or not output.with_suffix(".qml").is_file():
        return
    style = _read_style(output)
    input_files = {file.resolve() for file in inputs}
    is_outputs_own = output.exists() and _applies_to(style, output)  # an earlier run may have written it
    for owner in _other_owners(output, style):
        of_an_input = owner.resolve() in input_files and owner.suffix.lower() not in _TABLE_SUFFIXES
        of_a_users_vector = _is_raster(output) and not _is_raster(owner) and not _is_ours(style)
        if (of_an_input or of_a_users_vector) and not is_outputs_own:
            raise UserError(
                "The output '{file}' would replace '{style}', the style of '{owner}'. Choose another name.",
                file=output.name,
                style=output.with_suffix(".qml").name,
                owner=owner.name,
            )


def share_style(staged: Path, destination: Path) -> None:
    """Adapt a staged output's .qml file, so that no other dataset of that name loses its style.

    One file can style both a raster and a vector layer, since each reads only its own elements. So two of MineRisk's
    own styles are merged. Any other style that is in use stays as it is, and the output goes without.
    """
    if not staged.with_suffix(".qml").is_file() or not destination.with_suffix(".qml").is_file():
        return
    require_style_free(destination, [])
    existing = _read_style(destination)
    owners = _other_owners(destination, existing)
    if not owners:
        return
    if not _is_ours(existing) or any(_is_raster(owner) == _is_raster(destination) for owner in owners):
        staged.with_suffix(".qml").unlink()
        return
    if _is_raster(destination):
        raster_style = _read_style(staged)
        vector_style = existing
    else:
        raster_style = existing
        vector_style = _read_style(staged)
    # All of a raster's style is in its <pipe> element.
    root = vector_style.documentElement()
    earlier_pipe = root.firstChildElement("pipe")
    if not earlier_pipe.isNull():
        root.removeChild(earlier_pipe)
    raster_pipe = raster_style.documentElement().firstChildElement("pipe")
    root.appendChild(vector_style.importNode(raster_pipe, True))
    write_style(staged, vector_style)


def _other_owners(output: Path, style: QDomDocument) -> list[Path]:
    """The other datasets that have an output's name and take their style from its .qml file."""
    suffixes = (*_RASTER_SUFFIXES, *_TABLE_SUFFIXES, *_VECTORS)
    namesakes = [output.with_suffix(cased) for suffix in suffixes for cased in (suffix, suffix.upper())]
    if _is_ours(style):
        namesakes = [file for file in namesakes if has_style_file(file)]
    others = [file for file in namesakes if file.suffix.lower() != output.suffix.lower() and file.is_file()]
    return [file for file in others if _applies_to(style, file)]


def _applies_to(style: QDomDocument, dataset: Path) -> bool:
    """Whether a style has symbols for this kind of dataset. One with neither kind may be meant for either."""
    for_rasters = not style.elementsByTagName("rasterrenderer").isEmpty()
    for_vectors = not style.elementsByTagName("renderer-v2").isEmpty()
    if for_rasters == for_vectors:
        return True
    return for_rasters == _is_raster(dataset)


def _is_raster(dataset: Path) -> bool:
    return dataset.suffix.lower() in _RASTER_SUFFIXES


def _is_ours(style: QDomDocument) -> bool:
    return style.documentElement().hasAttribute(_OUR_MARK)


def _read_style(dataset: Path) -> QDomDocument:
    style = QDomDocument()
    style.setContent(dataset.with_suffix(".qml").read_bytes())
    return style
