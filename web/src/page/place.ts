// The reader's place: kept for each entry of the tab's history, and for the book as its bookmark.
import { resume } from "../../../src/bayesbook/locale/theme.json";
import { currentSection } from "./contents";
import { layOutAround } from "./layout";
import { storageKey } from "./site";
import { CONTENT_RESTORED, isReturn } from "./visit";

/** The nearest id, then the position among the children at each step down from it. */
type Path = [id: string, ...steps: number[]];

/** Version 1 had only `page` and `section` as a bookmark, and only the rest as a tab's place. */
interface Place {
  version: 1 | 2;
  page?: string;
  section?: string;
  /** The section's heading, for the cover's button. */
  title?: string;
  /** The open folds, and the questions whose hidden text a link has opened. */
  folds?: Path[];
  /** A block near the top of the screen, and how far its own top was from there. */
  line?: [Path, number];
}

type Area = "localStorage" | "sessionStorage";

/** A tool counts, because the notice of its failed script moves it within the block around it. */
const BLOCKS =
  "main [id]:not(section), section > :not(section), p, li, tr, pre, details, div.math, div[data-module]";
const PAUSE_MS = 200;
/** A glance turns into reading after this long, or this far from where it began. */
const GLANCE = { ms: 60_000, screens: 3 };
const main = document.querySelector("main") as HTMLElement;
const entryName = () => `place:${location.pathname}${location.hash}${history.state?.entry ?? ""}`;

function load(area: Area, name: string): Place | undefined {
  try {
    const place = JSON.parse(window[area].getItem(storageKey(name)) ?? "");
    return [1, 2].includes(place.version) ? place : undefined;
  } catch {
    return undefined;
  }
}

function save(area: Area, name: string, place: Place | null): void {
  try {
    window[area].setItem(storageKey(name), JSON.stringify(place));
  } catch {
    // Without storage, the browser's own scroll position has to do.
  }
}

/** The notice of a failed script comes and goes, so a path must not count it. */
const isLasting = (element: Element) => !element.matches(".load-failed");
const childrenOf = (parent?: Element) => [...(parent?.children ?? [])].filter(isLasting);

function pathTo(element: Element): Path {
  const parent = element.parentElement;
  if (element.id || !parent) return [element.id];
  return [...pathTo(parent), childrenOf(parent).indexOf(element)];
}

function elementAt([id, ...steps]: Path): Element | undefined {
  const start = document.getElementById(id) ?? undefined;
  return steps.reduce<Element | undefined>((element, step) => childrenOf(element)[step], start);
}

/** A link that is being followed is the line to come back to, since it may open text above itself. */
function here(followed: Element[] = []): Place {
  const { left, width } = main.getBoundingClientRect();
  // One point may fall in the gap between two blocks, or under the open menu.
  const inView = [0.25, 0.3, 0.2, 0.4, 0.5].flatMap((share) =>
    document.elementsFromPoint(left + width / 2, share * innerHeight),
  );
  const block = [...followed, ...inView]
    .map((element) => element.closest(BLOCKS))
    .find((element) => element && main.contains(element) && isLasting(element));
  return {
    version: 2,
    page: location.pathname,
    section: currentSection()?.id,
    title: document.querySelector(".here")?.textContent ?? "",
    folds: [...main.querySelectorAll("details[open], .holds.open")].map(pathTo),
    line: block ? [pathTo(block), block.getBoundingClientRect().top] : undefined,
  };
}

/** Gives the folds that are not in the page yet. */
function openFolds(folds: Path[] = []): Path[] {
  for (const fold of folds.map(elementAt)) {
    if (fold instanceof HTMLDetailsElement) fold.open = true;
    else if (fold?.matches(".holds")) fold.classList.add("open");
  }
  return folds.filter((path) => !elementAt(path));
}

function goToLine({ line }: Place): void {
  const block = line && elementAt(line[0]);
  if (!block?.getClientRects().length) return;
  layOutAround(block, () => scrollBy(0, block.getBoundingClientRect().top - line![1]));
}

/** Goes to a place, and again as content arrives, until the reader moves. */
function holdPlace(place: Place): () => void {
  let missing = openFolds(place.folds);
  let hasMoved = false;
  const catchUp = () => {
    if (hasMoved) return;
    missing = openFolds(missing);
    goToLine(place);
  };
  // A browser may go to the address's anchor as late as the end of loading.
  const catchUpTwice = () => {
    catchUp();
    requestAnimationFrame(catchUp);
  };
  addEventListener("load", catchUpTwice);
  addEventListener(CONTENT_RESTORED, catchUp);
  for (const move of ["touchstart", "mousedown", "wheel", "keydown", "hashchange"]) {
    addEventListener(move, () => (hasMoved = true), { once: true, passive: true });
  }
  return catchUpTwice;
}

