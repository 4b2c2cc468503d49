// Runs in the page before anything else, and is the same for both themes.
(() => {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
    });

  // Icons are not text, so the stock theme need not wait for them.
  const fontsAreFinal = () =>
    [...document.fonts].every((face) => face.status !== "loading" || /Awesome/.test(face.family));
  const textShows = () =>
    document
      .querySelector("main p")
      .checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const mathsIsSet = () =>
    [...document.querySelectorAll("main .math")].every((math) =>
      math.querySelector(".katex, mjx-container"),
    );

  async function readable() {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    do {
      while (!(fontsAreFinal() && textShows() && mathsIsSet())) await pause();
      // Laying the page out may ask for another font.
      await painted();
    } while (!fontsAreFinal());
    return performance.now();
  }

  const watch = (window.watch = { shift: 0, tasks: [], readable: readable() });
  watch.answered = new Promise((resolve) =>
    addEventListener("keydown", () => painted().then(() => resolve(performance.now()))),
  );
  // Every shift counts, even one that follows the benchmark's key press.
  observe("layout-shift", (entry) => (watch.shift += entry.value));
  observe("longtask", (entry) => watch.tasks.push([entry.startTime, entry.duration]));
})();
