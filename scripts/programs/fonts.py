"""Letters and emoji for the browser. Without them, layouts are measured on empty boxes."""

import sys

from . import apt


def install() -> None:
    # macOS and Windows come with all that the pages use.
    if sys.platform == "linux":
        apt.install("fonts-dejavu-core", "fonts-noto-core", "fonts-noto-color-emoji")
