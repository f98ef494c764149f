import pytest

from tests.commands import workbench, workbench_json, write
from workbench.inputs.packs.locate import CONTENT

pytestmark = pytest.mark.usefixtures("in_empty_folder")

OPENING = """\
- name: a tie
  pack: buckleforest/expansion
  seats: [fox, owl]
  given: {table: {clearing: [fox up, owl up], rotten-bridge: []}, hands: {fox: [blank], owl: [owl]}}
"""
FILLS = "  moves: [place blank clearing down]\n"


@pytest.mark.parametrize(
    "file", sorted(CONTENT.rglob("*examples.yaml")), ids=lambda file: f"{file.parent.name}/{file.name}"
)
@pytest.mark.slow
def test_shipped_examples_hold(file):
    results = workbench_json("examples", file)["examples"]
    assert len(results) == file.read_text(encoding="utf-8").count("- name:")
    assert all(result["holds"] for result in results)


def test_examples_in_a_file_named_after_their_pack_are_not_taken_for_it():
    write("bosk.yaml", "- {name: set-up, pack: bosk, seats: 2}\n- {name: ours, pack: mine, seats: 2}")
    write("mine.yaml", "extends: bosk")
    assert workbench("examples", "bosk.yaml").stdout == "All 2 examples hold.\n"


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        (FILLS + "  expect: {scores: {fox: 0, owl: 2}}", "should be {fox: 0, owl: 2}, but is {fox: 2, owl: 0}."),
        (FILLS + "  expect: {scores: {fox: 2}}", "`scores` should be {fox: 2}, but is {fox: 2, owl: 0}."),
        (FILLS + "  expect: {tiles: {fox: 0, owl: 0}}", "but is {fox: 1, owl: 0}."),
        (FILLS + "  expect: {active: fox}", "`active` should be fox, but is owl."),
        (FILLS + "  expect: {discard: [fox]}", "but is [blank, fox, owl]."),
        (FILLS + "  expect: {hands: {fox: [], owl: []}}", "but is {fox: [], owl: [owl]}."),
        (FILLS + "  expect: {ending: finished}", "but is playing."),
        (FILLS + "  expect: {winners: [fox]}", "but is []."),
        ("  expect: {deck: [fox]}", "`deck` should be [fox], but is []."),
        ("  expect: {area_deck: [hill]}", "`area_deck` should be [hill], but is []."),
        ("  expect: {table: {rotten-bridge: [], clearing: [fox up, owl up]}}", "but is {clearing: "),
        ("  expect: {table: {clearing: [fox up by owl, owl up], rotten-bridge: []}}", "[fox up by fox, owl up]"),
        (
            "  moves: [place blank clering down]",
            "Move 1 is refused. `place blank clering down` is not possible now. Did",
        ),
        ("  moves: [place blank clearing down / no]", "The turn is over before `no`"),
        ("  refused: [place blank clearing up]", "`place blank clearing up` should be refused, but is allowed."),
        ("  chance: [5]\n  moves: [place blank rotten-bridge down]", "an outcome higher than the roll or pick allowed"),
        (FILLS + "  chance: [1]", "The moves left 1 of the outcomes under `chance` unused."),
    ],
)
def test_each_kind_of_wrong_expectation_fails(rest, message):
    result = workbench("examples", write("mine.yaml", OPENING + rest))
    assert result.exit_code == 1
    assert message in result.stdout
    assert result.stdout.endswith("The example does not hold.\n")


def test_a_failure_gives_its_line_and_tells_what_happened():
    result = workbench("examples", write("mine.yaml", OPENING + FILLS + "  expect:\n    active: fox"))
    assert "mine.yaml:7:5: `active`" in result.stdout
    assert "fox has support 1\n      owl has support 1\n      fox wins clearing" in result.stdout


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("seats: [fox, owl]", "seats: [fox, fox]", "mine.yaml:3:10: `fox` is seated twice."),
        ("seats: [fox, owl]", "seats: [fox]", "List from 2 to 6 wizards, not 1."),
        ("given:", "givn:", "Did you mean `given`?"),
        ("hands:", "hand:", "Did you mean `hands`?"),
        ("[blank]", "[blnk]", "Did you mean `blank`?"),
        ("fox up,", "fox,", "`fox` needs a face."),
        ("fox up,", "fox up by gale,", "`gale` is not a known wizard in this game."),
        ("fox up,", "fox up, fox up,", "No area may start full."),
        ("[blank]", f"[{'blank, ' * 11}]", "A hand holds at most 10 tokens."),
        ("hands:", "area_deck: [clearing], hands:", "There is only one `clearing`"),
        ("  seats", "  expect: {score: {}}\n  seats", "Did you mean `scores`?"),
        ("  seats", "  set: {areas.hil.score: 1}\n  seats", "Did you mean `hill`?"),
        ("/expansion", "/expansoin", "mine.yaml:2:9:"),
        (OPENING, "[]", "This file has no examples"),
    ],
)
def test_an_example_that_cannot_be_read_is_bad_input(old, new, message):
    result = workbench("examples", write("mine.yaml", OPENING.replace(old, new)))
    assert result.exit_code == 2
    assert message in result.stderr


def test_examples_take_the_same_loose_spellings_as_packs(in_empty_folder):
    text = """
        - Name: no
          Pack: buckleforest
          Set: {Areas.Great Oak.Capacity: "03"}
          Seats: [Fox, OWL]
          Given: {Table: {Great Oak: [Fox Up, fox down BY Owl]}, Hands: {Fox: [Blank]}, Scores: {owl: 010}}
          Moves: [Place  Blank Great Oak DOWN]
          Expect: {Scores: {owl: 10.0, Fox: "10"}, Ending: Finished}
    """
    path = in_empty_folder / "mine.yml"
    write(path, text)
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert workbench_json("examples", path)["examples"] == [{"name": "no", "holds": True, "failures": []}]


MARKED = """
- name: marks pay
  pack: buckleforest
  set: {tokens.blank.on_faceup: [gain: area_marks, mark_player: 1]}
  seats: [fox, owl]
  given: {table: {marsh: []}, hands: {fox: [blank], owl: [owl]}, area_marks: {marsh: 3}, player_marks: {fox: 1}}
  moves: [place blank marsh up]
  expect: {scores: {fox: 3, owl: 0}, player_marks: {fox: 2, owl: 0}, area_marks: {marsh: 3}}
"""


def test_marks_can_be_given_and_expected():
    assert workbench("examples", write("mine.yaml", MARKED)).stdout == "The example holds.\n"
    wrong = write("mine.yaml", MARKED.replace("{fox: 2, owl: 0}", "{owl: 0}"))
    assert "`player_marks` should be {owl: 0}, but is {fox: 2, owl: 0}." in workbench("examples", wrong).stdout


def test_an_example_that_holds_is_told_on_request():
    told = workbench("examples", write("mine.yaml", MARKED), "--story").stdout
    assert told.startswith("Holds: marks pay\n  What happened:\n    place blank marsh up\n")
    assert workbench_json("examples", "mine.yaml", "--story")["examples"][0]["story"][0] == "place blank marsh up"
