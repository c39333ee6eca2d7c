// What each view shows must be true, whole, and within reach. Each test sets up a case where that is easy to miss.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { finish, mind, pageTest, world } from "./driver.js";
import { here } from "./harness.js";

const inn = join(here, "inn");

function texts(page, selector) {
  return page.locator(selector).allTextContents();
}

/** Waits until the part of Why that has this name has this mark. */
function marked(page, name, mark) {
  return page.locator(`[data-name="${name}"] > .head`).getByRole("img", { name: mark, exact: true }).waitFor();
}

function named(id, character, Name, more) {
  return mind(id, character, { self: { Name, ...more } });
}

pageTest("Why has one active path, and says what is done and what is next", async ({ wits, page, step, see }) => {
  await wits.serve(inn);
  const { minds } = await step([mind("mara", "baker", { self: { Luck: 49.999 } })], { world: { Hour: 9 } });
  await page.goto(wits.url);
  await marked(page, "Leave", "not reached");
  await see("Running. It is doing Sit, and would carry on.", ".view");
  assert.deepEqual(await texts(page, ".active > .head .name"), ["day", "eat", "meal", "dine", "Sit"]);
  await marked(page, "work", "possible, but not chosen");
  await see("patrol", ".machine");
  assert.equal(await page.locator(".box.active").count(), 0, "the machine of a duty that lost is in no state");
  assert.deepEqual(await texts(page, "[data-name=feast] .saw"), [
    "NeedLow(Food) = True",
    "NeedLevel(Food) = 25",
    "NeedThreshold(Food) = 30",
  ]);
  await see("Luck(mara) = 49.999", "[data-name=gamble]");
  assert.deepEqual(await texts(page, "[data-name=eat] > .grounds code"), [
    "NeedLow(Food)",
    "NeedLow(Food) = True",
    "NeedLevel(Food) = 25",
    "NeedThreshold(Food) = 30",
  ]);

  await step([{ id: "mara", results: [{ id: minds[0].decisions.Behaviour.id, status: "succeeded" }] }]);
  await see("This is its next decision. Nothing is running. Asked now, it would choose Eat.", ".view");
  await step([mind("mara", "baker")]);
  await see("It is doing Eat", ".tense");
  await marked(page, "Sit", "done");
  await step([{ id: "mara", perception: { self: { Food: 90 } } }]);
  await see("It is still doing Eat (eat). Asked now, it would choose Feast.", ".view");
});

pageTest("each kind of choice shows the condition that let it win, under its own row", async (tools) => {
  const { wits, page, step, see } = tools;
  const when = "InSight($pie) and Size($pie) > 1";
  const choice = { when, do: "Eat", target: "$pie" };
  const best = { ...choice, most: "Size($pie)" };
  const deciders = {
    rules: { rules: [{ name: "eat", ...choice, priority: "Size($pie)" }] },
    duties: { routine: { duties: { eat: best } } },
    scores: { utility: { options: { eat: { ...choice, consider: { size: "Size($pie) / 10" } } } } },
    machine: { states: { eat: best } },
    steps: {
      tree: {
        sequence: [
          { when, most: best.most },
          { do: "Eat", target: "$pie" },
        ],
      },
    },
    node: { tree: best },
  };
  const names = Object.keys(deciders);
  const characters = Object.fromEntries(names.map((name) => [name, { layers: { Behaviour: name } }]));
  const pack = join(wits.folder, "pies");
  mkdirSync(pack);
  writeFileSync(join(pack, "pack.yaml"), JSON.stringify({ characters, deciders }));
  await wits.serve(pack);
  const pies = (...sizes) => ({ groups: { InSight: sizes.map((Size, index) => ({ id: `p${index}`, Size })) } });
  await step(
    names.map((name) => mind(name, name, pies(2, 7, 3))),
    { world: { Hour: 9 } },
  );
  for (const name of names) {
    await page.goto(`${wits.url}/#mind=${name}`);
    await see("Size(p1) = 7", `.account > [data-name=${name}] .grounds`);
  }
  await step([mind("node", "node", pies(2, 0, 3))]);
  await see("Size(p1) = 0", ".grounds.lapsed");
});

