import tempfile

import pytest


@pytest.fixture(autouse=True)
def scratch(in_empty_folder, tmp_path_factory, monkeypatch):
    """The temporary folder, which a call must leave as it found it."""
    folder = tmp_path_factory.mktemp("scratch")
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder
