"""Nodes as the values they stand for. `subject` is how a refusal names the setting: "`count` of `lantern`"."""

import re
from collections.abc import Iterable
from decimal import Decimal

from workbench.inputs.nodes import Mapping, Node, Scalar, Sequence, as_id, as_key
from workbench.inputs.problems import InputError, quoted, refusal, suggestion

UNNAMED = "This"
DECIMAL = re.compile(r"[+-]?([0-9]+(\.[0-9]+)?|\.[0-9]+)")
MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}")
TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
ID_SEPARATORS = "/:,=."  # moves and --set are split at these


def whole_number(node: Node, low: int, high: int, *, subject: str = UNNAMED) -> int:
    wanted = f"a whole number from {low} to {high}"
    value = _decimal(node, subject, wanted)
    if MAYBE_THOUSANDS.fullmatch(_digits(node)):
        raise _ambiguous(node, subject, wanted)
    if not low <= value <= high:
        raise _mismatch(node, subject, wanted)
    if value != int(value):
        raise _mismatch(node, subject, wanted, "Round it up or down.")
    return int(value)


def number(node: Node, low: float, high: float, *, subject: str = UNNAMED) -> float:
    wanted = f"a number from {low:.15g} to {high:.15g}"
    value = float(_decimal(node, subject, wanted))
    if MAYBE_THOUSANDS.fullmatch(_digits(node)) and (value.is_integer() or low <= value * 1000 <= high):
        raise _ambiguous(node, subject, wanted)
    if not low <= value <= high:
        raise _mismatch(node, subject, wanted)
    return value


def yes_or_no(node: Node, *, subject: str = UNNAMED) -> bool:
    if isinstance(node, Scalar) and as_key(node.text) in TRUTHS:
        return TRUTHS[as_key(node.text)]
    raise _mismatch(node, subject, "`yes` or `no`")


def text(node: Node, *, subject: str = UNNAMED) -> str:
    if not isinstance(node, Scalar):
        raise _mismatch(node, subject, "text", "If it holds a colon or starts with a bracket, put it in quotes.")
    if node.is_missing:
        raise _mismatch(node, subject, "text")
    return node.text


def identifier(node: Node, *, subject: str = UNNAMED) -> str:
    """A component's id, in its one spelling."""
    if not isinstance(node, Scalar) or not as_id(node.text).strip("-"):
        raise _mismatch(node, subject, "an id such as `old-mill`")
    for separator in ID_SEPARATORS:
        if separator in node.text:
            raise refusal(
                node.place,
                f"The id {quoted(node.text)} cannot hold `{separator}`, which has a meaning in moves and in --set. "
                "Use letters, digits and hyphens.",
            )
    return as_id(node.text)


def one_of(node: Node, options: Iterable[str], noun: str, *, subject: str = UNNAMED) -> str:
    """The option that the node spells. `noun` is what an option is, without an article: "ruling"."""
    known = {as_key(option): option for option in options}
    if not isinstance(node, Scalar) or not node.text.strip():
        raise _mismatch(node, subject, f"one {noun}", suggestion("", known.values()))
    if as_key(node.text) in known:
        return known[as_key(node.text)]
    owner = "" if subject == UNNAMED else f" for {subject}"
    raise refusal(
        node.place, f"{quoted(node.text)} is not a known {noun}{owner}. {suggestion(node.text.strip(), known.values())}"
    )


def items(node: Node, *, subject: str = UNNAMED) -> tuple[Node, ...]:
    if isinstance(node, Sequence):
        return node.items
    raise _mismatch(node, subject, "a list", "Start each item on its own line with `- `, or write `[first, second]`.")


def mapping(node: Node, *, subject: str = UNNAMED) -> Mapping:
    if isinstance(node, Mapping):
        return node
    if isinstance(node, Sequence):
        fix = "Write `key: value` lines without `- ` in front."
    elif re.search(r"\w[:=]\S|=|\uff1a", node.text):
        fix = "Put a colon and a space after each key, as in `count: 6`."
    else:
        fix = "Write indented `key: value` lines under it."
    raise _mismatch(node, subject, "a group of settings", fix)


def present(node: Node, *, subject: str = UNNAMED) -> Node:
    """Any node, so long as something was written."""
    if isinstance(node, Scalar) and node.is_missing:
        raise _mismatch(node, subject, "a value")
    return node


def _digits(node: Node) -> str:
    return node.text.strip().replace("\N{MINUS SIGN}", "-") if isinstance(node, Scalar) else ""


def _decimal(node: Node, subject: str, wanted: str) -> Decimal:
    digits = _digits(node)
    if DECIMAL.fullmatch(digits):
        return Decimal(digits)
    if re.fullmatch(r"[+-]?[0-9]+,[0-9,.]+", digits):
        raise _mismatch(node, subject, wanted, "Write it with no commas, and with a point before any decimals.")
    raise _mismatch(node, subject, wanted, "Write one number in plain digits.")


def _ambiguous(node: Node, subject: str, wanted: str) -> InputError:
    digits = _digits(node)
    small = digits.rstrip("0").rstrip(".") if digits.endswith("0") else f"{digits}0"
    return _mismatch(
        node, subject, wanted, f"That can be read in two ways: write `{small}` or `{digits.replace('.', '')}`."
    )


def _mismatch(node: Node, subject: str, wanted: str, fix: str = "") -> InputError:
    subject = subject[:1].upper() + subject[1:]
    if isinstance(node, Scalar) and node.is_missing:
        hint = " A `#` starts a comment, unless the text is in quotes." if " #" in node.place.line_text else ""
        return refusal(node.place, f"{subject} has nothing after it. Give it {wanted}, or delete the line.{hint}")
    return refusal(node.place, f"{subject} must be {wanted}, not {_described(node)}. {fix}".rstrip())


def _described(node: Node) -> str:
    if isinstance(node, Scalar):
        return quoted(node.text) if node.text.strip() else "empty text"
    return "a list" if isinstance(node, Sequence) else "a group of settings"
