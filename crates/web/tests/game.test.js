// The browser's game, as players meet it. `scripts/test-web` runs this from the project's root.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { background, bullion, host, launch, newHome, profile, scratch, Tab, until } from "./rig.js";

const RELAY = "http://127.0.0.1:3340";
const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };

/** It is solved only by exactly three shifts to the left, and a hard drop. */
function threeLeft() {
  const file = join(scratch, "three-left.toml");
  const board = 'board = """\n#..#######\n#..#######\n"""';
  writeFileSync(
    file,
    `title = "Three Left"\nrules = "squares"\nqueue = "O"\n${board}\n[set]\ngravity = 0\n[goal]\nlines = 2`,
  );
  return `#${bullion(scratch, "challenge", "show", file, "--code")}`;
}

const replaysIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".bullion"))
    .map((name) => join(folder, name));

const verified = (file) => JSON.parse(bullion(scratch, "replay", "verify", file));

test("a game is played by keys, waits through a reload and a second tab, and moves to the desktop and back", async (t) => {
  const context = await profile(t);
  const first = await Tab.open(context);
  await first.click("Classic", "Not now", "Play", "Marathon");
  await sleep(3000);
  await first.page.evaluate(() => addEventListener("keydown", (event) => (window.isTaken = event.defaultPrevented)));
  for (const key of ["ArrowDown", "ArrowLeft", "Enter", "Space", "ArrowRight", "Enter"]) {
    await first.press(key);
    assert.ok(await first.page.evaluate(() => window.isTaken), `${key} was left to the page`);
  }
  await first.page.reload();
  await first.click("Continue");

  const second = await Tab.open(context);
  await second.sees("Wonders");
  await first.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await first.sees("Resume");
  assert.ok(!(await second.shows("Continue")), "the game is the first tab's");
  // What a closing tab leaves for the next visit must not undo what another tab does meanwhile.
  await first.page.goto("about:blank");
  await second.click("Play", "Back", "Continue");
  await until("the end", async () => {
    await second.press("Enter", "Enter");
    return second.shows("Watch replay");
  });
  await sleep(1200);
  await second.page.reload();

  const desktop = newHome();
  await second.exportTo(desktop);
  const games = replaysIn(join(desktop, "replays")).map(verified);
  assert.deepEqual([games.length, readdirSync(join(desktop, "records")).length], [1, 1]);
  assert.ok(games[0].end && games[0].stats.pieces > 5);

  bullion(desktop, "data", "import", "tests/samples/export-v1.zip");
  bullion(desktop, "data", "export", join(desktop, "back.zip"));
  const [chooser] = await Promise.all([second.page.waitForEvent("filechooser"), second.click("Import")]);
  await chooser.setFiles(join(desktop, "back.zip"));
  await second.click("Keep my settings");
  await second.sees(`${2 * (replaysIn(join(desktop, "replays")).length - 1)} new files.`);
});

test("keys count from their own stamps, each kind of link opens, and every released replay gives its checksum", async (t) => {
  const context = await profile(t);
  host.asked = [];
  const tab = await Tab.open(context, threeLeft());
  await tab.click("Classic");
  await tab.waitForPlay("Three Left");
  await tab.click("Hint");
  await tab.sees("white outline");
  assert.ok(tab.page.workers().length > 0 && !tab.page.url().includes("#"));

  // Left shifts at 0, 170 and 270 ms. The page is busy throughout, and hears of both its ends together.
  const session = await context.newCDPSession(tab.page);
  const busy = tab.page.evaluate(() => {
    for (const end = performance.now() + 1500; performance.now() < end; );
  });
  await sleep(900);
  const [key, now] = [{ code: "ArrowLeft", key: "ArrowLeft" }, Date.now() / 1000];
  const send = (type, timestamp) => session.send("Input.dispatchKeyEvent", { type, timestamp, ...key });
  await Promise.all([send("rawKeyDown", now), send("keyUp", now + 0.32), busy]);
  await tab.press("Enter");
  await tab.sees("Solved with 1 piece");

  await tab.follow("#daily");
  await tab.click("Copy my result");
  assert.match(await tab.copied(), / https:\/\/bullion\.invalid\/#daily$/);
  await tab.follow(`#${readFileSync("crates/engine/tests/samples/replay-code-v1.txt", "utf8").trim()}`);
  await tab.sees("Timeline");
  await tab.follow("#v115@9gF8DeF8DeF8DeF8NeAgH");
  await tab.sees("Fumen");
  await tab.follow("#<img src=x onerror=alert(1)>");
  await tab.sees("There is no challenge");
  await tab.follow(`#${"x".repeat(17_000)}`);
  await tab.sees("too long");
  assert.deepEqual(
    host.asked.filter((url) => /\.otf|#|v115/.test(url)),
    [],
  );

  // Each holds the checksums that its release came to, and fails unless the browser comes to the same.
  const folders = ["crates/engine/tests/samples", "tests/samples", "../shared/released"].filter(existsSync);
  const replays = folders.flatMap(replaysIn);
  assert.ok(replays.length > 100);
  for (const file of replays) assert.equal(typeof (await tab.verify(file)), "number", file);
  const spoilt = readFileSync(replays[0]);
  spoilt[spoilt.length - 6] ^= 1;
  writeFileSync(join(scratch, "spoilt"), spoilt);
  await assert.rejects(tab.verify(join(scratch, "spoilt")));
});

test("a phone plays by touch, with a pixel for each of its own", async (t) => {
  const tab = await Tab.open(await profile(t, PHONE), threeLeft());
  await tab.waitForPlay("Three Left", "touch");
  await tab.touch("Left", "Left", "Left", "Hard drop");
  await tab.sees("Solved with 1 piece");
  assert.deepEqual(await tab.page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]), [585, 996]);
  await sleep(1000);
  await tab.touch("Done", "Play", "Marathon");
  await sleep(2500);
  await tab.touch("Turn right", "Hard drop", "Pause", "Leave", "Back");
  await tab.sees("Continue");
});

