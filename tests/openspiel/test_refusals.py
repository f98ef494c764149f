import pytest

from tests.commands import workbench, write


def refusal_of(*arguments):
    result = workbench(*arguments)
    assert result.exit_code == 2
    return " ".join(result.stderr.split())


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("matrix_rps", "move at the same time"),
        ("catch", "for one player"),
        ("mfg_garnet", "mean-field"),
        ("hanabi", "win or lose together"),
        ("lewis_signaling", "looks cooperative"),
        ("tic_tac_to", "Did you mean `tic_tac_toe`?"),
        ("", "openspiel"),
        ("breakthrough(row=6)", "Did you mean `rows`?"),
        ("breakthrough(rows=six)", "`rows` must be a whole number"),
        ("breakthrough(rows=6", "Write a name and any parameters"),
        ("breakthrough(rows=1)", "OpenSpiel requires `rows > 1`"),
        ("kuhn_poker(players=1)", "missing or out of range"),
        ("efg_game(filename=mine.efg)", "no parameter may name a file"),
        ("tarok(rng_seed=3)", "Use `--seed`"),
        ("nim --set tolerance=5", "Put its parameters after its name"),
        ("nim --bots greedy", "OpenSpiel has no `greedy` bot"),
        ("nim --players 3", "for 2 players"),
        ("phantom_ttt --bots search", "no way to imagine what is hidden"),
    ],
)
def test_what_cannot_be_played_is_refused_with_a_reason(arguments, expected, tmp_path, capfd):
    said = refusal_of("playtest", *f"openspiel:{arguments}".split(), "--out", tmp_path / "run")
    assert expected in said
    assert ".cc" not in said
    assert capfd.readouterr() == ("", "")


def test_a_missing_extra_says_how_to_add_it(monkeypatch):
    monkeypatch.setattr("workbench.games.openspiel.game.find_spec", lambda name: None)
    assert "pip install" in refusal_of("playtest", "openspiel:nim")


def test_worked_examples_are_refused(tmp_path):
    file = write(tmp_path / "examples.yaml", "- {name: A start, pack: 'openspiel:nim', seats: 2}")
    assert "cannot set up or look into a position" in refusal_of("examples", file)
