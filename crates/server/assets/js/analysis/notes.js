/** @import { Node } from "./tree.js" */
import { say } from "../api.js";
import { emit, find } from "../dom.js";
import { SIGNS } from "./tree-view.js";

/** Edits the current move's notes and its place in the tree. Emits `edit`, `go` and `ringing`. */
export class Notes extends HTMLElement {
  #comment = find(this, "#comment", HTMLTextAreaElement);
  #glyphs = [...this.querySelectorAll("button")].filter((button) => button.dataset.glyph);

  connectedCallback() {
    const ring = find(this, "#ring", HTMLElement);
    ring.onclick = () => {
      ring.ariaPressed = `${ring.ariaPressed !== "true"}`;
      emit(this, "ringing", ring.ariaPressed === "true");
    };
  }

  /** @param {Node} node */
  show(node) {
    const edit = () => emit(this, "edit");
    this.#comment.value = node.comment;
    this.#comment.oninput = () => {
      node.comment = this.#comment.value;
      edit();
    };
    for (const button of this.#glyphs) {
      const glyph = Number(button.dataset.glyph);
      const isSet = node.glyphs.includes(glyph);
      button.ariaPressed = `${isSet}`;
      this.#offer(button, node, node.ply > 0, () => {
        node.glyphs = [...(isSet ? [] : [glyph]), ...node.glyphs.filter((other) => !SIGNS[other])];
      });
    }
    const isAside = node.path.some(({ isVariation }) => isVariation);
    this.#offer(find(this, "#promote", HTMLElement), node, isAside, () => node.promote());
    this.#offer(find(this, "#prune", HTMLElement), node, node.ply > 0, () => {
      const isSlight = node.children.length === 0 && !node.comment;
      if (!isSlight && !confirm(say("analysis-ask-delete"))) return node;
      node.remove();
      return node.parent;
    });
  }

  /**
   * @param {HTMLElement} button
   * @param {Node} node
   * @param {boolean} isPossible
   * @param {() => Node | undefined | void} change gives the node to go to, if that is another
   */
  #offer(button, node, isPossible, change) {
    button.ariaDisabled = `${!isPossible}`;
    button.onclick = () => {
      if (!isPossible) return;
      const next = change() ?? node;
      emit(this, "edit");
      if (next === node) this.show(node);
      else emit(this, "go", next);
    };
  }
}

customElements.define("kv-notes", Notes);
