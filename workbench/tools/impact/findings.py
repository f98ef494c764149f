"""An impact study's findings on one cell, in sentences."""

from collections.abc import Iterable

from workbench.bots.catalogue import FULL_TRAINING
from workbench.engine.probes import Restriction
from workbench.language.games.english.grammar import capital
from workbench.runs.settings import Cell
from workbench.stats import wording
from workbench.stats.estimates import Estimate
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.scorecards import figure_name, where
from workbench.stats.settling import MAY_NOT_SETTLE, training_advice
from workbench.tools.impact.analysis import Flip, Impact
from workbench.tools.impact.components import Component, Label, Switch
from workbench.tools.impact.head_starts import Pair
from workbench.tools.impact.picks import Pick
from workbench.tools.impact.worth import Standing
from workbench.tools.studies import showing
from workbench.tools.studies.differences import SPREADS, Difference, Direction, surest
from workbench.tools.studies.naming import as_words
from workbench.tools.studies.reservations import claims
from workbench.tools.studies.showing import some

MOST_NAMED = 4
MOST_EXPLAINED = 6  # the page's ranking has the rest
LEARNED_UNDER_IT = (
    "The bots learned the game anew under each restriction, so they have had the chance to work round it."
)
BRIEFLY_LEARNED = (
    "The bots had only a brief lesson under each restriction, so a worth may be overstated. Confirm it with --only."
)


def _what_was_learned(cell: Cell) -> list[str]:
    return [LEARNED_UNDER_IT if cell.adapting >= FULL_TRAINING else BRIEFLY_LEARNED] * cell.learns


def how_to_settle(cell: Cell, unsettled: Iterable[Difference]) -> str:
    if any(each.trainings_disagree for each in unsettled):
        return training_advice(cell)
    return MAY_NOT_SETTLE if cell.learns else "A higher --games may settle it."


def about_components(impact: Impact) -> Finding | None:
    if not impact.components:
        return None
    # That a token without text does nothing is no news.
    found = [each for each in impact.components if each.labels and (each.subject.texts or each.labels != (Label.DEAD,))]
    clauses, evidence = [], []
    for labels in sorted(
        {each.labels for each in found}, key=lambda labels: [list(Label).index(each) for each in labels]
    ):
        named = [each for each in found if each.labels == labels]
        names = some([each.subject.name for each in named], MOST_NAMED)
        clauses.append(f"{names} {'are' if named[1:] else 'is'} {wording.listed(labels)}")
    told = [each for label in Label for each in found if each.labels[0] is label]
    weak_roles = [each for each in told if each.is_role and Label.WEAK in each.labels]
    evidence += [
        _why(each, label) for each in told for label in each.labels if not (each in weak_roles and label is Label.WEAK)
    ][:MOST_EXPLAINED]
    if weak_roles:
        evidence.append(_about_weak_roles(impact, weak_roles))
    for each in impact.components:
        for key in each.again:
            if not (key == "advantage" and {Label.OVERPOWERED, Label.WEAK} & set(each.labels)):
                is_top = each is impact.components[0] and each.effects[key] is surest(each.effects)[0]
                pick = "The largest effect is that of" if is_top else f"The {each.subject.noun} that did best is"
                said = what_it_does(each, each.effects[key])
                evidence.append(f"{pick} {each.subject.name}: {said}.{_again(each, each.effects[key])}")
    if dominant := [each.subject.name for each in found if each.is_role and Label.OVERPOWERED in each.labels]:
        evidence.append(
            f"Mend {wording.listed(dominant)} first and run this again, since that can hide what the rest do"
            f"{', or be all that makes them weak' if weak_roles else ''}."
        )
    opening = f"With {where(impact.base.cell)}"
    if clauses and impact.base.description.bots_see_only_score and not impact.base.cell.learns:
        headline = f"{opening}, {'; '.join(clauses)}, as far as bots that see only the score can tell."
        return Finding(Topic.COMPONENTS, Weight.PROBLEM, headline, tuple(evidence))
    if clauses:
        return Finding(Topic.COMPONENTS, Weight.PROBLEM, f"{opening}, {'; '.join(clauses)}.", tuple(evidence))
    evidence.append("A label needs strong evidence, so a higher --games may still find one.")
    nothing = "no component is" if impact.components[1:] else f"{impact.components[0].subject.name} is not"
    headline = f"{opening}, {nothing} shown to be overpowered, weak, swingy or dead."
    if impact.base.design.probes().subjects:  # nothing is handed out, so only a role could be overpowered or weak
        roles = ", nor any role too strong or weak" * any(each.advantage for each in impact.components)
        headline = f"{opening}, {nothing} shown to be swingy or dead{roles}."
    return Finding(Topic.COMPONENTS, Weight.OPEN, headline, tuple(evidence))


