"""Self-contained HTML reports: the template engine, charts as embedded images, and numbers in words."""

import base64
import io
from datetime import datetime, timezone
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis

from ..gis.about import RESOURCES, version
from ..gis.translation import say, tr
from .numbers import amount, percent

if TYPE_CHECKING:
    from matplotlib.figure import Figure

LINE_COLOURS = ("#68196b", "#d98200", "#2b7bba", "#2a9d72", "#c4405c", "#55606e", "#1c1026")


def write_report(path: Path, template: str, **content: Any) -> None:
    """Fill a template in resources/templates. Everything that it is given stays text."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["tr"] = tr
    environment.filters.update(say=say, percent=percent, amount=amount)
    made = datetime.now(timezone.utc).strftime("%Y-%m-%d %H:%M UTC")
    page = environment.get_template(template).render(content, made=made, version=version(), qgis=Qgis.version())
    path.write_text(page, encoding="utf-8")


def new_figure(width_in: float, height_in: float, self_arranging: bool = True) -> "Figure":
    """A Matplotlib figure that belongs to no window, so that any thread may draw it."""
    from matplotlib.figure import Figure

    return Figure(
        figsize=(width_in, height_in), dpi=130, layout="constrained" if self_arranging else None, facecolor="white"
    )


def new_chart(across: str, up: str, width_in: float = 8) -> Any:
    """The axes of a plain chart with these titles."""
    axes = new_figure(width_in, 4).add_subplot(xlabel=across, ylabel=up)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def embedded(figure: Any) -> str:
    """A figure as a data URL."""
    image = io.BytesIO()
    figure.savefig(image, format="png", metadata={"Software": None}, pil_kwargs={"compress_level": 3})
    return "data:image/png;base64," + base64.b64encode(image.getvalue()).decode()
