import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, signUp, test, visitor } from "./kavics.js";

test("the first page loads under 150 kB", async ({ page }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto("/", { waitUntil: "networkidle" });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + body.length, 0);
  expect(bodies.length).toBeGreaterThan(3);
  expect(bytes).toBeLessThan(150_000);
});

test("a second visit asks for no script or style again", async ({ page }) => {
  const fetched = async (path) => {
    await page.goto(path);
    const files = await page.evaluate(() =>
      performance.getEntriesByType("resource").map((file) => file.toJSON()),
    );
    return files.filter(({ name, transferSize }) => /\.(js|css)$/.test(name) && transferSize > 0);
  };
  expect((await fetched("/analysis?game=pente")).length).toBeGreaterThan(20);
  expect(await fetched("/analysis?game=seega")).toEqual([]);
});

test("the language and the theme are remembered", async ({ page, table }) => {
  await page.goto("/rules/pente");
  await page.getByRole("link", { name: "Magyar" }).click();
  await expect(page.getByRole("heading", { name: "Egy percben" })).toBeVisible();
  await page.locator("#theme").click();
  await table.start("pente?seat-2=person");
  await expect(table.status).toHaveText("Világos következik");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the header marks the part of the site that a page belongs to", async ({ page }) => {
  for (const [path, part] of Object.entries({
    "/games": "My games",
    "/rules/seega": "Play",
    "/tournaments/new?game=pente": "Club",
    "/library": "Study",
  })) {
    await page.goto(path);
    await expect(page.locator("header.site [aria-current]")).toHaveText([part]);
  }
});

test("a diagram on the rules page can be stepped through", async ({ page }) => {
  await page.goto("/rules/pente");
  const figure = page.locator("figure", { hasText: "takes the two light stones" });
  await expect(figure.locator(".step:visible use")).toHaveCount(4);
  await figure.getByRole("button", { name: "One move on" }).click();
  await expect(figure.locator(".step:visible use")).toHaveCount(3);
});

async function inspect(page, path) {
  expect((await new AxeBuilder({ page }).analyze()).violations, path).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(
    page.viewportSize().width,
  );
}

/** Makes a move in the member's latest game or, after twelve steps, resigns it. */
async function advance(step, { request }) {
  const [{ id }] = await (await request.get("/api/games")).json();
  const { number, legal } = await (await request.get(`/api/games/${id}`)).json();
  const move = { type: "move", notation: legal[Math.floor(legal.length * 0.42)] ?? "" };
  await request.post(`/api/games/${id}/actions`, {
    data: { number, action: step < 12 ? move : { type: "resign" } },
  });
}

for (const [name, options] of Object.entries({
  "a light desktop in English": {},
  "a dark phone in Hungarian": { ...PHONE, colorScheme: "dark", locale: "hu" },
})) {
  test.describe(name, () => {
    test.use(options);

    test("every page fits the screen and passes axe", async ({ page, table }) => {
      await table.start("pente-party?players=4");
      for (const path of [
        page.url(),
        "/",
        "/games",
        "/new/pente-mtte:size=15",
        "/rules/keryo",
        "/nothing",
        "/lobby",
        "/sign-in",
        "/rankings",
        "/tournaments",
        "/tournaments/new?game=pente-mtte-2005",
        "/new/pente?seat-2=friend",
        "/study",
        "/library",
        "/learn",
        "/learn/capture/2",
        "/puzzles",
        "/puzzles/seega",
        "/puzzles/pente/text",
        "/puzzles/pente/sheet",
        "/editor?game=jasir",
        ...["notes", "explorer", "share"].map(
          (tab) => `/analysis?game=pente-tournament&moves=K10+L9&tab=${tab}`,
        ),
        "/analysis?game=antelopes&moves=2-3+9-4&review",
      ]) {
        await page.goto(path);
        if (path.startsWith("/analysis")) await page.locator("kv-engine ol li").first().waitFor();
        await inspect(page, path);
      }
    });

    test("so do the club's pages, once there is something on them", async ({
      browser,
      server,
      page,
    }) => {
      const members = [page];
      for (let count = 1; count < 4; count++) members.push((await visitor(browser, server)).page);
      for (const [index, name] of ["Kővári Éva", "W".repeat(24), "Béla", "Cili"].entries())
        await signUp(members[index], name);
      const post = async (member, path, data) =>
        (await member.request.post(`/api${path}`, { data })).text();
      const terms = {
        title: "Tavaszi kupa",
        game: "pente-mtte-2005",
        rounds: 3,
        time: "15+10",
        isRated: true,
        hasReturnGames: true,
      };
      const paths = [
        "/account",
        "/rankings",
        "/players/Béla",
        "/tournaments",
        "/new/pente?seat-2=friend&stake=set",
      ];
      for (const system of ["swiss", "round-robin"]) {
        const { address } = JSON.parse(await post(page, "/tournaments", { ...terms, system }));
        for (const member of members) await post(member, address, { type: "join" });
        await post(page, address, { type: "enter", names: ["Dani"] });
        await post(page, address, { type: "pair", round: 1 });
        for (const member of [...members, ...members, ...members, ...members.slice(2, 3)].entries())
          await advance(...member);
        paths.push(address, `${address}/boards`);
      }
      const [{ id }] = await (await page.request.get("/api/games")).json();
      for (const path of [...paths, `/games/${id}`]) {
        await page.goto(path);
        await inspect(page, path);
      }
    });
  });
}