/** After Back within a page a browser may go to the address's anchor, at once or a frame later. */
export function returnToEntry(): void {
  const place = load("sessionStorage", entryName());
  if (!place) return;
  goToLine(place);
  requestAnimationFrame(() => goToLine(place));
}

function keepHistory(): void {
  const remember = (followed?: Element[]) => save("sessionStorage", entryName(), here(followed));
  // Two entries may share an address, so each gets a name. One that has none is new.
  const nameEntry = () => history.replaceState({ entry: Math.random(), ...history.state }, "");
  const leave = ({ target }: Event) => {
    if (!(target as Element).closest("a[href*='#'], .menu summary")) return;
    nameEntry();
    remember([target as Element]);
  };
  addEventListener("click", leave, true);
  addEventListener("hashchange", () => (history.state?.entry ? returnToEntry() : nameEntry()));
  whenPaused(() => remember());
}

/** Calls back when scrolling pauses, and when the page is left or hidden. */
function whenPaused(callback: () => void): void {
  let timer: number | undefined;
  const wait = () => {
    clearTimeout(timer);
    timer = window.setTimeout(callback, PAUSE_MS);
  };
  addEventListener("scroll", wait, { passive: true });
  // Back changes the entry a moment before its line is restored, and that moment is no place.
  addEventListener("popstate", () => clearTimeout(timer));
  addEventListener("pagehide", callback);
  // A phone may discard a hidden tab without any further event.
  document.addEventListener("visibilitychange", () => document.hidden && callback());
}

/** On the front page, links to the bookmark if its page is still in the contents. */
function linkToBookmark(box: Element): void {
  const show = () => {
    const { page, section = "", title } = load("localStorage", "bookmark") ?? {};
    const entries = [...document.querySelectorAll<HTMLAnchorElement>(".outline a")];
    const entry = entries.find(({ pathname }) => pathname === page);
    box.querySelector("a")?.remove();
    if (entry) {
      const textContent = title || entry.firstChild!.textContent;
      const link = document.createElement("a");
      box.append(Object.assign(link, { href: entry.href, hash: section, textContent }));
    }
    box.classList.toggle("known", !!entry);
  };
  show();
  box.addEventListener("click", () =>
    save("sessionStorage", "resume", load("localStorage", "bookmark") ?? null),
  );
  // Back may bring this page from memory, and another tab may read on or clear.
  addEventListener("pageshow", show);
  addEventListener("storage", show);
}

/** Moves the bookmark as a chapter is read. `earlier` is one that a mere glance must not replace. */
function keepBookmark(earlier?: Place): void {
  const offer = document.createElement("button");
  const [opened, landing] = [Date.now(), document.getElementById(location.hash.slice(1)) ?? main];
  let hasScrolled = landing !== main;
  let wasStored = Boolean(load("localStorage", "bookmark"));
  let mayBeGlance = Boolean(earlier);
  if (earlier?.page === location.pathname) {
    Object.assign(offer, { className: "resume-here primary needs-js", textContent: resume });
    offer.onclick = () => {
      mayBeGlance = false;
      offer.remove();
      document.getElementById(earlier.section ?? "")?.scrollIntoView();
      holdPlace(earlier)();
    };
    main.before(offer);
  }
  const onScroll = () => {
    hasScrolled = true;
    const screens = Math.abs(landing.getBoundingClientRect().top) / innerHeight;
    mayBeGlance &&= screens < GLANCE.screens && Date.now() - opened < GLANCE.ms;
  };
  addEventListener("scroll", onScroll, { passive: true });
  whenPaused(() => {
    // Once progress is cleared, a page that was open must not write the bookmark back.
    const wasCleared = wasStored && !load("localStorage", "bookmark");
    if (!hasScrolled || mayBeGlance || wasCleared || !currentSection()) return;
    save("localStorage", "bookmark", here());
    [hasScrolled, wasStored] = [false, true];
    offer.remove();
  });
}

/** Gives a function that goes to the line to which the reader is returning, if there is one. */
export function keepPlace(): () => void {
  const resumed = load("sessionStorage", "resume");
  if (resumed) save("sessionStorage", "resume", null);
  const place = isReturn()
    ? load("sessionStorage", entryName())
    : resumed?.page === location.pathname
      ? resumed
      : undefined;
  const bookmark = load("localStorage", "bookmark");
  const isSamePage = bookmark?.page === location.pathname;
  // A page opened from disk, or from another app, has no referrer.
  const isLookUp = document.referrer ? /\/search\.html/.test(document.referrer) : location.hash;
  const isAtBookmark = isSamePage && place?.section === bookmark?.section;
  const box = document.querySelector(".resume");
  if (box) linkToBookmark(box);
  keepHistory();
  const returnToLine = place ? holdPlace(place) : () => {};
  return () => {
    returnToLine();
    if (!document.querySelector("main > section[id^=sec-]")) return;
    keepBookmark((isLookUp || isSamePage) && !isAtBookmark ? bookmark : undefined);
  };
}
