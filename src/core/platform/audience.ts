import { coreSetting } from "./casts.ts";

/** Who may read a chat message. */
export interface Audience {
  whisper: string[];
  blind: boolean;
}

export const EVERYONE: Audience = { whisper: [], blind: false };

export function gamemasters(): Audience {
  return { whisper: game.users.filter((user) => user.isGM).map((user) => user.id), blind: false };
}

/** By the visibility picked under the chat log: `gmroll` and its kin in v13, `gm` and its kin in v14. */
export function chosenAudience(): Audience {
  const mode = String(coreSetting(game.release.generation >= 14 ? "messageMode" : "rollMode")).replace(/roll$/, "");
  if (mode === "self") return { whisper: [game.user.id], blind: false };
  if (mode === "gm" || mode === "blind") return { ...gamemasters(), blind: mode === "blind" };
  return EVERYONE;
}

export function audienceOf(message: ChatMessage): Audience {
  return { whisper: message.whisper.filter((id) => typeof id === "string"), blind: message.blind };
}

/** Foundry's `isContentVisible`, for any user rather than this client's. */
export function mayRead(message: ChatMessage, user: User): boolean {
  const { whisper, blind } = audienceOf(message);
  return whisper.length === 0 || whisper.includes(user.id ?? "") || (!blind && message.author?.id === user.id);
}
