import { bundleUrl, loadScript } from "./site";

/**
 * Loads the bundle named by each `[data-module]` once: when the element nears the screen or takes
 * focus, or straight away if it has `data-eager`. The bundle then finds its own elements.
 */
export function loadModulesOnApproach(): void {
  const requested = new Set<string>();
  const observer = new IntersectionObserver(
    (entries) => entries.forEach((entry) => entry.isIntersecting && load(entry.target)),
    { rootMargin: "600px" },
  );
  function load(element: Element): void {
    const name = element.getAttribute("data-module") ?? "";
    if (requested.has(name)) return;
    requested.add(name);
    loadScript(bundleUrl(name)).then(
      // Each watched element costs a little at every frame.
      () =>
        document.querySelectorAll(`[data-module="${name}"]`).forEach((e) => observer.unobserve(e)),
      () => requested.delete(name),
    );
  }
  for (const element of document.querySelectorAll("[data-module]")) {
    if (element.hasAttribute("data-eager")) load(element);
    observer.observe(element);
    element.addEventListener("focusin", () => load(element));
  }
}
