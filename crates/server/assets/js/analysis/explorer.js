/** @import { Example, Exploration, Line, Sequel } from "wire" */
import { post, reasonOf } from "../api.js";
import { emit, find, html } from "../dom.js";
import { inWords } from "./tree-view.js";

const FIRST_GAMES = 8;

/** What was played next. Emits `play` and `preview`, as the engine's lines do. */
export class Explorer extends HTMLElement {
  #form = find(this, "form", HTMLFormElement);
  /** @type {Line | undefined} */
  #line;
  #games = FIRST_GAMES;
  #request = new AbortController();

  connectedCallback() {
    const wanted =
      new URLSearchParams(location.search).get("source") ?? localStorage.getItem("source");
    const sources = [...this.#form.querySelectorAll("input")].filter(
      ({ name }) => name === "source",
    );
    Object.assign(sources.find(({ value }) => value === wanted) ?? sources[0] ?? {}, {
      checked: true,
    });
    this.#form.oninput = () => this.#load();
    this.#form.onsubmit = (event) => event.preventDefault();
    find(this, ".more", HTMLElement).onclick = () => {
      this.#games *= 4;
      this.#load();
    };
    find(this, ".sequels", HTMLElement).onpointerleave = () => emit(this, "preview", []);
  }

  /** @param {Line} line */
  show(line) {
    [this.#line, this.#games] = [line, FIRST_GAMES];
    this.#load();
  }

  async #load() {
    const { source = "", ...filter } = Object.fromEntries(new FormData(this.#form));
    localStorage.setItem("source", `${source}`);
    this.dataset.source = `${source}`;
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.ariaBusy = "true";
    try {
      const inquiry = { line: this.#line, source, filter, games: this.#games };
      this.#fill(await (await post("/api/explorer", inquiry, signal)).json());
    } catch (error) {
      if (!signal.aborted)
        this.#fill({ summary: reasonOf(error), moves: [], games: [], hasMoreGames: false });
    }
  }

  /** @param {Exploration} exploration */
  #fill({ summary, moves, games, hasMoreGames }) {
    const list = find(this, ".sequels", HTMLElement);
    const hadFocus = list.contains(document.activeElement);
    this.ariaBusy = "false";
    find(this, ".summary", HTMLElement).textContent = summary;
    list.replaceChildren(...moves.map((sequel) => this.#sequel(sequel)));
    find(this, ".examples", HTMLElement).replaceChildren(...games.map(example));
    find(this, ".more", HTMLElement).hidden = !hasMoreGames;
    if (hadFocus) list.querySelector("button")?.focus();
  }

  /** @param {Sequel} sequel */
  #sequel({ notation, games, shares, text }) {
    const parts = shares.map((share) => {
      const part = html("i", {}, share >= 0.12 ? `${Math.round(100 * share)}%` : "");
      part.style.flexGrow = `${share}`;
      return part;
    });
    const button = html(
      "button",
      {
        type: "button",
        title: text,
        onclick: () => this.ariaBusy !== "true" && emit(this, "play", [notation]),
        onpointermove: () => this.ariaBusy !== "true" && emit(this, "preview", [notation]),
      },
      html("strong", {}, inWords(notation)),
      html("span", {}, games?.toLocaleString(document.documentElement.lang) ?? ""),
      html("span", { className: "shares", ariaHidden: "true" }, ...parts),
    );
    return html("li", {}, button);
  }
}

/** @param {Example} game */
function example({ address, players, result, date }) {
  const cells = [players.join(" – "), result, date].map((text) => html("span", {}, text));
  return html("li", {}, html("a", { href: address }, ...cells));
}

customElements.define("kv-explorer", Explorer);
