// Runs before the first paint, so that nothing which depends on these classes shifts later.
const FONT_PATIENCE_MS = 3000;
const { classList } = document.documentElement;
const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

classList.add("js", "awaiting-fonts");
classList.toggle("can-save", "serviceWorker" in navigator && location.protocol !== "file:");
// An anchor or a restored scroll position needs the true height of everything above it.
classList.toggle("settling", !location.hash && visit?.type === "navigate");
setTimeout(() => classList.remove("awaiting-fonts"), FONT_PATIENCE_MS);

export {};
