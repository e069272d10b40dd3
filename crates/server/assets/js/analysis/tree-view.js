/** @import { Node } from "./tree.js" */
import { say } from "../api.js";
import { emit, find, html } from "../dom.js";
import { listenForSteps } from "../steps.js";

/** The signs of the glyphs for moves, which are numbered from 1. */
export const SIGNS = ["", "!", "?", "!!", "??", "!?", "?!"];

/** @type {Record<string, string>} */
const WORDS = JSON.parse(
  document.querySelector("[data-moves]")?.getAttribute("data-moves") ?? "{}",
);

/**
 * A move as people read it.
 * @param {string} notation
 */
export const inWords = (notation) => WORDS[notation] ?? notation;

/** The moves, with their variations set in. Emits `go` with a Node. */
export class TreeView extends HTMLElement {
  #lines = find(this, ".lines", HTMLElement);
  /** @type {Map<Node, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Node | undefined} */
  #current;
  #greySteps = listenForSteps(
    this,
    (step) => this.#target(step),
    (node) => emit(this, "go", node),
  );

  /** @param {Node} root */
  fill(root) {
    const hadFocus = this.#lines.contains(document.activeElement);
    this.#buttons.clear();
    const start = this.#button(root, say("analysis-start"));
    this.#lines.replaceChildren(start, ...remark(root.comment), ...this.#after(root));
    if (this.#current) this.highlight(this.#current, hadFocus);
  }

  /** @param {Node} node */
  highlight(node, hasFocus = this.#lines.contains(document.activeElement)) {
    const [before, button] = [this.#lines.querySelector("[aria-current]"), this.#buttons.get(node)];
    if (before) Object.assign(before, { ariaCurrent: null, tabIndex: -1 });
    this.#current = node;
    this.#greySteps();
    if (!button) return;
    Object.assign(button, { ariaCurrent: "step", tabIndex: 0 });
    this.#lines.scrollTop = button.offsetTop - (this.#lines.clientHeight - button.offsetHeight) / 2;
    if (hasFocus) button.focus({ preventScroll: true });
  }

  /**
   * The rest of a node's line.
   * @param {Node} start
   * @returns {HTMLElement[]}
   */
  #after(start) {
    const variation = (/** @type {Node} */ node) =>
      html("div", { className: "variation" }, ...this.#move(node), ...this.#after(node));
    return start.sequel.flatMap(({ children: [main, ...others] }) =>
      main ? [...this.#move(main), ...others.map(variation)] : [],
    );
  }

  /** @param {Node} node */
  #move(node) {
    const fault = node.isVariation ? undefined : node.parent?.assessment?.fault;
    const glyphs = node.glyphs.length > 0 || !fault ? node.glyphs : [fault.glyph];
    const signs = glyphs.map((glyph) => SIGNS[glyph] ?? ` $${glyph}`).join("");
    const button = this.#button(node, inWords(node.notation) + signs);
    Object.assign(button.dataset, { ply: node.ply, glyph: glyphs[0] ?? 0 });
    return [...remark(node.preface), button, ...remark(node.comment)];
  }

  /**
   * @param {Node} node
   * @param {string} text
   */
  #button(node, text) {
    const button = html(
      "button",
      { type: "button", tabIndex: -1, onclick: () => emit(this, "go", node) },
      text,
    );
    this.#buttons.set(node, button);
    return button;
  }

  /** @param {string} step */
  #target(step) {
    const node = this.#current;
    const siblings = node?.parent?.children ?? [];
    const sibling = (/** @type {number} */ by) => node && siblings[siblings.indexOf(node) + by];
    /** @type {Record<string, () => Node | undefined>} */
    const targets = {
      first: () => node?.path[0],
      previous: () => node?.parent,
      next: () => node?.children[0],
      last: () => node?.sequel.at(-1),
      above: () => sibling(-1),
      below: () => sibling(1),
    };
    const target = targets[step]?.();
    return target === node ? undefined : target;
  }
}

/** @param {string} text */
const remark = (text) => (text ? [html("span", { className: "comment" }, text)] : []);

customElements.define("kv-tree", TreeView);
