// What test_site_pages.py asks of each page. Every check gives a list of faults.
self.checks = {
  /** A line that starts with a suffix or a stop, found from where the characters really lie. */
  stranded() {
    const stranded = [];
    const range = document.createRange();
    const box = (node, index) => {
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      return range.getBoundingClientRect();
    };
    for (const block of document.querySelectorAll("main :is(p, li, td, dd, h2, h3, summary)")) {
      if (block.querySelector("p")) continue;
      const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
      const characters = [];
      for (let node; (node = walker.nextNode());) {
        if (node.parentElement.closest(".katex-mathml, svg, output")) continue;
        node.data.split("").forEach((_, index) => characters.push([node, index]));
      }
      const text = characters.map(([node, index]) => node.data[index]).join("");
      const attached = /(?<=\S)([।,]|-(?=[অ-হ]))|(?<=[^\s\u0980-\u09e5]-)[অ-হ]/g;
      for (const { index } of text.matchAll(attached)) {
        if (characters[index][0].parentElement.closest(".katex, code")) continue;
        const [before, after] = [box(...characters[index - 1]), box(...characters[index])];
        if (after.top > before.bottom - 4 && after.left < before.left)
          stranded.push(text.slice(Math.max(0, index - 15), index + 6));
      }
    }
    return stranded;
  },

  /** Where a reader scrolls for too many screens with nothing to do. A folded cell is nothing. */
  async idleStretches(mostScreens) {
    const main = document.querySelector("main");
    const box = (element) => element.getBoundingClientRect();
    main.querySelectorAll(".holds").forEach((step) => step.classList.add("open"));
    box(main);
    await document.fonts.ready;
    const tasks = [
      ...main.querySelectorAll(".choice, .explorer, .answers, .cell:has(.cell-bar)"),
    ].filter((task) => !task.closest("details:not([open])") && box(task).height);
    const headingAt = (y) =>
      [...main.querySelectorAll("h1, h2, h3")].findLast((each) => box(each).top <= y + 40);
    const found = [];
    let from = box(main).top;
    for (const { top, bottom } of [...tasks.map(box), { top: box(main).bottom, bottom: 0 }]) {
      const screens = (top - from) / innerHeight;
      if (screens > mostScreens)
        found.push(`${screens} screens from ${headingAt(from)?.textContent}`);
      from = Math.max(from, bottom);
    }
    return found;
  },

  /** A formula that is hidden cannot be measured, and so is a fault too. */
  overflowingFormulas: () =>
    [...document.querySelectorAll("div.math")]
      .filter((box) => box.scrollWidth > box.clientWidth || box.clientWidth === 0)
      .map((box) => {
        const tex = box.querySelector("annotation").textContent;
        return `${box.scrollWidth} px in ${box.clientWidth}: ${tex}`;
      }),

  /**
   * KaTeX writes every formula alike, and its thousands of spans are most of axe's work. So three
   * stay whole, with any that has a colour of its own; each of the rest becomes a letter, whose
   * contrast is still checked in its place.
   */
  shortenFormulas() {
    for (const formula of [...document.querySelectorAll("main .katex")].slice(3)) {
      if (!formula.querySelector("[style*=color]")) formula.textContent = "x";
    }
  },

  /**
   * Colours are two thirds of axe's work, and a page has hundreds of paragraphs alike. This keeps
   * the first text of each kind: of one tag, class and style, within elements that are alike too.
   */
  dropRepeats() {
    const kinds = new Map();
    const kindOf = (element) => {
      if (!element) return "";
      if (!kinds.has(element)) {
        const { color, backgroundColor, opacity, font, display } = getComputedStyle(element);
        const own = [element.tagName, element.classList, color, backgroundColor, opacity, font];
        kinds.set(element, `${kindOf(element.parentElement)} > ${own} ${display}`);
      }
      return kinds.get(element);
    };
    const seen = new Set();
    const needed = new Set();
    for (const element of document.querySelectorAll("main *")) {
      const hasText = [...element.childNodes].some((node) => node.data?.trim());
      const isShown = element.checkVisibility({ visibilityProperty: true });
      if (!(hasText || element.matches("input, textarea, select")) || !isShown) continue;
      if (seen.has(kindOf(element))) continue;
      seen.add(kindOf(element));
      for (let holder = element; holder; holder = holder.parentElement) needed.add(holder);
    }
    for (const block of document.querySelectorAll("main :is(section > *, dl > *, li, tr, p)")) {
      if (!needed.has(block)) block.remove();
    }
  },

  async axe(options) {
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
    return violations.flatMap((rule) =>
      rule.nodes.slice(0, 3).map((node) => `${rule.id}: ${node.html}`),
    );
  },
};
