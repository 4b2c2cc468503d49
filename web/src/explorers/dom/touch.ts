/** How far a finger must go sideways, in pixels, before it is not the start of a scroll. */
const SIDEWAYS = 8;
/** A page that moved this shortly before a finger landed was still coasting. */
const COASTING_MS = 100;

export const wentSideways = (from: PointerEvent, to: PointerEvent) =>
  Math.abs(to.clientX - from.clientX) > Math.max(SIDEWAYS, Math.abs(to.clientY - from.clientY));

/**
 * A slider or a picture answers a finger that was meant for the page: one that goes on to scroll
 * or zoom it, or only stops it. `mark` is called as a pointer lands, and gives the way back.
 */
export function undoStrayTouches(panel: HTMLElement, mark: () => () => void): void {
  let scrolledAt = -Infinity;
  addEventListener("scroll", ({ timeStamp }) => (scrolledAt = timeStamp));

  const forget = () => (panel.onpointermove = panel.onpointerup = panel.onpointercancel = null);
  const follow = (down: PointerEvent) => {
    if (!down.isPrimary) return;
    forget();
    if (!(down.target as Element).closest("[data-slider], [data-drag]")) return;
    const undo = mark();
    let dragged = false;
    panel.onpointermove = (event) => {
      dragged ||= event.isPrimary && wentSideways(down, event);
    };
    panel.onpointerup = panel.onpointercancel = (event) => {
      if (!event.isPrimary) return;
      forget();
      const coasted = down.pointerType === "touch" && scrolledAt > down.timeStamp - COASTING_MS;
      if (event.type === "pointercancel" || (coasted && !dragged)) undo();
    };
  };
  // Before the picture's own listener, which may change the state at once.
  panel.addEventListener("pointerdown", follow, true);
}
