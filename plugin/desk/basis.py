"""What a map was made from, as the project keeps it, and whether that still holds."""

from collections.abc import Callable, Mapping
from typing import Any

from qgis.core import QgsMapLayer, QgsProject, QgsVectorLayer

from ...gis.layer_digests import Digester, digester_of
from ...gis.layer_stamps import stamp_of, with_joined
from ...gis.progress import Progress


def basis_of(values: Mapping[str, Any]) -> dict[str, Any]:
    """The items of state for a run with these values."""
    names = {
        parameter: [layer.name() for layer in _layers(values[name])]
        for name, parameter in (("HUBS", "HUB_NAMES"), ("RASTERS", "RASTER_NAMES"))
        if values[name] and not values[parameter]
    }
    return {"ran": values, "names": names, "stamps": stamps_of(values), "digests": None}


def values_run(state: Mapping[str, Any]) -> dict[str, Any]:
    """With the names that the layers then had, since the model's features go by those."""
    return state["ran"] | state.get("names", {})


def layers_changed(state: Mapping[str, Any]) -> bool:
    """Whether they may have. `Freshness` clears the doubt when their content proves the same."""
    return bool(state.get("changed")) or state.get("stamps") != stamps_of(state.get("ran", {}))


def digesters_of(values: Mapping[str, Any]) -> dict[str, list[Digester]]:
    return _for_each_layer(values, digester_of)


def digests_from(digesters: Mapping[str, list[Digester]], progress: Progress) -> dict[str, list[str]]:
    return {name: [digest(progress) for digest in some] for name, some in digesters.items()}


def layers_in(values: Mapping[str, Any]) -> list[QgsMapLayer]:
    """With those that are joined to them."""
    return with_joined(layer for value in values.values() for layer in _layers(value))


def stamps_of(values: Mapping[str, Any]) -> dict[str, list[str]]:
    return _for_each_layer(values, _stamp)


def _for_each_layer(values: Mapping[str, Any], describe: Callable[[QgsMapLayer], Any]) -> dict[str, list[Any]]:
    """By parameter, for its layers and those that are joined to them."""
    layers = {name: with_joined(_layers(value)) for name, value in values.items()}
    return {name: list(map(describe, some)) for name, some in layers.items() if some}


def _stamp(layer: QgsMapLayer) -> str:
    """Unsaved edits and scratch layers leave no trace in a file, and closing the project loses them."""
    scratch = isinstance(layer, QgsVectorLayer) and layer.providerType() == "memory"
    return stamp_of(layer) + "*" * layer.isModified() + (str(layer.featureCount()) if scratch else "")


def _layers(value: Any) -> list[QgsMapLayer]:
    ids = value if isinstance(value, list) else [value]
    return list(filter(None, (QgsProject.instance().mapLayer(item) for item in ids if isinstance(item, str))))
