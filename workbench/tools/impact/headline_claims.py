"""The one effect behind an impact study's answer that beginners and experts are asked to bear out."""

from collections.abc import Callable, Iterator, Sequence

from workbench.tools.impact.analysis import BASE, RESTRICTED, Impact, impacts, switch_key
from workbench.tools.impact.components import Component, Label
from workbench.tools.impact.head_starts import START, holders_share
from workbench.tools.impact.pricing import DENIED, FREE, PRICE, Quote, quotes, role_edge
from workbench.tools.impact.worth import Loss, Standing, loss_in
from workbench.tools.studies import showing
from workbench.tools.studies.claims import UNMEASURED, Claim, Reading, moves, support_for
from workbench.tools.studies.differences import Difference, surest
from workbench.tools.studies.record import Key
from workbench.tools.studies.results import Played, Results


def claims_of(results: Results) -> list[Claim]:
    is_price = results.plan.request.price is not None
    return claims_about_prices(quotes(results)) if is_price else claims_about(impacts(results))


def claims_about(found: Sequence[Impact]) -> list[Claim]:
    return [claim for impact in found for claim in _candidates(impact)][:1]


def claims_about_prices(found: Sequence[Quote]) -> list[Claim]:
    """Experts play too few games to tell one value from the next, but enough to see that a component is broken."""
    claims = []
    for quote in found:
        priced, value = quote.priced, quote.priced.dial.present or ""
        present = next((each for each in quote.readings if each.value == value), None)
        if present and present.standing is Standing.STRONG and not quote.is_forced:
            subject, keys = (
                f"the strength of {priced.name} as it stands",
                ((PRICE, value, DENIED), (PRICE, value, FREE)),
            )
            if priced.role:
                claims.append(_role_claim(subject, quote.number, keys[1], priced.role, present.excess))
            elif present.loss:
                claims.append(_denial_claim(subject, quote.number, keys, quote.sample, present.loss))
    return claims[:1]


def _candidates(impact: Impact) -> Iterator[Claim]:
    """In the order in which the findings come."""
    number = impact.number
    for each in impact.components:
        if Label.OVERPOWERED in each.labels and each.advantage:
            yield _advantage_claim(impact, each, each.advantage)
    for restriction, worth in (*impact.options_of(pieces=True), *impact.options_of(pieces=False)):
        if worth.is_sure and worth.measured.value > 0:
            keys = (RESTRICTED, restriction.tag), (BASE,)
            yield _denial_claim(f"the worth of {restriction.option}", number, keys, impact.base, worth)
    for each in impact.components:
        if each.switch and (sure := surest(each.switch.differences)):
            subject = f"the effect of {each.subject.name} on {sure[0].metric.title}"
            yield moves(number, (switch_key(each.subject), (BASE,)), sure[0], subject)


def _advantage_claim(impact: Impact, component: Component, found: Difference) -> Claim:
    subject, id_, players = f"the strength of {component.subject.name}", component.subject.id, impact.base.cell.players
    if component.is_role:
        return _role_claim(subject, impact.number, (BASE,), id_, found)

    def gain(*seats: Played) -> Difference:
        return Loss(found.metric, holders_share(seats).minus(1 / players), 0).as_difference(1)

    return _claim(subject, impact.number, tuple((START, id_, str(seat + 1)) for seat in range(players)), found, gain)


def _role_claim(subject: str, cell: int, key: Key, role: str, found: Difference) -> Claim:
    return _claim(subject, cell, (key,), found, lambda played: role_edge(played, role))


def _denial_claim(subject: str, cell: int, keys: tuple[Key, Key], sample: Played, found: Difference) -> Claim:
    """The keys are of the restricted trial and the free one, which only a game without rivals needs."""
    needed = keys[:1] if sample.tally.has_rivals else keys
    return _claim(subject, cell, needed, found, lambda *played: loss_in(*played).as_difference(1))


def _claim(
    subject: str, cell: int, keys: tuple[Key, ...], found: Difference, measure: Callable[..., Difference | None]
) -> Claim:
    def read(*played: Played) -> Reading:
        if not (again := measure(*played)):
            return UNMEASURED
        return support_for(found.estimate, again.estimate), f"it is worth {showing.change(again)}"

    return Claim(subject, cell, keys, read)
