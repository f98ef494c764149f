"""A price in words and charts."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Paragraph, Piece, Table
from workbench.stats import wording
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.scorecards import where
from workbench.tools.impact.findings import how_to_settle
from workbench.tools.impact.headline_claims import claims_about_prices
from workbench.tools.impact.pricing import Quote, Reading, quotes
from workbench.tools.impact.worth import Standing
from workbench.tools.studies import showing
from workbench.tools.studies.health import Health
from workbench.tools.studies.results import Results
from workbench.tools.studies.write_up import WriteUp, pack_named, write_up

VERDICTS = {Standing.STRONG: "too strong", Standing.WEAK: "too weak", Standing.FAIR: "cannot be told from fair"}
METHOD = (
    "Both ends of the range were played, and then values half-way between any two with different verdicts. The best "
    "was played again on fresh deals. It is confirmed if it is then within the pack's tolerance of fair."
)
DENIAL = (
    "At each value one player, taking each seat in turn, took it only when there was nothing else to do. The others of "
    "its kind were ranked in the same way, and a few from the middle stand for a typical one."
)
LEARNING = "The bots learned each of these games anew."


def write_up_price(results: Results) -> WriteUp:
    found = quotes(results)
    findings, sections = [_finding(quote, results.is_partial) for quote in found], []
    if found:
        priced, learns = found[0].priced, any(quote.sample.cell.learns for quote in found)
        method = " ".join([_meaning(found[0]), *[DENIAL] * (not priced.role), METHOD, *[LEARNING] * learns])
        pieces: list[Piece] = [piece for quote in found for piece in (_chart(quote), _table(quote))]
        answer = "\n".join(each.headline for each in findings)
        sections = [Section(Topic.PRICES, f"What should {priced.setting} be?", answer, [Paragraph(method), *pieces])]
    subtitle = f"Bots played {pack_named(results)}, with one number at several values."
    document, tables = {"cells": [quote.as_json() for quote in found]}, list(map(_table, found))
    samples, claims = [quote.sample for quote in found], claims_about_prices(found)
    return write_up(
        results, "impact", subtitle, findings, sections, tables, document, samples, Health(()), claims=claims
    )


def _meaning(quote: Quote) -> str:
    noun = quote.priced.noun
    if quote.priced.role:
        return f"Fair means that whoever plays it does as well as with a typical {noun}."
    return (
        f"Fair means that being denied it costs a player as much as being denied a typical {noun}, copy for copy, "
        "and that it is still taken."
    )


def _yardstick(quote: Quote) -> list[str]:
    names = [each.option for each in quote.typical]
    return [f"Here the yardstick is {wording.listed(names)}."] if names else []


def _finding(quote: Quote, is_partial: bool) -> Finding:
    weight, answer, advice = _answer(quote, is_partial)
    evidence = [] if quote.is_forced else [*_range(quote), *_figures(quote), _meaning(quote), *_yardstick(quote)]
    return Finding(Topic.PRICES, weight, f"With {where(quote.sample.cell)}, {answer}.", (*evidence, *advice))


def _answer(quote: Quote, is_partial: bool) -> tuple[Weight, str, list[str]]:
    name, dial, fresh, readings = quote.priced.name, quote.priced.dial, quote.fresh, quote.readings
    setting = quote.priced.setting
    if quote.is_forced:
        advice = "To see what the number does to the game as a whole, use workbench sweep."
        return Weight.OPEN, f"{name} has no price, because a player who avoids it has to take it anyway", [advice]
    if is_partial and not fresh:
        return Weight.OPEN, f"the search for a fair value of {setting} is not finished", []
    if not quote.candidate:
        span = f"value of {setting} from {readings[0].value} to {readings[-1].value}"
        answer = f"no {span} is found to be fair: {name} is {VERDICTS[readings[0].standing]} at every value tried"
        return Weight.PROBLEM, answer, [f"Try a wider range, as in --price {dial.path}=LOW..HIGH, or another number."]
    if not fresh:
        return Weight.OPEN, f"{setting} at {quote.candidate.value} could not be played on fresh deals", []
    change, is_present = f"{dial.path}={fresh.value}", fresh.value == dial.present
    against = "as it stands" if is_present else f"where the pack has {dial.present}"
    if fresh.is_shown_fair:
        check = [] if is_present else [f"To see what else that changes, use workbench compare with --set {change}."]
        return Weight.SOUND if is_present else Weight.NEWS, f"{setting} is fair at {fresh.value}, {against}", check
    if fresh.standing is Standing.FAIR:
        answer = f"{setting} may be fair at {fresh.value}, {against}, but fresh deals do not settle it"
        return Weight.OPEN, answer, [how_to_settle(quote.sample.cell, [fresh.excess])]
    turns = [(low, high) for low, high in pairwise(readings) if low.standing != high.standing]
    if not quote.possible and quote.candidate.standing is fresh.standing:
        sides = " and ".join(f"{VERDICTS[each.standing]} at {each.value}" for each in turns[0])
        answer = f"no value of {setting} in the range is fair: {name} is {sides}"
        return Weight.PROBLEM, answer, ["Change another number too."]
    doubt = f"on fresh deals {name} is {VERDICTS[fresh.standing]} there"
    answer = f"no fair value is confirmed for {setting}: {fresh.value} looked best, but {doubt}"
    return Weight.OPEN, answer, [how_to_settle(quote.sample.cell, [])]


def _range(quote: Quote) -> list[str]:
    if not (possible := set(quote.possible)):
        return []
    runs = (list(run) for is_in, run in groupby(quote.priced.dial.values, possible.__contains__) if is_in)
    spans = wording.listed([run[0] if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs])
    if len(possible) == 1:
        return [f"Only {spans} cannot be told from fair."]
    is_all = all(each.value in possible for each in quote.readings)
    return [f"The values {spans} cannot be told from fair{', and that is the whole range' * is_all}."]


def _figures(quote: Quote) -> list[str]:
    fresh, present = quote.fresh, quote.priced.dial.present
    own = [each for each in quote.readings if each.value == present and not (fresh and fresh.value == present)]
    said = [f"At {each.value}, {_figure(quote, each)}." for each in own]
    return [*said, *([f"At {fresh.value}, on fresh deals, {_figure(quote, fresh)}."] if fresh else [])]


def _figure(quote: Quote, reading: Reading) -> str:
    unit, use = "" if reading.excess.metric.is_share else " points", reading.use
    said = f"it is worth {showing.change(reading.excess)}{unit} beside a typical {quote.priced.noun}"
    return f"{said}, and is hardly ever taken" if use and use.is_ignored else said


def _rows(quote: Quote) -> Sequence[tuple[str, Reading]]:
    rows = [
        (f"{each.value}{' (the pack)' * (each.value == quote.priced.dial.present)}", each) for each in quote.readings
    ]
    return [*rows, *([(f"{quote.fresh.value} (fresh deals)", quote.fresh)] if quote.fresh else [])]


def _chart(quote: Quote) -> Charts:
    unit = showing.IN_WINS if quote.readings[0].excess.metric.is_share else "Points a game"
    # A bare number would be drawn as a place on a scale.
    rows = [(f"At {label}", each.excess) for label, each in _rows(quote)]
    caption = " ".join(["The upright line is fair, and the grey band is too small to matter.", *_yardstick(quote)])
    title = f"What {quote.priced.name} is worth beside a typical {quote.priced.noun}"
    return Charts(title, caption, [showing.difference_panel(where(quote.sample.cell), rows, unit)])


def _table(quote: Quote) -> Table:
    def row(label: str, each: Reading) -> tuple[str, ...]:
        taken = (f"{each.use.own:.2f}", f"{each.use.typical:.2f}") if each.use else ()
        verdict = "fair" if each is quote.fresh and each.is_shown_fair else VERDICTS[each.standing]
        return label, showing.bare(showing.change(each.excess)), *taken, "-" if quote.is_forced else verdict

    unit = "Wins in 100" if quote.readings[0].excess.metric.is_share else "Points"
    taken = () if quote.priced.role else ("Times a player takes it", "A typical one")
    columns = ("Value", f"{unit} over typical", *taken, "Verdict")
    title = f"{showing.heading(quote.priced.setting)}, with {where(quote.sample.cell)}"
    return Table(title, columns, [row(*each) for each in _rows(quote)], is_open=True)
