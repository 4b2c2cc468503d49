"""The whole-site steps, in the order in which they run once Sphinx has written the pages."""

from collections.abc import Callable

from bayesbook.publish import (
    assets,
    desk_archive,
    icons,
    images,
    meanings,
    offline,
    proving,
    pyodide,
    search,
    tidy,
)
from bayesbook.publish.editions import downloads, links
from bayesbook.publish.site import Site

Step = Callable[[Site], None]


def _write_offline_copy(site: Site) -> None:
    offline.write_edition(site.folder)


STEPS: tuple[Step, ...] = (
    tidy.remove_stock_files,
    tidy.remove_leftovers,
    links.unlink_downloads,
    lambda site: assets.copy_scripts(site.folder),
    desk_archive.write_desk_files,
    search.write_index,
    meanings.write_meanings,
    icons.write_icons,
    lambda site: images.shrink_pngs(site.folder),
    # Fonts are cut to the text of every page and script, so all of those are written by now.
    assets.write_stylesheet,
    lambda site: assets.link_pages(site.folder),
    lambda site: assets.style_not_found_page(site.folder),
    _write_offline_copy,
    pyodide.place_runtime,
    proving.prove,
    # Last, as they copy the finished site. They are left out once a fault has been reported.
    downloads.make_editions,
)

NOT_IN_DRAFTS = (links.unlink_downloads, _write_offline_copy, downloads.make_editions)
