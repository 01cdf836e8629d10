import { extensions } from "./extensions.ts";

/** The GM's windows, each loaded when first opened. They open each other by name, so none imports this list. */
export function registerWindows(): void {
  Object.assign(extensions.windows, {
    expose: () => import("./selected/expose.ts"),
    infirmary: () => import("./infirmary/window.ts"),
    library: () => import("./library/window.ts"),
    places: () => import("./places/window.ts"),
    selfCheck: () => import("./self-check/window.ts"),
    import: () => import("./transfer/import-window.ts"),
    export: () => import("./transfer/export-window.ts"),
  });
}
