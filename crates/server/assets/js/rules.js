import { find } from "./dom.js";

/** A diagram whose moves can be stepped through. */
class Steps extends HTMLElement {
  #steps = [...this.querySelectorAll("div")].filter((step) => step.matches(".step"));
  #shown = 0;

  connectedCallback() {
    if (this.#steps.length < 2) return;
    for (const button of this.querySelectorAll("button")) {
      button.addEventListener("click", () => this.#show(this.#shown + Number(button.dataset.by)));
    }
    this.#show(0);
  }

  /** @param {number} index */
  #show(index) {
    const shown = this.#steps[index];
    if (!shown) return;
    this.#shown = index;
    for (const step of this.#steps) step.hidden = step !== shown;
    for (const button of this.querySelectorAll("button")) {
      button.ariaDisabled = `${!this.#steps[index + Number(button.dataset.by)]}`;
    }
    find(this, "output", HTMLOutputElement).value = shown.dataset.label ?? "";
  }
}

customElements.define("kv-steps", Steps);
find(document, "#print", HTMLElement).addEventListener("click", () => print());
