import { whenIdle } from "./idle";

const SLICE_MS = 10;
/** A browser lays out by itself whatever has room within this distance. */
const NEAR_SCREENS = 2.5;
const { classList } = document.documentElement;

/** Gives the blocks around `target` their true size, while `scroll` keeps it in its place. */
export function layOutAround(target: Element, scroll: () => void): void {
  reserveRoom();
  const blocks = [...document.querySelectorAll("[data-later]")];
  const isNear = (block: Element) => Math.abs(block.getBoundingClientRect().top) < 2 * innerHeight;
  let near: Element[];
  do {
    scroll();
    near = blocks.filter(
      (block) => block.hasAttribute("data-later") && (isNear(block) || block.contains(target)),
    );
    near.forEach((block) => block.removeAttribute("data-later"));
  } while (near.length > 0);
}

function landOnTarget(): void {
  const target = document.querySelector(":target");
  if (target) layOutAround(target, () => target.scrollIntoView());
}

/** Asking for the block's place lays it out at once. */
function layOut(block: Element): DOMRect {
  block.removeAttribute("data-later");
  return block.getBoundingClientRect();
}

/** The blocks that are still to be laid out take up room from now on, and can be scrolled to. */
function reserveRoom(): void {
  classList.remove("from-top");
}

/** Shows the page once, in its own fonts, so that no line is seen to move. */
export async function revealWithFonts(): Promise<void> {
  const wanted = [...document.querySelectorAll<HTMLElement>("link[data-font]")];
  const fonts = Promise.allSettled(
    wanted.map((link) => document.fonts.load(link.dataset.font ?? "")),
  );
  const blocks = classList.contains("from-top")
    ? [...document.querySelectorAll("[data-later]")]
    : [];
  const fillFirstScreen = () => blocks.some((block) => layOut(block).bottom > innerHeight);
  // The wait is time enough for most of the work, though the fonts may then leave room for more.
  fillFirstScreen();
  // Fonts from the last page are ready before the browser has even looked for the anchor.
  await Promise.all([fonts, location.hash && new Promise((resolve) => setTimeout(resolve))]);
  fillFirstScreen();
  // Once the wait has been given up, the reader may be elsewhere in the page.
  if (!classList.contains("awaiting-fonts")) return;
  classList.remove("awaiting-fonts");
  if (classList.contains("settling")) landOnTarget();
}

/**
 * A browser that has only just landed on an anchor does not hold it while blocks above it change.
 * This gives a function that makes a change and holds the anchor, wherever the reader has scrolled it.
 */
function targetKeeper(): (change: () => void) => void {
  const topOfTarget = () => document.querySelector(":target")?.getBoundingClientRect().top ?? NaN;
  let [top, scrolled] = [topOfTarget(), scrollY];
  const note = () => {
    if (scrollY !== scrolled && classList.contains("settling"))
      [top, scrolled] = [topOfTarget(), scrollY];
  };
  addEventListener("scroll", note, { passive: true });
  return (change) => {
    note();
    change();
    const shift = Math.abs(top) < innerHeight ? topOfTarget() - top : 0;
    if (Math.abs(shift) >= 1) scrollBy(0, shift);
    [top, scrolled] = [topOfTarget(), scrollY];
  };
}

/**
 * A long page first lays out only what is in view. This lays out the rest between frames, after
 * which the page is an ordinary one: its scroll bar is true and its anchors land.
 * A browser test that reads distant text waits for `html:not(.settling)`.
 */
export async function settle(): Promise<void> {
  if (!classList.contains("settling")) return;
  addEventListener("hashchange", landOnTarget);
  addEventListener("click", reserveRoom, { capture: true, once: true });
  const blocks = [...document.querySelectorAll("[data-later]")];
  const keepingTarget = targetKeeper();
  while (blocks.length > 0) {
    await whenIdle();
    const deadline = performance.now() + SLICE_MS;
    keepingTarget(() => {
      do {
        if (layOut(blocks.shift()!).top > NEAR_SCREENS * innerHeight) reserveRoom();
      } while (blocks.length > 0 && performance.now() < deadline);
    });
  }
  removeEventListener("hashchange", landOnTarget);
  classList.remove("settling");
}
