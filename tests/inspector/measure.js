// What the inspector costs with 1,000 minds that all move and decide four times a second. On Linux: node measure.js

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Wits, here, launchBrowser } from "./harness.js";

const wits = new Wits();
let steps = 0;

function step() {
  const time = ++steps;
  const minds = Array.from({ length: 1000 }, (_, i) => {
    const angle = i + time / 100;
    const self = {
      PosX: Math.sqrt(i) * Math.cos(angle),
      PosZ: Math.sqrt(i) * Math.sin(angle),
      Hunger: (i + time) % 100,
    };
    const perception = { self, groups: { InSight: [{ id: "berries", IsEdible: true }] } };
    return { id: `m${i}`, character: "forager", perception, decide: ["Behaviour"] };
  });
  return wits.call("/v1/worlds/w/step", { pack: "glade", time, minds });
}

function serverMs() {
  const threads = `/proc/${wits.process.pid}/task`;
  const nanoseconds = readdirSync(threads).map((id) => parseInt(readFileSync(`${threads}/${id}/schedstat`, "utf8")));
  return nanoseconds.reduce((a, b) => a + b) / 1e6;
}

async function measureServer(what, request, times = 100) {
  const before = serverMs();
  for (let i = 0; i < times; i++) await request();
  console.log(`${what}: ${((serverMs() - before) / times).toFixed(1)} ms of the server's CPU`);
}

async function measurePage(browser) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(wits.url);
  await page.locator(".account").waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.evaluate(() => {
    const count = () => requestAnimationFrame(count, (globalThis.drawn += 1));
    globalThis.drawn = 0;
    count();
  });
  const [began, before] = [performance.now(), await busyMs()];
  for (let i = 0; i < 40; i++) await Promise.all([step(), sleep(250)]);
  const [frames, busy] = [await page.evaluate(() => globalThis.drawn), (await busyMs()) - before];
  const rate = (1000 * frames) / (performance.now() - began);
  console.log(
    `a frame of the page: ${(busy / frames).toFixed(1)} ms of its main thread, at ${rate.toFixed(0)} a second`,
  );
}

await wits.serve(join(here, "glade"), "--save-interval", "3600");
await step();
await measureServer("a step, with no page open", step);
await measureServer("the overview", () => wits.call("/v1/worlds/w/overview"));
await measureServer("a step, while the history is kept", step);
await wits.call("/v1/worlds/w/past");
await measureServer("a step, while the past is kept too", step);
const { kept } = await wits.call("/v1/worlds/w/past");
console.log(`the past: ${(kept.bytes / (kept.last - kept.first) / 1024).toFixed(0)} KiB a step`);
let moment = kept.last;
await measureServer("going back to a moment", () => wits.call(`/v1/worlds/w/moments/${--moment}/minds/m1`), 20);
const browser = await launchBrowser();
await measurePage(browser);
await browser.close();
await wits.close();
