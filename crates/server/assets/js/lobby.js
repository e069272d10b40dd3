// Keeps the list of challenges fresh while the page is looked at.

import { find } from "./dom.js";

const REFRESH_MS = 4_000;

const list = find(document, "#challenges", HTMLElement);

setInterval(async () => {
  if (document.hidden) return;
  const text = await fetch("/lobby").then(
    (page) => page.text(),
    () => "",
  );
  const fresh = new DOMParser().parseFromString(text, "text/html").querySelector("#challenges");
  if (fresh && !fresh.isEqualNode(list)) list.replaceChildren(...fresh.childNodes);
}, REFRESH_MS);
