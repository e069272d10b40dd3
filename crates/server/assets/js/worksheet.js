import { find } from "./dom.js";

find(document, "#print", HTMLElement).addEventListener("click", () => print());
