from workbench.runs import folder


def test_a_folder_that_cannot_be_written_to_opens_without_a_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(folder.os, "access", lambda path, mode: False)  # modes do not bind root
    with folder.locked(tmp_path):
        assert not list(tmp_path.iterdir())
    assert tmp_path.exists()
