from pathlib import Path

import lxml.html
import pytest
from sphinx_external_toc.parsing import parse_toc_yaml
from waiting import SHOWN, wait_for

ROOT = Path(__file__).resolve().parents[2]
# A page is tested as soon as it is in the table of contents, at whatever depth.
PAGES = [f"{name}.html" for name in (*parse_toc_yaml(ROOT / "_toc.yml"), "search", "licences")]


@pytest.fixture(params=PAGES)
def name(request):
    """Each page of the site in turn."""
    return request.param


@pytest.fixture(scope="session")
def documents(site):
    names = [*PAGES, "404.html"]
    return {name: lxml.html.fromstring((site / name).read_text(encoding="utf-8")) for name in names}


@pytest.fixture
def visit(new_page, site_url):
    """Opens a page and waits until all of it is laid out."""

    def open_page(name, **options):
        page = new_page(**options)
        page.goto(site_url + name)
        wait_for(page, SHOWN)
        return page

    return open_page
