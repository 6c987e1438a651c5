"""The algorithm 'Create evidence layer' (minerisk:createevidence)."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterMultipleLayers,
)

from ...core.messages import UserError, mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import number
from ..table_options import declare_crs
from .contact_inputs import declare_columns, read_contact_options

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs

_Kind = Qgis.ProcessingSourceType


class CreateEvidence(Algorithm):
    ID = "createevidence"
    TITLE = mark("Create evidence layer")
    GROUP = groups.SEA_STEPS
    SUMMARY = mark("Joins contact lists into one evidence layer with a drop-down form.")
    TAGS = mark("contacts,MILCO,import,merge,sortie,CSV")
    HELP = (
        mark(
            "Reads the contact lists of several sorties and systems into the one layer that 'Map remaining mines' "
            "takes. With no input, the layer is empty and ready to digitise into."
        ),
        mark(
            "A list is a point layer, or a CSV file or spreadsheet with coordinate columns. It may have a title above "
            "its header, semicolons, decimal commas, and positions in degrees and minutes. Its other columns are "
            "kept."
        ),
        mark(
            "With a merge radius, reports of one contact from different lists become one point that keeps every "
            "source id and all recorded evidence. Where they disagree, the more dangerous reading wins, and the field "
            "'conflict' says what was overruled. Two reports from the same list are never merged."
        ),
    )

    def declare(self) -> None:
        self.add(
            QgsProcessingParameterMultipleLayers("INPUT", tr("Contact lists"), _Kind.Vector, optional=True),
            tr("Point layers, CSV files or spreadsheets, with a row for each contact."),
        )
        self.add(
            QgsProcessingParameterFeatureSource(
                "EXISTING", tr("Existing evidence layer"), [_Kind.Vector], optional=True
            ),
            tr("The evidence so far. It is copied into the output, and not changed."),
        )
        self.add(
            number("MERGE_RADIUS", tr("Merge radius, m"), None, 0, 100_000),
            tr(
                "Reports from different lists within this ground distance are one contact. Without it, nothing is "
                "merged."
            ),
        )
        crs_help = tr(
            "The CRS of eastings and northings, and of the output. Latitudes and longitudes are read as WGS 84 unless "
            "this is another geographic CRS. Without it, the output takes the CRS of the existing layer or the first "
            "list."
        )
        declare_crs(self, crs_help, advanced=False)
        declare_columns(self, None)
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Evidence"), _Kind.VectorPoint),
            tr("A point for each contact. A GeoPackage keeps the form and the symbols inside it."),
        )
        self.addOutput(QgsProcessingOutputNumber("CONTACTS", tr("Contacts")))
        self.addOutput(QgsProcessingOutputNumber("CONFLICTS", tr("Contacts whose reports disagree")))

    def read(self, inputs: Inputs) -> None:
        from ...gis.crs import Crs
        from ...gis.layer_files import same_features
        from ...workflows.hunting.contact_lists import read_contacts, require_chosen_columns
        from ...workflows.hunting.evidence_layer import MergeRequest

        options = read_contact_options(inputs)
        sources = [*filter(None, [inputs.vector("EXISTING")]), *inputs.vectors("INPUT")]
        for first, second in combinations(sources, 2):
            if same_features(first.layer, second.layer):
                raise UserError("'{layer}' is given twice, so its contacts would count twice.", layer=first.name)
        lists = [read_contacts(source, options) for source in sources]
        require_chosen_columns(lists, options)
        radius_m = inputs.optional_number("MERGE_RADIUS") or 0.0
        if options.table.crs is not None:
            crs = Crs.of(options.table.crs, "CRS")
        else:
            crs = lists[0].table.crs if lists else Crs.wgs84()
        self._request = MergeRequest(lists, radius_m, crs)

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.hunting.styles import style_evidence
        from ...presentation.hunting.summaries import merge_summary
        from ...workflows.hunting.evidence_layer import merge_lists

        merged = merge_lists(self._request, progress)
        notes = [contact_list.describe() for contact_list in self._request.lists]
        progress.log(merged.warnings, [*notes, merge_summary(merged)])
        outputs.add_table("OUTPUT", merged.table.with_style(style_evidence))
        return {"CONTACTS": len(merged.table.rows), "CONFLICTS": merged.conflicts}
