// These run in a client's page, and so use nothing outside themselves.

/**
 * Every d100 shows 31, so that each Healing Test takes exactly one Level. Notes how far clock and tracker have been.
 * The page is left undrawn, since drawing four of them is most of the work.
 */
export function prepare(): void {
  const waiting = setInterval(() => {
    if (!globalThis.Hooks || !globalThis.CONFIG?.Dice) return;
    clearInterval(waiting);
    CONFIG.Dice.randomUniform = () => 0.695;
    document.documentElement.style.display = "none";
    const undraw = () => {
      ui.chat.updateMessage = async () => {};
      for (const panel of Object.values(ui)) if (panel?.redraw) panel.redraw = () => {};
    };
    if (game.ready) undraw();
    else Hooks.once("ready", undraw);
    const maker = () => (game.system.api ? game.system : game.modules.get("malady-afflictions"));
    if (!("api" in globalThis)) Object.defineProperty(globalThis, "api", { get: () => maker().api });
    const furthest = (globalThis.furthest = { time: 0, round: 0, setBack: 0 });
    Hooks.on("updateWorldTime", (now, delta) => {
      furthest.time = Math.max(furthest.time, now);
      furthest.setBack -= Math.min(0, delta);
    });
    Hooks.on("updateCombat", ({ round }) => (furthest.round = Math.max(furthest.round, round)));
  }, 5);
}

/** Sends acts without waiting for answers. Resolves to what became of each: "done", "refused" or "unknown". */
export async function perform({ acts, units, delay, mishap }) {
  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  const cut = Promise.withResolvers();
  let [struck, dropped, seen] = [false, false, 0];
  let stall = Promise.resolve();
  const hook =
    mishap &&
    Hooks.on(mishap.at, () => {
      if (++seen !== mishap.times) return;
      struck = true;
      if (mishap.kind === "stall") {
        practice.delay(2500);
        stall = sleep(2500).then(() => practice.delay(delay));
      } else {
        dropped = true;
        void practice.drop();
        cut.resolve();
      }
    });

  async function send({ kind, id, status, amount, seconds, ...act }) {
    const targets = act.units?.map((unit) => units[unit]);
    if (kind === "give") return api.run(targets, { type: "counters", status, change: amount });
    if (kind === "roll") return api.run(targets, { type: "roll", attribute: "will", target: id });
    if (kind === "resolve")
      return api.run(targets, { type: "resolve", mode: "next", step: api.inspect(targets[0]).step ?? "none" });
    if (kind === "dose")
      return api.run(targets, { type: "dose", medicine: { name: `Dose ${id}`, duration: "30 years" } });
    if (kind === "seed") return api.places.seed(api.places.list()[0].id, { name: "Mark" }, amount);
    if (kind === "advance") return game.time.advance(seconds);
    return kind === "undo" ? api.undo() : game.combats.contents[0][kind]();
  }

  practice.delay(delay);
  const sent = [];
  const answers = [];
  for (const act of acts) {
    await sleep(act.pause);
    if (dropped) break;
    const record = { ...act, outcome: "unknown" };
    sent.push(record);
    const failed = (error) => {
      // Foundry turns away a player's Next Turn out of turn.
      if (error.name === "Refusal" || /lacks permission to update Combat/.test(error.message))
        record.outcome = "refused";
      else record.error = String(error);
    };
    answers.push(send(act).then(() => (record.outcome = "done"), failed));
  }
  await Promise.race([cut.promise, Promise.all(answers).then(() => api.idle())]);
  if (hook) Hooks.off(mishap.at, hook);
  await stall;
  if (!dropped) practice.delay(0);
  return { sent, struck, dropped };
}
