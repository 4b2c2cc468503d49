import { element, part } from "../answers/dom";

export const CELL_ADDED = "bayesbook:cell";

/**
 * Turns a listing that a script has put in the page into a runnable cell, whose edits are stored
 * under `name`. Call it once `listing` is in the page; calling it again changes nothing.
 */
export function makeRunnable(listing: HTMLElement, name: string): void {
  if (!listing.closest(".cell")) {
    const cell = element(`<div class="cell"><div class="cell_input"></div></div>`);
    cell.dataset.lateCell = name;
    listing.replaceWith(cell);
    part(cell, ".cell_input").append(listing);
  }
  document.dispatchEvent(new Event(CELL_ADDED));
}
