import { DEFAULT_IMAGES } from "../../foundry/icons.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { spreadsByExposure } from "../../rules/afflictions/definition.ts";
import type { Medicine, Trauma } from "../../rules/afflictions/effects.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { secondsIn } from "../../rules/engine/duration.ts";
import { spanOf } from "../items/spans.ts";
import { fells, severityWord } from "../odds.ts";
import { effectsText, joined, lengthOf, listText, percent, text } from "../text.ts";
import { say } from "./filters.ts";
import type { Listing } from "./listing.ts";
import type { Rating } from "./rating.ts";

/** A mean of "81 days 1 hour" is 81 days. */
function roughLength(seconds: number): string {
  const sizes = (["year", "day", "hour", "minute"] as const).map((unit) => secondsIn(unit, ruleSettings().calendar));
  const size = sizes.find((one) => seconds >= 2 * one) ?? 1;
  return lengthOf(Math.round(seconds / size) * size);
}

function oddsView(rating: Rating, { incubation, dormant, relapse, becomes }: Affliction): object {
  const { severity, death, felled, seconds } = rating;
  const delay = spanOf(incubation);
  const risks = [
    death > 0 && say("dies", { chance: percent(death) }),
    fells(rating) && say("felled", { chance: percent(felled) }),
  ];
  const length =
    seconds === null
      ? say("speed.endless")
      : seconds < 1
        ? say("instant")
        : say("lasts", { length: roughLength(seconds) });
  return {
    severity,
    severityWord: severityWord(severity, rating.uncounted > 0),
    risk: listText(risks) || say(becomes ? "notByItself" : "neverKills"),
    length,
    timing: joined(
      dormant ? say("dormant") : delay.most > 0 && say("showsAfter", { length: delay.words }),
      relapse.after && say("relapses"),
      becomes && say("becomes"),
    ),
  };
}

function afflictionView(affliction: Affliction, rating?: Rating): object {
  const { subtype, transmission, tags, symptoms, stages } = affliction;
  return {
    about: symptoms || stages[0]?.symptoms,
    facts: joined(
      text(`MALADY.subtype.${subtype}`),
      transmission !== "none" && text(`MALADY.transmission.${transmission}`),
      listText(tags),
    ),
    exposes: spreadsByExposure(affliction),
    ...(rating ? oddsView(rating, affliction) : { pending: true }),
  };
}

const lasts = (duration: string): string => say("lastsExactly", { length: spanOf(duration).words });

const medicineView = ({ effects, duration }: Medicine, cures: Listing[]): object => ({
  about: effectsText(effects),
  facts: cures.length > 0 && say("cures", { list: listText([...new Set(cures.map(({ written }) => written.name))]) }),
  length: duration && lasts(duration),
});

const traumaView = ({ effects, duration, category, location }: Trauma): object => ({
  about: effectsText(effects),
  facts: joined(text(`MALADY.traumaCategory.${category}`), location),
  length: duration ? lasts(duration) : say("speed.endless"),
});

export function rowView({ uuid, type, inPack, written, source, checked, rating, cures }: Listing): object {
  const { affliction, medicine, trauma, mistake } = checked;
  return {
    uuid,
    inPack,
    name: written.name,
    img: written.img || DEFAULT_IMAGES[type],
    source: source.label,
    mistake,
    ...(affliction && afflictionView(affliction, rating)),
    ...(medicine && medicineView(medicine, cures)),
    ...(trauma && traumaView(trauma)),
  };
}
