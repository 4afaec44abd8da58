// A file host, Chromium, the desktop's program, and a tab whose controls are found by their labels.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const SITE = resolve(process.env.SITE ?? "target/web-for-tests");
const BULLION = resolve("target/debug/bullion");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
/** Not the host's root, as on most file hosts. */
const FOLDER = "/games/bullion/";

export const scratch = mkdtempSync(join(tmpdir(), "bullion-web-"));
export const host = { isUp: true, asked: [] };
const server = createServer((request, response) => {
  if (!host.isUp) return request.destroy();
  host.asked.push(request.url);
  const file = join(SITE, request.url.slice(FOLDER.length) || "index.html");
  if (!request.url.startsWith(FOLDER) || !existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
  response.end(readFileSync(file));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
export const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;

export const launch = (...args) =>
  chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...args],
  });
const browser = await launch();

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

export const newHome = () => mkdtempSync(join(scratch, "home-"));

export function bullion(home, ...args) {
  return execFileSync(BULLION, args, { env: { ...process.env, BULLION_HOME: home }, encoding: "utf8" }).trim();
}

/** It is ended with the test. Its lines of output gather in the list that is returned. */
export function background(t, program, args, home = scratch) {
  const env = { ...process.env, BULLION_HOME: home };
  const child = spawn(program === "bullion" ? BULLION : program, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  const lines = [];
  child.stdout.on("data", (data) => lines.push(...String(data).trim().split("\n")));
  return lines;
}

export async function until(what, find) {
  for (const started = Date.now(); Date.now() - started < PATIENCE_MS; await sleep(50)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${typeof what === "function" ? await what() : what}`);
}

/** A player's browser, with storage of its own. */
export async function profile(t, options = {}, within = browser) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const usual = { viewport: { width: 640, height: 600 }, locale: "en-GB", serviceWorkers: "block", permissions };
  const context = await within.newContext({ ...usual, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("console", (message) => message.text().includes("panicked") && errors.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

export class Tab {
  static async open(context, fragment = "") {
    const tab = Object.assign(new Tab(), { page: await context.newPage() });
    await tab.page.goto(address + fragment);
    return tab;
  }

  labels() {
    return this.page.locator("#labels > *").allTextContents();
  }

  async shows(text) {
    return (await this.labels()).some((label) => label.includes(text));
  }

  sees(text) {
    return until(
      async () => `"${text}" among ${JSON.stringify(await this.labels())}`,
      () => this.shows(text),
    );
  }

  /** Two frames, so that what has been done is drawn. */
  settle() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** On a slow machine, compiling the scene takes so long that the game pauses itself. */
  async waitForPlay(title, how = "click") {
    await this.sees(title);
    for (let frames = 0; frames < 3; frames++) await this.settle();
    if (await this.shows("Resume")) await this[how]("Resume");
  }

  async placeOf(label) {
    const pattern = new RegExp(`^${label}(:|$)`);
    await until(
      async () => `"${label}" among ${JSON.stringify(await this.labels())}`,
      async () => (await this.labels()).some((text) => pattern.test(text)),
    );
    await this.settle();
    const box = await this.page.locator("#labels > *", { hasText: pattern }).last().boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async click(...labels) {
    for (const label of labels) {
      await this.page.mouse.click(...(await this.placeOf(label)));
      await this.settle();
    }
  }

  async touch(...labels) {
    for (const label of labels) {
      await this.page.touchscreen.tap(...(await this.placeOf(label)));
      await this.settle();
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  /** As a click on a link to a tab that is open. */
  follow(link) {
    return this.page.evaluate((fragment) => location.assign(fragment), link.slice(link.indexOf("#")));
  }

  copied() {
    return until("the clipboard", () => this.page.evaluate(() => navigator.clipboard.readText()));
  }

  /** From the title screen, into a desktop's home. */
  async exportTo(home) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click("Language", "Export")]);
    const file = join(home, download.suggestedFilename());
    await download.saveAs(file);
    bullion(home, "data", "import", file, "--settings");
  }

  /** The checksum that the browser's own engine comes to. */
  verify(file) {
    return this.page.evaluate(
      async (bytes) => {
        const glue = new URL("bullion.js", document.querySelector("script").src);
        return (await import(glue)).verifyReplay(new Uint8Array(bytes));
      },
      [...readFileSync(file)],
    );
  }
}
