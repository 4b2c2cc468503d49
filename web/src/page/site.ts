const script = document.currentScript as HTMLScriptElement;

/** The address of a file, given from the site's root. Works under a sub-path and from disk. */
export function siteUrl(path: string): string {
  return new URL(`../${path}`, script.src).href;
}

/** The address of a bundle of `src/entries`. */
export function bundleUrl(name: string): string {
  return siteUrl(`_static/${name}.js`);
}

/** Names what this book stores, so that two books on one host keep apart. */
export function storageKey(name: string): string {
  return `bayesbook:${new URL(siteUrl("")).pathname}:${name}`;
}

export function loadScript(url: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const element = document.createElement("script");
    element.src = url;
    element.onload = () => resolve();
    element.onerror = () => reject(new Error(`cannot load ${url}`));
    document.head.append(element);
  });
}
