import { type Host, setHost } from "./host.ts";
import { lookAtEveryone } from "./jobs/watch.ts";
import { refusal } from "./messages.ts";
import { registerPlaces } from "./places/stored.ts";
import { registerSettings, storedFormat, worldIsNewer } from "./settings.ts";
import { connect, leaderChanged } from "./sync/connect.ts";
import { followUnits, keepCensus } from "./world/changes.ts";
import { keepDefinitionsIn } from "./world/definitions.ts";

/** A package calls this first in `init`. */
export function initHost(host: Host): void {
  setHost(host);
  keepDefinitionsIn(host.definitions);
  registerSettings(lookAtEveryone, leaderChanged);
  registerPlaces();
}

/** A package calls this first in `ready`. */
export function startHost(): void {
  keepCensus();
  if (!worldIsNewer()) connect();
  else if (game.user.isGM)
    ui.notifications.error(refusal("newerWorld", { format: storedFormat() }).message, { permanent: true });
  followUnits();
}
