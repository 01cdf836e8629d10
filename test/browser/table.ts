import type { Browser, BrowserContext, Page } from "playwright-core";
import { afterAll, expect, inject, onTestFinished } from "vitest";
import { launchBrowser } from "../../scripts/browser.ts";

export const GENERATIONS = [13, 14] as const;
export const HOSTS = ["dnd5e", "pf2e", "plain"] as const;

export interface Table {
  context: BrowserContext;
  /** The first GM's page. */
  gm: Page;
  /** Opens another tab as `gm`, `gm2`, `player1` or `player2`. */
  join: (user: string) => Promise<Page>;
  /** Uncaught errors and console errors from every page. Any left here fail the test; `splice` those that it expects. */
  errors: string[];
  close: () => Promise<void>;
}
interface Options {
  generation?: number;
  world?: "empty" | "sample";
  theme?: "light" | "dark";
  /** Runs in place of the system's code, to try the stand-in by itself. */
  system?: () => void;
  /** Runs the add-on in a stand-in for this game system, in place of our own system. */
  host?: (typeof HOSTS)[number];
  /** What the host calls its version. dnd5e behaves as 6.x from "6" on, which needs generation 14. */
  hostVersion?: string;
}

let browser: Promise<Browser> | undefined;
afterAll(async () => {
  await (await browser)?.close();
  browser = undefined;
});

export async function ready(page: Page): Promise<void> {
  const body = await page.waitForSelector("body[data-ready], body[data-fault]", { state: "attached" });
  const fault = await body.getAttribute("data-fault");
  if (fault) throw new Error(`The table did not start: ${fault}`);
}

/** A world that several tests share. Open it in `beforeAll` and close it in `afterAll`. */
export async function openSharedTable({
  generation = 14,
  world = "empty",
  theme = "dark",
  system,
  host,
  hostVersion = "",
}: Options = {}): Promise<Table> {
  browser ??= launchBrowser(inject("browserPath"));
  const context = await (await browser).newContext({ viewport: { width: 1440, height: 900 }, colorScheme: theme });
  if (system) {
    const body = `(${system.toString()})();`;
    await context.route("**/systems/malady/malady.mjs", (route) =>
      route.fulfill({ contentType: "text/javascript", body }),
    );
  }
  const errors: string[] = [];
  // Chromium draws a tab that is behind another about once a second, so each user gets a window of their own.
  async function newWindow(): Promise<Page> {
    const [first] = context.pages();
    if (!first) return context.newPage();
    const opened = context.waitForEvent("page");
    await first.evaluate(() => void window.open("about:blank", "", "popup,noopener"));
    return opened;
  }
  const open = async (query: Record<string, string>) => {
    const page = await newWindow();
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`),
    );
    await page.goto(
      new URL(`?${new URLSearchParams({ ...query, generation: String(generation) })}`, inject("tableUrl")).href,
    );
    await ready(page);
    return page;
  };
  const close = async () => {
    await context.close();
    expect(errors).toEqual([]);
  };
  return {
    context,
    errors,
    close,
    gm: await open({ world, host: host ?? "", hostVersion }),
    join: (user) => open({ user }),
  };
}

/** A fresh world for the running test, closed when the test ends. */
export async function openTable(options?: Options): Promise<Table> {
  const table = await openSharedTable(options);
  onTestFinished(() => table.close());
  return table;
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await ready(page);
}

/** Fixes the next dice that this page rolls, written as "d100=35". One die more throws. */
export async function fixDice(page: Page, ...dice: string[]): Promise<void> {
  const uniforms = dice.map((die) => {
    const [faces, face] = die.slice(1).split("=").map(Number) as [number, number];
    return 1 - (face - 0.5) / faces;
  });
  await page.evaluate((left) => {
    const { CONFIG } = globalThis as unknown as { CONFIG: { Dice: { randomUniform(): number } } };
    CONFIG.Dice.randomUniform = () => {
      if (!left.length) throw new Error("More dice were rolled than were fixed");
      return left.shift()!;
    };
  }, uniforms);
}
