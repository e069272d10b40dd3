/** @import { Geometry } from "wire" */
/** @typedef {[x: number, y: number]} Place */

/** Where a board's points are. Neighbours are about 1 apart. */
export class Points {
  /** @type {Map<string, Place>} */
  #places;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.#places = new Map(Object.entries(geometry.points));
  }

  get size() {
    return this.#places.size;
  }

  /** @param {string} point */
  has(point) {
    return this.#places.has(point);
  }

  /**
   * @param {string} point
   * @returns {Place}
   */
  place(point) {
    return this.#places.get(point) ?? [0, 0];
  }

  /**
   * The point nearest to a place, unless none is near.
   * @param {Place} place
   */
  at([x, y]) {
    return this.#cheapest(([px, py]) => Math.hypot(px - x, py - y), 0.75);
  }

  centre() {
    const places = [...this.#places.values()];
    const mean = (/** @type {0 | 1} */ axis) =>
      places.reduce((sum, place) => sum + place[axis], 0) / places.length;
    const [x, y] = [mean(0), mean(1)];
    return this.#cheapest(([px, py]) => Math.hypot(px - x, py - y), Infinity);
  }

  /**
   * The point that an arrow key leads to. Of two that are equally good, up takes the left one and
   * down the right one, so that each undoes the other.
   * @param {string} point
   * @param {Place} direction
   */
  towards(point, [dx, dy]) {
    const [x, y] = this.place(point);
    return this.#cheapest(([px, py]) => {
      const ahead = (px - x) * dx + (py - y) * dy;
      const aside = (px - x) * dy - (py - y) * dx;
      return ahead > 0.1 ? ahead + 1.2 * Math.abs(aside) - 0.05 * aside : Infinity;
    }, Infinity);
  }

  /**
   * @param {(place: Place) => number} cost
   * @param {number} limit
   * @returns {string | undefined}
   */
  #cheapest(cost, limit) {
    let [best, least] = [/** @type {string | undefined} */ (undefined), limit];
    for (const [point, place] of this.#places) {
      if (cost(place) < least) [best, least] = [point, cost(place)];
    }
    return best;
  }
}
