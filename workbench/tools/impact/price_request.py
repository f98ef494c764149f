"""What `--price PATH[=VALUES]` asks: a number, the values to try, and the component that it belongs to."""

import re
from dataclasses import dataclass, replace
from math import ceil

from workbench.engine.packs import Pack
from workbench.engine.probes import Restriction
from workbench.inputs.nodes import as_id, as_key
from workbench.inputs.problems import InputError, Place, quoted, refusal, suggestion
from workbench.tools.impact.scope import distinct_subjects, is_role
from workbench.tools.studies.dials import Dial, read_dials, value_in
from workbench.tools.studies.naming import name_in_sentence

REACH, LEAST_REACH = 3, 8  # the usual range runs from 0 to so many times the pack's own value
MOST_STEPS = 60
EXAMPLE = "cards.ID.cost"
INSTEAD = "To see what the number does to the game as a whole, use `workbench sweep`."


@dataclass(frozen=True)
class Priced:
    dial: Dial
    setting: str  # the dial in words, such as "Ruby's cost"
    name: str
    noun: str
    role: str  # its id, if it is one
    own: tuple[Restriction, ...]  # what denies a player it; several for a family
    peers: tuple[Restriction, ...]  # and the others of its kind

    def copies(self, players: int) -> int:
        return sum(each.copies(players) for each in self.own)


def read_price(typed: str, pack: Pack) -> Priced:
    place, path = Place(f"--price {typed}"), typed.partition("=")[0].strip()
    keys = tuple(as_key(key.strip()) for key in path.split("."))
    if len(keys) < 3 or not all(keys):
        raise refusal(place, f"Name one number of one component, as `--set` would: `{EXAMPLE}`.")
    probes, section, id_ = pack.design.probes(), keys[0], as_id(keys[1])
    kin = [each for each in (*probes.restrictions, *probes.denials) if each.section == section]
    roles = {each.id: each for each in distinct_subjects(pack) if each.section == section and is_role(pack, each)}
    own, peers = (tuple(each for each in kin if (id_ in each.ids) == is_own) for is_own in (True, False))
    if not (own or id_ in roles):
        if known := [*(name for each in kin for name in each.ids), *roles]:
            raise refusal(place, f"{quoted(keys[1])} is none of the {section} in play. {suggestion(id_, known)}")
        what = "A price is for a card, token, area or terrain that players choose among, or for a role."
        raise refusal(place, f"{what} This pack has none under {quoted(section)}. {INSTEAD}")
    if own and keys[2:] == ("count",):
        raise refusal(
            place, f"Components are compared copy for copy, so no number of copies is the fair one. {INSTEAD}"
        )
    dial = _read_dial(typed, path, keys, pack, place)
    setting = name_in_sentence(path, pack)
    if not own:
        return Priced(dial, setting, roles[id_].name, roles[id_].noun, id_, (), ())
    name = own[0].option if own[0].ids[0] == id_ else id_.replace("-", " ").title()
    return Priced(dial, setting, name, own[0].noun, "", own, peers)


def _read_dial(typed: str, path: str, keys: tuple[str, ...], pack: Pack, place: Place) -> Dial:
    present = value_in(pack, keys)
    if present is None or not re.fullmatch(r"[+-]?[0-9]{1,9}", present):
        found = "nothing" if present is None else quoted(present)
        advice = f"Write the path as for `--set`, such as `{EXAMPLE}`. The steps of a text count from 1."
        raise refusal(place, f"A price is a whole number, and the pack has {found} at {quoted(path)}. {advice}")
    if "=" not in typed:
        number = int(present)
        reach, sign = max(REACH * abs(number), LEAST_REACH), -1 if number < 0 else 1
        values = {number, *(sign * each for each in range(0, reach + 1, ceil(reach / MOST_STEPS)))}
        return Dial(path, tuple(map(str, sorted(values))), str(number), place)
    try:
        (dial,) = read_dials([typed], pack, ())
    except InputError as error:
        raise InputError(*(replace(problem, place=place) for problem in error.problems)) from None
    if not dial.is_numeric:
        raise refusal(place, f"A price is a whole number. Give a range, as in `{path}=0..8`.")
    return replace(dial, place=place)
