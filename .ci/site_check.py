"""Check the built site: a page for each notebook, and a target for each link, anchor and image."""

import sys
from collections import Counter
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from nbdev.doclinks import nbpath2html
from notebooks import NBS, all_notebooks

SITE = NBS.parent / "_docs"


class Page(HTMLParser):
    """The anchors that a page offers, and the addresses that it points at."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.anchors: set[str] = set()
        self.links: set[str] = set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.anchors |= {value for name, value in attrs if name == "id" and value}
        self.links |= {value for name, value in attrs if name in ("href", "src") and value}


def page_faults(pages: dict[Path, Page]) -> Iterator[str]:
    claims = Counter(SITE / nbpath2html(notebook.relative_to(NBS)) for notebook in all_notebooks())
    expected = set(claims)
    yield from (
        f"{path.relative_to(SITE)}: several notebooks build it" for path in claims if claims[path] > 1
    )
    yield from (f"{path.relative_to(SITE)}: the notebook has no page" for path in expected - set(pages))
    yield from (f"{path.relative_to(SITE)}: the page has no notebook" for path in set(pages) - expected)
    in_sidebar = {SITE / urlsplit(link).path for link in pages[SITE / "index.html"].links}
    yield from (f"{path.relative_to(SITE)}: not in the sidebar" for path in expected - in_sidebar)


def link_faults(pages: dict[Path, Page]) -> Iterator[str]:
    for path, page in pages.items():
        for link in page.links:
            address = urlsplit(link)
            if address.scheme or address.netloc:
                continue
            target = (path.parent / unquote(address.path)).resolve() if address.path else path
            if not (target.exists() and target.is_relative_to(SITE)) or target.suffix == ".ipynb":
                yield f"{path.relative_to(SITE)}: {link} leads nowhere"
            elif (
                address.fragment
                and target in pages
                and unquote(address.fragment) not in pages[target].anchors
            ):
                yield f"{path.relative_to(SITE)}: {link} names no anchor"


def main() -> int:
    pages = {path: Page(path) for path in SITE.rglob("*.html")}
    if SITE / "index.html" not in pages:
        sys.exit(f"There is no site in {SITE}. Run `make docs`.")
    faults = sorted([*page_faults(pages), *link_faults(pages)])
    print(*faults, f"{len(pages)} pages, {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
