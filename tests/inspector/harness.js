// Runs the real binary ($WITS, or else build/wits) and a real browser ($CHROMIUM, or else chromium on the PATH).

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const here = fileURLToPath(new URL(".", import.meta.url));
const binary = process.env.WITS ?? join(here, "../../build/wits");

function environment() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("WITS_")));
}

/** Runs a command to its end. It must succeed. Returns what it printed. */
export function command(...words) {
  const { status, stdout, stderr } = spawnSync(binary, words, { env: environment(), encoding: "utf8" });
  if (status !== 0) throw new Error(`wits ${words.join(" ")} exited with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("install chromium, or name it in $CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A server on a free loopback port, with a scratch folder of its own. */
export class Wits {
  folder = mkdtempSync(join(tmpdir(), "wits-"));
  port = 0;

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  serve(pack, ...words) {
    this.pack = pack;
    return this.run("serve", "--data", join(this.folder, "data"), pack, ...words);
  }

  /** Returns once it listens. A second run takes the same port. */
  async run(...words) {
    this.process = spawn(binary, [...words, "--port", `${this.port}`], { env: environment() });
    let log = "";
    this.port = await new Promise((resolve, reject) => {
      const read = (text) => {
        const port = /http:\/\/\S+:(\d+)\D/.exec((log += text))?.[1];
        if (port) resolve(Number(port));
      };
      this.process.stdout.on("data", read);
      this.process.stderr.on("data", read);
      this.process.on("error", reject).on("close", (code) => reject(new Error(`wits exited with ${code}:\n${log}`)));
    });
  }

  async stop() {
    if (this.process?.kill()) await once(this.process, "exit");
  }

  async close() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  /** GET without a body, POST with one. It must succeed. */
  async call(path, body) {
    const reply = await fetch(this.url + path, body && { method: "POST", body: JSON.stringify(body) });
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return reply.json();
  }
}
