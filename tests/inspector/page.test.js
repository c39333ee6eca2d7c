// Drives the inspector in headless Chromium, against a real server.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { browser, finish, glade, mind, pageTest, runs, world } from "./driver.js";
import { Wits } from "./harness.js";

const berries = { id: "berries", IsEdible: true, PosX: 8, PosZ: 0 };
const hungry = { self: { Hunger: 9, Light: 0.25, PosX: 0, PosZ: 0 }, groups: { InSight: [berries] } };

pageTest(
  "it finds why a mind did not eat, down to the part of a definition",
  async ({ wits, page, step, see, press }) => {
    await wits.serve(glade);
    await step([mind("ada", "forager", hungry)], { world: { Phase: "night" } });
    await page.goto(wits.url);
    await see("rest", ".account");
    await page.getByRole("searchbox", { name: "Why not" }).fill("eat");
    await page.locator("[data-name=rest]").waitFor({ state: "detached" });
    assert.deepEqual(await page.locator(".account .name").allTextContents(), ["live", "have dinner"]);
    await see("CanEat(SELF)", "[data-name='have dinner'] .failure");
    await press("CanEat(ada) = False");
    await press("IsDark(ada) = True");
    await press("HasLight(ada) = False");
    const light = page.getByRole("group", { name: "The definition of HasLight(ada)" });
    await light.getByText("Light(ada) = 0.25").waitFor();
    assert.equal(await light.getByRole("img").getAttribute("aria-label"), "fails");

    await step([mind("ada", "forager", { self: { Light: 1 } })]);
    await see("Eat → berries", ".ranking");
    await see("Eat → berries", ".minds");
  },
);

pageTest("it draws machines, trees, plans and scores", async ({ wits, page, step, see }) => {
  await wits.serve(glade);
  await step(["sentry", "woodcutter", "idler", "cook"].map((who) => mind(who, who, { self: { Danger: 1 } })));
  const texts = (selector) => page.locator(selector).allTextContents();
  await page.goto(`${wits.url}/#mind=sentry`);
  await see("flee", ".machine .box .title");
  assert.deepEqual(await texts(".box.active .title"), ["calm", "patrol"]);
  assert.equal(await page.locator(".machine .edge").count(), 4);
  await page.getByRole("option", { name: "woodcutter" }).click();
  await see("Stack", ".branch.skipped");
  assert.deepEqual((await texts(".active > .head .name")).slice(-2), ["fell a tree", "Sharpen"]);
  await see("Danger(woodcutter) = 1", "[data-name=hide]");
  await page.getByRole("option", { name: "idler" }).click();
  await see("doze", ".account");
  assert.deepEqual(await page.locator(".account .fill").evaluateAll((bars) => bars.map((bar) => bar.style.width)), [
    "100%",
    "25%",
  ]);
  await page.getByRole("option", { name: "cook" }).click();
  await see("make soup", ".account");
  assert.deepEqual(await texts(".head:has(.status b) :is(.status, .name)"), ["1", "fetch water", "2", "boil"]);
});

pageTest("talk brings an emotion, which leads to its cause", async ({ wits, page, step, see, press }) => {
  await wits.serve(glade);
  await step([mind("ada", "forager", { self: { Name: "Ada" } })]);
  await page.goto(`${wits.url}/#view=talk`);
  await see("None just now.", ".summary");
  await page.getByLabel("Message").fill("You are a fool!");
  await press("Say");
  await see("How dare you! I am Ada.", ".chat");
  await see("Anger at visitor", ".summary");
  await page.getByLabel("Does").fill("Give(");
  await press("Send event");
  await see("is not a name", ".complaint");
  await page.getByLabel("Does").fill("Give(pie)");
  await press("Send event");
  await page.getByRole("link", { name: "visitor: Give(pie) → ada" }).click();
  await see("Joy", ".moment[aria-current]");
  await see("You are a fool!", ".moments");
  await see("Anger", ".chart:has-text('Emotions')");
  await see("Energy 80", ".chart:has-text('Needs')");
});

pageTest("markup from the game is shown as text", async ({ wits, page, step, see }) => {
  const markup = `<img src=x><b id="bold">Ada</b>`;
  await wits.serve(glade);
  await step([mind("ada", "forager", { self: { Name: markup } })], { world: { [markup]: markup } });
  await page.goto(`${wits.url}/#view=talk`);
  await page.getByLabel("Message").fill(markup);
  await page.keyboard.press("Enter");
  for (const part of [".chat", ".minds", ".summary", "header"]) await see(markup, part);
  await wits.call(`${world}/minds/ada/hear`, { from: "pat", text: "you are a fool" });
  for (const [tab, text] of [
    ["Timeline", `I am ${markup}`],
    ["Beliefs", "<img src=x>"],
  ]) {
    await page.getByRole("tab", { name: tab }).click();
    await see(text, ".view");
    assert.equal(await page.locator("#bold, img[src=x]").count(), 0);
  }
});

