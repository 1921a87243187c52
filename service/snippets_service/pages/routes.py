"""Where each page lives, and what it may load."""

from importlib.resources import files
from urllib.parse import urlencode

from fastapi import FastAPI, HTTPException, Request, Response, status
from fastapi.responses import RedirectResponse

from snippets_service.pages.files import File, servable_files
from snippets_service.pages.layout import Page

_OWN_FILES_ONLY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# With Trusted Types required and none allowed, the browser refuses to parse any text as markup.
_PAGE_POLICY = (
    f"{_OWN_FILES_ONLY}; img-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'"
)
# Swagger UI renders Markdown, and its style sheet holds its icons.
_DOCS_POLICY = f"{_OWN_FILES_ONLY}; img-src 'self' data:"

_VERDICT = ("verdict", "grounds")
_REVIEW = (*_VERDICT, "review", "spotlight", "pads")

_PAGES = {
    "/": Page("home", "Snippets", ("home",)),
    "/lookup": Page("lookup", "Snippets referee", (*_VERDICT, "lookup")),
    "/timer": Page("timer", "Timer · Snippets", (*_VERDICT, "clock", "timer")),
    "/score": Page("score", "Score the pads · Snippets", _REVIEW),
    "/rules": Page("rules", "Rules · Snippets", ("rules",), scripted=False),
    "/room": Page("room", "Snippets", ("room", "lobby", "finale")),
}


def add_pages(app: FastAPI) -> None:
    """Add the pages and their files. The app must be made with `docs_url=None`."""
    web = files(__package__)
    pages = {
        path: File.of(page.render(web / "html", path), page.file_name, _PAGE_POLICY)
        for path, page in _PAGES.items()
    }
    pages["/docs"] = File.read(web / "html" / "docs.html", _DOCS_POLICY)
    for path, page in pages.items():
        app.add_route(path, page.reply, include_in_schema=False)

    app.add_route("/join/{code}", _to_room, include_in_schema=False)

    sources = [
        *servable_files(web / "static"),
        *servable_files(files("fastapi_swagger.resources"), "swagger/"),
    ]
    static_files = {path: File.read(source, _PAGE_POLICY) for path, source in sources}

    async def static_file(request: Request) -> Response:
        file = static_files.get(request.path_params["path"])
        if file is None:
            raise HTTPException(status.HTTP_404_NOT_FOUND)
        return await file.reply(request)

    app.add_route("/static/{path:path}", static_file, include_in_schema=False)


async def _to_room(request: Request) -> Response:
    """The short link in invitations. The room's page lies beside the others, to share files."""
    return RedirectResponse(f"../room?{urlencode({'code': request.path_params['code']})}")
