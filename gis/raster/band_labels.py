"""What a raster file says about the values of a band."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from osgeo import gdal

#: Items of a band's metadata. They stay with the band when GDAL warps, clips or extracts it.
_QUANTITY_KEY = "MINERISK_QUANTITY"
_BURIED_KEY = "MINERISK_BURIED"
_PIXEL_KEY = "MINERISK_PIXEL_M2"
_LATTICE_KEY = "MINERISK_LATTICE"

#: What GDAL puts in an item on which the rasters that it joins disagree.
MIXED = "*"

#: A virtual raster counts as unlabelled if this many of its first sources are. The rest are not opened.
_MAX_UNLABELLED_SOURCES = 8
#: A palette is a smooth ramp for amounts if its colour changes at least this often, and the median change in red, green
#: or blue (0 to 255) is at most this large.
_MIN_RAMP_STEPS = 32
_MAX_RAMP_STEP = 16


@dataclass(frozen=True)
class BandLabel:
    """What a file's metadata says about one band. A field on which it says nothing has its default."""

    quantity: str | None = None  # what it holds: the tag of a `Quantity` in `workflows/quantities.py`
    buried: float = 0.0  # of a p_DC: the share of mines that no sonar can find, by which it is already lowered
    pixel_m2: float | None = None  # of a chance for each pixel: the size of the pixels that it was worked out for
    lattice: str | None = None  # of a chance for each pixel: the `Grid.lattice` that it was worked out on
    unit: str = ""  # of the values, such as "ft"
    holds_classes: bool = False  # whether the values are codes of classes, not amounts

    def metadata(self) -> dict[str, str]:
        """The items of band metadata in which this label is stored."""
        items = {
            _QUANTITY_KEY: self.quantity,
            _BURIED_KEY: self.buried,
            _PIXEL_KEY: self.pixel_m2,
            _LATTICE_KEY: self.lattice,
        }
        return {key: str(value) for key, value in items.items() if value}


def read_label(dataset: gdal.Dataset, number: int) -> BandLabel:
    """The label of band `number`, counted from 1. A virtual raster that has none takes that of its sources.

    A label with unreadable or impossible numbers gets the quantity `MIXED`, which no input accepts.
    """
    dataset.GetProjection()  # until then, GDAL does not look for category names in an .aux.xml file
    band = dataset.GetRasterBand(number)
    label = BandLabel(unit=band.GetUnitType().strip(), holds_classes=_holds_classes(band))
    quantity = band.GetMetadataItem(_QUANTITY_KEY) or _quantity_in_name(band.GetDescription())
    if quantity is None:
        return _merge_source_labels(label, _source_labels(dataset, band))
    try:
        buried = float(band.GetMetadataItem(_BURIED_KEY) or 0)
        pixel_m2 = float(band.GetMetadataItem(_PIXEL_KEY) or 0)
    except ValueError:
        return replace(label, quantity=MIXED)
    if not (0 <= buried < 1 and pixel_m2 >= 0):
        return replace(label, quantity=MIXED)
    lattice = band.GetMetadataItem(_LATTICE_KEY)
    return replace(label, quantity=quantity, buried=buried, pixel_m2=pixel_m2 or None, lattice=lattice)


def _quantity_in_name(name: str) -> str | None:
    """The quantity's tag that a band's name implies, or None.

    Release 1.0.0 named its bands but did not label them. These names, in any of its languages, can mean nothing else.
    """
    if name in ("p_DC", "p_FA", "looks"):
        return name
    return "p_DC" if "p_DC " in name and "(0: " in name else None


def _holds_classes(band: gdal.Band) -> bool:
    """Whether a band gives its values names or colours, and so holds codes of classes.

    A grey palette, a smooth ramp or an attribute table without text does not count, since amounts may have those too.
    """
    if any(band.GetCategoryNames() or ()):
        return True
    table = band.GetDefaultRAT()
    if table and any(table.GetTypeOfCol(column) == gdal.GFT_String for column in range(table.GetColumnCount())):
        return True
    palette = band.GetColorTable()
    if not palette or not palette.GetCount():
        return False
    colours = np.array([palette.GetColorEntry(index)[:3] for index in range(palette.GetCount())])
    steps = np.abs(np.diff(colours, axis=0)).max(axis=1)
    is_ramp = np.count_nonzero(steps) >= _MIN_RAMP_STEPS and np.median(steps[steps > 0]) <= _MAX_RAMP_STEP
    is_grey = not np.ptp(colours, axis=1).any()
    return not (is_ramp or is_grey)


def _merge_source_labels(label: BandLabel, sources: Iterator[BandLabel]) -> BandLabel:
    """A virtual band's label, filled in from those of its sources."""
    for count, source in enumerate(sources, 1):
        quantities = {label.quantity, source.quantity} - {None}
        # One share of buried mines cannot stand for surveys that were lowered by different ones.
        if count > 1 and source.buried != label.buried:
            quantities.add(MIXED)
        label = BandLabel(
            quantity=MIXED if len(quantities) > 1 else label.quantity or source.quantity,
            buried=max(label.buried, source.buried),
            pixel_m2=min(filter(None, [label.pixel_m2, source.pixel_m2]), default=None),
            lattice=source.lattice if label.lattice in (None, source.lattice) else MIXED,
            unit=label.unit or source.unit,
            holds_classes=label.holds_classes or source.holds_classes,
        )
        if count >= _MAX_UNLABELLED_SOURCES and label.quantity is None:
            break
    return label


def _source_labels(dataset: gdal.Dataset, band: gdal.Band) -> Iterator[BandLabel]:
    """The labels of the bands that a virtual band copies. One that computes its values copies none."""
    if dataset.GetDriver().ShortName != "VRT" or "<PixelFunctionType>" in dataset.GetMetadata("xml:VRT")[0]:
        return
    for text in (band.GetMetadata("vrt_sources") or {}).values():
        # GDAL gives an element as [type, name, *attributes and children], and its text as [type, text].
        elements = {child[1]: child for child in gdal.ParseXMLString(text)[2:]}
        if "SourceFilename" not in elements or "SourceBand" not in elements:
            continue
        path = elements["SourceFilename"][-1][1]
        number = elements["SourceBand"][-1][1]
        if 'relativeToVRT="1"' in text:
            path = (Path(dataset.GetDescription()).parent / path).as_posix()
        try:
            source = gdal.Open(path)
        except RuntimeError:  # reading its pixels will say why, if they are needed
            continue
        if number.isdigit() and int(number) <= source.RasterCount:
            yield read_label(source, int(number))
