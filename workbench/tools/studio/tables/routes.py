"""The pages and actions under /tables."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from workbench.tools.studio.pages import page


def front(request: Request) -> Response:
    return page(request, "tables/tables.html")


ROUTES = [Route("/", front)]
