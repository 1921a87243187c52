"""Files held in memory, so that a running server serves one version whatever is installed later."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from importlib.resources.abc import Traversable
from pathlib import PurePath
from typing import Self

from fastapi import Request, Response, status

# Not `mimetypes`: on Windows it reads the registry, which may call a module plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True, slots=True)
class File:
    """A page, or something that a page loads, with its Content-Security-Policy."""

    content: bytes
    media_type: str
    policy: str
    etag: str

    @classmethod
    def read(cls, source: Traversable, policy: str) -> Self:
        return cls.of(source.read_bytes(), source.name, policy)

    @classmethod
    def of(cls, content: bytes, name: str, policy: str) -> Self:
        # From the content, as installers and image builders give files arbitrary dates.
        etag = f'"{sha256(content).hexdigest()[:32]}"'
        return cls(content, _MEDIA_TYPES[PurePath(name).suffix], policy, etag)

    async def reply(self, request: Request) -> Response:
        """The file, or 304 if the browser has it. Browsers must ask every time."""
        headers = {
            "Cache-Control": "no-cache",
            "Content-Security-Policy": self.policy,
            "ETag": self.etag,
        }
        if self.etag in request.headers.get("If-None-Match", ""):
            return Response(status_code=status.HTTP_304_NOT_MODIFIED, headers=headers)
        return Response(self.content, media_type=self.media_type, headers=headers)


def servable_files(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, Traversable]]:
    """Each file of a known type under the folder, with its path as written in a URL."""
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from servable_files(entry, f"{prefix}{entry.name}/")
        elif PurePath(entry.name).suffix in _MEDIA_TYPES:
            yield prefix + entry.name, entry
