"""Names for the array types that cross module boundaries."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Floats: TypeAlias = NDArray[Any]
Ints: TypeAlias = NDArray[Any]
Bools: TypeAlias = NDArray[Any]

#: A value for each pixel of a tile, or one number where it is the same for all of them.
PerPixel: TypeAlias = Floats | float
