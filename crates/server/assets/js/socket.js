/** The server sends a heartbeat every three seconds, so this much silence is a dead line. */
const SILENCE_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;

/**
 * A connection that opens itself again. The server speaks first on each.
 * @template Request, Reply
 */
export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #path;
  #listener;

  /**
   * @param {string} path
   * @param {{ reply: (reply: Reply) => void, lost: () => void }} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.#open();
  }

  /**
   * A request that cannot be sent now is dropped.
   * @param {Request} request
   */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #open() {
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.#path}`);
    this.#socket.onclose = () => this.#retry();
    this.#socket.onmessage = ({ data }) => {
      this.#retryMs = FIRST_RETRY_MS;
      this.#after(SILENCE_MS, () => this.#retry());
      this.#listener.reply(JSON.parse(data));
    };
    this.#after(SILENCE_MS, () => this.#retry());
  }

  #retry() {
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#listener.lost();
    this.#after(this.#retryMs, () => this.#open());
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  /**
   * @param {number} ms
   * @param {() => void} action replaces whatever was due
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
