"""The .qml file beside a dataset. QGIS gives the same one to every dataset of that name, such as z.tif and z.shp."""

from collections.abc import Iterable
from pathlib import Path

from qgis.PyQt.QtXml import QDomDocument

from ...core.messages import UserError

_RASTERS = (".tif", ".tiff", ".vrt", ".asc", ".img", ".jp2", ".png", ".jpg", ".nc", ".bag", ".xyz", ".grd", ".bil")
_TABLES = (".csv", ".txt", ".xlsx", ".ods")
_VECTORS = (".shp", ".geojson", ".fgb", ".kml", ".kmz", ".gml", ".sqlite", ".gpkg", ".gpx", ".tab", ".dxf", ".zip")

#: Outputs in other formats hold their own style, or have none.
_WITH_STYLE_FILE = (".tif", ".tiff", ".shp", ".geojson", ".fgb", ".kml", ".gml", ".sqlite")

#: An attribute of the root element. QGIS drops it when the user saves a style of their own.
_OUR_MARK = "minerisk"


def has_style_file(output: Path) -> bool:
    """Whether an output of this format keeps its style in a .qml file beside it."""
    return output.suffix.lower() in _WITH_STYLE_FILE


def write_style(dataset: Path, style: QDomDocument) -> None:
    """Write a dataset's .qml file, with a mark that tells it from a style that the user saved."""
    style.documentElement().setAttribute(_OUR_MARK, "1")
    dataset.with_suffix(".qml").write_text(style.toString(), encoding="utf-8")


def require_style_free(output: Path, inputs: Iterable[Path]) -> None:
    """Refuse an output whose style file belongs to an input, or a raster whose style file belongs to the user."""
    if not has_style_file(output) or not output.with_suffix(".qml").is_file():
        return
    style = _read(output)
    input_files = {file.resolve() for file in inputs}
    is_own = output.exists() and _styles(style, output)  # an earlier run may have written it
    for owner in _other_owners(output, style):
        of_an_input = owner.resolve() in input_files and owner.suffix.lower() not in _TABLES
        in_the_way = _is_raster(output) and not _is_raster(owner) and not _is_ours(style)
        if (of_an_input or in_the_way) and not is_own:
            raise UserError(
                "The output '{file}' would replace '{style}', the style of '{owner}'. Choose another name.",
                file=output.name,
                style=output.with_suffix(".qml").name,
                owner=owner.name,
            )


def share_style(staged: Path, destination: Path) -> None:
    """Change a staged output's style file, so that no other dataset loses its style by it.

    One file can style both a raster and a vector layer, since each reads only its own elements. So ours are joined.
    Any other style that is in use stays as it is, and the output goes without.
    """
    if not staged.with_suffix(".qml").is_file() or not destination.with_suffix(".qml").is_file():
        return
    require_style_free(destination, [])
    present = _read(destination)
    owners = _other_owners(destination, present)
    if not owners:
        return
    if not _is_ours(present) or any(_is_raster(owner) == _is_raster(destination) for owner in owners):
        staged.with_suffix(".qml").unlink()
        return
    raster_style, vector_style = (_read(staged), present) if _is_raster(destination) else (present, _read(staged))
    root = vector_style.documentElement()
    if not (earlier := root.firstChildElement("pipe")).isNull():
        root.removeChild(earlier)
    root.appendChild(vector_style.importNode(raster_style.documentElement().firstChildElement("pipe"), True))
    write_style(staged, vector_style)


def _other_owners(output: Path, style: QDomDocument) -> list[Path]:
    """The other datasets of an output's name that take their look from its style file."""
    suffixes = (*_RASTERS, *_TABLES, *_VECTORS)
    namesakes = [output.with_suffix(cased) for suffix in suffixes for cased in (suffix, suffix.upper())]
    if _is_ours(style):
        namesakes = [file for file in namesakes if has_style_file(file)]
    others = [file for file in namesakes if file.suffix.lower() != output.suffix.lower() and file.is_file()]
    return [file for file in others if _styles(style, file)]


def _styles(style: QDomDocument, dataset: Path) -> bool:
    """Whether a style has symbols for this kind of dataset. One with neither kind may be meant for either."""
    for_rasters = not style.elementsByTagName("rasterrenderer").isEmpty()
    for_vectors = not style.elementsByTagName("renderer-v2").isEmpty()
    if for_rasters == for_vectors:
        return True
    return for_rasters == _is_raster(dataset)


def _is_raster(dataset: Path) -> bool:
    return dataset.suffix.lower() in _RASTERS


def _is_ours(style: QDomDocument) -> bool:
    return style.documentElement().hasAttribute(_OUR_MARK)


def _read(dataset: Path) -> QDomDocument:
    style = QDomDocument()
    style.setContent(dataset.with_suffix(".qml").read_bytes())
    return style
