"""What a model's validation means, in sentences for the log and the report."""

from ...core.arrays import Floats
from ...core.desk.classes import SCORED
from ...core.desk.comparison import Baselines
from ...core.desk.model import Model
from ...core.desk.skill import TARGET, class_shares
from ...core.learning.model_kinds import ModelKind
from ...core.messages import Message, mark
from ...gis.translation import tr
from ...workflows.desk.hazards import Hazards
from ..numbers import percent
from .legend import CLASS_NAMES, MODEL_NAMES

CAUTION = mark("This map sets the priority of survey. It releases no land, and no class means free of mines.")

#: With hazards in fewer blocks than this, held-out figures are mostly chance.
_FEWEST_PLACES = 10
_LEAST_APPLICABLE = 0.9
_SUSPICIOUS_AUC = 0.995


def model_name(model: Model) -> Message:
    if model.kind is not ModelKind.AUTOMATIC:
        return Message("{name}", name=tr(MODEL_NAMES[model.kind]))
    mixes = {
        land: ", ".join(f"{tr(MODEL_NAMES[ModelKind(kind)])} {share:.0%}" for kind, share in shares.items() if share)
        or tr("nearness alone")
        for land, shares in model.scorer.shares().items()
    }
    if "charted" in mixes:
        return Message("Automatic. Among the records: {charted}. Beyond them: {uncharted}", **mixes)
    return Message("Automatic: {uncharted}", **mixes)


def summary(model: Model) -> list[Message]:
    skill = model.validation.blocks
    return [
        Message(
            "On held-out land, surveying the best-scored {land} reached {target:.0%} of the hazard (95% interval {low} "
            "to {high}). The AUC was {auc:.2f}.",
            land=percent(skill.land_to_survey),
            target=TARGET,
            low=percent(skill.interval[0]),
            high=percent(skill.interval[1]),
            auc=skill.auc,
        ),
        Message("Model: {name}.", name=model_name(model)),
    ]


def validation_notes(model: Model, thresholds: Floats) -> list[Message]:
    """For a printed map: the skill against nearness alone, and what each class held of the held-out hazard."""
    land, hazard = class_shares(model.validation.blocks.curve(), thresholds).tolist()
    edges = [0, *thresholds.tolist(), 1]
    notes = summary(model)[:1]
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
        for code in reversed(SCORED)
    ]
    return [*notes, Message("Shares of the held-out land, and of its hazard:\n{classes}", classes="\n".join(lines))]


def warnings(model: Model, baselines: Baselines | None = None) -> list[Message]:
    """Whatever speaks against the model, the gravest first."""
    validation = model.validation
    found = []
    own = validation.blocks
    rivals = [
        (own, validation.nearness_only, Message("nearness to recorded hazards alone")),
        (own, baselines and baselines.published, Message("the published recipe")),
        (
            validation.hidden,
            validation.hidden_nearness_only,
            Message("nearness alone at finding hidden hazards among the records"),
        ),
    ]
    if own.interval[1] >= TARGET or own.auc <= 0.5:
        found.append(
            Message(
                "This model does not clearly beat surveying in random order on held-out land. Do not rely on its low "
                "classes."
            )
        )
    for ours, theirs, name in rivals:
        if ours and theirs and ours.land_to_survey >= theirs.land_to_survey:
            found.append(
                Message(
                    "This model does not beat {rival}: it needs {ours} of the land surveyed, against {theirs}.",
                    rival=name,
                    ours=percent(ours.land_to_survey),
                    theirs=percent(theirs.land_to_survey),
                )
            )
    if own.auc > _SUSPICIOUS_AUC:
        found.append(Message("The held-out skill is almost perfect. Check that no feature gives the label away."))
    if validation.hazard_places < _FEWEST_PLACES:
        found.append(
            Message(
                "The hazards lie in only {count} blocks, which is too few to measure skill reliably.",
                count=validation.hazard_places,
            )
        )
    if not validation.even_land:
        found.append(
            Message(
                "The samples do not cover the land evenly, so the shares of land are only shares of the samples. Add "
                "the check grid in 'Sample hazards'."
            )
        )
    return found


def map_warnings(applicable: float) -> list[Message]:
    unlike = Message(
        "On {share} of the map a low score cannot be relied on, and is classed as not assessed. That land is unlike "
        "what the model learnt from, lacks covariates, or has no records.",
        share=percent(1 - applicable),
    )
    return [unlike] if applicable < _LEAST_APPLICABLE else []


def unused_records(model: Model, hazards: Hazards) -> list[Message]:
    unused = Message("This model was trained without nearness, so the records given here do not change its scores.")
    return [unused] if model.scorer.records is None and (hazards.open or hazards.empty) else []
