"""Writing a report: one HTML page that needs nothing else, or Markdown without any record's text."""

import base64
from collections.abc import Callable, Sequence
from os.path import relpath
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from agrijev.evaluation.run_folder import Run
from agrijev.model_cards.markdown import escape
from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.records import InputError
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


def write_report(
    runs: str | Path | Run | Sequence[str | Path | Run],
    output: str | Path,
    *,
    figures: str | Path | None = None,
    overwrite: bool = False,
    note: Callable[[str], None] = lambda message: None,
) -> None:
    """Write a report that shows evaluation runs side by side.

    Args:
        runs: One run or several, or their folders. The others are compared with the first.
        output: An .html file, or an .md file for the tables and charts alone.
        figures: A folder in which to keep each chart as an SVG file too.
        overwrite: Replace an output that exists.
        note: Is told of any unfinished view, which the report leaves out.

    Example:
        write_report(["runs/starter", "runs/mine"], "report.html")
    """
    output = Path(output)
    if output.suffix.lower() not in (".html", ".htm", ".md") or output.is_dir():
        raise InputError(f"{output} is not an .html or .md file. Name one with --output.")
    if output.exists() and not overwrite:
        raise InputError(f"{output} already exists. Choose another name, or add --overwrite.")
    given = [runs] if isinstance(runs, str | Path | Run) else runs
    opened = [run if isinstance(run, Run) else Run.read(run) for run in given]
    if not opened:
        raise InputError("there are no runs. Name at least one.")
    for run in opened:
        if unfinished := run.info["data_sha256"].keys() - run.info["views"].keys():
            note(f"{run.folder} has not finished {', '.join(sorted(unfinished))}, which the report leaves out.")
    comparison = Comparison(opened)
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
    if figures:
        for chart in charts:
            with staged(Path(figures, f"{chart.name}.svg")) as draft:
                draft.write_bytes(chart.svg)
    with staged(output) as draft:
        draft.write_text(text, encoding="utf-8")
