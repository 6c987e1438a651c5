"""How the classes that land models and sonar mappings share are stored. The text in quotes must never change."""

from ..model_file import StoredClass
from .applicability import Applicability
from .encoding import Encoder, OneHotLevels, RankScale
from .learners import Network

SHARED_CLASSES = (
    StoredClass("Applicability", Applicability, importances="importances", references="references", limit="limit"),
    StoredClass("Encoder", Encoder, features="features"),
    StoredClass("Levels", OneHotLevels, name="name", common="common", rare="rare"),
    StoredClass("Network", Network, layers="layers", missing_columns="gaps", hinge_terms="bends", graph="graph"),
    StoredClass("Scale", RankScale, name="name", values="values", ranks="ranks", median="median", spread="spread"),
)
