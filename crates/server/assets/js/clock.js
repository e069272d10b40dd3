const LOW_MS = 10_000;

/** One seat's time. It only shows what the server last said, less what has passed since. */
export class Clock extends HTMLElement {
  #timer = 0;
  #left = () => 0;

  /**
   * @param {number} ms what was left at `since`
   * @param {number | undefined} since a `performance.now()`, if the time is running
   */
  static of(ms, since) {
    const clock = new Clock();
    clock.#left = () => Math.max(ms - (since === undefined ? 0 : performance.now() - since), 0);
    clock.role = "timer";
    clock.classList.toggle("running", since !== undefined);
    return clock;
  }

  connectedCallback() {
    this.#tick();
    if (this.matches(".running")) this.#timer = setInterval(() => this.#tick(), 100);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #tick() {
    const [ms, text] = [this.#left(), inFigures(this.#left())];
    if (text !== this.textContent) this.textContent = text;
    this.classList.toggle("low", ms < LOW_MS);
  }
}

/** @param {number} ms */
function inFigures(ms) {
  if (ms < LOW_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const count = (/** @type {number} */ unit) => Math.floor(ms / 1000 / unit);
  const [days, hours, minutes, seconds] = [count(86_400), count(3_600), count(60), count(1)];
  const spell = (/** @type {string} */ unit, /** @type {number} */ number) =>
    number.toLocaleString(document.documentElement.lang, {
      style: "unit",
      unit,
      unitDisplay: "narrow",
    });
  if (days > 0) return `${spell("day", days)} ${spell("hour", hours % 24)}`;
  const two = (/** @type {number} */ number) => `${number % 60}`.padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}

customElements.define("kv-clock", Clock);
