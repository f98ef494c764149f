"""What stops an action: the first condition or cost that fails, in the rule's own English.

It goes through an action's opening as `compile_choices.py` does. A test that reads anything hidden from the player is
passed over, so the reason is the same in every world that they could be in.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from workbench.engine.yaml_games.inquiry import Inquiry, Names, SecretError
from workbench.engine.yaml_games.view import TableView
from workbench.language.games.compile_choices import opening, tried_first, try_steps
from workbench.language.games.compile_things import candidates
from workbench.language.games.compiler import RELATIONS
from workbench.language.games.english import GameWording, amount_of, inline, listed
from workbench.language.games.english.defined import spelt_out
from workbench.language.games.forms import LABEL, Choice, Menu, MenuEntry, Pick, Steps, key_of
from workbench.language.games.layout import Zone
from workbench.language.games.rulebook import spliced
from workbench.language.syntax import Junction, Let, Literal, Not, Variable, walk
from workbench.language.words import NUMBER, PLAYER

MOST_TRIED = 12  # ways of going on, at each later choice


@dataclass(frozen=True)
class Attempt:
    """One way through an action, by the viewer. A reason is a clause, and is empty if nothing is found in the way."""

    inquiry: Inquiry
    view: TableView
    wording: GameWording
    names: Names = ()
    costs: Steps = ()  # that would have been paid by now

    def of(self, entry: MenuEntry | None) -> "Attempt":
        return replace(self, names=(*self.names, (entry.you, self.view.viewer))) if entry and entry.you else self

    def calling(self, variable: Variable, thing: int) -> "Attempt":
        wording = self.wording.calling(variable, self.view.name(variable.type, thing))
        return replace(self, names=(*self.names, (variable, thing)), wording=wording)

    def after(self, steps: Steps) -> "Attempt":
        names = tuple((step.variable, step.value) for step in steps if isinstance(step, Let))
        costs = tuple(step for step in steps if key_of(step) == "change")
        return replace(self, names=(*self.names, *names), costs=(*self.costs, *costs))

    def wanted(self, pick: Pick) -> str:
        """Such as "2 cards in your hand", where the rules may say "as many as" and "that player's"."""
        wording = self._worded()
        with suppress(SecretError):
            if isinstance(pick.chooser, Variable) and self._value(pick.chooser) == self.view.viewer:
                wording = wording.calling(pick.chooser, "you")
            amounts: Any = {key: self._value(each) for key in ("amount", "up_to") if (each := getattr(pick, key))}
            literals: Any = {key: Literal(NUMBER, each, str(each)) for key, each in amounts.items()}
            pick = replace(pick, **literals)
        return wording.say(pick)

    def wanted_before(self, pick: Pick, rest: Steps) -> str:
        """A choice of several things, with what they must make possible."""
        needs = [
            self.wording.say(step["condition"])
            if key_of(step) == "require"
            else f"you can {inline((step,), self.wording)}"
            for step in opening(rest)
            if not isinstance(step, Let)
        ]
        return self.wanted(pick) + f", such that {listed(needs)}" * bool(needs)

    def obstacle(self, steps: Steps) -> str:
        attempt, steps = self, tried_first(steps)
        for number, step in enumerate(steps):
            with suppress(SecretError):
                if isinstance(step, Choice):
                    return attempt._nothing_to_choose(step, steps[number + 1 :])
                if not isinstance(step, Let) and (reason := attempt._failure(step)):
                    return reason
            if isinstance(step, Choice):
                break
            attempt = attempt.after((step,))
        return ""

    def is_among(self, pick: Pick, thing: int) -> bool:
        """The things that a choice begins with, before any are ruled out."""
        with suppress(SecretError):
            return thing in self.inquiry.things(self.names, lambda c: c.stream(pick.source))
        return False

    def unfit(self, pick: Pick, thing: int, *, names_rule: bool) -> str:
        """Why the choice rules the thing out. It can give the rule, where "Seat 1 is you" would puzzle."""
        attempt = self.calling(pick.item, thing)
        for test in (*pick.where, *filter(None, [pick.as_long_as])):
            with suppress(SecretError):
                if reason := attempt._untrue(test):
                    rule = Pick("choose", pick.source, pick.item, (test,), chooser=pick.chooser)
                    is_bare = names_rule and not reason.startswith("the rule")
                    return f"you must choose {self.wanted(rule)}" if is_bare else reason
        with suppress(SecretError):
            if thing not in (allowed := self._candidates(pick)) and allowed:
                best = self.calling(pick.item, allowed[0])
                wishes = (wish for wish in pick.prefer if best._holds(wish) and not attempt._holds(wish))
                wish = next(wishes, None)
                return self._unwished(pick, attempt._case_of(wish)) if wish else f"you must choose {self.wanted(pick)}"
        return ""

    def _unwished(self, pick: Pick, wish: Any) -> str:
        """Of "hearts are broken, or it is not a heart", only the second half is about the card."""
        ways = wish.conditions if isinstance(wish, Junction) and not wish.needs_all else (wish,)
        own = tuple(way for way in ways if any(part is pick.item for part in walk(way))) or ways
        rule = Pick("choose", pick.source, pick.item, (Junction(False, own),) if own[1:] else own, chooser=pick.chooser)
        others = [self._worded().say(Not(way)) for way in ways if not any(way is each for each in own)]
        return f"you must choose {self.wanted(rule)}, since {listed([*others, 'there is one'])}"

    def _holds(self, condition: Any) -> bool:
        return self.inquiry.passes(self.names, lambda c, no: c.branch(condition, False, no))

    def _allows(self, *steps: Any) -> bool:
        return self.inquiry.passes(self.names, lambda c, no: try_steps(c, (*self.costs, *steps), no))

    def _value(self, value: Any) -> int:
        return self.inquiry.value(self.names, value)

    def _candidates(self, pick: Pick) -> list[int]:
        return self.inquiry.things(self.names, lambda c: candidates(c, pick))

    def _case_of(self, condition: Any) -> Any:
        """The branch of an `if` that applies now."""
        while key_of(condition := spelt_out(condition)) == "if_value":
            condition = condition["then" if self._holds(condition["condition"]) else "else"]
        return condition

    def _worded(self) -> GameWording:
        """A name that the action has noted, such as the suit that was led, is given by its value."""
        wording = self.wording
        for variable, meaning in self.names:
            if not isinstance(meaning, int) and variable.type in (LABEL, NUMBER) and not variable.many:
                with suppress(SecretError):
                    wording = wording.calling(variable, self.view.name(variable.type, self._value(variable)))
        return wording

    def _untrue(self, condition: Any) -> str:
        if self._holds(condition):
            return ""
        condition, wording = self._case_of(condition), self._worded()
        if isinstance(condition, Junction) and condition.needs_all:
            return next(filter(None, map(self._untrue, condition.conditions)))
        key = key_of(condition)
        sides = condition.arguments if key in RELATIONS else (condition["be"],) if key == "with" else ()
        figures = [f"{self._value(each):,}" for each in sides if each.type == NUMBER and not isinstance(each, Literal)]
        if figures:
            now = f"those are {listed(figures)}" if figures[1:] else f"it is {figures[0]}"
            return f"the rule is that {wording.say(condition)}, but {now}"
        if key in ("Junction", "with"):
            return f"the rule is that {wording.say(condition)}"
        return wording.say(Not(condition))

    def _failure(self, step: Any) -> str:
        if key_of(step) == "require":
            return self._untrue(step["condition"])
        if self._allows(step):
            return ""
        if key_of(step) == "change":
            return self._too_dear(step)
        if isinstance(step, Menu):
            return next(filter(None, (self.of(each).obstacle(spliced(each.body)) for each in step.entries)), "")
        goal, deed = None if key_of(step) == "destroy" else step["in" if key_of(step) == "create" else "to"], (step,)
        if goal is not None and self.view[(zone := self._value(goal)) + Zone.COUNT] >= self.view[zone + Zone.SIZE]:
            name = self.view.zone_name(zone).replace(self.view.whose(self.view.viewer), "your", 1)
            return f"{name} is full" if zone else f"there is nowhere to {inline(deed, self.wording)}"
        return f"you would have to {inline(deed, self.wording)}, and there is none"

    def _too_dear(self, cost: Any) -> str:
        purse = cost["counter"]
        price = sum(max(self._value(each["amount"]), 0) for each in (*self.costs, cost) if each["counter"] == purse)
        held, counter = self._value(purse), purse.word.meaning if key_of(purse) == "counter" else None
        if counter and counter.owner == PLAYER and self._value(purse["of"]) == self.view.viewer:
            said = f"it costs {amount_of(f'{price:,}', counter.english)}, and you have {held:,}"
        else:
            said = f"it takes {price:,} from {self.wording.say(purse)}, which stands at {held:,}"
        return said + ", but must keep some" * (held >= price)

    def _nothing_to_choose(self, choice: Choice, rest: Steps) -> str:
        pick, things = choice.pick, self._candidates(choice.pick)
        wanted = f"you would have to choose {self.wanted(replace(pick, prefer=()))}"
        if choice.variable.many:
            if self._allows(choice, *rest):
                return ""
            if pick.amount is not None and len(things) < self._value(pick.amount):
                return (
                    f"{wanted}, and there {'are' if things[1:] else 'is'} {f'only {len(things)}' if things else 'none'}"
                )
            return f"you would have to choose {self.wanted_before(pick, rest)}"
        if not things and key_of(numbers := pick.source) == "numbers" and not pick.where:
            least, most = (self._value(numbers[end]) for end in ("from", "to"))  # type: ignore[index]
            return f"{wanted}, which is at least {least:,} and at most {most:,}"
        if not things:
            return f"{wanted}, and there is none"
        reasons = [self.calling(choice.variable, thing).obstacle(rest) for thing in things[:MOST_TRIED]]
        if not all(reasons):
            return ""
        reason, count = Counter(reasons).most_common(1)[0]
        example = f"for {self.view.name(choice.variable.type, things[reasons.index(reason)])}, {reason}"
        if count == len(things):
            return example if count == 1 and reason.startswith("it ") else reason
        return f"no {self.wording.noun(pick).noun} will do; {example}"
