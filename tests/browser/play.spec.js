import { execFileSync } from "node:child_process";
import { BINARY, expect, test } from "./kavics.js";

const TWO_PEOPLE = "seat-2=person";

test("two clicks lead to a game, and hints beat level 1", async ({ page, table }) => {
  await page.goto("/");
  await page.getByRole("heading", { name: "Pente", exact: true }).click();
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await table.button("Start the game").click();
  await table.ready();
  while (await page.locator("#after").isHidden()) {
    await table.button("Hint").click();
    await expect(page.locator("kv-board .hint")).toBeVisible();
    await table.play((await table.note.textContent()).replace("Hint: ", ""));
  }
  await expect(table.status).toHaveText("Dark won");

  await table.button("Rematch").click();
  await expect(page.locator("#players li").first()).toContainText("Kavics, level 1");
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.locator(".result")).toHaveText([/Light to move/, /Dark won/]);
});

test("two people play a whole game, look back at it and download it", async ({ page, table }) => {
  await table.start(`pente?${TWO_PEOPLE}`);
  await table.play("L10 L11 M10 N10");
  await expect(table.pieces).toHaveCount(3);
  await expect(page.locator("#players li").first()).toContainText("1 of 5 pairs");
  await expect(page.locator("#announcer")).toHaveText(
    "Dark: N10, capturing L10, M10. Light to move.",
  );
  await table.play("A1 M12 A3 J9 A5 H8");
  await expect(table.status).toHaveText("Dark won");
  await expect(table.note).toHaveText("Five in a row");
  await expect(page.locator(".mark.win")).toBeVisible();

  await table.moves.nth(3).click();
  await expect(table.pieces).toHaveCount(4);
  await page.keyboard.press("ArrowRight");
  await expect(table.pieces).toHaveCount(3);
  await table.button("To the latest move").click();
  await expect(table.status).toHaveText("Dark won");

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "PGN" }).click();
  const replayed = JSON.parse(
    execFileSync(BINARY, ["replay", "--json", await (await download).path()]),
  );
  expect(replayed).toMatchObject({ result: "1-0", captured: [2, 0], outcome: { winner: 1 } });
});

test("a whole game by keyboard alone", async ({ page, table }) => {
  await page.goto(`/new/pente?${TWO_PEOPLE}`);
  await page.locator(".start").press("Enter");
  await table.ready();
  const board = page.getByRole("application", { name: "Board" });
  while (!(await board.evaluate((it) => it === document.activeElement)))
    await page.keyboard.press("Tab");
  await expect(page.locator(".speech")).toHaveText("K10, Dark");
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".speech")).toHaveText("K11, empty");
  for (let round = 0; round < 4; round++) {
    for (const key of ["Enter", "ArrowRight", "ArrowDown", "Space", "ArrowUp"]) {
      await page.keyboard.press(key);
      await table.ready();
    }
  }
  await expect(page.locator("#announcer")).toHaveText("Dark: O10. Dark won. Five in a row");
});

test("undo, a declined and an agreed draw, and resigning", async ({ page, table }) => {
  await table.start(`pente?${TWO_PEOPLE}`);
  await table.play("L10 M10");
  await table.button("Undo").click();
  await expect(table.pieces).toHaveCount(2);
  await table.button("Offer draw").click();
  await table.button("No").click();
  await expect(table.note).toHaveText("The draw was declined.");
  await table.button("Offer draw").click();
  await table.button("Yes").click();
  await expect(table.status).toHaveText("Draw");

  await table.button("Rematch").click();
  await expect(table.status).toHaveText("Light to move");
  await table.ready();
  await table.button("Resign").click();
  await page.keyboard.press("Escape");
  await table.play("L10");
  await table.button("Resign").click();
  await table.button("Yes").click();
  await expect(table.status).toHaveText("Light won");
  await expect(table.note).toHaveText("By resignation");
});

test("the championship rules show what is barred, and ask what a capture is for", async ({
  page,
  table,
}) => {
  await table.start(`pente-mtte?${TWO_PEOPLE}`);
  await table.play("L10");
  await expect(page.locator(".mark.barred")).toHaveCount(23);
  await table.click("M11");
  await table.play("K13 M10 N10 K14 K12 A1 A3");
  await table.click("K11");
  await page.keyboard.press("Escape");
  await expect(page.locator("#choices button")).toHaveCount(0);
  await table.click("K11");
  await table.button("Take a pair off my opponent’s tally").click();
  await expect(table.moves.last()).toHaveText("K11/1");
  await expect(page.locator(".counter")).toHaveText(["0 of 5 pairs", "0 of 5 pairs"]);
});

test("the computer sets up an opening, and the person picks a colour", async ({ page, table }) => {
  await table.start("d-pente?level=4");
  await expect(table.pieces).toHaveCount(3);
  await table.button("I play Light").click();
  await expect(page.locator("#players li[aria-current]")).toContainText("LightPlayer");
});

test("the form follows its options, and three play on a hexagon", async ({ page, table }) => {
  await page.goto("/new/pente-mtte");
  await page.getByText("Options").click();
  await page.getByLabel("Board").selectOption("hex");
  await page.getByLabel("Players").selectOption("3");
  await expect(page.getByLabel("A five can be broken")).toHaveCount(0);
  await page.getByLabel("Winning row").selectOption("4");
  for (const side of ["Light", "Red"])
    await page.getByRole("radiogroup", { name: side }).getByLabel("Person").check();
  await table.button("Start the game").click();
  await table.ready();
  await table.play("A1 C1 L11 A3 E1 M12");
  await expect(page.locator(".mark.threat")).toHaveCount(2);
  await table.click("G1");
  await table.play("J9 N13");
  await expect(table.status).toHaveText("Dark to move");
});
