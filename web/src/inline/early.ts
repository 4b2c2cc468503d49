// Runs before the first paint, so that nothing which depends on these classes shifts later.
const { classList } = document.documentElement;
classList.add("js");
classList.toggle("can-save", "serviceWorker" in navigator && location.protocol !== "file:");

export {};
