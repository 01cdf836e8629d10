// Which package this code was built into. It is known before any module runs, so a class may name its templates.

/** "systems/<id>" or "modules/<id>". The build fills it in. */
declare const PACKAGE_ROOT: string;

const [folder, id] = PACKAGE_ROOT.split("/");

/** The scope of settings, flags and compendia. Its type is the name under which `SettingConfig` lists the settings. */
export const PACKAGE_ID = id as "malady";

export const CHANNEL = `${folder === "systems" ? "system" : "module"}.${id}`;

/** The `type` of a document whose subtype this package declares. Foundry puts a module's id before it. */
export const subtypeNamed = (name: string): string => (folder === "systems" ? name : `${id}.${name}`);

/** The address of one of the package's own files, such as "templates/cards/card.hbs". */
export const pathTo = (file: string): string => `${PACKAGE_ROOT}/${file}`;
