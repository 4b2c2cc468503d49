// Types seeded extremes into every box, in every mode, and gives the labels that then collide.
(panel, rounds) => {
  const EXTREMES = ["1000000", "999999", "700001", "100000", "10000", "1", "0.5", "0.1", "0.001", "0"];
  const found = new Set();
  let seed = 1;
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const type = (box, text) => {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const inkOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    // A line's box is about twice as tall as its letters.
    const slack = (bottom - top) / 4;
    return { left, right, top: top + slack, bottom: bottom - slack, text: element.textContent };
  };
  function look() {
    const edges = panel.getBoundingClientRect();
    const labels = [...panel.querySelectorAll("text, dt, dd, th, td")].filter((e) => e.textContent);
    labels.map(inkOf).forEach((a, i, all) => {
      if (a.left < edges.left || a.right > edges.right) found.add(`${a.text} is cut off`);
      for (const b of all.slice(0, i)) {
        const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        if (meet) found.add(`${a.text} meets ${b.text}`);
      }
    });
  }
  for (let round = 0; round < rounds; round++) {
    pick([...panel.querySelectorAll("[type=radio]")])?.click();
    for (const box of panel.querySelectorAll("[type=text]")) {
      const before = box.value;
      type(box, round ? pick(EXTREMES) : EXTREMES[0]);
      if (panel.querySelector("[aria-invalid]")) type(box, before);
      else look();
    }
  }
  return [...found];
};
