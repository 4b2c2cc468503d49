const SLICE_MS = 12;
const { classList } = document.documentElement;

/** Shows the page once, in its own fonts, so that no line is set twice. */
export async function revealWithFonts(): Promise<void> {
  const wanted = [...document.querySelectorAll<HTMLElement>("link[data-font]")];
  await Promise.allSettled(wanted.map((link) => document.fonts.load(link.dataset.font ?? "")));
  classList.remove("awaiting-fonts");
}

function afterPaint(): Promise<unknown> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * A long page first lays out only what is in view. This lays out the rest between frames, after
 * which the page is an ordinary one: its scroll bar is true and its anchors land.
 */
export async function settle(): Promise<void> {
  const finish = () => {
    if (!classList.contains("settling")) return;
    classList.remove("settling");
    document.querySelector(":target")?.scrollIntoView();
  };
  addEventListener("hashchange", finish, { once: true });
  let deadline = 0;
  for (const block of document.querySelectorAll<HTMLElement>("[data-later]")) {
    if (!classList.contains("settling")) return;
    if (performance.now() > deadline) {
      await afterPaint();
      deadline = performance.now() + SLICE_MS;
    }
    block.removeAttribute("data-later");
    block.getBoundingClientRect(); // Lays it out now, within this slice.
  }
  removeEventListener("hashchange", finish);
}
