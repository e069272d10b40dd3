import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { expect, PASSWORD, signUp, test, visitor } from "./kavics.js";

async function fillIn(page, title, fields, button = title) {
  const panel = page.getByRole("region", { name: title });
  for (const [label, text] of Object.entries(fields)) await panel.getByLabel(label).fill(text);
  await panel.getByRole("button", { name: button }).click();
  return panel;
}

test("two players and a spectator finish a rated game with a dropped connection", async ({
  browser,
  server,
  page,
  table,
}) => {
  const [friend, spectator] = [await visitor(browser, server), await visitor(browser, server)];
  const line = { isCut: false };
  for (const each of [page, friend.page])
    await each.routeWebSocket(/socket/, (socket) => {
      line[each === page ? "host" : "friend"] = socket;
      if (line.isCut) socket.close();
      else socket.connectToServer();
    });
  await page.goto("/new/gomoku?seat-2=friend");
  await page.getByRole("link", { name: "Sign in to play for a rating." }).click();
  await fillIn(page, "New here?", { Name: "Anna", password: PASSWORD }, "Sign up");
  await page.getByLabel("Kind of game").selectOption("Rated");
  await page.getByText("Kavics chooses your colour").waitFor();
  await page.locator(".start").click();
  await page.locator("#invitation").waitFor();
  await friend.page.goto(page.url());
  await friend.page.getByRole("link", { name: "Sign in to take a seat" }).click();
  const panel = await fillIn(
    friend.page,
    "New here?",
    { Name: "anna", password: PASSWORD },
    "Sign up",
  );
  await expect(panel.getByRole("alert")).toHaveText("The name “anna” is taken.");
  await fillIn(friend.page, "New here?", { Name: "Béla" }, "Sign up");
  await friend.button("Take a seat").click();
  await friend.button("Resign").waitFor();
  await spectator.page.goto(page.url());
  const black = spectator.page.locator("#players li a").first();
  const [winner, players] =
    (await black.textContent()) === "Anna" ? ["Anna", [table, friend]] : ["Béla", [friend, table]];
  for (const [index, point] of ["H8", "A1", "J8", "A3", "K8", "A5", "L8", "A7"].entries())
    await players[index % 2].move(point);

  await players[0].ready();
  line.isCut = true;
  await Promise.all([line.host.close(), line.friend.close()]);
  await players[0].click("M8");
  await expect(players[1].page.locator("#offline")).toBeVisible();
  await expect(spectator.moves).toHaveCount(8);
  line.isCut = false;
  for (const each of [...players, spectator]) {
    await expect(each.status).toHaveText("Black won");
    await expect(each.moves).toHaveCount(9);
    await expect(each.page.locator("#players .names b")).toHaveText(["+162", "−162"]);
  }

  await black.click();
  await expect(spectator.page.getByRole("img", { name: /now 1662/ })).toBeVisible();
  await spectator.page.getByRole("link", { name: "Rankings" }).click();
  await spectator.page.getByRole("link", { name: "Go-bang" }).click();
  await expect(spectator.page.locator("tbody tr").first()).toHaveText(`1${winner}1662?1`);
});

test("an organiser runs a five-player tournament on real boards to its table", async ({
  browser,
  server,
  page,
  table,
}) => {
  const names = ["Anna", "Béla", "Cili", "Dani", "Emese"];
  await page.goto("/tournaments");
  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByLabel("Title").fill("Spring cup");
  await page.getByLabel("System").selectOption("Round robin");
  await page.getByLabel("Where it is played").selectOption("On real boards");
  await table.button("Make the tournament").click();
  await page.getByLabel("One name a line").fill(names.toReversed().join("\n"));
  await table.button("Add").click();
  const screen = (await visitor(browser, server)).page;
  await screen.goto(page.url());
  await screen.getByRole("link", { name: "All rounds" }).click();
  await expect(screen.locator(".schedule caption")).toHaveCount(5);
  await screen.getByRole("link", { name: "Table" }).click();
  for (let round = 1; round <= 5; round++) {
    await table.button(`Pair round ${round}`).click();
    await page.getByRole("heading", { name: `Round ${round}` }).waitFor();
    for (const row of await page.locator(".pairings tbody tr:has(form)").all()) {
      // A slip first, which is corrected. Then whoever is first in the alphabet wins.
      const winner = (await row.locator(".name").allTextContents()).toSorted()[0];
      for (const title of ["Draw", `${winner} wins`]) {
        await row.getByTitle(title).dblclick({ delay: 100 });
        await expect(row.getByTitle(title)).toHaveAttribute("aria-pressed", "true");
      }
    }
  }
  await expect(screen.locator(".progress")).toHaveText("Finished");
  await expect(screen.locator(".cross tbody .name")).toHaveText(names);
  await expect(screen.locator(".cross tbody td:nth-child(4)")).toHaveText([
    "4",
    "3",
    "2",
    "1",
    "0",
  ]);
  await expect(screen.locator("form")).toHaveCount(0);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "CSV" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("\r\n5,1,Anna,4,6,6,4,");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible")).toHaveCount(0);
  await expect(page.locator(".pairings .entered:visible")).toHaveCount(2);
});

