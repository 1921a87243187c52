"""The frame that the pages share. It is filled in once, with nothing from any user."""

from dataclasses import dataclass
from importlib.resources.abc import Traversable
from string import Template

_SHARED_STYLESHEETS = ("tokens", "base", "components", "fields", "controls", "tiles", "page")


@dataclass(frozen=True, slots=True)
class Page:
    """`name` is that of its file in `html/` and of its folder in `static/js/`."""

    name: str
    title: str
    stylesheets: tuple[str, ...]
    scripted: bool = True

    @property
    def file_name(self) -> str:
        return f"{self.name}.html"

    def render(self, folder: Traversable, path: str) -> bytes:
        """Links are relative, so that the pages also work under a proxy's path."""

        def text(file_name: str) -> str:
            return (folder / file_name).read_text(encoding="utf-8")

        links = [
            f'<link rel="stylesheet" href="static/css/{sheet}.css">'
            for sheet in (*_SHARED_STYLESHEETS, *self.stylesheets)
        ]
        if self.scripted:
            links.append(f'<script type="module" src="static/js/{self.name}/main.js"></script>')
        own_link = f'<a href="{path.removeprefix("/") or "./"}"'
        masthead = text("masthead.html").replace(f"{own_link}>", f'{own_link} aria-current="page">')
        page = Template(text("layout.html")).substitute(
            name=self.name,
            title=self.title,
            links="\n    ".join(links),
            content=Template(text(self.file_name)).substitute(masthead=masthead),
        )
        return page.encode()
