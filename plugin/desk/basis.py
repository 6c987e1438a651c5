"""What a map was made from, as the project keeps it, and whether that still holds.

A layer's stamp is a quick sign that it may have changed. Its digest is a hash of its content, which settles that.
"""

from collections.abc import Callable, Mapping
from typing import Any

from qgis.core import QgsMapLayer, QgsProject, QgsVectorLayer

from ...gis.layer_digests import Digester, digester_of
from ...gis.layer_stamps import stamp_of, with_joined
from ...gis.progress import Progress


def describe_run(values: Mapping[str, Any]) -> dict[str, Any]:
    """Return the items of the panel's state that record a run with these parameter values."""
    names = {
        parameter: [layer.name() for layer in _layers(values[name])]
        for name, parameter in (("HUBS", "HUB_NAMES"), ("RASTERS", "RASTER_NAMES"))
        if values[name] and not values[parameter]
    }
    return {"ran": values, "names": names, "stamps": stamps_of(values), "digests": None}


def parameters_of_run(state: Mapping[str, Any]) -> dict[str, Any]:
    """Return the last run's values, with the names that its layers then had, since the model's features go by those."""
    return state["ran"] | state.get("names", {})


def layers_changed(state: Mapping[str, Any]) -> bool:
    """Return whether the last run's layers may have changed. `Freshness` clears the doubt if their content has not."""
    return bool(state.get("changed")) or state.get("stamps") != stamps_of(state.get("ran", {}))


def digesters_of(values: Mapping[str, Any]) -> dict[str, list[Digester]]:
    """Return, by parameter, functions that hash its layers' content and may run in the background."""
    return _for_each_layer(values, digester_of)


def digests_from(digesters: Mapping[str, list[Digester]], progress: Progress) -> dict[str, list[str]]:
    """Run the result of `digesters_of`, and return the hashes by parameter."""
    return {name: [digest(progress) for digest in group] for name, group in digesters.items()}


def layers_in(values: Mapping[str, Any]) -> list[QgsMapLayer]:
    """Return the project's layers that these values name, with those that are joined to them."""
    return with_joined(layer for value in values.values() for layer in _layers(value))


def stamps_of(values: Mapping[str, Any]) -> dict[str, list[str]]:
    """Return the stamps of each parameter's layers."""
    return _for_each_layer(values, _stamp)


def _for_each_layer(values: Mapping[str, Any], describe: Callable[[QgsMapLayer], Any]) -> dict[str, list[Any]]:
    """Describe each parameter's layers, and those that are joined to them. Other parameters are left out."""
    layers = {name: with_joined(_layers(value)) for name, value in values.items()}
    return {name: list(map(describe, group)) for name, group in layers.items() if group}


def _stamp(layer: QgsMapLayer) -> str:
    """Return a layer's stamp, with marks for unsaved edits and scratch layers.

    Those leave no trace in a file, and closing the project loses them.
    """
    stamp = stamp_of(layer)
    if layer.isModified():
        stamp += "*"
    if isinstance(layer, QgsVectorLayer) and layer.providerType() == "memory":
        stamp += str(layer.featureCount())
    return stamp


def _layers(value: Any) -> list[QgsMapLayer]:
    """Return the project's layers whose ids a parameter's value holds."""
    ids = value if isinstance(value, list) else [value]
    return list(filter(None, (QgsProject.instance().mapLayer(item) for item in ids if isinstance(item, str))))
