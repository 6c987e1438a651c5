"""Names for the array types that cross module boundaries."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Floats: TypeAlias = NDArray[Any]
Ints: TypeAlias = NDArray[Any]
Bools: TypeAlias = NDArray[Any]
Geometries: TypeAlias = NDArray[Any]  # of Shapely objects

#: Values that broadcast over a tile: one for each pixel, a column with one for each row, or a single number.
PerPixel: TypeAlias = Floats | float
