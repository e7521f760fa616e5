import { gameParts } from "./games.ts";
import { untilPlaying } from "./loading.ts";
import { attempt } from "./platform/notify.ts";
import { rulesTool } from "./rules-journal.ts";

/** Foundry asks for the buttons beside the map once, so it is made to ask again if the game's script came later. */
export function addMapTools(): void {
  let [asked, arrived] = [false, false];
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    asked = true;
    if (!tokens || !arrived) return;
    for (const tool of [...gameParts("tools"), rulesTool].filter(({ gmOnly }) => game.user.isGM || !gmOnly)) {
      const { name, title, icon } = tool;
      const order = Object.keys(tokens.tools).length;
      tokens.tools[name] = { name, title, icon, order, button: true, onChange: () => tool.open() };
    }
  });
  const show = (): void => {
    arrived = true;
    if (asked) attempt(() => ui.controls?.render({ reset: true }));
  };
  // A script that failed to arrive is reported at `ready`.
  untilPlaying().then(show, () => undefined);
}
