// The sandbox, in headless Chromium against a real server.

import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { finish, glade, mind, pageTest, world } from "./driver.js";
import { command } from "./harness.js";

const bakery = `
characters: {baker: {}}
conversations:
  bakery:
    topics:
      credit:
        say: Pay me tomorrow.
        do: Give(loaf)
        remember: {Debt($target): {add: 2, at: success}}
`;

function packOf(wits, text) {
  const folder = join(wits.folder, "mine");
  mkdirSync(folder);
  writeFileSync(join(folder, "pack.yaml"), text);
  return folder;
}

async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/** Saves the page's test in the pack, where `wits test` must pass it. Returns its text. */
async function keepTest({ page, press, see }, pack) {
  await press("Make a test");
  await page.getByLabel("Its name").fill("from the sandbox");
  await see("It passes", ".verdict");
  await see("from the sandbox:", ".test pre");
  const [download] = await Promise.all([page.waitForEvent("download"), press("Download")]);
  const file = join(pack, download.suggestedFilename());
  await download.saveAs(file);
  assert.match(command("test", pack, "--only", "from the sandbox"), /\b1 (test )?passed/);
  return readFileSync(file, "utf8");
}

pageTest("a new pack goes from the empty page to a reply, and to a test that passes", async (tools) => {
  const { wits, page, see, press } = tools;
  const pack = join(wits.folder, "mine");
  command("new", pack);
  await wits.serve(pack);
  await page.goto(wits.url);
  await press("Try it");
  await enter(page, "Message", "what have you got?");
  await see("I have 12 beans and a spade", ".chat");
  await press("ann: player");
  await see("to ann", ".chat");
  await press("a1: apple");
  await enter(page, "Add a field to Rosa", "Hunger(SELF) = 20");
  await see("Eat → a1", ".running");
  await press("Fail Behaviour");
  await see("Dig", ".running");
  await press("10 s");
  await see("10s", "header");
  await page.getByLabel("Does").fill("Give(pie, 2)");
  await press("Send event");
  await see("It was perceived by Rosa.");

  const text = await keepTest(tools, pack);
  for (const part of [
    "12 beans",
    "say: Greet",
    "do: Eat, target: a1",
    "{Behaviour: failed}",
    "wait: 10",
    "Give(pie, 2)",
  ])
    assert.ok(text.includes(part), `${part} in:\n${text}`);
  assert.doesNotMatch(text, /Mind the beans|Fine weather/);
  await see("wits test mine", ".test");
  const file = join(pack, "pack.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace("when: Hunger(SELF) < 30", "when: Hunger(SELF) < 10"));
  assert.throws(() => command("test", pack, "--only", "from the sandbox"), /expected Eat on a1, but got Dig/);
  await see("It fails", ".verdict");
  await press("play the moves again");
  await see("It passes", ".verdict");
  assert.deepEqual((await wits.call("/v1/worlds")).worlds, []);
});

pageTest("a typed kind is the pack's, a copied test can be appended, and an edit shows at once", async (tools) => {
  const { wits, page, see, press } = tools;
  const pack = join(wits.folder, "mine");
  const file = join(pack, "pack.yaml");
  command("new", pack);
  await wits.serve(pack);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(wits.url);
  await press("Try it");
  await press("ann: player");
  await enter(page, "Add a field to Rosa", "Hunger = 20");
  await enter(page, "Add a thing or a person", "Apple");
  await see("Eat → Apple", ".running");
  await enter(page, "Add a thing or a person", "wolf2");
  await page.locator("input[aria-label='Kind of wolf2'][value=wolf]").waitFor();
  await enter(page, "Kind of wolf2", "-");
  await page.locator("[aria-label='Add a field to wolf2'][placeholder='Kind = apple']").waitFor();
  await press("Make a test");
  await see("Kind: wolf", ".test pre");
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  await see("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.doesNotMatch(copied, /words:/);
  const examples = page.waitForResponse(
    async (reply) => reply.url().includes("/examples") && (await reply.text()).includes("wolf"),
  );
  appendFileSync(file, `${copied}    seeds: 60\n`);
  assert.match(command("test", pack), /\b3 (tests )?passed/);
  await examples;
  await press("wolf2: wolf");
  const offers = await page.locator("ul:has(> .thing) + .offers button").allTextContents();
  assert.deepEqual(offers, ["a1: apple", "ann: player", "wolf2: wolf"]);

  writeFileSync(file, readFileSync(file, "utf8").replace("do: Eat\n", "do: Munch\n"));
  await see("The edit to mine is loaded", ".banner");
  await see("Munch → Apple", ".running");
  await press("Undo");
  await page.getByRole("button", { name: "Remove wolf2-2" }).waitFor({ state: "detached" });
});

pageTest("things are changed and dragged, and moves outlast an undo, a reload and a restart", async (tools) => {
  const { wits, page, see, press } = tools;
  await wits.serve(glade);
  await page.goto(wits.url);
  await press("Try it");
  await enter(page, "Hunger of Ada", "9");
  await enter(page, "Add a thing or a person", "plum");
  await enter(page, "Add a field to plum", "IsEdible");
  await see("Eat → plum", ".running");
  await enter(page, "Add a field to the world", "Phase: night");
  await see("Rest", ".running");
  await press("Undo");
  await see("Eat → plum", ".running");

  await press("Show all");
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const scale = (Math.min(width, height) - 72) / 20;
  await page.mouse.move(x + width / 2 + 2 * scale, y + height / 2, { steps: 3 });
  await see("plum", ".tooltip");
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 2 * scale, y + height / 2 - 5 * scale, { steps: 3 });
  await page.mouse.up();
  const isMoved = () => page.locator("input[aria-label='PosZ of plum'][value='5']").waitFor();
  await isMoved();

  await page.reload();
  await wits.stop();
  await wits.serve(glade);
  await press("Play its moves again");
  await press("plum IsEdible");
  await isMoved();
  await page.getByLabel("Add a mind").selectOption("sentry");
  await page.getByRole("group", { name: "Minds" }).getByRole("button", { name: "sentry" }).click();
  await see("Patrol", ".running");
  await press("Finish Behaviour");
  await see("Nap", ".running");
  await press("Make a test");
  await see("It passes on 50 seeds", ".verdict");
  await see("do: Nap", ".test pre");
});

pageTest("a copy of a past mind is tried with its world's own token, and the world stays as it was", async (tools) => {
  const { wits, page, see, press } = tools;
  const [tokens, token] = [join(wits.folder, "tokens.yaml"), "token-of-the-world-w"];
  writeFileSync(tokens, `w: ${token}`);
  await wits.serve(glade, "--token", "secret", "--world-tokens", tokens);
  const step = (self) =>
    wits.call(`${world}/step?token=secret`, { pack: "glade", minds: [mind("ada", "forager", { self })] });
  await step({ Danger: 9, Name: "Ada" });
  await page.goto(`${wits.url}/?token=${token}#world=w&view=talk`);
  await page.getByRole("slider").waitFor();
  await step({ Danger: 0 });
  await see("Rest", ".summary");
  const before = await wits.call(`${world}/export?token=secret`);
  await page.getByRole("slider").press("Home");
  await see("The past cannot be changed");
  await page.locator(".view").getByRole("button", { name: "Try a copy" }).click();
  await see("Flee", ".running");
  await enter(page, "Message", "you are a fool");
  await see("Anger at visitor", ".summary");
  await press("Make a test");
  await see("It passes", ".verdict");
  await see("Danger(SELF) = 9", ".test pre");
  assert.deepEqual(await wits.call(`${world}/export?token=secret`), before);
});

pageTest("the chat reports a line's commands, so what waits for their success comes about", async (tools) => {
  const { wits, page, step, see, press } = tools;
  const pack = packOf(wits, bakery);
  await wits.serve(pack);
  await step([{ id: "bo", character: "baker" }]);
  const debt = async () => (await wits.call(`${world}/minds/bo/beliefs?match=Debt(*)`)).beliefs[0]?.value;
  await page.goto(`${wits.url}/#view=talk`);
  await press("Open a conversation");
  await see("an action, reported as succeeded", ".chat");
  assert.equal(await debt(), "2");
  await page.getByLabel("Its actions", { exact: true }).selectOption("failed");
  await press("Open a conversation");
  await see("an action, reported as failed", ".chat");
  assert.equal(await debt(), "2");

  await page.getByLabel("Its actions", { exact: true }).selectOption("succeeded");
  await press("Sandbox");
  await press("Try it");
  await see("It is doing");
  await press("Open a conversation");
  await see("an action, reported as succeeded", ".chat[aria-busy=false]");
  await press("Open a conversation");
  await page.locator(".chat li", { hasText: "Give(loaf)" }).nth(1).waitFor();
  await page.locator(".chat[aria-busy=false]").waitFor();
  assert.match(await keepTest(tools, pack), /Give\(loaf\)[^]*result: succeeded[^]*Give\(loaf\)/);
});

await finish();
