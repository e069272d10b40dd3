import { expect, test } from "./kavics.js";

const feedback = (page) => page.locator("#feedback");
const idle = (page) => page.locator("kv-trainer.ready:not(.waiting)").waitFor();

test("a puzzle is solved with hints, remembered, and leads to its game", async ({
  page,
  table,
}) => {
  await page.goto("/puzzles/pente?moves=3");
  await page.getByRole("link", { name: "Solve" }).click();
  await idle(page);
  const stones = await table.pieces.count();
  await table.click("A1");
  await expect(feedback(page)).toHaveText("A1 does not win in 3. Try again.");
  await idle(page);
  await expect(table.pieces).toHaveCount(stones);
  for (const ending of ["Now win in 2.", "Now win in 1.", "Solved!"]) {
    for (const _ of ["nudge", "move"]) {
      await table.button("Hint").click();
      await idle(page);
    }
    await table.click((await feedback(page).textContent()).replace("Hint: ", ""));
    await expect(feedback(page)).toContainText(ending);
    await idle(page);
  }
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page.locator("#title")).toHaveValue("Engine game");
  await expect(table.pieces).toHaveCount(stones);
  await page.goto("/puzzles");
  await expect(page.locator(".tally").first()).toHaveText(/^1 of 1\d{3} solved$/);
});

test("a lesson is played by the keyboard alone", async ({ page }) => {
  await page.goto("/learn");
  await page.getByRole("link", { name: "2. Capturing" }).press("Enter");
  await idle(page);
  await page.locator("kv-board").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expect(page.locator("#moral")).toContainText("Only pairs are captured");
  await expect(page.locator("#next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/learn\/capture\/2$/);
});

test("a worksheet prints its answers on a page of their own", async ({ page }) => {
  await page.goto("/puzzles/pente/sheet?grade=1");
  await expect(page.locator(".problems li")).toHaveCount(12);
  await expect(page.locator(".answers li")).toHaveCount(12);
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);
});
