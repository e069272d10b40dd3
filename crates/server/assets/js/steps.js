/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "previous",
  ArrowRight: "next",
  Home: "first",
  End: "last",
  ArrowUp: "above",
  ArrowDown: "below",
};

/**
 * Lets the step buttons in `element`, and the keys, go through a game's moves.
 * @template Target
 * @param {HTMLElement} element
 * @param {(step: string) => Target | undefined} target where a step leads, if anywhere
 * @param {(target: Target) => void} go
 * @returns {() => void} greys the buttons that lead nowhere
 */
export function listenForSteps(element, target, go) {
  const buttons = [...element.querySelectorAll(".steps button")];
  const targetOf = (/** @type {Element} */ button) =>
    target(button.getAttribute("data-step") ?? "");
  for (const button of buttons) {
    button.addEventListener("click", () => {
      const there = targetOf(button);
      if (there !== undefined) go(there);
    });
  }
  document.addEventListener("keydown", (event) => {
    const there = target(KEYS[event.key] ?? "");
    const isTyped =
      event.target instanceof Element && event.target.matches("input, select, textarea");
    const isOthers =
      isTyped || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (there === undefined || isOthers || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    go(there);
  });
  return () => {
    for (const button of buttons) button.ariaDisabled = `${targetOf(button) === undefined}`;
  };
}
