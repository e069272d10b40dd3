import { emit, find } from "./dom.js";

/** Panels of which one shows. Emits `tab` with its id. */
export class Tabs extends HTMLElement {
  #tabs = [...find(this, "[role=tablist]", HTMLElement).querySelectorAll("button")];
  #ids = this.#tabs.map((tab) => tab.getAttribute("aria-controls") ?? "");
  current = "";

  connectedCallback() {
    for (const [index, tab] of this.#tabs.entries()) {
      tab.onclick = () => this.select(this.#ids[index]);
      tab.onkeydown = (event) => {
        const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (!by) return;
        event.preventDefault();
        const other = this.#tabs.at((index + by) % this.#tabs.length);
        other?.click();
        other?.focus();
      };
    }
  }

  /** @param {string | null | undefined} wanted the first, if there is none of that id */
  select(wanted) {
    this.current = this.#ids.find((id) => id === wanted) ?? this.#ids[0] ?? "";
    for (const [index, tab] of this.#tabs.entries()) {
      const isCurrent = this.#ids[index] === this.current;
      [tab.ariaSelected, tab.tabIndex] = [`${isCurrent}`, isCurrent ? 0 : -1];
      find(this, `#${this.#ids[index]}`, HTMLElement).hidden = !isCurrent;
    }
    emit(this, "tab", this.current);
  }
}

customElements.define("kv-tabs", Tabs);
