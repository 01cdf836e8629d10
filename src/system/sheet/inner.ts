export { patch } from "../../ui/patch.ts";
export { contextOf } from "./context.ts";
export { edit } from "./edits.ts";
export { listen } from "./keyboard.ts";
export { press } from "./presses.ts";
