// A host shows the 404 page at any address, so it has to look for the book that it belongs to.
const MAX_DEPTH = 8;

async function findRoot(): Promise<void> {
  const folders = location.pathname.split("/").slice(0, -1).slice(0, MAX_DEPTH);
  for (; folders.length > 0; folders.pop()) {
    const root = `${location.origin}${folders.join("/")}/`;
    if (!(await fetch(`${root}_static/book.css`, { method: "HEAD" })).ok) continue;
    for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-page]")) {
      link.href = root + link.dataset.page;
    }
    return;
  }
}

if (location.protocol !== "file:") void findRoot();

export {};
