import { filesIn } from "./paths.ts";

/** The rules for Node with their declarations, and source maps. */
const FOR_DEVELOPERS = /^rules\.|^types\/|\.map$/;

/** What Foundry needs of a built system. */
export function systemFiles(built: string): string[] {
  return filesIn(built).filter((file) => !FOR_DEVELOPERS.test(file));
}
