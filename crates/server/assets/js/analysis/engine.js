/** @import { EngineLine, Thoughts, Threat } from "wire" */
import { emit, find, html } from "../dom.js";
import { verdictItem } from "../verdicts.js";
import { inWords } from "./tree-view.js";

/**
 * The engine's lines, and the switches for them and for the threats. Emits `switch`; `preview` with
 * the moves that are pointed at, or none; and `play` with moves.
 */
export class EnginePanel extends HTMLElement {
  #lines = find(this, "ol", HTMLOListElement);
  /** @type {Thoughts | undefined} what came while a line was pointed at */
  #held;
  /** The moves that are being previewed. */
  #pointed = "";

  connectedCallback() {
    for (const button of this.querySelectorAll(".switches button")) {
      button.ariaPressed = localStorage.getItem(button.id) ?? button.ariaPressed;
      button.addEventListener("click", () => {
        button.ariaPressed = `${button.ariaPressed !== "true"}`;
        localStorage.setItem(button.id, button.ariaPressed);
        emit(this, "switch");
      });
    }
    const leave = () => this.#point([]);
    this.#lines.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && leave(),
    );
    this.#lines.addEventListener("focusout", ({ relatedTarget }) => {
      if (!(relatedTarget instanceof Element && this.#lines.contains(relatedTarget)))
        setTimeout(leave);
    });
  }

  /** @param {"thinks" | "threats"} id */
  isOn(id) {
    return this.querySelector(`#${id}`)?.ariaPressed === "true";
  }

  clear() {
    this.#pointed = "";
    this.#fill({ lines: [], best: null, verdicts: [], caption: "", isFinal: true });
    this.classList.toggle("off", !this.isOn("thinks"));
  }

  /**
   * A line does not change under the pointer.
   * @param {Thoughts} thoughts
   */
  show(thoughts) {
    if (this.#pointed) this.#held = thoughts;
    else this.#fill(thoughts);
  }

  /** Ends a preview that a finger began. */
  release() {
    this.#point([]);
  }

  /** @param {Threat[]} threats */
  tell(threats) {
    const legend = find(this, "#legend", HTMLElement);
    legend.hidden = !this.isOn("threats");
    find(legend, "ul", HTMLElement).replaceChildren(
      ...threats.map(({ text }) => html("li", {}, text)),
    );
  }

  /** @param {Thoughts} thoughts */
  #fill({ lines, verdicts, caption, isFinal }) {
    this.#held = undefined;
    this.#lines.replaceChildren(...lines.map((line) => this.#line(line)));
    const items = verdicts.map((it) =>
      verdictItem(it, () => emit(this, "play", [it.choice.notation])),
    );
    find(this, "#verdicts", HTMLElement).replaceChildren(...items);
    find(this, "#caption", HTMLElement).textContent = caption;
    this.classList.toggle("busy", !isFinal);
    if (lines[0]) this.style.setProperty("--chance", `${lines[0].chance}`);
  }

  /** @param {string[]} moves */
  #point(moves) {
    if (`${moves}` === this.#pointed) return;
    this.#pointed = `${moves}`;
    emit(this, "preview", moves);
    if (moves.length === 0 && this.#held) this.#fill(this.#held);
  }

  /**
   * A finger cannot point, so its first tap previews and its second plays.
   * @param {EngineLine} line
   */
  #line({ moves, text }) {
    const button = (/** @type {string} */ notation, /** @type {number} */ index) => {
      const line = moves.slice(0, index + 1);
      const element = html("button", { type: "button" }, inWords(notation));
      let isTapped = false;
      element.onfocus = () => element.matches(":focus-visible") && this.#point(line);
      element.onpointermove = ({ pointerType }) => pointerType === "mouse" && this.#point(line);
      element.onpointerdown = ({ pointerType }) => {
        isTapped = pointerType !== "mouse" && `${line}` !== this.#pointed;
      };
      element.onclick = () => (isTapped ? this.#point(line) : emit(this, "play", line));
      return element;
    };
    return html("li", {}, html("strong", {}, text), html("div", {}, ...moves.map(button)));
  }
}

customElements.define("kv-engine", EnginePanel);
