/** @import { Saved } from "wire" */
/** @import { Tree } from "./tree.js" */
import { address, post, reasonOf, say } from "../api.js";

/** A new address keeps the browser busy, so the move is shown first. */
const ADDRESS_MS = 120;
const PAUSE_MS = 400;
const RETRY_MS = 5_000;

/**
 * Sees to it that reloading the page loses nothing. A plain line lives in the address, and anything
 * more is saved on the server.
 */
export class Keeper {
  #tree;
  #saved;
  #report;
  #timer = 0;
  #isDirty = false;
  #isSaving = false;

  /**
   * @param {Tree} tree
   * @param {Saved | null} saved
   * @param {(status: string) => void} report
   */
  constructor(tree, saved, report) {
    this.#tree = tree;
    this.#saved = saved;
    this.#report = report;
    if (saved) report(say("analysis-saved"));
    addEventListener("beforeunload", (event) => {
      if (!this.#isDirty && !this.#isSaving) return;
      this.save();
      event.preventDefault();
    });
  }

  changed() {
    if (!this.#saved && !this.#isSaving && !this.#isDirty && this.#tree.isPlain)
      return this.#after(ADDRESS_MS, () => this.#writeAddress());
    this.#isDirty = true;
    this.#report(say("analysis-saving"));
    this.#after(PAUSE_MS);
  }

  /** Saves one at a time, since each names the version before it. */
  async save() {
    if (this.#isSaving) return this.#after(PAUSE_MS);
    clearTimeout(this.#timer);
    [this.#isSaving, this.#isDirty] = [true, false];
    try {
      const before = this.#saved;
      /** @type {Saved} */
      const saved = await (
        await post("/api/analyses", { saved: before, draft: this.#tree })
      ).json();
      this.#saved = saved;
      if (saved.id !== before?.id) history.replaceState(null, "", `/analyses/${saved.id}`);
      if (!this.#isDirty)
        this.#report(say(before && before.id !== saved.id ? "analysis-forked" : "analysis-saved"));
    } catch (error) {
      this.#isDirty = true;
      this.#report(reasonOf(error));
      this.#after(RETRY_MS);
    } finally {
      this.#isSaving = false;
    }
  }

  #writeAddress() {
    const { root } = this.#tree;
    const { game, position, moves } = this.#tree.lineTo(root.sequel.at(-1) ?? root);
    const line = { game, position, moves: moves.join(" ") };
    history.replaceState(null, "", address("/analysis", line));
  }

  /**
   * In the place of whatever was to be done.
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action = () => this.save()) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
