"""A sweep in words and charts."""

from dataclasses import replace

from workbench.engine.targets import WIN_RATE, Band
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Download, Panel, Paragraph, Piece, Table
from workbench.pages.sections import HOW_JUDGED, targets_table
from workbench.stats import wording
from workbench.stats.finding import Topic
from workbench.stats.scorecards import band_text, figure_name, figure_text, is_share, unit_of, where
from workbench.stats.targets import WIDEST_GAPS, Standing, overall
from workbench.tools.studies import showing
from workbench.tools.studies.downloads import as_numbers, figures_file, level_lines
from workbench.tools.studies.health import Health
from workbench.tools.studies.naming import is_plain
from workbench.tools.studies.reservations import claims
from workbench.tools.studies.results import Results
from workbench.tools.studies.write_up import NO_AIMS, WriteUp, pack_named, write_up
from workbench.tools.sweep.analysis import Curve, Point, Sweep, claims_of, sweep
from workbench.tools.sweep.charts import curve_chart, heat_map
from workbench.tools.sweep.findings import about_curves, about_targets, health_of_answer

MARKS = {Standing.MET: "✓", Standing.MISSED: "✗", Standing.UNCLEAR: "?"}
MOST_IN_BRIEF = 4
CORRECTED = "Since many values were tried, each has to clear a slightly wider range than the one shown."


def write_up_sweep(results: Results) -> WriteUp:
    found, noun = sweep(results), results.packs[0].design.describe().role_noun
    findings, sections, health = [], [], Health()
    if found.curves and not found.has_aims:
        about = about_curves(found, noun)
        findings, health = [replace(about, evidence=(*about.evidence, NO_AIMS))], health_of_answer(found)
        sections = [_curve_section(found, about.headline, noun)]
    elif found.curves:
        findings = [about_targets(found, results.packs[0], noun), about_curves(found, noun)]
        health = health_of_answer(found)
        tables: list[Piece] = [_target_table(found, curve, noun) for curve in found.curves]
        if found.best and found.confirmation:
            title = f"On fresh deals, with {wording.listed(found.settings(found.best))}"
            tables.append(targets_table(found.confirmation.cards, noun, title))
        sections = [
            _curve_section(found, findings[1].headline, noun),
            Section(
                Topic.TARGETS,
                "Which values meet the targets?",
                findings[0].headline,
                [*tables, Paragraph(f"{HOW_JUDGED} {CORRECTED}")],
            ),
        ]
    settings = (
        f"{name} (now {dial.present})" if is_plain(dial.present) else name
        for name, dial in zip(found.names, found.dials, strict=True)
    )
    subtitle = f"Bots played {pack_named(results)}, varying {wording.listed(settings)}."
    brief = [_brief_table(found, curve, noun) for curve in found.curves]
    files, document, said = _downloads(found, noun), found.as_json(), claims_of(found, results)
    return write_up(results, "sweep", subtitle, findings, sections, brief, document, found.worst, health, files, said)


def _curve_section(found: Sweep, answer: str, noun: str) -> Section:
    pieces: list[Piece] = [
        piece for curve in found.curves for piece in (_charts(found, curve, noun), _table(found, curve, noun))
    ]
    return Section(Topic.CURVES, "What changes along the way?", answer, pieces)


def _downloads(found: Sweep, noun: str) -> list[Download]:
    lines = (
        line
        for curve in found.curves
        for each in curve.points
        for line in level_lines(curve.cell, as_numbers(each.values), curve.cell.games, each.figures, each.judged, noun)
    )
    return figures_file("figures", "Each figure at each value.", [dial.path for dial in found.dials], lines)


def _marked(found: Sweep, point: Point) -> list[str]:
    pairs = zip(found.dials, point.values, strict=True)
    return [f"{value} (now)" if value == dial.present else value for dial, value in pairs]


def _charts(found: Sweep, curve: Curve, noun: str) -> Charts:
    panels = [Panel(figure_name(key, noun).capitalize(), [], _chart(found, curve, key)) for key in curve.keys]
    caption = (
        "The blue band is the range that the truth is likely in. The grey one is the target, where there is one."
        if len(found.dials) == 1
        else "Darker is higher. Where there is a target, ✓ is met, ✗ is missed and ? is not settled."
    )
    return Charts(f"{wording.games(curve.cell.games)} at each point, with {where(curve.cell)}", caption, panels)


def _chart(found: Sweep, curve: Curve, key: str) -> dict[str, object]:
    points, scale = [point for point in curve.points if key in point.figures], 100 if is_share(key) else 1

    def lines(point: Point) -> list[str]:
        return [figure_text(key, point.figures[key]), *found.settings(point.values)]

    if len(found.dials) > 1:
        squares = {}
        for point in points:
            figure = point.figures[key].times(scale)
            mark = "".join(MARKS[each.standing] for each in point.judged if each.key == key)
            squares[point.values] = figure, f"{figure.value:z.{0 if figure.value >= 100 else 1}f}{mark}", lines(point)
        return heat_map([(name, dial.values) for name, dial in zip(found.names, found.dials, strict=True)], squares)
    scaled = (point.figures[key].times(scale) for point in points)
    target = next(
        (Band(each.band.low * scale, each.band.high * scale) for each in points[0].judged if each.key == key), None
    )
    unit, dial = unit_of(key), found.dials[0]
    spots = list(zip(scaled, map(lines, points), strict=True))
    return curve_chart([point.values[0] for point in points], dial.is_numeric, spots, found.names[0], unit, target)


def _table(found: Sweep, curve: Curve, noun: str) -> Table:
    keys = curve.keys
    rows = [
        (*_marked(found, point), *(figure_text(key, point.figures.get(key)) for key in keys)) for point in curve.points
    ]
    columns = (*found.names, *(figure_name(key, noun).capitalize() for key in keys))
    return Table("The numbers for these charts", columns, rows)


def _standing(point: Point) -> str:
    return overall(point.judged).value if point.judged else "-"


def _target_table(found: Sweep, curve: Curve, noun: str) -> Table:
    aims = {each.key: each for point in curve.points for each in point.judged}

    def results(point: Point) -> list[str]:
        own = {each.key: f"{each.standing}: {figure_text(each.key, each.estimate)}" for each in point.judged}
        return [own.get(key, "-") for key in aims]

    rows = [
        (*_marked(found, point), _standing(point), *results(point), claims(point.troubles) or "none shown")
        for point in curve.points
    ]
    wanted = (f"{figure_name(each.key, noun).capitalize()}, {band_text(each)}" for each in aims.values())
    return Table(f"With {where(curve.cell)}", (*found.names, "All", *wanted, "Problems"), rows, is_open=True)


def _brief_table(found: Sweep, curve: Curve, noun: str) -> Table:
    keys = [key for key in curve.keys if key in (*WIDEST_GAPS, WIN_RATE, "score", "margin", "turns")][:MOST_IN_BRIEF]

    def brief(key: str, point: Point) -> str:
        return showing.bare(figure_text(key, point.figures.get(key)))

    rows = [
        (", ".join(_marked(found, point)), *(brief(key, point) for key in keys), _standing(point))
        for point in curve.points
    ]
    headings = (figure_name(key, noun).capitalize() + ", in 100" * (is_share(key) and key != WIN_RATE) for key in keys)
    columns = ("Value", *headings, "Targets")
    return Table(f"{wording.games(curve.cell.games)} each, with {where(curve.cell)}", columns, rows)