test.describe("a phone", () => {
  test.use(PHONE);

  test("a stone on a dense board waits for a second tap", async ({ page, table }) => {
    await table.start("pente?seat-2=person");
    await table.tap("A1");
    await table.tap("L10");
    await expect(page.locator(".unconfirmed")).toHaveCount(1);
    await expect(table.note).toHaveText("Tap again to play here.");
    await expect(table.pieces).toHaveCount(1);
    // Long enough for a heartbeat to arrive in between.
    await page.waitForTimeout(3_500);
    await table.tap("L10");
    await expect(table.moves).toHaveText(["K10", "L10"]);
  });

  test("a finger may roll to the next point, and a button confirms", async ({ page, table }) => {
    await table.start("pente?seat-2=person");
    const [[x, y], [right]] = [await table.locate("L10"), await table.locate("M10")];
    const border = (x + right) / 2;
    await page.mouse.move(border - 3, y);
    // The mouse is the only pointer that can be held down, so it stands in for a finger.
    await page.evaluate(() =>
      Object.defineProperty(PointerEvent.prototype, "pointerType", { value: "touch" }),
    );
    await page.mouse.down();
    await page.mouse.move(border + 3, y);
    await page.mouse.up();
    await table.button("Play here").tap();
    await expect(table.moves).toHaveText(["K10", "L10"]);
  });

  test("a tap that begins no move says what to do", async ({ table }) => {
    await table.start("do-guti?seat-2=person");
    await table.tap("C");
    await expect(table.note).toHaveText("First pick a piece that is marked in green.");
    await table.tap("L1");
    await expect(table.note).toBeEmpty();
    await table.tap("C");
    await expect(table.moves).toHaveText(["L1-C"]);
  });

  test("the latest move and the rules stay in sight", async ({ page, table }) => {
    await table.start("pente?seat-2=person");
    await table.play("A1 C1 E1 G1 J1 L1 N1");
    await expect(table.moves.last()).toBeInViewport({ ratio: 0.9 });
    await expect(page.getByRole("link", { name: "Rules" })).toBeInViewport();
  });

  test("on its side, the players are not squeezed out", async ({ page, table }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await table.start("pente?seat-2=person");
    for (const part of [page.locator("kv-board"), page.locator("#players li").last(), table.status])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });

  test("a solved lesson has its way on in sight", async ({ page, table }) => {
    await page.setViewportSize({ width: 360, height: 600 });
    await page.goto("/learn/five/1");
    await page.locator("kv-trainer.ready").waitFor();
    await table.tap("N10");
    await table.tap("N10");
    await expect(page.locator("#next.primary")).toBeInViewport({ ratio: 1 });
  });
});

test("a player is told of their turn and their win, whatever their colour", async ({
  browser,
  server,
  page,
  table,
}) => {
  const friend = await visitor(browser, server);
  const cues = (...texts) =>
    Promise.all(
      [page, friend.page].map((it, index) => expect(it.locator("#cue")).toHaveText(texts[index])),
    );
  await page.goto("/new/gomoku?seat-1=friend&seat-2=person");
  await page.locator(".start").click();
  await page.locator("#invitation").waitFor();
  await friend.page.goto(page.url());
  await friend.button("Take a seat").click();
  await cues("", "That’s you");
  await friend.move("H8");
  await cues("That’s you", "");
  await table.move("H9");
  await friend.ready();
  await friend.button("Resign").click();
  await friend.button("Yes").click();
  await cues("Well played!", "");
  await expect(table.button("Resign")).toBeHidden();
});

test("a release without a press on the board does nothing", async ({ page, table }) => {
  await table.start("pente?seat-2=person");
  await page.mouse.move(5, 500);
  await page.mouse.down();
  await page.mouse.move(...(await table.locate("A10")));
  await page.mouse.up();
  await table.play("L10");
  await expect(table.moves).toHaveText(["K10", "L10"]);
});
