"""Writing a report: one HTML page that needs nothing else, or Markdown without any record's text."""

import base64
from collections.abc import Sequence
from os.path import relpath
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from agrijev.evaluation.run_folder import Run
from agrijev.model_cards.markdown import escape
from agrijev.modeling_agrijev.atomic import staged
from agrijev.report import details, tables
from agrijev.report.comparison import Comparison
from agrijev.report.figures import draw_charts

_TEMPLATES = Environment(
    loader=PackageLoader("agrijev.report", "."),
    autoescape=select_autoescape(["html"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["base64"] = lambda data: base64.b64encode(data).decode()
_TEMPLATES.filters["md"] = escape


def write_report(runs: Sequence[Run], output: Path, figures: Path | None = None) -> None:
    """The first run is the one that the others are compared with. `figures` also gets each chart as a file."""
    comparison = Comparison(runs)
    charts = draw_charts(comparison)
    markdown = output.suffix.lower() == ".md"
    figures = figures or (output.with_suffix("") if markdown else None)
    parts = {"main": tables.main_tables(comparison), "further": tables.further_tables(comparison), "charts": charts}
    if figures and markdown:
        text = _TEMPLATES.get_template("page.md").render(
            parts, folder=quote(Path(relpath(figures, output.parent)).as_posix())
        )
    else:
        behind = {"classes": list(details.classes(comparison)), "splits": list(details.disagreements(comparison))}
        text = _TEMPLATES.get_template("page.html").render(
            parts | behind, names=list(comparison.runs), paper=tables.paper()
        )
    for chart in charts:
        if figures:
            with staged(figures / f"{chart.name}.svg") as draft:
                draft.write_bytes(chart.svg)
    with staged(output) as draft:
        draft.write_text(text, encoding="utf-8")
