"""The whole service, wired together."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from functools import partial

from fastapi import FastAPI
from starlette.middleware import Middleware

from snippets_corpora import open_index
from snippets_service.api.invitation import LanHosts
from snippets_service.api.limiter import Limiter
from snippets_service.api.middleware.admission import Admit
from snippets_service.api.middleware.headers import AddHeaders, LimitBody, ReportCrashes
from snippets_service.api.middleware.request_log import Observe
from snippets_service.api.openapi import rooms as room_routes
from snippets_service.api.openapi.document import DESCRIPTION, DescribedApp
from snippets_service.api.refusals import EXCEPTION_HANDLERS
from snippets_service.api.routes import health, scores, verdicts
from snippets_service.api.routes.pages import add_pages
from snippets_service.catalogue import CATALOGUE, Catalogue
from snippets_service.refereeing import make_referee
from snippets_service.rooms.opening import open_rooms
from snippets_service.server.gc_tuning import short_pauses
from snippets_service.settings import load_settings
from snippets_service.version import VERSION


def create_app(catalogue: Catalogue = CATALOGUE, lan_hosts: LanHosts = list) -> FastAPI:
    """Each worker process calls this, and opens the index when it starts serving."""
    settings = load_settings()
    limiter = Limiter(settings)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        index = open_index(settings.cache_dir)
        with make_referee(index, settings) as referee:
            games = catalogue.make_games(referee, index)
            async with (
                open_rooms(settings, games) as rooms,
                aclosing(limiter),
                short_pauses(rooms.hub),
            ):
                app.state.referee, app.state.rooms = referee, rooms
                yield

    app = DescribedApp(
        title="Snippets referee",
        version=VERSION,
        description=DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        middleware=[
            Middleware(Observe),
            Middleware(AddHeaders),
            Middleware(ReportCrashes),
            Middleware(Admit, limiter, settings.api_keys),
            Middleware(LimitBody),
        ],
        exception_handlers=EXCEPTION_HANDLERS,
        # Any origin may call the API and no cookie is used, so there is no request to forge.
        strict_content_type=False,
        openapi_tags=[{"name": name} for name in ("Verdicts", "Scores", "Rooms", "Health")],
        generate_unique_id_function=lambda route: route.name,
    )
    app.describe_more = partial(room_routes.describe_rooms, shapes=catalogue.shapes)
    app.state.settings, app.state.lan_hosts, app.state.limiter = settings, lan_hosts, limiter
    verdicts.add_single_verdict(app)
    room_routes.add_rooms(app)
    for router in (verdicts.router, scores.router, health.router):
        app.include_router(router)
    add_pages(app)
    return app
