import { formGroup } from "../foundry/apps/forms.ts";
import { html, type Markup } from "../foundry/apps/html.ts";
import { BooleanField, DataField, NumberField, StringField } from "../foundry/data/fields.ts";
import { game } from "../foundry/globals.ts";
import type { SettingConfig } from "../foundry/settings.ts";
import type { Data } from "../objects.ts";
import { Panel } from "./panel.ts";
import { sampleAddress } from "./seat.ts";

const TRACKER = "core.combatTrackerConfig";
const MODULE = "module.";
const split = (id: string) => id.split(/\.(.*)/, 2) as [string, string];

function drawSetting([name, { type, choices, name: label, hint }]: [string, SettingConfig]): Markup {
  const field =
    type instanceof DataField
      ? type
      : new (type === Boolean ? BooleanField : type === Number ? NumberField : StringField)({ choices });
  return formGroup(field, {
    name,
    label,
    hint,
    value: game.settings.get(...split(name)),
    rootId: "setting",
    localize: true,
  });
}

export class Settings extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings",
    watches: ["Setting"],
    actions: {
      menu: (_event: Event, { dataset }: HTMLElement) =>
        new (game.settings.menus.get(dataset.key!)!.type)().render({ force: true }),
    },
  };

  draw(): Markup {
    const { settings, user, i18n } = game;
    const menus = [...settings.menus].filter(([, { restricted }]) => user.isGM || !restricted);
    const shown = [...settings.settings].filter(([, { config, scope }]) => config && (user.isGM || scope !== "world"));
    const value = (settings.get(...split(TRACKER)) as Data).skipDefeated;
    return html`<div class="scrolls standard-form">
      ${menus.map(
        ([key, { label, hint }]) =>
          html`<div>
            <button type="button" data-action="menu" data-key="${key}">${i18n.localize(label)}</button>
            <p class="hint">${hint && i18n.localize(hint)}</p>
          </div>`,
      )}
      ${shown.map(drawSetting)}
      ${user.isGM && formGroup(new BooleanField(), { name: TRACKER, label: "Skip defeated combatants", value, rootId: "setting" })}
      ${user.isGM && game.modules.map(({ id, title, active }) => formGroup(new BooleanField(), { name: MODULE + id, label: `Enable ${title}`, value: active, rootId: "setting" }))}
      <a href="${sampleAddress(game.system.id)}">Start the sample world again</a>
    </div>`;
  }
  override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }) => {
      const { name, type, checked, value } = target as HTMLInputElement;
      if (name.startsWith(MODULE))
        return void game.settings.set("core", "moduleConfiguration", { [name.slice(MODULE.length)]: checked });
      void game.settings.set(
        ...split(name),
        name === TRACKER ? { skipDefeated: checked } : type === "checkbox" ? checked : value,
      );
    });
  }
}
