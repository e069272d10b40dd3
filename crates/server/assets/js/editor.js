/** @import { Arranged, Frame } from "wire" */
import { address, post, reasonOf } from "./api.js";
import { Board } from "./board.js";
import { find, hear } from "./dom.js";

/** The position editor. The server says whether what stands on the board can be played from. */
class Editor extends HTMLElement {
  #board = find(this, "kv-board", Board);
  #form = find(this, "#arrangement", HTMLFormElement);
  /** @type {Frame} */
  #frame = JSON.parse(this.dataset.frame ?? "");
  #request = new AbortController();

  connectedCallback() {
    this.#board.isPicking = true;
    hear(this, "point", (/** @type {string} */ point) => {
      const symbol = `${new FormData(this.#form).get("symbol")}`;
      const { [point]: standing, ...others } = this.#frame.pieces;
      this.#show(symbol && symbol !== standing ? { ...others, [point]: symbol } : others);
    });
    this.#form.oninput = () => this.#check();
    this.#form.onsubmit = (event) => event.preventDefault();
    find(this, "#clear", HTMLElement).onclick = () => this.#show({});
    // The text may say more than the board can, so it stands until the board is changed.
    const text = find(this, "#position", HTMLInputElement);
    text.oninput = () => {
      this.#request.abort();
      this.#offer(text.value);
    };
    this.#board.show(this.#frame, {});
    this.#offer(text.value);
  }

  /** @param {Frame["pieces"]} pieces */
  #show(pieces) {
    this.#frame = { ...this.#frame, pieces, marks: [], last: null, travelled: [], vanished: [] };
    this.#board.show(this.#frame, {});
    this.#check();
  }

  async #check() {
    this.#request.abort();
    this.#request = new AbortController();
    const [{ signal }, fields] = [this.#request, new FormData(this.#form)];
    const layout = {
      game: this.dataset.game,
      pieces: this.#frame.pieces,
      mover: Number(fields.get("mover")),
      dials: fields.getAll("dial").map(Number),
    };
    this.#offer(undefined);
    try {
      /** @type {Arranged} */
      const { position, fault } = await (await post("/api/arrange", layout, signal)).json();
      find(this, "#position", HTMLInputElement).value = position;
      find(this, "#fault", HTMLElement).textContent = fault;
      if (fault) return;
      history.replaceState(null, "", address("/editor", { game: layout.game, position }));
      this.#offer(position);
    } catch (error) {
      if (!signal.aborted) find(this, "#fault", HTMLElement).textContent = reasonOf(error);
    }
  }

  /** @param {string | undefined} position one that can be played from */
  #offer(position) {
    const { game } = this.dataset;
    const links = {
      analyse: address("/analysis", { game, position }),
      play: address(`/new/${game}`, { position }),
    };
    for (const [id, href] of Object.entries(links)) {
      const link = find(this, `#${id}`, HTMLAnchorElement);
      Object.assign(link, {
        href,
        ariaDisabled: `${!position}`,
        onclick: () => position !== undefined,
      });
    }
  }
}

customElements.define("kv-editor", Editor);
