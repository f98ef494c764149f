"""The command's refusals, and what its server will and will not do."""

import socket
from http.client import HTTPConnection

import pytest

from tests.commands import workbench, write
from tests.watch.desk import LOPSIDED, MISSPELT, PLAIN, Desk
from workbench.tools.studio.app import watch_server
from workbench.tools.studio.live import Live


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["mien.yaml"], "Did you mean `mine.yaml`?"),
        (["mine.yaml", "--players", 9], "not 9"),
        (["mine.yaml", "--set", "tokens.blank.cuont=1"], "Did you mean `count`?"),
        (["broken.yaml", "--set", "count"], "A change needs `=`"),
        (["broken.yaml", "--bots", "gredy"], "greedy"),
    ],
)
def test_what_no_save_could_put_right_is_refused(arguments, message):
    write("mine.yaml", PLAIN)
    write("broken.yaml", MISSPELT)
    result = workbench("watch", *arguments, "--no-open")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_port_in_use_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = workbench("watch", "buckleforest", "--port", taken.getsockname()[1], "--no-open")
    assert result.exit_code == 2
    assert "This port is in use by another program." in result.stderr


@pytest.mark.slow
def test_the_server_obeys_only_its_own_page_and_serves_no_files():
    desk = Desk().save(LOPSIDED)
    with watch_server(Live(desk.session, desk.saves, 1, always_plays=True)) as server:
        address, port = server.address

        def ask(method, path, **headers):
            connection = HTTPConnection(address, port)
            connection.request(method, path, headers=headers)
            return connection.getresponse()

        assert address == "127.0.0.1"
        assert "default-src 'none'; script-src 'sha256-" in ask("GET", "/").headers["Content-Security-Policy"]
        assert ask("GET", "/", Host=f"localhost:{port}").status == 200
        assert ask("GET", "/edits/1/files/0").read().decode() == LOPSIDED
        for host in ("elsewhere.invalid", f"localhost.elsewhere.invalid:{port}", ""):
            assert ask("GET", "/", Host=host).status == ask("POST", "/baseline/1", Host=host).status == 403
        for origin in ("http://elsewhere.invalid", "null", f"http://127.0.0.1:{port + 1}"):
            assert ask("POST", "/baseline/1", Origin=origin).status == 403
        for path in ("/mine.yaml", "/../mine.yaml", "/edits/1/files/9", "/edits/7/whole"):
            assert ask("GET", path).status == 404
        assert ask("GET", "/baseline/1").status == 405
        assert desk.session.baseline.number == 0
        assert ask("POST", "/baseline/1", Origin=f"http://127.0.0.1:{port}").status == 204
        assert desk.session.baseline.number == 1
