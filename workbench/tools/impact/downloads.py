"""All of an impact study's figures as CSV files. The page shows only the ones that stand out."""

from collections.abc import Iterator, Sequence

from workbench.pages.pieces import Download
from workbench.tools.impact.analysis import Impact
from workbench.tools.impact.findings import pair_name
from workbench.tools.studies import showing
from workbench.tools.studies.downloads import Line, difference_lines, figures_file


def impact_downloads(found: Sequence[Impact], places: dict[str, str]) -> list[Download]:
    prices = (
        Line(impact.base.cell, (places[id_],), price.rate.title, price.games[id_], figure)
        for impact in found
        for price in impact.prices
        for id_, figure in price.by_id.items()
    )
    files = (
        ("components", "What each component does.", ("name", "kind", "labels"), _components),
        ("rulings", "The other answer minus the pack's.", ("ruling", "answer"), _rulings),
        ("options", "What each kind of move is worth.", ("option",), _options),
        ("pairs", "The wins beyond what two give apart.", ("pair", "deals"), _pairs),
    )
    downloads = []
    for name, about, of, lines in files:
        downloads += figures_file(name, about, of, (line for impact in found for line in lines(impact)))
    return [*downloads, *figures_file("prices", "What each place costs and pays.", ("name",), prices)]


def _components(impact: Impact) -> Iterator[Line]:
    cell = impact.base.cell
    for each in impact.components:
        of = (each.subject.name, each.subject.noun, " ".join(each.labels))
        if gain := each.advantage:
            yield Line(
                cell,
                of,
                "Wins gained" if gain.metric.is_share else "Points gained",
                gain.games,
                gain.estimate,
                showing.reading(gain),
            )
        if each.switch:
            yield from difference_lines(cell, of, each.switch.differences.values())


def _rulings(impact: Impact) -> Iterator[Line]:
    for flip in impact.flips:
        yield from difference_lines(impact.base.cell, (flip.ruling.name, flip.answer), flip.switch.differences.values())


def _options(impact: Impact) -> Iterator[Line]:
    for restriction, worth in impact.options:
        yield from difference_lines(impact.base.cell, (restriction.option,), [worth])


def _pairs(impact: Impact) -> Iterator[Line]:
    cell = impact.base.cell
    for pair in impact.pairs:
        name, verdict = pair_name(impact, pair), "confirmed" if pair.is_confirmed else "not confirmed"
        yield Line(cell, (name, "screen"), "Extra wins", pair.screened.games, pair.screened.estimate)
        if again := pair.rechecked:
            yield Line(cell, (name, "fresh"), "Extra wins", again.games, again.estimate, verdict)
