/** The module finds the item in a card's markup by itself. This tells it the rest, through its own hook. */
import { findSubject } from "../actions/subjects.ts";
import { gameParts } from "../games.ts";
import { CardModel } from "../models/card.ts";
import { ItemModel } from "../models/item.ts";
import { modelOf } from "../platform/lookup.ts";

type Drawn = foundry.canvas.placeables.Token;

interface AnimationData {
  workflow?: unknown;
  item?: Item | null;
  token?: Drawn | TokenDocument | null;
  targets: Drawn[];
  /** Tried after the item's own name. */
  extraNames: string[];
  stopWorkflow?: boolean;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "aa.getRequiredData": (data: AnimationData) => void;
    }
  }
}

function shownToken(uuid: string): Drawn[] {
  const token = findSubject(uuid)?.token;
  return token?.object && !token.hidden ? [token.object] : [];
}

export function guideAnimations(): void {
  Hooks.on("aa.getRequiredData", (data) => {
    const card = data.workflow instanceof ChatMessage ? modelOf(data.workflow, CardModel) : null;
    if (!card) return;
    const { intent, targets } = card.record;
    const [source] = shownToken(intent.actor);
    const isUse = gameParts("commands")[0]?.kinds.useItem.includes(intent.kind);
    // Everybody sees an animation, so a hidden roll or a hidden token gets none.
    if (!source || !isUse || card.parent.whisper.length > 0) data.stopWorkflow = true;
    else data.token = source;
    // Its own guess is whom the card's author has targeted, which is wrong where the GM's client rolls for others.
    data.targets = targets.flatMap(({ party }) => shownToken(party.uuid));
    // Its stock animations go by English names, and an entry's key is one.
    const key = modelOf(data.item, ItemModel)?.key;
    if (key) data.extraNames.push(key.replaceAll("-", " "));
  });
}