def _about_weak_roles(impact: Impact, roles: list[Component]) -> str:
    gains = {each.subject.name: each.effects["advantage"] for each in roles}
    if impact.base.tally.is_for_points:
        edges = (f"{showing.change(gain)} for {name}" for name, gain in gains.items())
        return f"The edge in points is {wording.listed(edges)}."
    shares = [f"{name} wins {wording.percent(gain.after)}" for name, gain in gains.items()]
    return f"{wording.listed(shares)}, against an even share of {wording.percent(impact.base.tally.even)}."


def cause(component: Component) -> str:
    return "its text" if component.subject.texts else "having it in the game"


def what_it_does(component: Component, effect: Difference) -> str:
    if effect.metric.key != "advantage":
        return f"{cause(component)} {showing.verb(effect)} {showing.from_to(effect)}"
    who = "its player" if component.is_role else "a player who starts with one in place of a blank"
    if not effect.metric.is_share:
        return f"{who} has an edge of {showing.change(effect)} points a game"
    return f"{who} wins {wording.percent(effect.after)} of games, {showing.change(effect)} from an even share"


def _again(component: Component, effect: Difference) -> str:
    if not (again := component.again.get(effect.metric.key)):
        return ""
    holds = again.estimate.is_outside(0) and again.measured.value * effect.measured.value > 0
    return f" On fresh deals it was {showing.change(again)}{'' if holds else ', which does not confirm it'}."


def _why(component: Component, label: Label) -> str:
    name, switch, advantage = component.subject.name, component.switch, component.advantage
    if label is Label.SWINGY:
        widest = max(
            (component.effects[key] for key in SPREADS if component.effects[key].metric.is_shown),
            key=lambda each: each.size,
        )
        return f"{name}: {what_it_does(component, widest)}."
    if label is Label.DEAD and switch and (advantage is None or component.is_role or not switch.changed):
        test = "switching its text off" if component.subject.texts else "taking it out"
        return f"{name}: {test} changed {switch.changed:,} of {wording.games(switch.games)}."
    assert advantage is not None
    rest = (
        " Its text was not seen to change the seats, spread or length."
        if label is Label.DEAD
        else _again(component, advantage)
    )
    if label is Label.WEAK:
        rest += " The bot may be using it badly."
    return f"{name}: {what_it_does(component, advantage)}.{rest}"


def largest_effect(switch: Switch) -> str:
    if sure := surest(switch.differences):
        return f"{showing.verb(sure[0])} {showing.ends(sure[0])}"
    if not switch.changed:
        return "changed no game"
    return "negligible" if switch.verdict == "negligible" else "none shown"


def flip_name(flip: Flip) -> str:
    return f'{as_words(flip.ruling.name)} "{as_words(flip.answer)}"'


def turned_verdicts(flip: Flip, noun: str) -> list[str]:
    """Gravest first."""
    return [
        *(each.told() for each in flip.brought[:1]),
        *([claims(flip.brought[1:])] if flip.brought[1:] else []),
        *(f"the target for {figure_name(each.key, noun)} is {each.standing}" for each in flip.targets),
        *([f"it is no longer true that {claims(flip.mended)}"] if flip.mended else []),
    ]


