import type { Order } from "../../rules/skirmish/commands/index.ts";
import type { GameEvent } from "../../rules/engine/events.ts";
import { playOrders } from "../../rules/engine/play.ts";
import { Refusal, refuse } from "../../rules/engine/refusal.ts";
import { redactAll, redactFacts } from "../../rules/engine/secrets.ts";
import { currentTerm, whileBusy } from "../sync/election.ts";
import type { Answer, Job } from "../sync/socket.ts";
import { viewerFor } from "../world/sight.ts";
import { messageOf, refusal } from "../messages.ts";
import type { CardSet } from "../chat/compose.ts";
import { commit, newCardSet } from "./commit.ts";
import { brokenUnit } from "./faults.ts";
import { history } from "./history.ts";
import { mustHaveTokens } from "./moves.ts";
import { behind, MANY_UNITS, runTimeJob, reviewSoon } from "./time.ts";
import { Deposed, drained, enqueue } from "./queue.ts";
import { toReview } from "./schedule.ts";
import { trackers } from "./trackers.ts";
import { undoChange } from "./undo.ts";
import { openWorld } from "./rules-world.ts";

const MOST_REMEMBERED = 500;

interface Request {
  id: string;
  job: Job;
  done: readonly string[];
}

/** The answer to a hit goes on the attack's own card. */
function cardSetFor([order]: readonly Order[]): CardSet {
  const { hit } = Object(order?.command) as { hit?: unknown };
  const attack =
    hit === undefined ? undefined : history.findLast(({ cardSet }) => cardSet.lines.some(({ ref }) => ref === hit));
  return attack?.cardSet ?? newCardSet("command");
}

/** A group's command goes on with those whom the last leader did not save. */
function remainder(order: Order, saved: ReadonlySet<string>): Order {
  const units = order.units.filter((unit) => !saved.has(unit));
  return units.length ? { ...order, units } : order;
}

async function runOrders(
  { id, done }: Request,
  asked: readonly Order[],
  user: User.Implementation,
  now: number,
): Promise<GameEvent[]> {
  const viewer = viewerFor(user);
  const saved = new Set(done);
  const orders = asked.map((order) => remainder(order, saved));
  const world = await openWorld(Math.min(now, game.time.worldTime), orders);
  const result = playOrders(world, orders, { gm: user.isGM, owns: (unit) => viewer.owns(unit) }, [
    ...trackers.values(),
  ]);
  mustHaveTokens(result.moves);
  if (saved.size) {
    result.units = result.units.filter((unit) => !saved.has(unit.id));
    result.events = result.events.filter(({ unit }) => !saved.has(unit));
  }
  const { events, failed } = await commit(result, { cardSet: cardSetFor(orders), undoable: true, request: id });
  // What is wrong with a unit's data can name a secret case.
  const broken = user.isGM ? result.faults : [];
  const unsaved = user.isGM ? failed : [...failed, ...result.faults.map(({ unit }) => unit)];
  const causes = [
    ...broken.map(({ unit, error }) => brokenUnit(unit, error)),
    ...unsaved.map((unit) => refusal("notSaved", tellable({ unit: { unit } }, user)).message),
  ];
  if (causes.length) throw new Error(causes.slice(0, 5).join(" "));
  return user.isGM ? events : redactAll(events, viewer);
}

function tellable(facts: Parameters<typeof redactFacts>[0], user: User.Implementation): typeof facts {
  const viewer = viewerFor(user);
  return user.isGM ? facts : redactFacts(facts, (unit) => viewer.sight(unit));
}

async function work(request: Request, user: User.Implementation, now: number): Promise<GameEvent[]> {
  const { job } = request;
  if (job.type === "orders") {
    if (toReview.size || behind.size) await runTimeJob({ now });
    const many = job.orders.reduce((sum, { units }) => sum + units.length, 0) >= MANY_UNITS;
    const play = () => runOrders(request, job.orders, user, now);
    return many ? whileBusy(play) : play();
  }
  if (!user.isGM) refuse("gmOnly");
  await undoChange(job.type === "undo" ? job.change : undefined, request.id);
  reviewSoon([]);
  return [];
}

async function answerTo(request: Request, user: User.Implementation): Promise<Answer | undefined> {
  const now = game.time.worldTime;
  try {
    if (request.job.type === "idle") return await drained().then(() => ({}));
    return { events: await enqueue(() => work(request, user, now)) };
  } catch (error) {
    if (error instanceof Deposed) return undefined;
    if (error instanceof Refusal)
      return { problems: error.problems.map((problem) => ({ ...problem, facts: tellable(problem.facts, user) })) };
    console.warn(error);
    return { error: messageOf(error) };
  }
}

const answers = new Map<string, Promise<Answer | undefined>>();

/** Runs a request once, however often it arrives. There is no answer if this tab has stopped leading. */
export function serve(request: Request, user: User.Implementation): Promise<Answer | undefined> {
  const key = currentTerm() + user.id + request.id;
  const answer = answers.get(key) ?? answerTo(request, user);
  answers.set(key, answer);
  if (answers.size > MOST_REMEMBERED) answers.delete(answers.keys().next().value!);
  return answer;
}
