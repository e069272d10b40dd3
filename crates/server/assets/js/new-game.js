// The server knows which options go together, so it draws the form again at each change.

import { find } from "./dom.js";

const form = find(document, "form.new-game", HTMLFormElement);
let request = new AbortController();

form.addEventListener("change", async () => {
  request.abort();
  request = new AbortController();
  const fields = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
  const address = `${form.action}?${new URLSearchParams(fields)}`;
  const response = fetch(address, { signal: request.signal }).then((page) => page.text());
  // Without an answer the form stays as it is, and starting the game checks it anyway.
  const page = new DOMParser().parseFromString(await response.catch(() => ""), "text/html");
  const [focused, parts] = [document.activeElement?.id, form.querySelectorAll("[data-part]")];
  for (const [index, fresh] of page.querySelectorAll("[data-part]").entries()) {
    parts[index]?.replaceWith(fresh);
    history.replaceState(null, "", address);
  }
  if (focused) document.getElementById(focused)?.focus();
});
