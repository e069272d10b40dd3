/** @import { ImportNews } from "wire" */
import { address, post, Refusal, reasonOf, say } from "./api.js";
import { find, html } from "./dom.js";

const form = find(document, "#import", HTMLFormElement);
const bar = find(form, "progress", HTMLProgressElement);
const report = find(form, "#report", HTMLElement);

form.onsubmit = async (event) => {
  event.preventDefault();
  if (!bar.hidden) return;
  const text = find(form, "textarea", HTMLTextAreaElement).value;
  const pasted = text.trim() ? [new File([text], "")] : [];
  const files = [...(find(form, "[type=file]", HTMLInputElement).files ?? []), ...pasted];
  report.replaceChildren(files.length > 0 ? "" : say("import-nothing"));
  const results = [];
  bar.hidden = false;
  for (const file of files) results.push(await upload(file));
  bar.hidden = true;
  const hasComplaints = report.querySelector("li, .failed") !== null;
  if (results.length === 1 && results[0]?.address && !hasComplaints)
    return location.assign(results[0].address);
  if (!hasComplaints) form.reset();
  const page = new DOMParser().parseFromString(await (await fetch("/library")).text(), "text/html");
  find(document, "#imported", HTMLElement).replaceWith(find(page, "#imported", HTMLElement));
};

/**
 * Gives the last news, unless the import failed.
 * @param {File} file
 */
async function upload(file) {
  const [summary, complaints] = [html("p"), html("ul")];
  const tell = (/** @type {string} */ text) =>
    summary.replaceChildren(file.name ? `${file.name}: ${text}` : text);
  report.append(summary, complaints);
  bar.removeAttribute("value");
  try {
    if (file.size > Number(form.dataset.mostBytes)) throw new Refusal(form.dataset.tooLarge);
    const game = find(form, "select", HTMLSelectElement).value;
    for await (const news of linesOf(await post(address("/api/import", { game }), file))) {
      if (news.hasFailed) throw new Refusal(news.summary);
      bar.value = news.share;
      tell(news.summary);
      complaints.append(...news.complaints.map((text) => html("li", {}, text)));
      if (news.isDone) return news;
    }
    throw new Error("the answer was cut off");
  } catch (error) {
    summary.className = "failed";
    tell(reasonOf(error));
  }
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<ImportNews>}
 */
async function* linesOf({ body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}
