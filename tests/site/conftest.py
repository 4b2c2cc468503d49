from pathlib import Path

import lxml.html
import pytest
import yaml

ROOT = Path(__file__).resolve().parents[2]
TOC = yaml.safe_load((ROOT / "_toc.yml").read_bytes())
LISTED = [chapter["file"] for part in TOC["parts"] for chapter in part["chapters"]]
PAGES = [f"{name}.html" for name in (TOC["root"], *LISTED, "search", "licences")]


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
        page.wait_for_selector("html:not(.settling, .awaiting-fonts)", timeout=90_000)
        return page

    return open_page
