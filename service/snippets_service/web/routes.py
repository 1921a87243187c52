"""Where each page lives, and what it may load."""

from importlib.resources import files

from fastapi import FastAPI, HTTPException, Request, Response, status

from snippets_service.web.files import File, servable_files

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

_PAGES = {
    "/": ("lookup.html", _PAGE_POLICY),
    "/lookup": ("lookup.html", _PAGE_POLICY),
    "/docs": ("docs.html", _DOCS_POLICY),
}


def add_pages(app: FastAPI) -> None:
    """Add the pages and their files. The app must be made with `docs_url=None`."""
    web = files(__package__)
    for path, (name, policy) in _PAGES.items():
        page = File.read(web / "pages" / name, policy)
        app.add_route(path, page.reply, include_in_schema=False)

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
