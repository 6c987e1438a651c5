"""Self-contained HTML reports: the template engine, and charts as embedded images."""

import base64
import io
from datetime import datetime, timezone
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis

from ..gis.about import RESOURCES, version
from ..gis.translation import tr, translate_message
from .numbers import amount, percent

if TYPE_CHECKING:
    from matplotlib.figure import Figure

LINE_COLOURS = ("#68196b", "#d98200", "#2b7bba", "#2a9d72", "#c4405c", "#55606e", "#1c1026")


def write_report(path: Path, template: str, **content: Any) -> None:
    """Write an HTML report from a template in resources/templates. All `content` is escaped, so it stays text."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["tr"] = tr
    environment.filters.update(translate_message=translate_message, percent=percent, amount=amount)
    made = datetime.now(timezone.utc).strftime("%Y-%m-%d %H:%M UTC")
    page = environment.get_template(template).render(content, made=made, version=version(), qgis=Qgis.version())
    path.write_text(page, encoding="utf-8")


def new_figure(width_in: float, height_in: float, self_arranging: bool = True) -> "Figure":
    """A Matplotlib figure that belongs to no window, so that any thread may draw it.

    Its size is in inches. `self_arranging` turns on Matplotlib's constrained layout.
    """
    from matplotlib.figure import Figure

    return Figure(
        figsize=(width_in, height_in), dpi=130, layout="constrained" if self_arranging else None, facecolor="white"
    )


def new_chart(across: str, up: str, width_in: float = 8) -> Any:
    """The axes of a new, plain chart, whose x axis is labelled `across` and whose y axis `up`."""
    axes = new_figure(width_in, 4).add_subplot(xlabel=across, ylabel=up)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def as_data_url(figure: Any) -> str:
    """A figure as a PNG image in a data URL, for the `src` of an <img> element."""
    image = io.BytesIO()
    figure.savefig(image, format="png", metadata={"Software": None}, pil_kwargs={"compress_level": 3})
    return "data:image/png;base64," + base64.b64encode(image.getvalue()).decode()
