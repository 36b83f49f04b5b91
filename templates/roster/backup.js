// One file with everything that this device keeps. It needs no Python, and leaves nothing out
// for being damaged or from a game that the site does not show.

import { recall, remember } from "../storage/preferences.js";
import { list } from "../storage/records.js";
import { download } from "./cards.js";

export async function backUp() {
  const backup = {
    kind: "backup",
    version: 1,
    records: (await list()).map(({ id, state, deleted }) => ({ id, state, deleted: !!deleted })),
    favourites: recall("favourites", []),
  };
  download(`tirada ${new Date().toISOString().slice(0, 10)}`, JSON.stringify(backup, null, 1));
  remember("backup", Date.now());
}
