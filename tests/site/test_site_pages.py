"""What must hold on every page, in a browser."""

import warnings

import pytest

from benchmarks.hosting import hosted
from benchmarks.weight import first_load

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
UNFOLD = "document.querySelectorAll('main details').forEach(fold => fold.open = true)"
AXE = """runOnly => axe.run({runOnly, resultTypes: ['violations']}).then(({violations}) =>
    violations.flatMap(rule => rule.nodes.slice(0, 3).map(node => `${rule.id}: ${node.html}`)))"""

# A line that starts with a suffix or a stop, found from where the characters really lie.
STRANDED = r"""() => {
  const stranded = [], range = document.createRange();
  const box = (node, index) => {
    range.setStart(node, index);
    range.setEnd(node, index + 1);
    return range.getBoundingClientRect();
  };
  for (const block of document.querySelectorAll('main :is(p, li, td, dd, h2, h3, summary)')) {
    if (block.querySelector('p')) continue;
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT), characters = [];
    for (let node; (node = walker.nextNode()); ) {
      if (node.parentElement.closest('.katex-mathml, .vlist-s, svg, output')) continue;
      node.data.split('').forEach((_, index) => characters.push([node, index]));
    }
    const text = characters.map(([node, index]) => node.data[index]).join('');
    const attached = /(?<=\S)([।,]|-(?=[অ-হ]))|(?<=[^\s\u0980-\u09e5]-)[অ-হ]/g;
    for (const {index} of text.matchAll(attached)) {
      if (characters[index][0].parentElement.closest('.katex, code')) continue;
      const [before, after] = [box(...characters[index - 1]), box(...characters[index])];
      if (after.top > before.bottom - 4 && after.left < before.left)
        stranded.push(text.slice(Math.max(0, index - 15), index + 6));
    }
  }
  return stranded;
}"""


def test_first_load_is_within_the_budget(browser, site, name):
    with hosted(site) as host:
        load = first_load(browser, host, name, slow=False)
    assert 50 < load["kB"] <= 230
    assert load["layout_shift"] <= 0.05
    if load["kB"] > 150:
        warnings.warn(f"{name} weighs {load['kB']:.0f} kB; the goal is 150", stacklevel=1)


@pytest.mark.parametrize("query", ["ব্যবধান", "জিরাফ"])
def test_a_link_to_a_search_is_within_the_budget_too(browser, site, query):
    with hosted(site) as host:
        load = first_load(browser, host, f"search.html?q={query}", slow=False)
        assert any("search-index" in path for path, _ in host.sent)
    assert load["kB"] <= 230


def test_page_is_accessible_and_fits_a_small_phone(visit, root, name):
    page = visit(name, viewport={"width": 320, "height": 640})
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate(STRANDED) == []
    page.add_script_tag(path=root / "web/node_modules/axe-core/axe.min.js")
    assert page.evaluate(AXE, WCAG_22_AA) == []
    # Only colours change with the scheme.
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(AXE, ["color-contrast", "link-in-text-block"]) == []


def test_the_sidebar_and_the_open_menu_are_accessible(visit, root):
    page = visit("chapters/01-introduction.html", viewport={"width": 1280, "height": 800})
    page.add_script_tag(path=root / "web/node_modules/axe-core/axe.min.js")
    assert page.evaluate(AXE, WCAG_22_AA) == []
    page.set_viewport_size({"width": 360, "height": 740})
    page.click(".menu summary")
    assert page.evaluate("axe.run('header').then(result => result.violations)") == []


def test_display_formulas_fit_360_px(page, site_url, documents):
    # Each formula within its own boxes and lists, without the prose around it.
    page.goto(site_url + "chapters/04-derivations.html")
    overflows = page.evaluate(
        """async urls => {
          const main = document.querySelector('main');
          main.replaceChildren();
          for (const url of urls) {
            const html = await (await fetch(url)).text();
            const body = new DOMParser().parseFromString(html, 'text/html').querySelector('main');
            body.querySelectorAll('p:not(:has(div.math)), figure, img').forEach(e => e.remove());
            body.querySelectorAll('details').forEach(fold => fold.open = true);
            main.append(...body.children);
          }
          document.documentElement.classList.remove('settling');
          main.getBoundingClientRect();
          await document.fonts.ready;
          return [...main.querySelectorAll('div.math')].map(e => e.scrollWidth - e.clientWidth);
        }""",
        [site_url + name for name in documents],
    )
    assert len(overflows) > 100
    assert sum(overflow <= 0 for overflow in overflows) >= 0.9 * len(overflows)