pageTest("beliefs can be searched and queried", async ({ wits, page, step, see }) => {
  await wits.serve(glade);
  await step([mind("ada", "forager", hungry)]);
  await page.goto(`${wits.url}/#view=beliefs`);
  await page.getByLabel("Search beliefs").fill("berries pos");
  await see("2 beliefs");
  for (const [query, answer] of [
    ["IsEdible($x) and Distance($x) = $far", "berries"],
    ["IsDark(SELF)", "False"],
    ["1 +", "expected"],
  ]) {
    await page.getByLabel("Query").fill(query);
    await page.keyboard.press("Enter");
    await see(answer, ".answer");
  }
});

pageTest("it draws relationships, and the path of a rumour", async ({ wits, page, step, see }) => {
  await wits.serve(glade);
  const ada = { ...mind("ada", "forager", { groups: { InSight: [{ id: "bo" }] } }), decide: ["Dialogue"] };
  const { minds } = await step([{ ...ada, events: ["Event(Action-End, rob, Steal(axe), cy)"] }, mind("bo", "sentry")]);
  await step([{ id: "ada", results: [{ id: minds[0].decisions.Dialogue.id, status: "succeeded" }] }], { time: 5 });
  await page.goto(`${wits.url}/#view=relations`);
  await page.getByRole("row", { name: "bo +7 +4" }).waitFor();
  assert.deepEqual((await page.locator(".edge title").allTextContents()).sort(), [
    "ada → bo: +7",
    "ada → cy: −6",
    "bo → ada: +4",
  ]);
  await page.getByRole("tab", { name: "Rumours" }).click();
  await see("rob: Steal(axe) → cy");
  await page.getByRole("link", { name: "bo was told by ada" }).click();
  await see("bo", ".summary h2");
});

pageTest("the map shows what is under the pointer, and a click chooses a mind", async ({ wits, page, step, see }) => {
  await wits.serve(glade);
  await step([mind("ada", "forager", hungry), mind("bo", "sentry", { self: { PosX: -8, PosZ: 0 } })]);
  await page.goto(wits.url);
  await see("sees 1", ".legend");
  await page.getByRole("button", { name: "Show all" }).click();
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const scale = (Math.min(width, height) - 72) / 20;
  await page.mouse.move(x + width / 2 + 8 * scale, y + height / 2, { steps: 5 });
  await see("IsEdible true", ".tooltip");
  await page.mouse.click(x + width / 2 - 8 * scale, y + height / 2);
  await see("bo", ".summary h2");
});

pageTest("the map follows the system's theme, and the button overrules it", async ({ wits, page, step, press }) => {
  await wits.serve(glade);
  await step([mind("ada", "forager", hungry)]);
  await page.goto(wits.url);
  const gridIsDark = (isDark) =>
    page.waitForFunction((wanted) => {
      const row = document.querySelector("canvas")?.getContext("2d").getImageData(0, 1, 200, 1).data ?? [];
      const drawn = row.findIndex((alpha, index) => index % 4 === 3 && alpha === 255);
      return drawn > 0 && row[drawn - 1] < 128 === wanted;
    }, isDark);
  await gridIsDark(false);
  await page.emulateMedia({ colorScheme: "dark" });
  await gridIsDark(true);
  await press("Light or dark");
  await page.reload();
  await gridIsDark(false);
});

pageTest("with no game it says how to connect one, and that works", async ({ wits, page, see }) => {
  await wits.serve(glade);
  await page.goto(wits.url);
  await see("No game has connected yet");
  execSync(await page.getByText(/^curl .*"glade"/).textContent(), { stdio: "ignore" });
  await see("Rest", ".minds");
});

pageTest("a bad edit shows with its file and line, until it is put right", async ({ wits, page, step, see }) => {
  const pack = join(wits.folder, "glade");
  cpSync(glade, pack, { recursive: true });
  await wits.serve(pack);
  await step([mind("ada", "forager", hungry)]);
  await page.goto(wits.url);
  const file = join(pack, "pack.yaml");
  const text = readFileSync(file, "utf8");
  writeFileSync(file, text.replace("target: $food", "target: $fod"));
  await see(`pack.yaml:${text.split("\n").findIndex((line) => line.includes("target: $food")) + 1}:17`, ".banner");
  await page.getByRole("link", { name: "Details" }).click();
  await see("did you mean $food?", ".mistake");
  writeFileSync(file, text);
  await see("The edit to glade is loaded", ".banner");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.locator(".banner").waitFor({ state: "detached" });
});

pageTest("it says when the server is gone, and recovers", async ({ wits, page, step, see }) => {
  await wits.serve(glade);
  await step([mind("ada", "forager")]);
  await page.goto(wits.url);
  await see("Rest", ".ranking");
  await wits.stop();
  await see("The server does not answer.");
  await see("Rest", ".ranking");
  await wits.serve(glade);
  await step([mind("ada", "forager", hungry)]);
  await see("Eat → berries", ".ranking");
  assert.equal(await page.locator(".banner").count(), 0);
});

