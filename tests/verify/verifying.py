import json

from tests.commands import workbench


def verified(pack, *options, games=20):
    """The JSON of a small run, whose exit status must agree with it."""
    result = workbench("verify", pack, "--games", games, *options, "--json")
    assert result.exit_code in (0, 1), result.stderr
    found = json.loads(result.stdout)
    assert found["passed"] == (result.exit_code == 0)
    return found


def caught(pack, invariant, *options, games=200):
    """The failure, once its saved example has been seen to fail at its last move, for the same reason."""
    failure = verified(pack, *options, games=games)["failure"]
    assert failure["invariant"] == invariant
    again = workbench("examples", failure["example"])
    assert again.exit_code == 1
    where = f"Move {len(failure['moves'])}" if failure["moves"] else "The set-up"
    assert f"{where} breaks `{invariant}`" in again.stdout
    return failure
