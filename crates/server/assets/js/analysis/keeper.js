/** @import { Saved } from "wire" */
/** @import { Tree } from "./tree.js" */
import { address, post, reasonOf, say } from "../api.js";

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
    if (!this.#saved && !this.#isSaving && !this.#isDirty && this.#tree.isPlain) {
      const { game, position, moves } = this.#tree.lineTo(
        this.#tree.root.sequel.at(-1) ?? this.#tree.root,
      );
      return history.replaceState(
        null,
        "",
        address("/analysis", { game, position, moves: moves.join(" ") }),
      );
    }
    this.#isDirty = true;
    this.#report(say("analysis-saving"));
    this.#saveAfter(PAUSE_MS);
  }

  /** Saves one at a time, since each names the version before it. */
  async save() {
    if (this.#isSaving) return this.#saveAfter(PAUSE_MS);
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
      this.#saveAfter(RETRY_MS);
    } finally {
      this.#isSaving = false;
    }
  }

  /** @param {number} ms */
  #saveAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), ms);
  }
}
