// Finds the site's root by its index of pages, and offers the pages most like the wrong address.

const { index = "", root: known } = document.documentElement.dataset;
const parts = location.pathname.split("/").slice(0, -1);
const folders = parts.map((_, depth) => `${parts.slice(0, depth + 1).join("/")}/`);

/** Every pair of neighbouring letters: a typo spoils only a few. @param {string} text */
function pairs(text) {
  const letters = text.toLowerCase().replace(/^e[ns]\//, "");
  return new Set([...letters].map((_, at) => letters.slice(at, at + 2)));
}

/** @param {string} root @param {Record<string, string>} titles */
function offer(root, titles) {
  const asked = pairs(location.pathname.slice(root.length));
  /** @param {string} path */
  const likeness = (path) => {
    const own = pairs(path);
    return (2 * [...own].filter((pair) => asked.has(pair)).length) / (own.size + asked.size);
  };
  for (const section of document.querySelectorAll("section")) {
    const list = section.querySelector("ul");
    section.querySelector("a")?.setAttribute("href", `${root}${section.lang}/`);
    const near = Object.keys(titles)
      .filter((path) => path.startsWith(`${section.lang}/`) && likeness(path) > 0.4)
      .sort((a, b) => likeness(b) - likeness(a));
    for (const path of near.slice(0, 3).reverse()) {
      const item = document.createElement("li");
      const link = { href: root + path, textContent: titles[path] };
      item.append(Object.assign(document.createElement("a"), link));
      list?.prepend(item);
    }
  }
}

for (const root of known ? [known] : folders.reverse()) {
  const titles = await fetch(location.origin + root + index)
    .then((response) => response.json())
    .catch(() => null);
  if (titles) {
    offer(root, titles);
    break;
  }
}

export {};
