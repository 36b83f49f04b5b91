// Goes on to the reader's language: the one they chose, else their browser's, else the default.
{
  const offered = (document.documentElement.dataset.languages ?? "").split(" ");
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2));
  try {
    const key = `tirada:${new URL(".", location.href).pathname}:language`;
    wanted.unshift(JSON.parse(localStorage.getItem(key) ?? '""'));
  } catch {}
  const lang = wanted.find((tag) => offered.includes(tag)) ?? offered[0];
  location.replace(`${lang}/${location.protocol === "file:" ? "index.html" : ""}`);
}
