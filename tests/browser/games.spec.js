import { execFileSync } from "node:child_process";
import AxeBuilder from "@axe-core/playwright";
import { BINARY, expect, PHONE, test } from "./kavics.js";

const TWO_PEOPLE = "seat-2=person";

const kavics = (...words) => JSON.parse(execFileSync(BINARY, [...words, "--json"]));

/** The moves of a game between a middling level and the weakest, which is soon over. */
function shortGame(spec) {
  const moves = [];
  for (;;) {
    const seat = kavics("show", spec, ...moves).to_move;
    if (!seat) return moves;
    moves.push(
      kavics("best", spec, ...moves, "--level", seat === 1 ? "6" : "1", "--seed", "1").move,
    );
  }
}

/** Enters a move by its ends, hops or button, as far as the page leaves it to a person. */
async function enter(table, move, ply) {
  const choices = table.page.locator("#choices button");
  const [route, home] = move.split("@");
  if (move === "stop") await table.button("I stop here").click();
  else if (move !== "pass") for (const point of route.split(/[-x]/)) await table.click(point);
  if (home) await table.click(home);
  else if (move !== "pass") {
    const finish = choices.getByText(/^(Stop here|Nobody returns)$/);
    if (await finish.isVisible()) await finish.click();
  }
  await expect(table.moves.nth(ply)).toHaveText(move);
  await table.ready();
}

/** What is played in the place of a plain game that would take long, or be too small. */
const STAND_INS = {
  pente: "pente-party:row=4",
  "do-guti": "do-guti:points=7",
  leopards: "leopards:captures=6",
};

const VARIANTS = ["pente-hex", "gobang-british", "ox", "jasir-strict", "hasami-five"];

const GAMES = execFileSync(BINARY, ["games", "--json"], { encoding: "utf8" })
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ name, spec }) => name === spec)
  .map(({ name }) => STAND_INS[name] ?? name)
  .concat(VARIANTS);

for (const spec of GAMES) {
  test(`${spec} is played to its end by clicks`, async ({ page, table }) => {
    const moves = shortGame(spec);
    await table.start(`${spec}?${TWO_PEOPLE}&seat-3=person`);
    const made = spec.startsWith("pente") ? 1 : 0;
    for (const [ply, move] of [...moves.entries()].slice(made)) await enter(table, move, ply);
    const end = kavics("show", spec, ...moves);
    await expect(table.status).toHaveText(end.outcome.winner ? /won/ : "Draw");
    const shown = await table.pieces.evaluateAll((all) => all.map((piece) => piece.dataset.point));
    expect(shown.sort()).toEqual(Object.keys(end.pieces).sort());
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test("the worked example of the antelopes, by keyboard alone", async ({ page, table }) => {
  await table.start(`antelopes?${TWO_PEOPLE}`);
  await page.locator("kv-board").focus();
  let cursor;
  for (const point of "2-3 9-4 10-7 3-8 4-2".split(/[ -]/)) {
    for (const key of (await keysFrom(page, cursor))[point]) await page.keyboard.press(key);
    await expect(page.locator(".speech")).toContainText(`${point}, `);
    await page.keyboard.press("Enter");
    await table.ready();
    if (cursor === "9") await expect(table.note).toContainText("the turn passes");
    cursor = point;
  }
  await expect(table.status).toHaveText("Jackals won");
});

/** The arrow keys that lead from a point to each of the others. */
function keysFrom(page, start) {
  return page.evaluate(async (start) => {
    const { Points } = await import(new URL("geometry.js", document.scripts[0].src));
    const points = new Points(JSON.parse(document.querySelector("kv-board").dataset.geometry));
    const arrows = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };
    const routes = new Map([[start ?? points.centre(), []]]);
    for (const [point, keys] of routes) {
      for (const [key, arrow] of Object.entries(arrows)) {
        const next = points.towards(point, arrow);
        if (next && !routes.has(next)) routes.set(next, [...keys, key]);
      }
    }
    return Object.fromEntries(routes);
  }, start);
}

test("the arrow keys reach every point of every irregular board", async ({ page, table }) => {
  const sizes = {
    "do-guti?points=15": 15,
    "mu-torere": 9,
    piramis: 21,
    antelopes: 10,
    leopards: 49,
    "pente-hex?size=15": 169,
  };
  for (const [game, points] of Object.entries(sizes)) {
    await table.start(game);
    expect(Object.keys(await keysFrom(page)), game).toHaveLength(points);
  }
});

test("a piece can be dragged, and a chain of jumps entered hop by hop", async ({ page, table }) => {
  await table.start(`hasami?${TWO_PEOPLE}`);
  for (const [from, to] of [
    ["b1", "b5"],
    ["b1", "b2"],
  ]) {
    await page.mouse.move(...(await table.locate(from)));
    await page.mouse.down();
    await page.mouse.move(...(await table.locate(to)), { steps: 4 });
    await page.mouse.up();
  }
  await expect(table.moves).toHaveText(["b1-b2"]);
  await table.ready();
  await table.play("a9-a8");
  await table.click("d1");
  await table.click("b1");
  await expect(table.button("Stop here")).toBeVisible();
  await table.click("b3");
  await expect(table.moves.last()).toHaveText("d1-b3");
});

test("show me colours each move by its value, and follows the game", async ({ page, table }) => {
  await table.start(`antelopes?${TWO_PEOPLE}`);
  await table.button("Show me").click();
  await expect(page.locator("#verdicts li")).toHaveText(["1-3 draws", "2-3 loses in 3"]);
  await expect(page.locator("kv-board .verdict.loss")).toHaveText("−3");
  await table.button("2-3 loses in 3").click();
  await expect(page.locator("#verdicts li").first()).toHaveText("9-4 wins in 3");
});

test("the page answers while Piramis is being solved", async ({ page, table }) => {
  await table.start(`piramis?${TWO_PEOPLE}`);
  await table.button("Show me").click();
  await table.play("e1-d2");
  await expect(page.locator("#verdicts li")).toHaveCount(3, { timeout: 90_000 });
});

test.describe("a phone", () => {
  test.use(PHONE);

  test("every game's form and rules fit the screen and pass axe", async ({ page }) => {
    for (const game of ["gobang", "piramis", "jasir", "seega", "leopards"]) {
      for (const path of [`/new/${game}:repetition=no`, `/rules/${game}`]) {
        await page.goto(path);
        expect((await new AxeBuilder({ page }).analyze()).violations, path).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
      }
    }
  });
});

test("a shot is explained, a friend returns by a tap, and a rematch swaps the people", async ({
  page,
  table,
}) => {
  await table.start(`jasir?${TWO_PEOPLE}`);
  await table.play("a1-b3 e5-d3 b1-a3 a5-b3 d1-c3");
  await expect(table.note).toContainText("came into a line of fire");
  await expect(page.locator("#announcer")).toContainText("Gold: d1-c3, and is shot on c3.");
  await enter(table, "b3-a1@e5", 5);
  await expect(table.piece("e5")).toBeVisible();
  await table.button("Resign").click();
  await table.button("Yes").click();
  await table.button("Rematch").click();
  await expect(page.locator("#players li").first()).toContainText("GoldPlayer 2");
});
