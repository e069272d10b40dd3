/** @import { Verdict } from "wire" */
/** @import { Points } from "./geometry.js" */
import { html, svg } from "./dom.js";

/**
 * A coloured arm for each move, with the moves to the end on its tip. It is the paler, the more
 * distance the move gives away against the best of its value.
 * @param {Points} points
 * @param {Verdict[]} verdicts the best first
 */
export function verdictArms(points, verdicts) {
  const isFirstOfItsTaps = (/** @type {Verdict} */ { choice }) =>
    verdicts.find((other) => `${other.choice.taps}` === `${choice.taps}`)?.choice === choice;
  return verdicts.filter(isFirstOfItsTaps).map(({ choice: { taps }, value, moves }) => {
    const [[x1, y1], [x, y]] = [points.place(taps[0] ?? ""), points.place(taps.at(-1) ?? "")];
    const length = Math.hypot(x - x1, y - y1) || 1;
    /** @param {number} reach */
    const along = (reach) => [x1 + ((x - x1) * reach) / length, y1 + ((y - y1) * reach) / length];
    const [start, [cx = 0, cy = 0]] = [along(0.45), along(Math.min(0.6 * length, 1.1))];
    const best = verdicts.find((other) => other.value === value)?.moves;
    const opacity = Math.max(1 - 0.08 * Math.abs((moves ?? 0) - (best ?? 0)), 0.6);
    const label = svg("text", { x: cx, y: cy, dy: 0.08 });
    label.textContent = { win: `+${moves ?? ""}`, loss: `−${moves ?? ""}` }[value] ?? "=";
    const shapes = [
      svg("polyline", { points: `${start} ${cx},${cy}` }),
      svg("circle", { cx, cy, r: 0.25 }),
    ];
    return svg("g", { class: `verdict ${value}`, opacity }, ...shapes, label);
  });
}

/**
 * The same in words.
 * @param {Verdict} verdict
 * @param {() => void} onclick
 */
export function verdictItem({ choice, value, text }, onclick) {
  const button = html(
    "button",
    { className: `verdict ${value}`, onclick },
    html("strong", {}, choice.notation),
    ` ${text}`,
  );
  return html("li", {}, button);
}