def about_rulings(impact: Impact) -> Finding | None:
    if not impact.flips:
        return None
    noun, opening = impact.base.description.role_noun, f"With {where(impact.base.cell)}"
    turning = [each for each in impact.flips if each.turns_a_verdict]
    names: dict[str, list[str]] = {verdict: [] for verdict in ("matters", "unclear", "negligible")}
    for verdict, own in names.items():  # a ruling stands as its weightiest answer does
        for flip in impact.flips:
            name, is_so = as_words(flip.ruling.name), ("matters" if flip in turning else flip.switch.verdict) == verdict
            if is_so and not any(name in each for each in names.values()):
                own.append(name)
    evidence = [f"With {flip_name(flip)}, {'; '.join(turned_verdicts(flip, noun))}." for flip in turning]
    evidence += [
        f"{capital(flip_name(flip))} {largest_effect(flip.switch)}."
        for flip in impact.flips
        if flip.switch.verdict == "matters" and flip not in turning
    ]
    if names["negligible"]:
        figures = showing.core_figures(impact.base).replace(" or ", " and ")
        evidence.append(f"Negligible for {figures}: {wording.listed(names['negligible'])}.")
    if names["unclear"]:
        evidence.append(f"Not settled: {wording.listed(names['unclear'])}.")
    if turning:
        first, *rest = turned_verdicts(turning[0], noun)
        count = len({each.ruling.name for each in turning})
        lead = "a ruling changes a verdict" if count == 1 else f"{count} rulings change a verdict"
        headline = f"{opening}, {lead}: with {flip_name(turning[0])}, {first}."
        also = [f"Also, {'; '.join(rest)}."] if rest else []
        return Finding(Topic.RULINGS, Weight.WARNING, headline, (*also, *evidence[1:]))
    if matter := names["matters"]:
        lead = f"{len(matter)} rulings matter, but none is" if matter[1:] else "one ruling matters, but it is not"
        return Finding(Topic.RULINGS, Weight.NEWS, f"{opening}, {lead} shown to change a verdict.", tuple(evidence))
    weight = Weight.OPEN if names["unclear"] else Weight.SOUND
    return Finding(Topic.RULINGS, weight, f"{opening}, no ruling is shown to matter.", tuple(evidence))


def _cost_of(restriction: Restriction, worth: Difference) -> str:
    if not worth.metric.is_share:
        return f"A player who {restriction.handicap} loses {showing.change(worth)} points a game."
    shares = f"{wording.percent(worth.after)} of games in place of {wording.percent(worth.before)}"
    return f"A player who {restriction.handicap} wins {shares}, so it is worth {showing.change(worth)}."


def about_picks(impact: Impact) -> Finding | None:
    if not (options := impact.options_of(pieces=True)):
        return None
    opening, noun = f"With {where(impact.base.cell)}", noun_of_picks(impact)
    missed = [(each, worth) for each, worth in options if worth.is_sure and worth.measured.value > 0]
    misused = [(each, worth) for each, worth in reversed(options) if worth.is_sure and worth.measured.value < 0]
    labelled = [(each, pick) for each, _ in options if (pick := impact.picks.get(each.tag)) and pick.label]
    evidence = [_why_picked(*each) for each in labelled[:MOST_EXPLAINED]]
    evidence = evidence or [_cost_of(*each) for each in (missed[:MOST_NAMED] if options[MOST_NAMED:] else options)]
    if misused:
        names = some([each.option for each, _ in misused], MOST_NAMED)
        evidence.append(f"The bot does better by avoiding {names}: a trap for it, which people may not fall into.")
    evidence += _what_was_learned(impact.base.cell)
    if labelled:
        groups = {label: [each.option for each, pick in labelled if pick.label is label] for label in Standing}
        clauses = (
            f"{some(own, MOST_NAMED)} {'are' if own[1:] else 'is'} {label}" for label, own in groups.items() if own
        )
        path = f"{labelled[0][0].section}.{labelled[0][0].ids[0]}.KEY"
        advice = f"To find the fair value of a number, such as a cost, add --price {path}."
        return Finding(Topic.PICKS, Weight.NEWS, f"{opening}, {'; '.join(clauses)}.", (*evidence, advice))
    if missed:
        headline = f"{opening}, it costs a player to pass over {some([each.option for each, _ in missed], MOST_NAMED)}."
        luck = ["Their order, and the size of the first, owe something to luck."] * bool(options[MOST_NAMED:])
        return Finding(Topic.PICKS, Weight.NEWS, headline, (*evidence, *luck))
    are_small = all(worth.verdict is Direction.NEGLIGIBLE for _, worth in options)
    subject = f"no single {noun} is" if options[1:] else f"{options[0][0].option} is not"
    headline = f"{opening}, {subject} shown to be costly to pass over."
    return Finding(Topic.PICKS, Weight.NEWS if are_small or misused else Weight.OPEN, headline, tuple(evidence))


def _why_picked(piece: Restriction, pick: Pick) -> str:
    if pick.label is Standing.WEAK and pick.use.is_ignored:
        times = (
            f"{pick.use.own:.2f} times a game, and a typical {piece.noun} with as many copies {pick.use.typical:.2f}"
        )
        return f"A player takes {piece.option} only {times}."
    unit = "" if pick.excess.metric.is_share else " points"
    return f"{piece.option} is worth {showing.change(pick.excess)}{unit} beside a typical {piece.noun}, copy for copy."


