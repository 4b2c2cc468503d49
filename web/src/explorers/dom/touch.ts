/** How far a finger must go sideways, in pixels, before it is not the start of a scroll. */
const SIDEWAYS = 8;
/** A page that moved this shortly before a finger landed was still coasting. */
const COASTING_MS = 100;

/** Lasts from the first finger's landing until the last one lifts. */
interface Gesture {
  first: PointerEvent;
  dragged?: boolean;
  stray?: boolean;
  undo?: () => void;
}

export const wentSideways = (from: PointerEvent, to: PointerEvent) =>
  Math.abs(to.clientX - from.clientX) > Math.max(SIDEWAYS, Math.abs(to.clientY - from.clientY));

/**
 * A slider or a picture answers fingers that were meant for the page: to scroll it, to zoom it or
 * only to stop it. `mark` is called as a gesture first lands on one, and gives the way back.
 */
export function undoStrayTouches(panel: HTMLElement, mark: () => () => void): void {
  let gesture: Gesture | undefined;
  let scrolledAt = -Infinity;

  function land({ target }: Event): void {
    const control = (target as Element).closest("[data-slider], [data-drag]");
    if (gesture && panel.contains(control)) gesture.undo ??= mark();
  }

  function begin(event: PointerEvent): void {
    if (!event.isPrimary) return;
    gesture = { first: event };
    land(event);
  }

  /** Once a scroll has begun, a further finger sends no pointer events, but still moves a slider. */
  function join(event: TouchEvent): void {
    if (!gesture || event.touches.length < 2) return;
    gesture.stray = true;
    land(event);
  }

  function move(event: PointerEvent): void {
    if (gesture?.undo) gesture.dragged ||= wentSideways(gesture.first, event);
  }

  function lift({ type }: Event): void {
    if (!gesture?.undo) return;
    const { pointerType, timeStamp } = gesture.first;
    const coasted = pointerType === "touch" && scrolledAt > timeStamp - COASTING_MS;
    gesture.stray ||= type === "pointercancel" || (coasted && !gesture.dragged);
    if (gesture.stray) gesture.undo();
  }

  // The page, an enlarged stage and a zoomed view each scroll on their own.
  const scroll = ({ target, timeStamp }: Event) => {
    if (!(target instanceof Node) || target.contains(panel)) scrolledAt = timeStamp;
  };
  addEventListener("scroll", scroll, true);
  window.visualViewport?.addEventListener("scroll", scroll);
  // Landing is seen before the picture's own listeners change the state, and lifting after them.
  addEventListener("pointerdown", begin, true);
  addEventListener("touchstart", join, { capture: true, passive: true });
  addEventListener("pointermove", move);
  for (const end of ["pointerup", "pointercancel", "touchend"]) addEventListener(end, lift);
}