test("five players are called to their games in an online Swiss, and play it to its table", async ({
  browser,
  server,
  page,
  table,
}) => {
  const terms = {
    title: "Blitz",
    game: "gomoku",
    system: "swiss",
    rounds: 2,
    time: "5+3",
    isListed: true,
  };
  const { address } = await (await page.request.post("/api/tournaments", { data: terms })).json();
  const players = {};
  for (const name of ["Anna", "Béla", "Cili", "Dani", "Emese"]) {
    players[name] = await visitor(browser, server);
    await signUp(players[name].page, name);
    await players[name].page.goto("/tournaments");
    await players[name].page.getByRole("link", { name: "Blitz" }).click();
    await players[name].button("Join").click();
    await players[name].button("Withdraw").waitFor();
  }
  await page.goto(address);
  for (let round = 1; round <= 2; round++) {
    await table.button(`Start round ${round}`).click();
    await page.getByRole("heading", { name: `Round ${round}` }).waitFor();
    const seated = await page.locator(".pairings tr:has(.result) .name").allTextContents();
    for (const [index, name] of seated.entries()) await players[name].move(["H8", "J9"][index % 2]);
    await page.getByRole("link", { name: "All boards" }).click();
    await expect(page.locator(".boards .picture > use")).toHaveCount(4);
    for (const loser of [seated[1], seated[3]]) {
      await players[loser].button("Resign").click();
      await players[loser].button("Yes").click();
    }
    for (const name of seated)
      await players[name].page.getByRole("link", { name: "To the tournament" }).click();
    for (const name of seated) await players[name].page.locator(".cross").waitFor();
    await page.getByRole("link", { name: "Table" }).click();
  }
  await expect(players.Anna.page.locator(".progress")).toHaveText("Finished");
  const points = await players.Anna.page.locator(".cross tbody td:nth-child(4)").allTextContents();
  expect([points[0], points.reduce((sum, it) => sum + Number(it), 0)]).toEqual(["2", 6]);
});

test("the second game of a set is one click away", async ({ browser, server, page, table }) => {
  const friend = await visitor(browser, server);
  await Promise.all([signUp(page, "Anna"), signUp(friend.page, "Béla")]);
  await page.goto("/new/pente?seat-2=friend&stake=set");
  await page.locator(".start").click();
  await page.locator("#invitation").waitFor();
  await friend.page.goto(page.url());
  await friend.button("Take a seat").click();
  // The first stone is placed by itself.
  await expect(friend.moves).toHaveCount(1);
  const isHostDark = (await page.locator("#players li a").first().textContent()) === "Anna";
  const [dark, light] = isHostDark ? [table, friend] : [friend, table];
  await light.move("L9");
  await dark.move("N10");
  await friend.page.locator("kv-game.online #resign[aria-disabled=false]").click();
  await friend.button("Yes").click();
  await page.getByRole("link", { name: "To the second game" }).click();
  await expect(page.locator(".about")).toContainText("Second game");
  await expect(table.button("Call off")).toHaveCount(0);
});

test("a token from the account page lets the example bot play, and the account can be deleted", async ({
  browser,
  server,
  page,
  table,
}) => {
  page.on("dialog", (dialog) => dialog.accept());
  await signUp(page, "Robi");
  await page.goto("/account");
  const change = await fillIn(page, "Change the password", {
    "Present password": PASSWORD,
    "New password": "another one",
  });
  await expect(change.getByRole("status")).toHaveText("The password is changed.");
  const tokens = await fillIn(
    page,
    "Tokens for a bot",
    { "What it is for": "laptop" },
    "Make a token",
  );
  const env = { KAVICS_TOKEN: await tokens.locator("code").textContent() };
  const bot = spawn(process.execPath, ["examples/bot.js", server.url], { env, timeout: 100_000 });
  const person = await visitor(browser, server);
  await person.page.goto("/new/gomoku?seat-1=friend&seat-2=person&listed=on");
  await person.page.locator(".start").click();
  await expect(person.moves).toHaveCount(1);
  await expect(person.page.locator("#players")).toContainText("Robi (bot)");
  bot.kill();
  await table.button("Revoke").click();
  await expect(table.button("Revoke")).toHaveCount(0);
  await table.button("Sign out").click();
  await fillIn(page, "Sign in", { Name: "robi", Password: "another one" });
  await page.getByRole("link", { name: "Account" }).click();
  await fillIn(page, "Delete the account", { Password: "another one" });
  await expect(page).toHaveURL("/sign-in");
  await expect(person.status).toHaveText("Called off");
});
