"""The first page."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from workbench.tools.studio.pages import page_for


def front(request: Request) -> Response:
    return page_for(request.app.state.studio.desk, request, "home/home.html")


ROUTES = [Route("/", front)]
