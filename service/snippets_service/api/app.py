"""The whole service, wired together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware import Middleware

from snippets_service.about import VERSION
from snippets_service.api import health, scores, verdicts
from snippets_service.api.middleware import AllowAnyOrigin, LimitBody, ReportCrashes
from snippets_service.api.openapi import DESCRIPTION, DescribedApp
from snippets_service.api.refusals import EXCEPTION_HANDLERS
from snippets_service.settings import load_settings
from snippets_service.web import add_pages
from snippets_validators import Referee


def create_app() -> FastAPI:
    """Each worker process calls this, and opens the index when it starts serving."""
    settings = load_settings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with Referee.open(settings.cache_dir) as referee:
            app.state.referee = referee
            yield

    app = DescribedApp(
        title="Snippets referee",
        version=VERSION,
        description=DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        middleware=[Middleware(AllowAnyOrigin), Middleware(ReportCrashes), Middleware(LimitBody)],
        exception_handlers=EXCEPTION_HANDLERS,
        # Any origin may call the API and no cookie is used, so there is no request to forge.
        strict_content_type=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.settings = settings
    for router in (verdicts.router, scores.router, health.router):
        app.include_router(router)
    add_pages(app)
    return app
