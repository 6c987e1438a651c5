"""What a model's validation and a job's result mean, in sentences for the log, the report and the dock."""

from ...core.arrays import Floats
from ...core.desk.classes import SCORED_CLASSES
from ...core.desk.comparison import Baselines
from ...core.desk.model import Model
from ...core.desk.skill import TARGET_HAZARD_SHARE, class_shares
from ...core.learning.model_kinds import ModelKind
from ...core.messages import Message, mark
from ...gis.translation import tr
from ...workflows.desk.assessment import Assessment
from ...workflows.desk.prediction import Prediction
from ...workflows.desk.priorities import Priorities
from ..numbers import percent
from .legend import CLASS_NAMES, MODEL_NAMES

CAUTION = mark("This map sets the priority of survey. It releases no land, and no class means free of mines.")

#: With hazards in fewer blocks than this, held-out figures are mostly chance.
_FEWEST_PLACES = 10
#: A map is warned about if the model applies to less than this share of it.
_LEAST_APPLICABLE = 0.9
_SUSPICIOUS_AUC = 0.995


def model_name(model: Model) -> Message:
    """Return a model's kind and, for the automatic one, the members that it blends with their shares."""
    if model.kind is not ModelKind.AUTOMATIC:
        return Message("{name}", name=tr(MODEL_NAMES[model.kind]))
    mixes = {
        land: ", ".join(f"{tr(MODEL_NAMES[ModelKind(kind)])} {share:.0%}" for kind, share in shares.items() if share)
        or tr("nearness alone")
        for land, shares in model.scorer.member_shares().items()
    }
    if "charted" in mixes:
        return Message("Automatic. Among the records: {charted}. Beyond them: {uncharted}", **mixes)
    return Message("Automatic: {uncharted}", **mixes)


def model_summary(model: Model) -> list[Message]:
    """Return two sentences: the skill on held-out land, and then the kind of model."""
    skill = model.validation.blocks
    return [
        Message(
            "On held-out land, surveying the best-scored {land} reached {target:.0%} of the hazard (95% interval {low} "
            "to {high}). The AUC was {auc:.2f}.",
            land=percent(skill.land_to_survey),
            target=TARGET_HAZARD_SHARE,
            low=percent(skill.interval[0]),
            high=percent(skill.interval[1]),
            auc=skill.auc,
        ),
        Message("Model: {name}.", name=model_name(model)),
    ]


def printed_map_notes(model: Model, thresholds: Floats) -> list[Message]:
    """Return notes for a printed map: the skill against nearness alone, and each class's share of held-out hazard."""
    land, hazard = class_shares(model.validation.blocks.curve(), thresholds).tolist()
    edges = [0, *thresholds.tolist(), 1]
    notes = model_summary(model)[:1]
    if rival := model.validation.nearness_only:
        notes.append(Message("Nearness to recorded hazards alone needed {land}.", land=percent(rival.land_to_survey)))
    lines = [
        tr("{name} ({low:g} to {high:g}): {land}, {hazard}").format(
            name=tr(CLASS_NAMES[code]),
            low=edges[code - 1],
            high=edges[code],
            land=percent(land[code - 1]),
            hazard=percent(hazard[code - 1]),
        )
        for code in reversed(SCORED_CLASSES)
    ]
    return [*notes, Message("Shares of the held-out land, and of its hazard:\n{classes}", classes="\n".join(lines))]


def model_warnings(model: Model, baselines: Baselines | None = None) -> list[Message]:
    """Return whatever speaks against the model, the gravest first."""
    validation = model.validation
    warnings = []
    skill = validation.blocks
    rivals = [
        (skill, validation.nearness_only, Message("nearness to recorded hazards alone")),
        (skill, baselines and baselines.published, Message("the published recipe")),
        (
            validation.hidden,
            validation.hidden_nearness_only,
            Message("nearness alone at finding hidden hazards among the records"),
        ),
    ]
    if skill.interval[1] >= TARGET_HAZARD_SHARE or skill.auc <= 0.5:
        warnings.append(
            Message(
                "This model does not clearly beat surveying in random order on held-out land. Do not rely on its low "
                "classes."
            )
        )
    for ours, theirs, name in rivals:
        if ours and theirs and ours.land_to_survey >= theirs.land_to_survey:
            warnings.append(
                Message(
                    "This model does not beat {rival}: it needs {ours} of the land surveyed, against {theirs}.",
                    rival=name,
                    ours=percent(ours.land_to_survey),
                    theirs=percent(theirs.land_to_survey),
                )
            )
    if skill.auc > _SUSPICIOUS_AUC:
        warnings.append(Message("The held-out skill is almost perfect. Check that no feature gives the label away."))
    if validation.hazard_places < _FEWEST_PLACES:
        warnings.append(
            Message(
                "The hazards lie in only {count} blocks, which is too few to measure skill reliably.",
                count=validation.hazard_places,
            )
        )
    if not validation.even_land:
        warnings.append(
            Message(
                "The samples do not cover the land evenly, so the shares of land are only shares of the samples. Add "
                "the check grid in 'Sample hazards'."
            )
        )
    return warnings


def assessment_warnings(assessment: Assessment) -> list[Message]:
    """Return all the warnings of 'Desk assessment'."""
    return [
        *assessment.record_warnings,
        *model_warnings(assessment.model, assessment.baselines),
        *assessment.sample_warnings,
        *_applicability_warnings(assessment.applicable_share),
    ]


def prediction_warnings(model: Model, prediction: Prediction) -> list[Message]:
    """Return all the warnings of 'Predict risk'."""
    warnings = [
        *prediction.record_warnings,
        *model_warnings(model),
        *prediction.covariate_warnings,
        *_applicability_warnings(prediction.applicable_share),
    ]
    if prediction.records_ignored:
        warnings.append(
            Message("This model was trained without nearness, so the records given here do not change its scores.")
        )
    return warnings


def priority_warnings(priorities: Priorities) -> list[Message]:
    """Return all the warnings of 'Priority areas'."""
    patches = priorities.patches
    warnings = list(priorities.warnings)
    if patches.budget_left_over:
        placed_km2 = round(patches.areas_km2.sum(), 2)
        warnings.append(
            Message("Only {area:g} km² of the budget could be placed: no more land is free.", area=placed_km2)
        )
    if patches.uncounted_share:
        warnings.append(
            Message(
                "The population raster does not reach {share} of the free land, so no people are counted there.",
                share=percent(patches.uncounted_share),
            )
        )
    return warnings


def _applicability_warnings(applicable_share: float) -> list[Message]:
    warning = Message(
        "On {share} of the map a low score cannot be relied on, and is classed as not assessed. That land is unlike "
        "what the model learnt from, lacks covariates, or has no records.",
        share=percent(1 - applicable_share),
    )
    return [warning] if applicable_share < _LEAST_APPLICABLE else []
