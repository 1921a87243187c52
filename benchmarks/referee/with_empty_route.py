"""The `snippets` command, with an empty FastAPI route ahead of the others to measure against."""

from typing import Any

from fastapi import FastAPI

from snippets_service.api.app import create_app
from snippets_service.cli import main, serve


async def _empty() -> dict[str, str]:
    return {}


def _create_app(**options: Any) -> FastAPI:  # noqa: ANN401
    app = create_app(**options)
    app.add_api_route("/v1/empty", _empty)
    app.router.routes.insert(0, app.router.routes.pop())
    return app


if __name__ == "__main__":
    vars(serve)["create_app"] = _create_app
    main()
