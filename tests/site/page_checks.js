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
   * Colours are two thirds of axe's work, and a page has hundreds of paragraphs alike. This marks
   * the first text of each look: its own type and colour, and the colours that lie behind it.
   * axe's rules of colour then look only at what is marked.
   */
  markEachLook() {
    const behind = (element) => {
      if (!element) return "";
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
      const layer = [backgroundColor, backgroundImage, opacity].join();
      return behind(element.parentElement) + (layer === "rgba(0, 0, 0, 0),none,1" ? "" : layer);
    };
    const seen = new Set();
    for (const element of document.querySelectorAll("body *")) {
      const hasText = [...element.childNodes].some((node) => node.data?.trim());
      if (!hasText && !element.matches("input, textarea, select")) continue;
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      const { color, fontSize, fontWeight, textDecorationLine } = getComputedStyle(element);
      const block = element.parentElement.closest("p, li, td, dd, div")?.tagName;
      const look = `${block} ${element.tagName} ${color} ${fontSize} ${fontWeight} ${textDecorationLine} ${behind(element)}`;
      if (!seen.has(look))
        element.dataset.look = (element.closest("a") ?? element).dataset.look = "";
      seen.add(look);
    }
    const rules = [
      { id: "color-contrast", selector: "[data-look]" },
      { id: "link-in-text-block", selector: "a[data-look]" },
    ];
    axe.configure({ rules });
  },

  dropUnmarked() {
    const blocks = "main :is(section > *, dl > *, li, tr, p):not([data-look], :has([data-look]))";
    document.querySelectorAll(blocks).forEach((block) => block.remove());
  },

  async axe(runOnly) {
    const { violations, incomplete } = await axe.run({ runOnly, resultTypes: ["violations"] });
    // A rule that has crashed is only listed as incomplete.
    return [...violations, ...incomplete.filter((rule) => rule.error)].flatMap((rule) =>
      rule.nodes.slice(0, 3).map((node) => `${rule.id}: ${node.html}`),
    );
  },
};