pageTest("Why does not take a loser for the choice of a layer that waits", async ({ wits, page, step, see }) => {
  await wits.serve(inn);
  await step([mind("pat", "porter")]);
  await page.goto(wits.url);
  await see("Asked now, it would wait.", ".tense");
  await see("Options that it passes over");
  assert.equal(await page.locator(".ranking .taken").count(), 0);
});

pageTest(
  "a mind that dithers is pointed out, and Why says what is done about it",
  async ({ wits, page, step, see }) => {
    await wits.serve(inn);
    for (let time = 0; time < 7; ++time) {
      const tables = ["left", "right"].map((id, index) => ({ id, Gold: index === time % 2 ? 6 : 5 }));
      await step([mind("wes", "waiter", { groups: { InSight: tables } })], { time });
    }
    await page.goto(wits.url);
    await see("It dithers between", ".summary");
    await see("marked down from 6, against dithering", "[data-name='left table']");
  },
);

pageTest("a search and a plan own to all their actions", async ({ wits, page, step, see }) => {
  await wits.serve(inn);
  await step([mind("min", "miner"), mind("cook", "cook")]);
  await page.goto(`${wits.url}/#mind=min`);
  await see("kept from an earlier decision", "[data-name=dig]");
  await see("mean reward 1", "[data-name=pan]");
  assert.deepEqual(await texts(page, ".ranking code"), ["Dig", "Pan"]);
  await page.getByLabel("Why not").fill("blast");
  await page.locator("[data-name=dig]").waitFor({ state: "detached" });
  await see("Vein(min) is unknown", "[data-name=blast]");
  await page.goto(`${wits.url}/#mind=cook&find=pan`);
  await see("pan", "[data-name='other actions']");
  assert.equal(await page.getByLabel("Why not").inputValue(), "pan");
});

pageTest("a machine labels its arrows, and says why a state is not entered", async ({ wits, page, step, see }) => {
  await wits.serve(inn);
  await step([mind("gus", "guard", { self: { Danger: 9 } })]);
  await page.goto(wits.url);
  await see("patrol", ".machine");
  const labels = await page.locator(".trigger").evaluateAll((all) => all.map((label) => label.lastChild.textContent));
  assert.deepEqual(labels, [
    "when Danger(SELF) > 5 → vault",
    "after 60 s → nap",
    "once done → succeed",
    "on failure → patrol",
  ]);
  assert.equal(await page.locator(".machine .edge").count(), labels.length);
  await see("vault cannot be entered", "[data-name='go to vault']");
  await see("Key(gus) is unknown", "[data-name='go to vault']");
  await see("no transition to it is due", "[data-name=nap]");
});

pageTest("a query gives hints, values and small numbers", async ({ wits, page, step, see }) => {
  await wits.serve(inn);
  await step([mind("mara", "baker", { self: { Job: "baker", Luck: 0.004 } })], { world: { Risk: 0.0004 } });
  await page.goto(`${wits.url}/#view=beliefs`);
  await page.getByRole("row", { name: "Luck(mara) 0.004" }).waitFor();
  await see("Risk 0.0004", "header");
  for (const [query, answer] of [
    ["Dangre(SELF) > 1", "did you mean 'Danger'?"],
    ["Job(SELF)", /^baker$/],
    ["Luck(SELF) / 2", /^0.002$/],
    ["Luck(SELF) = $luck", /^0.004$/],
    ["Key(SELF)", "It has no value"],
    ["Luck(SELF) > 1", "Luck(mara) = 0.004"],
  ]) {
    await page.getByLabel("Query").fill(query);
    await page.keyboard.press("Enter");
    await see(answer, ".answer");
  }
});

