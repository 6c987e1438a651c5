"""A sonar mosaic and any further rasters, read as features of the seabed on a grid of cells."""

from collections.abc import Mapping

from ...core.arrays import Floats
from ...core.messages import UserError
from ...core.survey.calibration import SonarCalibration
from ...core.survey.texture import margin_cells, texture_features
from ...gis.grid import Window
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView
from ..quantities import require_amounts

_MOST_PIXELS_ALONG_WINDOW = 400
_FEWEST_CELLS_ALONG_WINDOW = 7
_PIXELS_ALONG_TILE = 768


def raster_feature_name(raster_name: str) -> str:
    """Return the name of the feature that a further raster gives. Saved calibrations refer to it by this name."""
    return f"value__{raster_name}"


class Mosaic:
    """Gives the features of any window of cells. A cell is a square of the mosaic's pixels.

    Threads may share an instance. Raises `UserError` if the texture window would span too many pixels.
    """

    def __init__(
        self, raster: Raster, further_rasters: Mapping[str, Raster], pixels_per_cell: int, window_cells: int
    ) -> None:
        if pixels_per_cell * window_cells > _MOST_PIXELS_ALONG_WINDOW:
            raise UserError(
                "A window may span at most {limit} pixels of the mosaic. Choose a smaller one, or resample the mosaic.",
                limit=_MOST_PIXELS_ALONG_WINDOW,
            )
        self.raster = raster.with_255_as_data()
        self.pixels_per_cell = pixels_per_cell
        self.window_cells = window_cells
        self.grid = raster.grid.coarsened(pixels_per_cell)
        self.further_views = {name: RasterView(layer, self.grid) for name, layer in further_rasters.items()}
        tile_side = max(_PIXELS_ALONG_TILE // pixels_per_cell // 16, 2) * 16  # the tiles of a GeoTIFF come in 16s
        self.tiles = self.grid.window.tiles(tile_side, tile_side)

    @classmethod
    def with_cell_size(
        cls, raster: Raster, further_rasters: Mapping[str, Raster], cell_m: float, window_m: float
    ) -> "Mosaic":
        """Prepare a mosaic to be calibrated. A cell gets whole pixels, and the window an odd number of cells.

        Raises `UserError` if a further raster holds the codes of classes.
        """
        for name, layer in further_rasters.items():
            require_amounts(layer, name)
        pixel_m = pixel_side_m(raster)
        pixels_per_cell = max(round(cell_m / pixel_m), 1)
        window_cells = int(window_m / (pixels_per_cell * pixel_m)) // 2 * 2 + 1
        return cls(raster, further_rasters, pixels_per_cell, max(window_cells, _FEWEST_CELLS_ALONG_WINDOW))

    @classmethod
    def for_calibration(
        cls, raster: Raster, further_rasters: Mapping[str, Raster], calibration: SonarCalibration
    ) -> "Mosaic":
        """Prepare a mosaic to give the same features as the one that an earlier calibration was learnt on.

        Raises `UserError` if the size of its pixels is off by 10% or more, or if a further raster is missing.
        """
        pixel_m = pixel_side_m(raster)
        if not 0.9 < pixel_m / calibration.pixel_m < 1.1:
            raise UserError(
                "The mapping was learnt on pixels of {learnt:.3g} m, but those of '{layer}' are {given:.3g} m. Texture "
                "depends on them, so resample the mosaic.",
                learnt=calibration.pixel_m,
                layer=raster.name,
                given=pixel_m,
            )
        offered = {name.casefold(): layer for name, layer in further_rasters.items()}
        absent = [name for name in calibration.raster_names if name.casefold() not in offered]
        if absent:
            raise UserError("The mapping needs further rasters with these names: {names}.", names=", ".join(absent))
        needed = {name: offered[name.casefold()] for name in calibration.raster_names}
        return cls(raster, needed, calibration.pixels_per_cell, calibration.window_cells)

    def read_features(self, window: Window) -> tuple[dict[str, Floats], Floats]:
        """Return the features by name, and the share of each cell that was imaged, all in the window's shape."""
        margin = margin_cells(self.window_cells)
        padded = Window(
            window.column - margin, window.row - margin, window.width + 2 * margin, window.height + 2 * margin
        )
        pixels = self.raster.read(Window(*(number * self.pixels_per_cell for number in padded)))
        textures, imaged_share = texture_features(pixels, self.pixels_per_cell, self.window_cells)
        inner = window.within(padded)
        features = {name: values[inner] for name, values in textures.items()}
        features |= {raster_feature_name(name): view.read(window) for name, view in self.further_views.items()}
        return features, imaged_share[inner]


def pixel_side_m(raster: Raster) -> float:
    """Return the side of a square with the area of one of a raster's pixels."""
    return raster.grid.pixel_size_m2**0.5
