// The page beside a real Luanti server, whose minds come after the page, and one long after the other.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { finish, pageTest } from "./driver.js";
import { here } from "./harness.js";

/** The seconds in a time such as `5m 08s`. */
function secondsIn(text) {
  const units = { h: 3600, m: 60, s: 1 };
  return [...text.matchAll(/(\d+)([hms])/g)].reduce((sum, [, count, unit]) => sum + count * units[unit], 0);
}

async function watch({ wits, page, see, press }, goOn) {
  await see("Agnes", ".summary h2");
  await goOn();
  await see("Bertram", ".minds");
  const { time, minds } = await wits.call("/v1/worlds/test/overview");
  const late = await wits.call(`/v1/worlds/test/minds/${minds.find((one) => one.name === "Bertram").id}`);
  assert.ok(time > 300 && late.tick < 60, `a mind of ${late.tick} s in a world of ${time} s`);

  await page.keyboard.type("/bertram\n");
  await page.keyboard.press("Escape");
  await see("Bertram", ".summary h2");
  await page.locator(".branch.active").first().waitFor();
  assert.equal(await page.locator(".branch.active:not(:has(.active))").count(), 1);
  assert.equal(await page.locator(".branch:not(.active) .active").count(), 0);

  await page.getByRole("tab", { name: "Timeline" }).click();
  await page.locator(".moment time").first().waitFor();
  const times = (await page.locator(".moment time, .axis span, header .time").allTextContents()).map(secondsIn);
  assert.ok(
    times.every((each) => each >= 300 && each <= time),
    `${times} in a world of ${time} s`,
  );

  await page.getByRole("tab", { name: "Talk" }).click();
  await page.getByLabel("Message").fill("what is your name?");
  await press("Say");
  await see("Bertram", ".chat p");
  await page.getByLabel("Does").fill("Give(bread)");
  await page.getByLabel("To", { exact: true }).fill("Agnes");
  await press("Send event");
  await see("It was perceived by Bertram and Agnes.");
  await page.getByRole("tab", { name: "Rumours" }).click();
  await see("visitor: Give(bread) → Agnes", ".occasions");
}

pageTest("it follows a real game, and a mind that joins it late", async (tools) => {
  const { wits, page, see } = tools;
  await wits.serve(join(here, "../../configs/packs/village"));
  await page.goto(wits.url);
  await see("No game has connected yet");
  const game = spawn("python3", ["play_latecomer.py", wits.url], {
    cwd: join(here, "../e2e"),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const end = once(game, "exit");
  const goOn = () => {
    game.stdin.write("\n");
    return Promise.race([once(game.stdout, "data"), end]);
  };
  try {
    await watch(tools, goOn);
  } finally {
    game.stdin.end();
    assert.deepEqual(await end, [0, null]);
  }
});

await finish();
