// What the files of tests share: one browser, and for each test a server and a page of its own.

import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { test } from "node:test";
import { Wits, here, launchBrowser } from "./harness.js";

export const browser = await launchBrowser();
export const runs = [];

export const glade = join(here, "glade");
export const world = "/v1/worlds/w";

/** Each test fails too if the page throws, breaks its own security policy, or asks anything of another server. */
export function pageTest(name, body) {
  const run = test(name, async () => {
    const wits = new Wits();
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load")) faults.push(message.text());
    });
    page.on(
      "request",
      (sent) => sent.isNavigationRequest() || sent.url().startsWith(wits.url) || faults.push(sent.url()),
    );
    const tools = {
      wits,
      page,
      step: (minds, more) => wits.call(`${world}/step`, { pack: basename(wits.pack), minds, ...more }),
      see: (text, within = "body") => page.locator(within).getByText(text).first().waitFor(),
      press: (label) => page.getByRole("button", { name: label }).click(),
    };
    try {
      await body(tools);
    } finally {
      await page.close();
      await wits.close();
      assert.deepEqual(faults, []);
    }
  });
  runs.push(run);
}

export function mind(id, character, perception) {
  return { id, character, perception, decide: ["Behaviour"] };
}

/** Node 18 runs `after` only once nothing else is open, which the browser always is. */
export async function finish() {
  await Promise.all(runs);
  await browser.close();
}
