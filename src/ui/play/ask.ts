import { pathTo } from "../../foundry/package.ts";
import { text } from "../text.ts";

type Answers = Record<string, string>;

/** Shows a template of `templates/asks` with some buttons. Resolves to its fields and the `button` pressed, unless dismissed. */
export async function ask(
  name: string,
  context: Record<string, unknown>,
  buttons: readonly string[] = ["ok"],
  template = name,
): Promise<Answers | undefined> {
  const answers: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["malady", "malady-ask"],
    window: { title: text(`MALADY.ask.${name}.title`) },
    position: { width: 400 },
    content: await foundry.applications.handlebars.renderTemplate(pathTo(`templates/asks/${template}.hbs`), context),
    buttons: buttons.map((action, place) => ({
      action,
      label: `MALADY.ask.${name}.${action}`,
      default: place === 0,
      callback: (_event: Event, { form }: HTMLButtonElement) => ({
        ...Object.fromEntries(new FormData(form!)),
        button: action,
      }),
    })),
  });
  return (answers as Answers | null) ?? undefined;
}
