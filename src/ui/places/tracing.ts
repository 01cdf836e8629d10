import { faceOf } from "../../foundry/world/sight.ts";
import { actorOf } from "../../foundry/world/units.ts";
import { type Standing, standingOf } from "../../rules/afflictions/places/record.ts";
import type { Bout } from "../../rules/afflictions/places/state.ts";
import { type Chain, chainsOf } from "../../rules/afflictions/places/tracing.ts";
import type { Tone } from "../chart.ts";
import { sourceText } from "../infirmary/detail.ts";
import { joined, when } from "../text.ts";
import { patientWithId, words } from "./pane.ts";

const TONES: Record<Standing, Tone> = { incubating: "secret", sick: "warn", recovered: "good", dead: "bad" };
const PAGE = 100;
/** Up to this many cases, every branch starts open. */
const SMALL_TREE = 40;
const MOST_INDENTS = 12;

const keyOf = ({ unit, id }: Bout): string => `${unit}.${id}`;

/** Who gave it to whom among the members, as an outline that the GM can fold. */
export class Tracing {
  /** The branches that the GM has opened or closed, by their case. */
  readonly #unfolded = new Map<string, boolean>();
  #unfoldAll?: boolean;
  #shown = new Map<string, boolean>();
  #limit = PAGE;

  readonly presses = {
    unfold: (_: unknown, key: string) => void this.#unfolded.set(key, !this.#shown.get(key)),
    unfoldAll: (_: unknown, how: string) => void (this.#unfolded.clear(), (this.#unfoldAll = how === "open")),
    more: () => void (this.#limit += PAGE),
  };

  context(all: readonly Bout[]) {
    // A member of two districts is in the record of each.
    const bouts = [...new Map(all.map((bout) => [keyOf(bout), bout])).values()];
    const lines = [];
    const waiting = chainsOf(bouts)
      .toSorted((one, other) => other.descendants - one.descendants)
      .map((chain): [Chain, number] => [chain, 0])
      .reverse();
    while (waiting.length && lines.length < this.#limit) {
      const [{ bout, passedTo, descendants }, depth] = waiting.pop()!;
      const open = this.#unfolded.get(keyOf(bout)) ?? this.#unfoldAll ?? (!depth || bouts.length <= SMALL_TREE);
      if (open) for (const chain of passedTo.toReversed()) waiting.push([chain, depth + 1]);
      const actor = actorOf(bout.unit);
      const standing = bout.dead ? "dead" : standingOf(patientWithId(bout.unit), bout.id);
      lines.push({
        key: keyOf(bout),
        unit: actor && bout.unit,
        name: actor ? faceOf(actor).name : words("chain.gone"),
        standing: words(`count.${standing}`),
        tone: TONES[standing],
        level: depth + 1,
        indent: Math.min(depth, MOST_INDENTS),
        branches: passedTo.length > 0,
        open,
        facts: joined(
          // The outline shows the giver, as far as it indents.
          bout.source === bout.unit
            ? words("chain.relapse")
            : (!depth || depth > MOST_INDENTS) && sourceText(bout.source),
          when(bout.at),
          passedTo.length && words("chain.passedTo", { count: passedTo.length, all: descendants }),
        ),
      });
    }
    this.#shown = new Map(lines.map(({ key, open }) => [key, open]));
    return { lines, more: waiting.length > 0, branches: lines.some(({ branches }) => branches) };
  }
}
