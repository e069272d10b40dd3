/** @import { Node } from "./tree.js" */
import { emit, html, svg } from "../dom.js";

/** Seat 1's winning chances along a line. Emits `go` with the Node that is clicked. */
export class Graph extends HTMLElement {
  /** @type {Node[]} */
  #line = [];

  connectedCallback() {
    this.onclick = (/** @type {MouseEvent} */ { clientX }) => {
      const { left, width } = this.getBoundingClientRect();
      const node = this.#line[Math.round(((clientX - left) / width) * (this.#line.length - 1))];
      if (node) emit(this, "go", node);
    };
  }

  /**
   * @param {Node[]} line from the root
   * @param {Node} current
   */
  draw(line, current) {
    this.#line = line;
    const x = (/** @type {Node} */ { ply }) => (100 * ply) / Math.max(line.length - 1, 1);
    const y = (/** @type {Node} */ { assessment }) => 97 - 94 * (assessment?.chance ?? 0.5);
    const known = line.filter(({ assessment }) => assessment);
    const curve = known.map((node) => `${x(node)},${y(node)}`).join(" ");
    const [first = current, last = current] = [known[0], known.at(-1)];
    const picture = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polygon", { points: `${x(first)},100 ${curve} ${x(last)},100` }),
      svg("line", { x1: 0, x2: 100, y1: 50, y2: 50 }),
      svg("polyline", { points: curve }),
      ...(line.includes(current)
        ? [svg("line", { class: "now", x1: x(current), x2: x(current), y1: 0, y2: 100 })]
        : []),
    );
    const dot = (/** @type {Node} */ node) => {
      const element = html("i");
      element.dataset.glyph = `${node.parent?.assessment?.fault?.glyph}`;
      Object.assign(element.style, { left: `${x(node)}%`, top: `${y(node)}%` });
      return element;
    };
    this.hidden = known.length === 0;
    this.replaceChildren(
      picture,
      ...known.filter(({ parent }) => parent?.assessment?.fault).map(dot),
    );
  }
}

customElements.define("kv-graph", Graph);
