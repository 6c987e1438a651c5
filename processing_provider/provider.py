"""The Processing provider, and the list of its algorithms."""

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..gis.about import ICON, version
from .chains import CHAINS, Chain
from .desk.add_features import AddFeatures
from .desk.classify_risk import ClassifyRisk
from .desk.compare_models import CompareModels
from .desk.desk_assessment import DeskAssessment
from .desk.diagnose_features import DiagnoseFeatures
from .desk.distance_to_nearest import DistanceToNearest
from .desk.predict_risk import PredictRisk
from .desk.priority_areas import PriorityAreas
from .desk.sample_hazards import SampleHazards
from .desk.score_points import ScorePoints
from .desk.train_model import TrainModel
from .hunting.compare_estimators import CompareEstimators
from .hunting.create_evidence import CreateEvidence
from .hunting.mine_remaining import MineRemaining
from .hunting.simulate_hunt import SimulateHunt
from .hunting.simulation_study import SimulationStudy
from .routes.route_risk import RouteRisk
from .routes.safest_route import SafestRoute
from .search.combine_hypotheses import CombineHypotheses
from .search.plan_search import PlanSearch
from .search.update_search import UpdateSearch
from .survey.combine_surveys import CombineSurveys
from .survey.sonar_performance import SonarPerformance
from .survey.track_coverage import TrackCoverage
from .trials.combine_methods import CombineMethods
from .trials.detection_rate import DetectionRate
from .trials.trial_size import TrialSize

#: In the order of the toolbox's groups, which the reference page follows.
ALGORITHMS = (
    # Start here
    MineRemaining,
    SafestRoute,
    PlanSearch,
    DeskAssessment,
    PriorityAreas,
    # Single steps at sea
    CreateEvidence,
    TrackCoverage,
    SonarPerformance,
    CombineSurveys,
    RouteRisk,
    CombineHypotheses,
    UpdateSearch,
    # Single steps on land
    SampleHazards,
    DistanceToNearest,
    AddFeatures,
    DiagnoseFeatures,
    TrainModel,
    PredictRisk,
    ScorePoints,
    ClassifyRisk,
    # Clearance statistics
    DetectionRate,
    TrialSize,
    CombineMethods,
    # Research tools
    SimulateHunt,
    CompareEstimators,
    SimulationStudy,
    CompareModels,
)


class MineRiskProvider(QgsProcessingProvider):
    """The Processing provider `minerisk`. Scripts outside QGIS import it by this name."""

    def id(self) -> str:
        return "minerisk"

    def name(self) -> str:
        return "MineRisk"

    def versionInfo(self) -> str:
        return version()

    def icon(self) -> QIcon:
        return QIcon(str(ICON))

    def svgIconPath(self) -> str:
        return str(ICON)

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        from ..gis.raster.writer import RASTER_SUFFIXES

        return [suffix[1:] for suffix in RASTER_SUFFIXES]

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        """QGIS 4 asks this instead."""
        return [("GTiff", extension) for extension in self.supportedOutputRasterLayerExtensions()]

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        from ..gis.table.writer import VECTOR_SUFFIXES

        return [suffix[1:] for suffix in VECTOR_SUFFIXES]

    def load(self) -> bool:
        QgsApplication.processingRegistry().providerAdded.connect(self._on_registered)
        return super().load()

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
        if QgsApplication.processingRegistry().providerById(self.id()) is self:
            self._add_chains()

    def _on_registered(self) -> None:
        """Add the ready-made models, which look their steps up in the registry and so cannot load any earlier."""
        QgsApplication.processingRegistry().providerAdded.disconnect(self._on_registered)
        self._add_chains()
        self.algorithmsLoaded.emit()

    def _add_chains(self) -> None:
        for name in CHAINS:
            self.addAlgorithm(Chain(name))
