"""One studio for each worker, served from this process and opened in the shared Chromium."""

import json
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.browser import fresh_context
from workbench.runs.settings import Options
from workbench.tools.authoring.starter import plan_starter, write_starter
from workbench.tools.studio.app import Studio, studio_server

LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 820, "height": 1180}
PATIENCE = 240_000  # an engine may have to be compiled


class Visitor:
    def __init__(self, studio, server, stack):
        self.studio, self.server, self.url, self._stack = studio, server, server.url, stack
        self.faults = []  # errors in the browser, and requests to anywhere else. Any fails the test.

    @property
    def desk(self):
        return self.studio.desk

    def open(self, pack):
        """A shipped name or a path. Gives the desk."""
        return self.studio.open(str(pack))

    def open_copy(self, template, name="mine"):
        """As `workbench new` makes it, in the test's own folder."""
        write_starter(plan_starter(name, template, None))
        return self.open(Path(name).absolute())

    def page(self, path="/", viewport=LAPTOP, **options):
        page = self._stack.enter_context(fresh_context(viewport=viewport, base_url=self.url, **options)).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("console", self._note_message)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("request", self._note_request)
        page.goto(path)
        return page

    def fetch(self, path, data=None, **headers):
        """With no browser: a POST if there is data. Gives the response, with `.text`, and `.json` if it is that."""
        with closing(HTTPConnection(*self.server.address)) as connection:
            body = None if data is None else json.dumps(data)
            connection.request("GET" if data is None else "POST", path, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode(errors="replace")
        response.json = json.loads(response.text) if "json" in response.headers.get("Content-Type", "") else None
        return response

    def _note_message(self, message):
        if message.type == "error" and "status of 400" not in message.text:  # a refusal is an answer like any other
            self.faults.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.faults.append(f"request: {request.url}")


@pytest.fixture(scope="session")
def _served():
    studio = Studio(Options(bots=("random",), games=120), jobs=1)
    with studio_server(studio) as server:
        yield studio, server


@pytest.fixture
def studio(_served, in_empty_folder):
    """With no pack open, in an empty folder."""
    with closing(_served[0]), ExitStack() as stack:
        visitor = Visitor(*_served, stack)
        yield visitor
        assert not visitor.faults
