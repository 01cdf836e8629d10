import { translator } from "../../foundry/messages.ts";
import { commandFor } from "../../foundry/world/definitions.ts";
import { spreadsByExposure } from "../../rules/afflictions/definition.ts";
import type { Condition } from "../../rules/afflictions/effects.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import type { Scores } from "../../rules/afflictions/prognosis/index.ts";
import { sayReason } from "../../rules/engine/refusal.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import { ruleOf } from "../../rules/skirmish/statuses.ts";
import { text } from "../text.ts";
import type { Draft, Values } from "./draft.ts";
import { factView, fieldView, labelOf, type Page } from "./fields.ts";
import { type Field, formOf } from "./forms.ts";
import { checked, countsOf, outlookOf, severityView, sharesKey } from "./outlook.ts";

export interface Setting {
  /** The sheet's, to make the ids of its controls from. */
  id: string;
  draft: Draft;
  editing: boolean;
  host: Scores;
  /** The path under the caret. Half a duration is no mistake yet. */
  typing: string;
  /** Each field as it was last drawn in this window. */
  drawn: Map<string, string>;
}

const statusIn = ({ status, injury }: Values): string => (status ?? injury ?? "") as string;

function tagsOf({ type }: Draft, values: Values, affliction?: Affliction): string[] {
  const word = (group: string, id: unknown) => text(`MALADY.${group}.${id as string}`);
  const typeName = text(`TYPES.Item.${type}`);
  if (affliction) return [...new Set([word("subtype", affliction.subtype), word("kind", affliction.kind)])];
  if (type === "action") return [word("actionKind", values.kind)];
  if (type === "trauma") return [typeName, word("traumaCategory", values.category)];
  if (type !== "condition") return [typeName];
  if (!values.status) return [typeName, text("MALADY.item.homeMade")];
  return [ruleOf(statusIn(values))?.counters ? typeName : text("MALADY.item.status")];
}

/** The text that makes a button of this Item in a journal or in chat. */
export function inlineCode({ type, stored }: Draft): string {
  if (type === "affliction") return `[[/afflict ${keyOf((stored.key || stored.name) as string)}]]`;
  if (type !== "condition" && type !== "injury") return "";
  const status = statusIn(stored);
  const counted = !status || ruleOf(status)?.counters;
  return `[[/condition ${status || keyOf(stored.name as string)}${counted ? " 1" : ""}]]`;
}

function buttonsOf(draft: Draft, affliction?: Affliction): object[] {
  const { item, type } = draft;
  const { isGM } = game.user;
  const offered = {
    give: commandFor(item) && (isGM || type === "condition" || type === "injury") && "hand-holding-medical",
    expose: affliction && spreadsByExposure(affliction) && "biohazard",
    code: isGM && inlineCode(draft) && "code",
    copy: isGM && item.pack && "pen-to-square",
  };
  return Object.entries(offered).flatMap(([id, icon]) =>
    icon
      ? {
          id,
          icon,
          label: text(`MALADY.item.button.${id}.label`),
          hint: text(`MALADY.item.button.${id}.hint`, { code: inlineCode(draft) }),
        }
      : [],
  );
}

async function sectionsOf({ draft, editing, drawn }: Setting, page: Page, affliction?: Affliction): Promise<object[]> {
  const shared = affliction && sharesKey(draft.item, affliction.key);
  const noted = (field: Field): Field =>
    field.id === "key" && shared ? { ...field, note: text("MALADY.item.keyShared") } : field;
  async function viewOf(field: Field): Promise<object | undefined> {
    if (!editing) return factView(field, page);
    // Most of a redraw would go on the long lists of fields that no key has touched.
    const view = await fieldView(noted(field), page);
    const [last, now] = [drawn.get(field.id), JSON.stringify(view)];
    drawn.set(field.id, now);
    return last === now ? { same: true } : view;
  }
  const sections = Object.entries(formOf(draft.type, draft.sound)).map(async ([id, fields]) => ({
    title: text(`MALADY.item.section.${id}`),
    fields: (await Promise.all(fields.map(viewOf))).filter(Boolean),
  }));
  return (await Promise.all(sections)).filter(({ fields }) => fields.length);
}

/** The name, image and description, which are all that a Limited user sees. */
async function faceView({ draft, editing }: Setting) {
  const { item, type, values } = draft;
  const written = values.description as string;
  const secrets = type === "affliction" ? game.user.isGM : item.isOwner;
  const { TextEditor } = foundry.applications.ux;
  return {
    editing,
    name: values.name,
    img: values.img,
    uuid: item.uuid,
    tags: [text(`TYPES.Item.${type}`)],
    written: editing ? written : "",
    description: await TextEditor.implementation.enrichHTML(written, { secrets, relativeTo: item }),
  };
}

/** All that a sheet shows this user. What is secret from them is not in it. */
export async function viewOf(setting: Setting): Promise<object> {
  const { id, draft, editing, typing, host } = setting;
  const { item, type, values, sound } = draft;
  const face = await faceView(setting);
  if (!item.testUserPermission(game.user, "OBSERVER")) return { ...face, blank: !face.description };
  if (type === "affliction" && !game.user.isGM)
    return { ...face, symptoms: values.symptoms, blank: !face.description && !values.symptoms };

  const problems = draft.problems().filter(({ path }) => !typing || !`${path.join(".")}.`.startsWith(`${typing}.`));
  function mistakeAt(at: string): string {
    const problem = problems.find(({ path }) => `${path.join(".")}.`.startsWith(`${at}.`));
    return problem ? sayReason(problem, translator) : "";
  }
  const affliction = type === "affliction" ? checked(sound) : undefined;
  const wrong = [...new Set(problems.map(({ path }) => String(path[0])))];
  const { unsaved } = draft;
  const warning = (key: string, fields: string[]) =>
    fields.length ? [text(`MALADY.item.${key}`, { fields: fields.map(labelOf).join(", ") })] : [];
  const status = statusIn(sound);
  const rule = status && text(`MALADY.status.${status}.rule`);
  const homeMade = type === "condition" && !status;
  return {
    ...face,
    tags: tagsOf(draft, sound, affliction),
    severity: affliction && severityView(affliction),
    picksImage: editing && !homeMade,
    nameMistake: mistakeAt("name"),
    descriptionMistake: mistakeAt("description"),
    warning: [
      ...warning(
        "unsaved",
        wrong.filter((field) => unsaved.includes(field)),
      ),
      ...warning(
        "unusable",
        wrong.filter((field) => !unsaved.includes(field)),
      ),
    ].join(" "),
    symptoms: editing ? "" : values.symptoms,
    // The compendium's descriptions open with the rule.
    rule: homeMade ? text("MALADY.item.homeMadeRule") : (values.description as string).includes(rule) ? "" : rule,
    counts: homeMade ? countsOf(sound as Condition) : [],
    sections: await sectionsOf(
      setting,
      { id, mistakeAt, values: editing ? values : (affliction ?? values) },
      affliction,
    ),
    aside: type === "affliction",
    outlook: affliction && outlookOf(affliction, host),
    buttons: buttonsOf(draft, affliction),
  };
}