pageTest("Relations draws all ties that are equal, and counts the rest", async ({ wits, page, step, see, press }) => {
  await wits.serve(inn);
  const ids = Array.from({ length: 13 }, (_, index) => `00${index}`);
  const ties = (own) =>
    ids
      .filter((id) => id !== own)
      .map((id) => ({ property: "Closeness", args: [id], value: own === ids[12] ? 0.004 : 5 }));
  await step(ids.map((id) => ({ ...named(id, "host", `Guest ${id}`), events: ties(id) })));
  await page.goto(`${wits.url}/#view=relations&mind=000`);
  await page.getByRole("button", { name: "Also draw the 12 weakest" }).waitFor();
  await see("144 of the 156 ties in this world");
  assert.equal(await page.locator(".edge").count(), 144);
  await page.getByRole("row", { name: "Guest 0012 +5 +0.004" }).waitFor();
  await press("Also draw");
  await see("156 of the 156 ties in this world");
  assert.equal(await page.locator(".edge").count(), 156);
});

pageTest("Rumours has every deed, and calls people by their names", async ({ wits, page, step, see, press }) => {
  await wits.serve(inn);
  const [first, second] = ["villager-000001", "villager-000002"];
  const thefts = Array.from({ length: 35 }, (_, index) => `Event(Action-End, p7, Steal(cup${index}), ${second})`);
  const groups = { InSight: [{ id: "p7", Name: "Robin" }] };
  await step([mind(first, "host", { self: { Name: "Bartholomew the Elder" }, groups }), named(second, "host", "Bo")]);
  await step([{ id: first, events: thefts }]);
  await page.goto(`${wits.url}/#view=rumours`);
  await see("These are the latest 30 of 35.");
  await press("Show more");
  await page.locator(".occasions li").nth(34).waitFor();
  await page.getByLabel("Search deeds").fill("cup33");
  await see("Robin: Steal(cup33) → Bo", ".view > p");
  assert.deepEqual(await texts(page, ".box text:not(.aside)"), ["Bartholomew the Elder"]);
});

pageTest("in a world with too many rumours, it shows one mind's", async ({ wits, page, step, see }) => {
  await wits.serve(inn);
  const thefts = Array.from({ length: 101 }, (_, index) => `Event(Action-End, p7, Steal(cup${index}), m0)`);
  const minds = Array.from({ length: 50 }, (_, index) => ({ id: `m${index}`, character: "host" }));
  await step(minds, { events: thefts });
  await page.goto(`${wits.url}/#view=rumours&mind=m9`);
  await see("so these are only the deeds that m9 knows of.", ".view");
  await see("These are the latest 30 of 101.");
  await page.locator(".box").nth(49).waitFor();
  assert.deepEqual(await texts(page, ".box.chosen text:not(.aside)"), ["m9"]);
});

pageTest(
  "an event reaches its target, and the form says who perceived it",
  async ({ wits, page, step, see, press }) => {
    await wits.serve(inn);
    await step([named("a", "host", "Ann"), named("b", "host", "Bo"), named("c", "host", "Cy")]);
    const gifts = async (id) =>
      (await wits.call(`${world}/minds/${id}/memories`)).memories.filter(({ event }) => event.includes("Give"));
    await page.goto(`${wits.url}/#view=talk`);
    await page.getByLabel("Does").fill("Give(pie)");
    await page.getByLabel("To", { exact: true }).fill("bo");
    await page.getByRole("button", { name: "Send event" }).dblclick({ delay: 60 });
    await see("It was perceived by Ann and Bo.");
    assert.deepEqual([(await gifts("b")).map(({ emotions }) => emotions[0].type), await gifts("c")], [["Joy"], []]);
    await page.getByLabel("To", { exact: true }).fill("Dee");
    await press("Send event");
    await see("It was perceived by Ann. No mind is called Dee, so its target did not perceive it.");
    await page.goto(`${wits.url}/#view=timeline&mind=b`);
    for (const part of [".moments", ".summary"]) await see("visitor: Give(pie) → Bo", part);
  },
);

pageTest("Talk says when nothing comes of opening, or of a choice", async ({ wits, page, step, see, press }) => {
  await wits.serve(inn);
  await step([named("gus", "guard", "Gus"), named("hal", "host", "Hal")]);
  await page.goto(`${wits.url}/#view=talk`);
  await press("Open a conversation");
  await see("Gus has no conversation to open with visitor now.", ".chat");
  await page.getByRole("option", { name: "Hal" }).click();
  await see("Say something to Hal", ".chat");
  await press("Open a conversation");
  await press("3. Nothing");
  await see("Hal says nothing.", ".chat");
});

