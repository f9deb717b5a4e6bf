"""The pages: plain JavaScript modules and style sheets, which the servers, the reports and the site all use."""

from pathlib import Path

PAGE = Path(__file__).parent
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def page_files() -> dict[str, Path]:
    """By their addresses, which are relative."""
    return {path.relative_to(PAGE).as_posix(): path for path in sorted(PAGE.rglob("*")) if path.suffix in MEDIA_TYPES}
