import { addSettingsButton } from "../settings-button.ts";

export const registerSelfCheck = (): void =>
  addSettingsButton("selfCheck", "stethoscope", {
    name: "MALADY.selfCheck.title",
    label: "MALADY.selfCheck.run",
    hint: "MALADY.selfCheck.hint",
  });