pageTest(
  "a disabled choice cannot be picked, and a double click picks one",
  async ({ wits, page, step, see, press }) => {
    await wits.serve(inn);
    await step([named("hal", "host", "Hal")]);
    await page.goto(`${wits.url}/#view=talk`);
    await press("Open a conversation");
    const room = page.getByRole("button", { name: "2. A room" });
    assert.equal(await room.textContent(), "2. A room (Rooms cost five.)");
    assert.ok(await room.isDisabled());
    await room.click({ force: true });
    await step([{ id: "hal", perception: { groups: { InSight: [{ id: "visitor", Gold: 5 }] } } }]);
    await page.getByRole("button", { name: "2. A room", disabled: false }).waitFor();

    // The second click comes when the next choice lies under the pointer.
    await page.getByRole("button", { name: "1. Ale" }).hover({ position: { x: 9, y: 9 } });
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await page.getByRole("button", { name: "1. Yes" }).waitFor();
    }
    await press("Leave");
    await see("visitor leaves.", ".chat");
    assert.deepEqual(await texts(page, ".chat p"), ["What will it be?", "Ale", "A pint?"]);
  },
);

pageTest("Talk follows a change of speaker, an edit and a loaded save", async ({ wits, page, step, see, press }) => {
  const pack = join(wits.folder, "inn");
  cpSync(inn, pack, { recursive: true });
  await wits.serve(pack);
  await step([named("hal", "host", "Hal")]);
  await wits.call(`${world}/checkpoints/early`, {});
  const isBlank = async () => {
    await see("Say something to Hal", ".chat");
    await see("Open a conversation", ".choices");
    assert.deepEqual(await texts(page, ".chat p, .choices button"), ["Open a conversation"]);
  };
  await page.goto(`${wits.url}/#view=talk`);
  await press("Open a conversation");
  await see("1. Ale", ".choices");
  await page.getByLabel("As", { exact: true }).fill("ann");
  await isBlank();
  await page.getByLabel("As", { exact: true }).fill("visitor");
  await see("What will it be?", ".chat");

  const file = join(pack, "pack.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace("Ale:", "Mead:"));
  await see("1. Mead", ".choices");
  await see("The pack has been edited since.", ".chat");
  await page.reload();
  await see("visitor is already in a conversation with Hal.", ".chat");
  await press("1. Mead");
  await see("A pint?", ".chat");
  await wits.call(`${world}/sessions`, { checkpoint: "early" });
  await isBlank();
});

pageTest("scenes and variants can be switched, and Talk starts again with them", async ({ wits, page, see, press }) => {
  await wits.run("sim", inn, "--watch", "--paused");
  await page.goto(`${wits.url}/#view=talk`);
  await press("Open a conversation");
  await see("What will it be?", ".chat");
  await press("Start again");
  await see("Say something to Hal", ".chat");
  await see("Open a conversation", ".choices");
  await page.getByLabel("Scene").selectOption("evening: busy");
  await see("gus", ".minds");
  await page.getByLabel("Scene").selectOption("dawn");
  await see("min", ".summary h2");
});

pageTest("Enter picks who has that name, and Escape leaves the box", async ({ wits, page, step, see }) => {
  await wits.serve(inn);
  const gossip = { ...mind("a", "baker", { groups: { InSight: [{ id: "gossip" }] } }), decide: ["Dialogue"] };
  await step([
    { ...gossip, events: ["Event(Action-End, rob, Steal(axe), cy)"] },
    named("b", "host", "Heardman"),
    named("c", "host", "Heard"),
  ]);
  await page.goto(wits.url);
  await see("Have you heard?", ".minds");
  await page.keyboard.type("/heard\n");
  await see(/^Heard$/, ".summary h2");
  assert.deepEqual(await texts(page, ".mind .name"), ["Heard", "Heardman", "a"]);
  for (const key of ["ArrowDown", "Enter", "Escape", "3"]) await page.keyboard.press(key);
  await see("Beliefs", "[role=tab][aria-selected=true]");
  await see("Heardman", ".summary h2");
  assert.deepEqual(await texts(page, ".mind .name"), ["a", "Heardman", "Heard"]);
  await page.getByLabel("Query").press("Escape");
  await page.keyboard.press("1");
  await see("Why", "[role=tab][aria-selected=true]");
});

pageTest("a name on the map can be clicked, and so can each mind on one spot", async ({ wits, page, step, see }) => {
  await wits.serve(inn);
  const at = (id, name, PosX) => named(id, "host", name, { PosX, PosZ: 0 });
  await step([at("a", "Ann", -8), at("b", "Bo", -8), at("c", "Cy", -8), at("d", "Demetrius the Long", 8)]);
  await page.goto(wits.url);
  await page.getByRole("button", { name: "Show all" }).click();
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const [middle, offset] = [x + width / 2, (8 * (Math.min(width, height) - 72)) / 20];
  const clickOn = async (left, top, name) => {
    await page.mouse.move(left, top, { steps: 2 });
    await see(name, ".tooltip strong");
    await page.mouse.click(left, top);
    await see(name, ".summary h2");
  };
  await clickOn(middle + offset + 30, y + height / 2 + 14, "Demetrius");
  for (const name of ["Ann", "Bo", "Cy", "Ann"]) await clickOn(middle - offset, y + height / 2, name);
});

pageTest("a world's token, typed at the prompt, opens its world", async ({ wits, page, see, press }) => {
  const [tokens, token] = [join(wits.folder, "tokens.yaml"), "token-of-the-world-w"];
  writeFileSync(tokens, `w: ${token}`);
  await wits.serve(inn, "--token", "secret", "--world-tokens", tokens);
  const give = async (typed) => {
    await page.getByLabel("Token").fill(typed);
    await page.keyboard.press("Enter");
  };
  await page.goto(`${wits.url}/#world=other`);
  await give(token);
  await see("There is no world w");
  await wits.call(`${world}/step?token=secret`, { pack: "inn", minds: [mind("min", "miner")] });
  await see("Dig", ".ranking");
  await page.getByRole("tab", { name: "Packs" }).click();
  await press("Give another token");
  await give("secret");
  await see("An inn", ".card");
});

pageTest("in a narrow window the controls stay in view", async ({ wits, page, see }) => {
  await wits.run("sim", "village", "--watch", "--paused");
  await page.goto(`${wits.url}/#view=beliefs`);
  for (const width of [800, 560]) {
    await page.setViewportSize({ width, height: 600 });
    await page.locator(".beliefs tr").nth(40).scrollIntoViewIfNeeded();
    for (const part of ["[aria-label=Step]", ".hold", ".minds input", "#tab-why", "canvas"]) {
      const box = await page.locator(part).boundingBox();
      assert.ok(
        box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= 600,
        `${part} at ${width}`,
      );
    }
  }

  await page.setViewportSize({ width: 800, height: 720 });
  await page.getByRole("button", { name: "Break on…" }).click();
  await see("a word of an action, a rule or a line", ".breaks");
  const [list, row] = await Promise.all([".scroller", ".mind"].map((part) => page.locator(part).first().boundingBox()));
  assert.ok(list.height > 4 * row.height, `${list.height} px for rows of ${row.height}`);
  const covered = await page.evaluate(async () => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    const overlays = [...document.querySelectorAll(".map .controls, .legend")];
    const written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const isUnder = ({ offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight }) =>
        x < left + offsetWidth && x + this.measureText(text).width > left && y < top + offsetHeight && y + 9 > top;
      written.push({ text, isCovered: overlays.some(isUnder) });
      fillText.call(this, text, x, y);
    };
    document.querySelector("[aria-label='Zoom in']").click();
    while (written.length === 0) await new Promise(requestAnimationFrame);
    return written.filter(({ isCovered }) => isCovered);
  });
  assert.deepEqual(covered, []);
});

await finish();
