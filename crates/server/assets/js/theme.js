// The theme follows the system's until the visitor picks one.

document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "system";

document.addEventListener("DOMContentLoaded", () => {
  document.querySelector("#theme")?.addEventListener("click", () => {
    const { dataset } = document.documentElement;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const shown = dataset.theme === "system" ? system : dataset.theme;
    const wanted = shown === "dark" ? "light" : "dark";
    dataset.theme = wanted === system ? "system" : wanted;
    localStorage.setItem("theme", dataset.theme);
  });
});
