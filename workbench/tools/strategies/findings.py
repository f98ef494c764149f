"""The answers of a search for a dominant strategy, in words."""

from workbench.stats import wording
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.scorecards import where
from workbench.stats.settling import training_advice
from workbench.tools.strategies.analysis import DECISIVE, Challenge, Search, Test, Verdict
from workbench.tools.studies import showing
from workbench.tools.studies.differences import Difference

MOST_HABITS = 3
MORE_GAMES = "A higher --games may settle it."


def about_search(search: Search, is_partial: bool) -> list[Finding]:
    """The answer comes first. A stopped study cannot say that there is nothing to find."""
    suspects = [
        _about_test(search, test) for each in (Verdict.DOMINANT, Verdict.UNSETTLED) for test in search.judged(each)
    ]
    challenge = [_about_challenge(search, search.challenge)] if search.challenge else []
    found = [*suspects, *(each for each in challenge if each.weight is Weight.WARNING)]
    none = [] if suspects or is_partial else [_none_found(search, is_beaten=bool(found))]
    helpers = [_about_test(search, test) for test in search.judged(Verdict.HELPS) if test.is_pair]
    return [*found, *none, *(each for each in challenge if each not in found), *helpers]


def _about_test(search: Search, test: Test) -> Finding:
    names, stake, at = wording.listed(test.names), test.stake, where(search.base.cell)
    them = "both" if test.is_pair else "it"
    does = "plans to do" if test.is_rechecked else "does"
    evidence = [
        f"A player who goes for {them} {_fares(stake, stake.after)}, and one who {does} without "
        f"{_fares(stake, stake.before)}: a gap of {showing.change(stake)}."
    ]
    if test.is_pair:
        first, second = (_fares(stake, test.steered[(tag,)].value) for tag in test.suspect)
        evidence.append(f"One who goes only for {test.names[0]} {first}, and only for {test.names[1]} {second}.")
        evidence.append(f"Whoever goes for both gets them in {wording.percent(test.completed)} of games.")
    if test.verdict is Verdict.HELPS:
        headline = f"{names} work together with {at}, but were not found to decide games."
        return Finding(Topic.PAIRS, Weight.BACKGROUND, headline, (_beyond_the_two(test), *evidence))
    if test.seeking.corrected.low > 0:
        evidence.append(f"A bot that plays as usual {_fares(stake, test.seeking.before)}.")
    what = "a dominant combination" if test.is_pair else "a dominant choice"
    if test.verdict is Verdict.UNSETTLED:
        advice = training_advice(search.base.cell) if stake.trainings_disagree else MORE_GAMES
        return Finding(Topic.PAIRS, Weight.WARNING, f"{names} may be {what} with {at}.", (*evidence, advice))
    advice = (
        f"Unless the game is meant to turn on {'them' if test.is_pair else 'it'}, try a change with workbench compare."
    )
    headline = f"{names} {'are' if test.is_pair else 'is'} {what} with {at}."
    return Finding(Topic.PAIRS, Weight.PROBLEM, headline, (*evidence, advice))


def _beyond_the_two(test: Test) -> str:
    if test.extra.is_shown or not test.extra_score:
        extra, what = test.extra.difference, "wins" if test.stake.metric.is_share else "edge in points"
    else:
        extra, what = test.extra_score.difference, "score"
    return f"Beyond what each does alone, going for both improves the player's {what} by {showing.change(extra)}."


def _fares(like: Difference, value: float) -> str:
    return f"wins {wording.percent(value)}" if like.metric.is_share else f"has an edge of {value:+z,.2f} points"


def _amount(like: Difference, value: float) -> str:
    return wording.wins_in_100(value) if like.metric.is_share else f"{abs(value):,.2f} points a game"


