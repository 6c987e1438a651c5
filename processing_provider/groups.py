"""The groups of the toolbox. QGIS sorts groups by title, so the numbers keep them in order in every language."""

from typing import NamedTuple

from ..core.messages import mark


class Group(NamedTuple):
    """A folder of the toolbox. Its title is translated when it is shown."""

    id: str
    title: str


#: Each of these does a whole job.
START = Group("start", mark("1. Start here"))
MODELS = Group("models", mark("2. Ready-made models"))
#: Single steps, for preparing inputs and for building models.
SEA_STEPS = Group("hunting", mark("3. Single steps at sea"))
LAND_STEPS = Group("desk", mark("4. Single steps on land"))
STATISTICS = Group("trials", mark("5. Clearance statistics"))
#: Simulations, and the experiments of the papers.
RESEARCH = Group("research", mark("6. Research tools"))