pageTest("it asks for the token, and keeps it out of the address", async ({ wits, page, see }) => {
  await wits.serve(glade, "--token", "sécret");
  await page.goto(wits.url);
  await page.getByLabel("Token").fill("wrong");
  await page.keyboard.press("Enter");
  await see("That is not this server's token.");
  await page.goto(`${wits.url}/?token=s%C3%A9cret`);
  await see("No game has connected yet");
  assert.equal(page.url(), `${wits.url}/`);
});

pageTest("a world's own token opens that world", async ({ wits, page, see }) => {
  const [tokens, token] = [join(wits.folder, "tokens.yaml"), "token-of-the-world-w"];
  writeFileSync(tokens, `w: ${token}`);
  await wits.serve(glade, "--token", "secret", "--world-tokens", tokens);
  await wits.call(`${world}/step?token=secret`, { pack: "glade", minds: [mind("ada", "forager", hungry)] });
  await page.goto(`${wits.url}/?token=${token}#world=w`);
  await see("Eat → berries", ".ranking");
});

pageTest("a link on another site opens the page, but no route", async ({ wits, page, step, see }) => {
  await wits.serve(glade);
  await step([mind("ada", "forager"), mind("bo", "sentry")]);
  const links = `<a href="${wits.url}/#mind=bo&view=beliefs">page</a> <a href="${wits.url}/v1/worlds">route</a>`;
  const site = createServer((_, reply) =>
    reply.setHeader("Content-Type", "text/html").end(`<link rel="icon" href="data:,">${links}`),
  );
  await once(site.listen(0, "127.0.0.1").unref(), "listening");
  for (const [link, text] of [
    ["page", "Closeness(ada)"],
    ["route", "forbidden_origin"],
  ]) {
    await page.goto(`http://localhost:${site.address().port}/`);
    await page.getByRole("link", { name: link }).click();
    await see(text);
  }
});

pageTest("the keyboard reaches one mind in a thousand, and the address keeps it", async ({ wits, page, step, see }) => {
  await wits.serve(glade);
  const crowd = Array.from({ length: 1000 }, (_, i) =>
    mind(`m${1000 + i}`, "sentry", { self: { PosX: i % 40, PosZ: i / 40 } }),
  );
  await step(crowd);
  await page.goto(wits.url);
  await see("m1000", ".summary h2");
  assert.ok((await page.getByRole("listbox").getByRole("option").count()) < 40);
  await page.getByRole("listbox").press("End");
  await see("m1999", ".mind[aria-selected=true]");
  await page.keyboard.press("/");
  await page.keyboard.type("m1567");
  await page.getByRole("option", { name: "m1999" }).waitFor({ state: "detached" });
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("2");
  await page.reload();
  await see("m1567", ".mind[aria-selected=true]");
  await see("Timeline", "[role=tab][aria-selected=true]");
});

pageTest("wits sim --watch steps, plays and changes speed", async ({ wits, page, see, press }) => {
  await wits.run("sim", "village", "--watch", "--paused");
  await page.goto(wits.url);
  await see(/^0s \/ 40m 00s/, "header");
  await press("Step");
  await see(/^2s \/ 40m 00s/, "header");
  await page.getByLabel("Speed").selectOption("100");
  await press("Play");
  await page.getByRole("tab", { name: "Rumours" }).click();
  await see("Rook: Steal(loaf) → Mara");
  await press("Pause");
  await page.getByRole("button", { name: "Play" }).waitFor();
  assert.equal((await wits.call("/v1/worlds/sim/overview")).sim.speed, 100);
  await press("Start again");
  await see(/^0s \/ 40m 00s/, "header");
});

runs.push(
  test("a game on a page elsewhere can call wits once its origin is allowed", async () => {
    const site = createServer((_, reply) => reply.end("a game")).listen(0, "127.0.0.1");
    await once(site, "listening");
    const origin = `http://localhost:${site.address().port}`;
    const wits = new Wits();
    const page = await browser.newPage();
    const call = (method, token) =>
      page.evaluate(
        ([url, options]) =>
          fetch(url, options).then(
            (reply) => reply.status,
            () => "blocked",
          ),
        [wits.url + world, { method, headers: { Authorization: `Bearer ${token}`, "Content-Type": "text/json" } }],
      );
    try {
      await page.goto(origin);
      await wits.serve(glade, "--token", "secret");
      assert.equal(await call("POST", "secret"), "blocked");
      await wits.stop();
      await wits.serve(glade, "--token", "secret", "--allowed-origins", origin);
      assert.equal(await call("POST", "secret"), 200);
      assert.equal(await call("DELETE", "wrong"), 401);
      assert.equal(await call("DELETE", "secret"), 200);
    } finally {
      await page.close();
      await wits.close();
      site.close();
    }
  }),
);

await finish();
