/** @import { Place, Points } from "./geometry.js" */
import { svg } from "./dom.js";

const STEP_MS = 170;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Place} place */
const translation = ([x, y]) => `${x}px ${y}px`;

/**
 * A piece that stands on a place.
 * @param {string} symbol
 * @param {Place} place
 */
export function piece(symbol, place, className = "piece") {
  const element = svg("g", { class: className }, svg("use", { href: `#${symbol}` }));
  element.style.translate = translation(place);
  return element;
}

/** The layer of the board that the pieces stand in. It changes only what differs. */
export class Pieces {
  /** @type {Map<string, SVGGElement>} */
  #standing = new Map();
  #layer;
  #points;

  /**
   * @param {SVGGElement} layer
   * @param {Points} points
   */
  constructor(layer, points) {
    this.#layer = layer;
    this.#points = points;
  }

  /**
   * @param {Record<string, string>} symbols by point
   * @param {string[]} route the points that a piece passes through first
   * @param {boolean} isAnimated
   */
  show(symbols, route, isAnimated) {
    const ms = isAnimated && !calm.matches ? STEP_MS : 0;
    const arrival = this.#travel(route, ms);
    for (const [point, element] of this.#standing) {
      const [symbol, figure] = [symbols[point], element.firstElementChild];
      if (!symbol) this.#remove(point, element, ms, arrival);
      // Even the same address would have the browser build the figure anew.
      else if (figure?.getAttribute("href") !== `#${symbol}`)
        figure?.setAttribute("href", `#${symbol}`);
    }
    for (const [point, symbol] of Object.entries(symbols)) {
      if (!this.#standing.has(point)) this.#add(point, symbol, ms);
    }
  }

  /**
   * Holds the piece of a point over any place, or with no place lets it go back.
   * @param {string} point
   * @param {Place} [place]
   */
  hold(point, place) {
    const element = this.#standing.get(point);
    if (!element) return;
    if (element.nextSibling) this.#layer.append(element);
    element.classList.toggle("held", place !== undefined);
    element.style.translate = translation(place ?? this.#points.place(point));
  }

  /** Lets every piece that is held go back. */
  rest() {
    for (const [point, element] of this.#standing) if (element.matches(".held")) this.hold(point);
  }

  /**
   * @param {string[]} route
   * @param {number} ms
   * @returns {number} how long the way takes
   */
  #travel(route, ms) {
    const [from = "", to = ""] = [route[0], route.at(-1)];
    const element = this.#standing.get(from);
    if (!element || (from !== to && this.#standing.has(to))) return 0;
    const wasHeld = element.classList.contains("held");
    this.#standing.delete(from);
    this.#standing.set(to, element);
    element.dataset.point = to;
    this.hold(to);
    const duration = wasHeld ? 0 : ms * (route.length - 1);
    const translate = route.map((point) => translation(this.#points.place(point)));
    element.animate({ translate, easing: "ease-in-out" }, duration);
    return duration;
  }

  /**
   * @param {string} point
   * @param {string} symbol
   * @param {number} ms
   */
  #add(point, symbol, ms) {
    const element = piece(symbol, this.#points.place(point));
    element.dataset.point = point;
    this.#layer.append(element);
    this.#standing.set(point, element);
    if (ms > 0) element.animate({ scale: [1.25, 1] }, { duration: ms, easing: "ease-out" });
  }

  /**
   * @param {string} point
   * @param {SVGGElement} element
   * @param {number} ms
   * @param {number} delay
   */
  #remove(point, element, ms, delay) {
    this.#standing.delete(point);
    delete element.dataset.point;
    if (ms === 0) return element.remove();
    const lift = element.animate(
      { scale: [1, 1.35], opacity: [1, 0] },
      { duration: 2.5 * ms, delay },
    );
    lift.onfinish = () => element.remove();
  }
}