def _about_challenge(search: Search, challenge: Challenge) -> Finding:
    gain, at = challenge.gain, where(search.base.cell)
    figures = f"It {_fares(gain, gain.after)}, where a usual bot {_fares(gain, gain.before)}: {showing.change(gain)}."
    habits = [_habit(each) for each in challenge.changes[:MOST_HABITS]]
    if not challenge.pays:
        outcome = "gained a little" if gain.corrected.low > 0 else "was not shown to gain anything"
        headline = f"A bot trained to beat the others {outcome} with {at}."
        return Finding(Topic.BOTS, Weight.BACKGROUND, headline, (figures, *habits))
    headline = f"A bot trained to beat the others gains {_amount(gain, gain.measured.value)} with {at}"
    if challenge.changes:
        first = challenge.changes[0]
        headline += f", and chooses {first.metric.title} {'more' if first.measured.value > 0 else 'less'} often"
    else:
        habits = [
            "No choice that was counted is clearly more or less common, so its gain may lie in timing or position."
        ]
    caution = (
        "That is a way to beat these bots, and players who expect it may have an answer. If it lasts with more "
        "training, as with --bots learned:400, watch for it at the table."
    )
    return Finding(Topic.BOTS, Weight.WARNING, f"{headline}.", (figures, *habits, caution))


def _habit(habit: Difference) -> str:
    return f"It chooses {habit.metric.title} {habit.after:,.2f} times a game, against the usual {habit.before:,.2f}."


def _none_found(search: Search, is_beaten: bool) -> Finding:
    """With what could have been missed. It is a clean bill only if nothing decisive could have been."""
    evidence, cover, tally = [], search.coverage, search.base.tally
    decisive = DECISIVE * (tally.swing if tally.is_for_points else 1)
    is_thorough = search.base.cell.learns and not search.unfollowed
    if challenge := search.challenge:
        most = max(challenge.gain.estimate.high, 0)
        is_thorough &= most < decisive / 2
        if not is_beaten:
            evidence.append(
                f"The bot that was trained to beat the others gains at most {_amount(challenge.gain, most)}."
            )
    elif tally.has_rivals:
        evidence.append("No challenger was trained: that takes --bots learned.")
    if cover.reach is not None:
        reach = f"{cover.reach:,.2f} points" if tally.is_for_points else wording.wins_in_100(min(cover.reach, 1))
        evidence.append(
            f"Of {cover.pairs:,} pairs of pieces, {cover.screened:,} came together often enough to be screened. "
            f"A pair that adds less than about {reach} for its holder could have been missed."
        )
        is_thorough &= cover.reach < 2 * decisive and 2 * cover.screened >= cover.pairs
    elif cover.pairs:
        evidence.append("No pair of pieces could be screened: players had each one too seldom, or always.")
        is_thorough = False
    else:
        evidence.append("The game has no pairs of cards or pieces to choose among.")
    unproven = search.judged(Verdict.UNPROVEN)
    lesser = (*search.judged(Verdict.HELPS), *unproven)
    if open_ := [
        each for each in lesser if min(each.stake.estimate.high, each.extra.difference.estimate.high) > decisive
    ]:
        evidence.append(f"Not ruled out: {'; '.join(wording.listed(each.names) for each in open_)}. {MORE_GAMES}")
        is_thorough = False
    if forced := [wording.listed(each.names) for each in unproven if not each.is_avoidable]:
        evidence.append(f"These went with doing well, but players can seldom avoid them: {'; '.join(forced)}.")
        evidence.append("To test such a card, use workbench impact.")
        is_thorough = False
    what = "card or combination" if is_beaten else "strategy"
    headline = f"No dominant {what} was found with {where(search.base.cell)}"
    if is_beaten:
        return Finding(Topic.PAIRS, Weight.BACKGROUND, f"{headline}.", tuple(evidence))
    headline += "." if is_thorough else ", but this search could have missed one."
    return Finding(Topic.PAIRS, Weight.SOUND if is_thorough else Weight.OPEN, headline, tuple(evidence))
