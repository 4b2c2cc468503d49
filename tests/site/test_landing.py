"""A long page is laid out a little at a time, and must not drift from its anchor meanwhile."""

WATCH_FIRST_SIGHT = """new MutationObserver((_, observer) => {
  if (!document.documentElement.matches(".js:not(.awaiting-fonts)")) return;
  observer.disconnect();
  self.firstSight = { laidOut: !document.querySelector("#sol-5 > h2[data-later]") };
}).observe(document, { subtree: true, attributeFilter: ["class"] })"""


def test_an_anchor_is_laid_out_before_it_is_seen_when_the_fonts_come_with_the_reader(visit):
    page = visit("chapters/07-exercises.html")
    page.add_init_script(WATCH_FIRST_SIGHT)
    page.click("#ex-5 a[href$='#sol-5']")
    assert page.wait_for_function("self.firstSight").json_value() == {"laidOut": True}
