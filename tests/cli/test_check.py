import pytest

from tests.commands import in_own_process, workbench, workbench_json, write
from workbench.inputs.packs.locate import shipped_packs

pytestmark = pytest.mark.usefixtures("in_empty_folder")

MANY_FAULTS = """
    extends: buckleforest/advanced
    tokens:
      mimic:
        count: 2.5
        on_faceup:
          - drw: 1
    areas:
      hill:
        capacty: 8
        on_place:
          - draw: 1
            for: winner
    rulings:
      contenders: al
"""


@pytest.mark.parametrize("pack", shipped_packs())
def test_shipped_packs_have_no_errors_or_warnings(pack):
    result = workbench("check", pack)
    said = [line for line in result.stdout.splitlines() if "cards.csv: " not in line]  # how a sheet was read
    assert (result.exit_code, said, result.stderr) == (0, [f"No errors in {pack}."], "")


def test_all_errors_come_together_with_place_text_and_fix():
    result = workbench("check", write("mine.yaml", MANY_FAULTS))
    assert result.exit_code == 2
    messages = [line for line in result.stderr.splitlines() if line.startswith("mine.yaml")]
    assert [message.split(": ")[0] for message in messages] == [
        f"mine.yaml:{spot}" for spot in ("4:12", "6:9", "9:5", "12:14", "14:15")
    ]
    assert messages[1].endswith("`drw` is not an action known here. Did you mean `draw`?")
    assert messages[2].endswith("Did you mean `capacity`?")
    assert "`winner` has a meaning only once a battle has been decided" in messages[3]
    assert "- drw: 1" in result.stderr


def test_every_command_gives_the_same_errors():
    pack = write("mine.yaml", MANY_FAULTS)
    examples = write("mine-examples.yaml", "- {name: any, pack: mine.yaml, seats: [fox, owl]}")
    expected = workbench("check", pack).stderr
    for command in (("explain", pack), ("playtest", pack), ("examples", examples)):
        result = workbench(*command)
        assert (result.exit_code, result.stdout, result.stderr) == (2, "", expected)


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [("check", "buckleforest/expansion"), ("explain", "buckleforest"), ("--help",)])
def test_reading_a_pack_loads_no_compiler(arguments):
    result = in_own_process(*arguments, python_options=("-X", "importtime"))
    assert result.returncode == 0
    assert "workbench.cli.app" in result.stderr
    assert "numba" not in result.stderr
    assert "numpy" not in result.stderr or arguments != ("--help",)


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ("rulings.spent_tokens=removed", "the areas have 51 places, but with 2 players there are only 38 tokens."),
        (
            "areas.marsh.capacity=50",
            "holds 50 tokens, but with 2 players there are only 38 tokens. The same goes for up to 3",
        ),
        ("limits.turns=40", "Games are cut off after 40 turns, but the areas have 51 places"),
        ("setup.areas=11", "11 areas should start, but there are 10."),
        ("tokens.blank.text=Win the game.", "`Blank` has `text` but no effect yet"),
        ("tokens.blank.on_battle=[end_battle]", "`Blank` can end a battle without taking a token out"),
        ("tokens.blank.always={add: 1, to: strength}", "which only a wizard's token has"),
        ("tokens.blank.on_faceup={draw: -1}", "`Blank` draws fewer than none, which does nothing."),
    ],
)
def test_designs_that_cannot_work_get_a_warning(change, warning):
    (found,) = workbench_json("check", "buckleforest", "--set", change)["warnings"]
    assert warning in found
    assert warning in workbench("check", "buckleforest", "--set", change).stderr


def test_looking_for_a_token_that_is_switched_off_gets_a_warning():
    changes = (
        "--set",
        "tokens.mimic.count=0",
        "--set",
        "areas.hill.on_win={gain: {count: tokens, where: {kind: mimic}}}",
    )
    assert "`Hill` looks for `Mimic`, whose count is 0." in workbench("check", "buckleforest", *changes).stderr


def test_explain_reads_back_effects_counts_totals_rulings_and_origins():
    changes = ("--set", "tokens.windfall.on_faceup.1.draw=3", "--set", "tokens.hex-owl.count=5")
    page = workbench("explain", "buckleforest/mean", *changes, "--set", "rulings.final_tie=most_areas").stdout
    lines = [line.strip() for line in page.splitlines()]
    windfall = lines.index("Windfall (count 6)")
    assert lines[windfall + 1] == "When this is placed faceup: you draw 3 tokens."
    assert lines[windfall + 2] == "From the sketch. The count is the workbench's. You have changed it."
    assert lines[lines.index("Mimic (count 6)") + 2] == "From the sketch. The count is the workbench's."
    assert lines[lines.index("Hill (capacity 5, score 3)") + 2] == "Supplied by the workbench."
    for line in ("Hex (count 2 per wizard)", "Hex Owl (count 5)", "final_tie: most_areas (or shared)"):
        assert line in lines
    assert {"Tokens with 2 players: 51 to 54", "Points in all the areas: 41"} <= set(lines)


def test_explain_shows_names_as_typed_and_harmlessly():
    pack = write("mine.yaml", 'extends: buckleforest\ntokens: {Épée 🗡: {count: 1}, x: {count: 1, name: "[red]\\e[2J"}}')
    page = workbench("explain", pack).stdout
    assert "Épée 🗡 (count 1)" in page
    assert "[red]" in page
    assert "\x1b" not in page


def test_help_is_whole_and_shows_no_value_after_a_flag():
    assert "warn of designs that cannot work." in " ".join(workbench("--help").stdout.split())
    assert "--json Print one JSON document" in " ".join(workbench("check", "--help").stdout.split())
