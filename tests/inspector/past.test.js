// Going back, holding the page, breaks and the controls of a simulation, in headless Chromium against a real server.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { finish, glade, mind, pageTest, world } from "./driver.js";

const berries = { InSight: [{ id: "berries", IsEdible: true, PosX: 8, PosZ: 0 }] };

function ada(self) {
  return [mind("ada", "forager", { self, groups: berries })];
}

/** Returns once the page has had the past kept. */
async function watch({ wits, page }, place = "") {
  await page.goto(`${wits.url}/#${place}`);
  await page.getByRole("slider").waitFor();
}

async function drag(page, selector, from, to) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await page.mouse.move(x + width * from, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * to, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

pageTest("a past decision is found, with every value as it was then", async (tools) => {
  const { wits, page, step, see, press } = tools;
  await wits.serve(glade);
  await step(ada({ Hunger: 9, Light: 1, PosX: 0, PosZ: 0 }), { time: 0, world: { Phase: "night" } });
  await watch(tools, "view=timeline");
  const insult = "Event(Action-End, pat, Say(Insult), ada)";
  await step(ada({ Hunger: 11, Light: 0.25 }), { time: 10, events: [insult] });
  await step([mind("ada", "forager", { self: { Hunger: 33, Light: 0.9, Danger: 7 }, gone: ["berries"] })], {
    time: 70,
  });
  await see("Flee", ".moments");

  await page.getByRole("link", { name: /^10s Behaviour Rest/i }).click();
  await see("This is the past, at 10s. ada is just about to choose Rest.");
  await press("CanEat(ada) = False");
  await step([mind("ada", "forager", { self: { Light: 0.6 } })], { time: 80 });
  await press("IsDark(ada) = True");
  await press("HasLight(ada) = False");
  await see("Light(ada) = 0.25", ".definition");
  await see("Anger at pat", ".summary");
  await see("70", ".summary .gauge:has-text('Energy')");
  await see("sees 1", ".legend");
  await page.getByRole("tab", { name: "Beliefs" }).click();
  await page.getByRole("row", { name: "Hunger(ada) 11" }).waitFor();
  await page.getByLabel("Query").fill("Light(SELF) = $light");
  await page.keyboard.press("Enter");
  await see("0.25", ".answer");
  await page.reload();
  await page.getByRole("row", { name: "Light(ada) 0.25" }).waitFor();
  await press("Back to the present");
  await page.getByRole("row", { name: "Light(ada) 0.6" }).waitFor();
});

pageTest("the bar and the charts are dragged along, and the keys step", async (tools) => {
  const { wits, page, step, see } = tools;
  await wits.serve(glade);
  await step(ada({ Hunger: 90 }), { time: 0 });
  await watch(tools, "view=timeline");
  for (let time = 1; time <= 10; time++) await step(ada({ Hunger: 90 - time }), { time });
  await see("10s", ".axis");
  await page.locator("[role=slider][aria-valuemax='10']").waitFor();
  await drag(page, ".track", 0.9, 0.3);
  await see("This is the past, at 3s.");
  await see("Energy 77", ".chart:has-text('Needs')");
  await page.keyboard.press("]");
  await see("This is the past, at 4s.");
  await drag(page, ".charts", 0.2, 0.8);
  await see("This is the past, at 8s.");
  await page.getByRole("slider").press("End");
  await see("Live", ".hold");
  await page.goto(`${wits.url}/#world=w&mind=ada&moment=5`);
  await see("That moment cannot be shown");
});

pageTest("a held page opens a definition as it was, and is not left offline", async (tools) => {
  const { wits, page, step, see, press } = tools;
  await wits.serve(glade);
  await step(ada({ Hunger: 90 }));
  await watch(tools);
  await page.locator(".hold").click();
  await see("This is the past");
  await step(ada({ Hunger: 9 }));
  await press("CanEat(ada) = False");
  await see("Hunger(ada) = 90", ".definition");
  await wits.stop();
  await see("Offline", ".hold");
  await wits.serve(glade);
  await see("Held", ".hold");
  await page.locator(".banner").waitFor({ state: "detached" });
  await see("Hunger(ada) = 90", ".definition");
  await page.locator(".hold").click();
  await see("Eat → berries", ".ranking");
});

pageTest("with no past kept, a held page shows nothing of a later time, and is not left offline", async (tools) => {
  const { wits, page, step, see, press } = tools;
  await wits.serve(glade, "--max-past-bytes", "0");
  await step(ada({ Hunger: 90 }));
  await page.goto(wits.url);
  await see("There is no going back: max_past_bytes is 0.");
  await page.getByRole("button", { name: "CanEat(ada) = False" }).waitFor();
  await page.locator(".hold").click();
  await step(ada({ Hunger: 9 }));
  await press("CanEat(ada) = False");
  await see("This was not on show when the page was held.", ".definition");
  await wits.stop();
  await see("Offline", ".hold");
  await wits.serve(glade, "--max-past-bytes", "0");
  await see("Held", ".hold");
  await page.locator(".hold").click();
  await see("Eat → berries", ".ranking");
});

pageTest("the timeline and the header keep one clock, for a mind that joined late", async (tools) => {
  const { wits, page, step, see } = tools;
  await wits.serve(glade);
  await step([mind("old", "sentry")], { time: 0 });
  await step(ada({ Hunger: 90 }), { time: 3600.7 });
  await watch(tools, "mind=ada&view=timeline");
  await step(ada({ Hunger: 9 }), { time: 3725.2, events: ["Event(Action-End, pat, Give(pie), ada)"] });
  await see("1h 02m 05s", "header");
  await see("Give(pie)", ".moments");
  await see("Eat → berries", ".moments");
  assert.deepEqual(await page.locator(".moments time").allTextContents(), ["1h 02m 05s", "1h 02m 05s"]);
  await see("1h 02m 05s", ".axis");
});

pageTest("a break marks the moment in a live game, also one that came before it", async (tools) => {
  const { wits, page, step, see, press } = tools;
  await wits.serve(glade);
  await step(ada({ Danger: 0 }), { time: 0 });
  await watch(tools);
  await step(ada({ Danger: 6 }), { time: 5 });
  await step(ada({ Danger: 0 }), { time: 6 });
  await press("Break on…");
  await page.getByLabel("Break on").fill("flee");
  await page.keyboard.press("Enter");
  await see("ada, at 5s: Flee", ".marks");
  await step(ada({ Danger: 8 }), { time: 9 });
  await step(ada({ Danger: 1 }), { time: 12 });
  await see("ada, at 9s: Flee", ".banner");
  await page.getByRole("link", { name: "Go to it" }).click();
  await see("ada is just about to choose Flee");
  await see("Flee", ".ranking .taken");
  await page.getByLabel("Kind of break").selectOption("when");
  await page.getByLabel("Break on").fill("Dangr(SELF) > 5");
  await page.keyboard.press("Enter");
  await see("Danger", ".breaks .doubt");
});

pageTest("a break on a rule marks its first action only, and names the rule", async (tools) => {
  const { wits, page, step, see, press } = tools;
  await wits.serve(glade);
  let running;
  const work = async (time, Danger) => {
    const results = running ? [{ id: running.id, status: "succeeded" }] : [];
    const { minds } = await step([{ ...mind("wu", "woodcutter", { self: { Danger } }), results }], { time });
    running = minds[0].decisions.Behaviour;
  };
  await work(0, 9);
  await wits.call(`${world}/overview`); // The history begins here, and the past only with the page.
  await work(1, 9);
  await watch(tools, "view=timeline");
  await press("Break on…");
  await page.getByLabel("Whose").selectOption("any");
  await page.getByLabel("Break on").fill("fell");
  await page.keyboard.press("Enter");
  await see("When anyone does “fell”");
  await press("1 break");
  await page.getByLabel("Whose").waitFor({ state: "detached" });
  await press("1 break");
  assert.equal(await page.getByLabel("Whose").inputValue(), "any");

  for (const [index, danger] of [0, 0, 0, 9, 0, 0].entries()) await work(index + 2, danger);
  await see("wu, at 6s: “fell a tree”, with Sharpen", ".banner");
  assert.deepEqual(
    (await wits.call(`${world}/past`)).marks.map(({ time }) => time),
    [2, 6],
  );
  await see("Chop", "a.moment");
  await see("Hide", ".moments .limit ~ li div.moment");
  await page.getByRole("link", { name: "Go to it" }).click();
  await see("about to choose Sharpen", ".summary");
  assert.equal(await page.getByText("nothing to do").count(), 0);
});

pageTest("a break pauses a simulation", async (tools) => {
  const { wits, page, see, press } = tools;
  await wits.run("sim", glade, "--watch", "--paused", "--speed", "1000");
  await watch(tools);
  await press("Break on…");
  await page.getByLabel("Kind of break").selectOption("when");
  await page.getByLabel("Break on").fill("Energy(SELF) < 42.5");
  await page.keyboard.press("Enter");
  await see("comes true for Ada");
  await press("Play");
  await see("Paused at a break.");
  await see(/^38s/, "header");
  await page.getByRole("button", { name: "Play" }).waitFor();
});

pageTest("Play and then Pause leaves it paused, and the speed on show is the one in force", async (tools) => {
  const { wits, page, see } = tools;
  await wits.run("sim", glade, "--watch", "--paused");
  await watch(tools);
  const orders = [];
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/sim/sim", async (route) => {
    const order = route.request().postDataJSON();
    orders.push(order);
    await held;
    await (order.speed === 100 ? route.abort() : route.continue());
  });
  const answered = page.waitForResponse((reply) => reply.request().postData()?.includes('"paused":true'));
  await page.getByRole("button", { name: "Play" }).evaluate((button) => [button.click(), button.click()]);
  letThrough();
  await answered;
  assert.deepEqual(
    orders.map(({ paused }) => paused),
    [false, true],
  );
  assert.equal((await wits.call("/v1/worlds/sim/overview")).sim.paused, true);

  const shows = (speed) =>
    page.waitForFunction((value) => document.querySelector("[title=Speed]").value === value, speed);
  await Promise.all([page.waitForEvent("requestfailed"), page.getByLabel("Speed").selectOption("100")]);
  await shows("4");
  await page.getByLabel("Speed").selectOption("25");
  await page.waitForResponse(
    async (reply) => reply.url().endsWith("/overview") && (await reply.json()).sim.speed === 25,
  );
  await wits.call("/v1/worlds/sim/sim", { speed: 2 });
  await shows("2");
  await see("Live", ".hold");
});

pageTest("any moment of a recording can be looked at", async ({ wits, page, step, see }) => {
  const folder = join(wits.folder, "recordings");
  await wits.serve(glade, "--record", folder);
  for (const [time, Danger] of [9, 0, 0].entries()) await step(ada({ Danger }), { time });
  await wits.call(`${world}/minds/ada/hear`, { from: "pat", text: "you are a fool" });
  await wits.stop();
  await wits.run("replay", join(folder, readdirSync(folder)[0]), "--watch");
  await page.goto(`${wits.url}/#view=timeline`);
  await see("Recording", ".hold");
  await see("Anger at pat", ".summary");
  await page.getByRole("link", { name: /^0s Behaviour Flee/i }).click();
  await see("Flee", ".ranking .taken");
  await see("None just now.", ".summary");
});

await finish();
