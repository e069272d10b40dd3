/** @import { Choice } from "wire" */
/** @import { Oracle } from "./oracle.js" */
/** @import { Node, Tree } from "./tree.js" */
import { say } from "../api.js";
import { find } from "../dom.js";

/** How long a move that is no better stays on the board. */
const LINGER_MS = 900;

/**
 * @typedef {object} Stage
 * @property {(node: Node) => void} go shows a position afresh
 * @property {(moves: string[]) => void} preview
 * @property {() => void} end
 */

/** Takes a player back to each of their mistakes, to find something better. It leaves the tree alone. */
export class Retry {
  #panel = find(document, "#retry", HTMLElement);
  #index = -1;
  #timer = 0;

  /**
   * @param {Node[]} slips the positions before the mistakes
   * @param {{ oracle: Oracle, tree: Tree, stage: Stage }} page
   */
  constructor(slips, page) {
    this.slips = slips;
    this.page = page;
    this.#button(".next").onclick = () => this.next();
    this.#button(".stop").onclick = () => this.stop();
    this.#button(".reveal").onclick = () => this.#reveal();
    this.#button(".again").onclick = () => this.#pose();
  }

  get node() {
    return this.slips[this.#index];
  }

  next() {
    this.#index++;
    this.#pose();
  }

  #pose() {
    const { node } = this;
    if (!node) return this.stop(say("retry-done"));
    this.#settle();
    this.#panel.hidden = false;
    this.#text(".count", `${this.#index + 1} / ${this.slips.length}`);
    this.#tell(`${say("retry-task")} ${node.children[0]?.notation}`, "");
    this.page.stage.go(node);
  }

  stop(farewell = "") {
    this.#settle();
    this.#panel.hidden = true;
    this.page.stage.end();
    if (farewell) find(document, "kv-review .fault", HTMLElement).textContent = farewell;
  }

  /** @param {Choice} choice */
  try({ notation }) {
    const [{ oracle, tree, stage }, { node }] = [this.page, this];
    if (!node) return;
    stage.preview([notation]);
    if (notation === node.children[0]?.notation) return this.#conclude(false, say("retry-same"));
    oracle.ask({ type: "judge" }, tree.lineTo(node, [notation]), (reply) => {
      if (reply.type === "refused") this.#conclude(false, reply.reason);
      if (reply.type === "judgement") this.#conclude(reply.isGood, reply.text);
    });
  }

  /**
   * @param {boolean} isGood
   * @param {string} text
   */
  #conclude(isGood, text) {
    this.#settle();
    this.#tell(text, isGood ? "good" : "bad");
    if (isGood) this.#button(".next").focus({ preventScroll: true });
    else this.#timer = setTimeout(() => this.page.stage.preview([]), LINGER_MS);
  }

  #reveal() {
    const fault = this.node?.assessment?.fault;
    this.#settle();
    this.#tell(fault?.text ?? "", "shown");
    this.#button(".next").focus({ preventScroll: true });
    this.page.stage.preview(fault?.better.slice(0, 1) ?? []);
  }

  #settle() {
    clearTimeout(this.#timer);
    this.page.oracle.withdraw("judge");
  }

  /**
   * @param {string} text
   * @param {string} mood
   */
  #tell(text, mood) {
    this.#text(".task", text);
    this.#panel.dataset.mood = mood;
    this.#button(".again").hidden = !["good", "shown"].includes(mood);
    this.#button(".reveal").hidden = mood === "shown";
  }

  /**
   * @param {string} selector
   * @param {string} text
   */
  #text(selector, text) {
    find(this.#panel, selector, HTMLElement).textContent = text;
  }

  /** @param {string} selector */
  #button(selector) {
    return find(this.#panel, selector, HTMLButtonElement);
  }
}
