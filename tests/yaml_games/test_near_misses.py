import pytest

from workbench.engine.packs import load_pack


@pytest.mark.parametrize("typed", ["spices", "spice.", "\uff53\uff50\uff49\uff43\uff45"])
@pytest.mark.slow
def test_a_value_that_nearly_is_one_that_rules_use_is_doubted(tmp_path, typed):
    (path := tmp_path / "mine.yaml").write_text(f"extends: bazaar\ncards:\n  pepper: {{goods: {typed}}}\n", "utf-8")
    (warning,) = load_pack(str(path)).warnings
    assert (warning.place.line, warning.message.endswith("Did you mean `spice`?")) == (3, True)