test("it follows the system's language, fetches only that font, and then starts with no network", async (t) => {
  const context = await profile(t, { locale: "ja-JP", serviceWorkers: "allow" });
  host.asked = [];
  const tab = await Tab.open(context, "#challenge=cornerstone");
  await tab.click("モダン");
  await tab.sees("ヒント");
  const fonts = host.asked.filter((url) => url.endsWith(".otf")).map((url) => url.split("/").at(-1));
  assert.deepEqual([...new Set(fonts)].sort(), ["ja-body.otf", "ja-display.otf"]);
  const isKept = async (url) => navigator.serviceWorker.controller && Boolean(await caches.match(url));
  for (const url of host.asked.filter((url) => url.endsWith(".otf"))) {
    await until("the service worker", () => tab.page.evaluate(isKept, url));
  }
  const session = await context.newCDPSession(tab.page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  host.isUp = false;
  t.after(() => (host.isUp = true));
  await tab.page.reload();
  await tab.sees("設定");
});

test("with no storage or sound it says so and plays, by gamepad too; with no WebGL it says that", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB", "AudioContext"])
      Object.defineProperty(window, name, { get: refuse });
    window.pressed = -1;
    const buttons = () => Array.from({ length: 17 }, (_, number) => ({ pressed: number === window.pressed }));
    navigator.getGamepads = () => [{ index: 0, axes: [0, 0], buttons: buttons(), timestamp: performance.now() }];
  });
  const tab = await Tab.open(context, threeLeft());
  await tab.sees("store nothing");
  await tab.click("Classic");
  await tab.waitForPlay("Three Left");
  await tab.press("ArrowLeft");
  await tab.sees("no sound");
  const [left, up] = [14, 12];
  for (const number of [left, left, up]) {
    await tab.page.evaluate(async (pressed) => {
      // Each is seen by one poll, so that it cannot repeat.
      const polled = () =>
        new Promise(
          (done) =>
            (navigator.getGamepads = ((read) => () => {
              navigator.getGamepads = read;
              setTimeout(done);
              return read();
            })(navigator.getGamepads)),
        );
      for (window.pressed of [pressed, -1]) await polled();
    }, number);
  }
  await tab.sees("Solved with 1 piece");

  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.reload();
  await tab.page.getByRole("alert").getByText("needs WebGL 2").waitFor();
});

test("it draws with WebGPU where there is that", async (t) => {
  const browser = await launch(
    "--enable-unsafe-webgpu",
    "--use-webgpu-adapter=swiftshader",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
  );
  const tab = await Tab.open(await profile(t, {}, browser), threeLeft());
  t.after(() => browser.close());
  await tab.click("Classic");
  await tab.waitForPlay("Three Left");
  // A key is released only once the page has taken it, so a slow frame can make it repeat.
  await until("a solution", async () => {
    if (await tab.shows("Try again")) await tab.click("Try again");
    await tab.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter");
    await until("a verdict", async () => (await tab.shows("Solved with 1 piece")) || tab.shows("Try again"));
    return tab.shows("Solved with 1 piece");
  });
  assert.equal(await tab.page.locator("canvas").getAttribute("data-backend"), "webgpu");
});

test("an invite leads through a relay, once that is agreed to, to a match on which a desktop agrees", async (t) => {
  const desktop = newHome();
  writeFileSync(join(desktop, "relay.toml"), 'enable_metrics = false\nhttp_bind_addr = "127.0.0.1:3340"');
  writeFileSync(join(desktop, "settings.toml"), "[network]\ndiscovery = false\nport_mapping = false");
  background(t, "target/lab/bin/iroh-relay", ["--config-path", join(desktop, "relay.toml")]);
  await until("the relay", () => fetch(RELAY).catch(() => null));
  const said = background(t, "bullion", ["host", "--headless", "--private", "--relay", RELAY], desktop);
  const { invite } = JSON.parse(await until("the invite", () => said[0]));

  const [context, contacts] = [await profile(t), []];
  context.on("request", (request) => request.url().includes(":3340") && contacts.push(request.url()));
  const tab = await Tab.open(context, `#${invite}`);
  tab.page.on("websocket", (socket) => contacts.push(socket.url()));
  await tab.click("Classic");
  await tab.sees("only through a relay");
  assert.deepEqual(contacts, []);
  await tab.click("Use this relay", "Ready");
  await until("the verdict", async () => {
    if (!(await tab.shows("Copy invite"))) await tab.press("Enter");
    return said[1];
  });
  const verdict = JSON.parse(said[1]);
  assert.ok(contacts.length > 0 && verdict.winner !== null && !verdict.disputed);

  await tab.page.reload();
  const theirs = join(newHome(), "browser");
  mkdirSync(theirs);
  await tab.exportTo(theirs);
  const [replay] = replaysIn(join(theirs, "replays"));
  assert.deepEqual([await tab.verify(replay), verified(replay).winner], [verdict.checksum, verdict.winner]);
});
