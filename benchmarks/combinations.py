"""Whether `workbench strategies` names a combination planted in each of three games, and none in the games as shipped.

Name some of the games to try only those. Other arguments, such as `--games 600`, are passed on to the study.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

SEED = 20
# Each pays in another way: at the end, every round, and only if the two are played in the right order in one turn.
PLANTS = {
    "bazaar": (
        {"tea", "camel"},
        "tea: {always: {add: 15, to: vp, of: this, if: {any: camel, in: stall}}}",
    ),
    "draft": (
        {"fountain", "snail"},
        "fountain: {on_round_end: [gain: 1, {gain: 8, if: {any: snail, in: garden}}]}",
    ),
    "deck-builder": (
        {"lookout", "sail"},
        "lookout: {on_play: [draw: 1, {set: sheltered, to: yes}, {gain: 12, if: {any: sail, in: gondola}}]}",
    ),
}


def alarms_in(pack: str, folder: Path, options: list[str]) -> list[tuple[set[str], str]]:
    command = [sys.executable, "-m", "workbench", "strategies", pack, "--seed", str(SEED), "--out", str(folder)]
    done = subprocess.run([*command, "--json", "--no-report", *options], stdout=subprocess.PIPE, check=True)
    study = json.loads(done.stdout)
    print(f"  {study['findings'][0]}")
    suspects = (each for cell in study["cells"] for each in cell["suspects"])
    return [(set(each["ids"]), each["verdict"]) for each in suspects if each["verdict"] in ("dominant", "unsettled")]


def main(arguments: list[str]) -> int:
    options, missed = [each for each in arguments if each not in PLANTS], 0
    for game in [each for each in arguments if each in PLANTS] or PLANTS:
        pair, card = PLANTS[game]
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            (planted := folder / "planted.yaml").write_text(f"extends: {game}\ncards:\n  {card}\n")
            for title, pack, goal in (
                (f"{game} as shipped", game, []),
                (f"{game} with {' and '.join(sorted(pair))} planted", str(planted), [(pair, "dominant")]),
            ):
                print(title, flush=True)
                is_met = alarms_in(pack, folder / str(len(goal)), options) == goal
                print(f"  [goal: {'just that pair' if goal else 'nothing'} is named: {'met' if is_met else 'MISSED'}]")
                missed += not is_met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
