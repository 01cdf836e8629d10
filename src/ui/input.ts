import { dropRepeats } from "./presses.ts";

/** Outside fields and forms, core takes Tab to cycle tokens and Space to pause the game. Our controls need both. */
function keepFromCore(event: KeyboardEvent): void {
  const ours = (event.target as Element).closest?.(".malady, .malady-inline, [data-malady]");
  if (ours && (event.key === "Tab" || event.key === " ")) event.stopPropagation();
}

function guard(root: HTMLElement): void {
  root.addEventListener("keydown", keepFromCore);
  root.addEventListener("keydown", dropRepeats, true);
  root.addEventListener("click", dropRepeats, true);
}

export function registerInput(): void {
  guard(document.documentElement);
  // A window that is popped out has a document of its own.
  Hooks.on("renderApplicationV2", (_app, element) => guard(element));
}
