import { pathTo } from "../../foundry/package.ts";
import { withFeedback } from "../../foundry/commands.ts";
import { text } from "../text.ts";
import { allChecks, type Finding, reportOf, selfCheck, sentenceOf, summaryOf, verdictOf } from "./run.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const TONE = { passed: "m-good", failed: "m-bad", skipped: "m-faint" };

class SelfCheckWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "malady-self-check",
    classes: ["malady", "malady-self-check"],
    window: { title: "MALADY.selfCheck.title", resizable: true },
    position: { width: 640, height: 700 },
    actions: { copyReport },
  };

  static override PARTS = { main: { template: pathTo("templates/self-check/window.hbs"), scrollable: [""] } };

  findings: Finding[] = [];

  protected override async _prepareContext(): Promise<object> {
    const all = (await allChecks()).length;
    const { findings } = this;
    const done = findings.length === all;
    const rows = findings.map((finding) => ({
      ...finding,
      tone: TONE[finding.verdict],
      word: verdictOf(finding),
      sentence: sentenceOf(finding),
    }));
    const status = done ? summaryOf(findings) : text("MALADY.selfCheck.progress", { done: findings.length, all });
    return { rows, status, report: done && reportOf(findings) };
  }
}

async function copyReport(): Promise<void> {
  await game.clipboard.copyPlainText(reportOf(app.findings));
  ui.notifications.info(text("MALADY.selfCheck.copied"));
}

const app = new SelfCheckWindow();
let running: Promise<unknown> | undefined;

async function runAll(): Promise<void> {
  for await (const finding of selfCheck()) {
    app.findings.push(finding);
    await app.render();
  }
}

/** A second press only shows the run that is under way. */
export async function open(): Promise<void> {
  if (!running) app.findings = [];
  const drawn = app.render({ force: true });
  running ??= withFeedback(drawn.then(runAll)).finally(() => (running = undefined));
  await running;
}
