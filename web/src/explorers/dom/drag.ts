import { valuesAt } from "../../chart/frame";
import type { Chart } from "../../chart/types";
import type { Point, Stroke } from "../model";
import { wentSideways } from "./touch";

/**
 * Reports taps and drags on each `[data-drag]` picture. Its `touch-action` leaves upward and
 * downward swipes to the browser, which then cancels the pointer: those change nothing.
 */
export function watchDrags(
  panel: HTMLElement,
  chartAt: (index: number) => Chart,
  report: (stroke: Stroke) => void,
): void {
  panel.addEventListener("pointerdown", (down) => {
    const picture = (down.target as Element).closest<HTMLElement>("[data-drag]");
    if (!picture || !down.isPrimary || down.button !== 0) return;
    const svg = picture.querySelector("svg")!;
    if (down.clientY > svg.getBoundingClientRect().bottom) return;

    const locate = ({ clientX, clientY }: PointerEvent): Point => {
      const { left, top, width, height } = svg.getBoundingClientRect();
      const chart = chartAt(Number(picture.dataset.drag));
      return valuesAt(chart, (clientX - left) / width, (clientY - top) / height);
    };
    const origin = locate(down);
    let from = origin;
    let dragging = down.pointerType !== "touch";
    const reach = (event: PointerEvent) => {
      const to = locate(event);
      report({ origin, from, to });
      from = to;
    };

    picture.onpointermove = (event) => {
      if (!event.isPrimary) return;
      dragging ||= wentSideways(down, event);
      if (dragging) reach(event);
    };
    picture.onpointerup = picture.onpointercancel = (event) => {
      if (!event.isPrimary) return;
      picture.onpointermove = picture.onpointerup = picture.onpointercancel = null;
      if (event.type === "pointerup") reach(event);
    };
    picture.setPointerCapture(down.pointerId);
    if (dragging) reach(down);
  });
}