def noun_of_picks(impact: Impact) -> str:
    first, *rest = dict.fromkeys(each.noun for each, _ in impact.options_of(pieces=True))
    return "piece" if rest else first


def _against_even(options: list[tuple[Restriction, Difference]]) -> list[str]:
    said = []
    for restriction, worth in options:
        least, most = max(worth.before - worth.estimate.high, 0), min(worth.before - worth.estimate.low, 1)
        won = wording.percent_range(Estimate(worth.after, least, most))
        said.append(f"A player who {restriction.handicap} wins {won}.")
    return [*said, f"An even share is {wording.percent(options[0][1].before)}."]


def about_options(impact: Impact) -> Finding | None:
    if not (options := impact.options_of(pieces=False)):
        return None
    is_paired = impact.base.design.probes().pairs_restrictions
    evidence = [_cost_of(*each) for each in options[:MOST_EXPLAINED]] if is_paired else _against_even(options)
    sure = [(restriction.option, worth.measured.value > 0) for restriction, worth in options if worth.is_sure]
    if misused := [option for option, is_gain in sure if not is_gain]:
        evidence.append(
            f"The bot does better without {wording.listed(misused)}, so it uses that badly, and people may not."
        )
    opening, cell = f"With {where(impact.base.cell)}", impact.base.cell
    slight = [each.option for each, worth in options if worth.verdict is Direction.NEGLIGIBLE]
    open_ = {each.option: worth for each, worth in options if not worth.is_sure and each.option not in slight}
    clauses = [
        f"{some(names, MOST_NAMED)} {'are' if names[1:] else 'is'} {verdict}"
        for names, verdict in (
            ([option for option, is_gain in sure if is_gain], "worth having"),
            (slight, "worth too little to matter"),
            (misused, "no help to this bot"),
        )
        if names
    ]
    clauses += [f"the worth of {some(list(open_), MOST_NAMED)} is not settled"] if open_ else []
    evidence += [how_to_settle(cell, open_.values())] * bool(open_) + _what_was_learned(cell)
    weight = Weight.NEWS if sure or slight else Weight.OPEN
    return Finding(Topic.OPTIONS, weight, f"{opening}, {'; '.join(clauses)}.", tuple(evidence))


def about_prices(impact: Impact) -> Finding | None:
    said = [
        price.rate.summary.format(
            wording.percent_range(price.overall) if price.rate.is_share else wording.fine_range(price.overall)
        )
        for price in impact.prices
        if price.rate.summary
    ]
    if not said:
        return None
    headline = f"With {where(impact.base.cell)}, {said[0][:1].lower()}{said[0][1:]}"
    return Finding(Topic.PRICES, Weight.BACKGROUND, headline, (*said[1:], "This describes play, and shows no cause."))


def pair_name(impact: Impact, pair: Pair) -> str:
    names = {each.subject.id: each.subject.name for each in impact.components if each.advantage and not each.is_role}
    return " + ".join(names.get(id_, id_) for id_ in pair.ids)


def about_pairs(impact: Impact) -> Finding | None:
    if not impact.pairs:
        return None
    rechecked, opening = sum(pair.rechecked is not None for pair in impact.pairs), f"With {where(impact.base.cell)}"
    screened = "One pair was" if len(impact.pairs) == 1 else f"{len(impact.pairs):,} pairs were"
    evidence = [f"{screened} screened, and {rechecked or 'none'} looked promising enough to measure on fresh deals."]
    clauses = []
    for pair in impact.pairs:
        if pair.is_confirmed and (again := pair.rechecked):
            clauses.append(f"{pair_name(impact, pair)} {'combine' if again.measured.value > 0 else 'clash'}")
            evidence.append(
                f"Starting with {pair_name(impact, pair)} wins {wording.percent(again.after)} of games, where their "
                f"separate strengths would give {wording.percent(again.before)}: {showing.change(again)}."
            )
    if clauses:
        return Finding(Topic.PAIRS, Weight.NEWS, f"{opening}, {wording.listed(clauses)}.", tuple(evidence))
    return Finding(Topic.PAIRS, Weight.OPEN, f"{opening}, no pair of tokens is shown to combine.", tuple(evidence))
