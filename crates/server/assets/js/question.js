import { find } from "./dom.js";

/** A dialog that asks for yes or no. */
export class Question {
  #dialog = find(document, "#question", HTMLDialogElement);
  #text = find(this.#dialog, "p", HTMLElement);

  /** What is being asked, if anything. */
  get text() {
    return this.#dialog.open ? this.#text.textContent : undefined;
  }

  /**
   * @param {string} text
   * @param {(isYes: boolean) => void} listener
   * @param {{ isModal: boolean }} options
   */
  ask(text, listener, { isModal }) {
    const answer = (/** @type {boolean} */ isYes) => {
      this.dismiss();
      listener(isYes);
      return false;
    };
    this.dismiss();
    this.#text.textContent = text;
    find(this.#dialog, "form", HTMLFormElement).onsubmit = ({ submitter }) =>
      answer(submitter?.matches(".primary") ?? false);
    this.#dialog.oncancel = () => answer(false);
    if (isModal) this.#dialog.showModal();
    else this.#dialog.show();
  }

  dismiss() {
    this.#dialog.close();
  }
}
