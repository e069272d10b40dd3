/** @import { Frame } from "wire" */
/** @import { Points } from "./geometry.js" */
import { svg } from "./dom.js";

/**
 * A ring on one point, or a line through several. The stylesheet knows the classes.
 * @param {Points} points
 * @param {string} className
 * @param {string[]} names
 */
export function mark(points, className, names, radius = 0.3) {
  const places = names.map((name) => points.place(name));
  const [[cx, cy] = [0, 0]] = places;
  return places.length > 1
    ? svg("polyline", { class: className, points: places.join(" ") })
    : svg("circle", { class: className, cx, cy, r: radius });
}

/**
 * The position's own marks, and the traces of the move that led to it.
 * @param {Points} points
 * @param {Frame} frame
 */
export function marksOf(points, frame) {
  const traces = [...frame.vanished, ...frame.travelled.slice(0, -1)];
  return [
    ...traces.filter((name) => !frame.pieces[name]).map((name) => mark(points, "trace", [name])),
    ...frame.marks.map(({ kind, points: names }) => mark(points, `mark ${kind}`, names)),
    ...(frame.last && frame.pieces[frame.last] ? [mark(points, "last", [frame.last], 0.13)] : []),
  ];
}
