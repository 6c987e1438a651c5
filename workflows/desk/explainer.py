"""Finding the reasons for a model's scores at places on a map."""

from collections.abc import Sequence

from ...core.arrays import Floats
from ...core.desk.feature_spec import FeatureSpec
from ...core.desk.model import Model
from ...core.desk.reasons import Reasons, leading_reasons
from ...gis.crs import Crs
from ...gis.progress import Progress
from .covariate_sources import CovariateSources
from .covariates import Covariates
from .learning import model_plane


class Explainer:
    """Explains one place after another, from covariate layers that are read only once."""

    def __init__(
        self, model: Model, sources: CovariateSources, specs: Sequence[FeatureSpec], plane: Crs, progress: Progress
    ) -> None:
        self._model = model
        self._covariates = Covariates(sources, specs, plane, progress)

    def reasons(self, positions: Floats, crs: Crs, progress: Progress, raising_only: bool = False) -> Reasons:
        """Measure the features at (n, 2) positions in `crs`, and return their `leading_reasons`."""
        plane = self._covariates.plane
        features = self._covariates.at_points(crs.convert(positions, plane), progress.part(0, 0.7))
        points = crs.convert(positions, model_plane(self._model) or plane)
        return leading_reasons(self._model, features, points, progress.part(0.7, 1).report, raising_only)
