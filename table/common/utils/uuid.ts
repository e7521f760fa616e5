export interface UuidParts {
  /** The pack's `<package>.<name>`, for a compendium UUID. */
  pack: string | null;
  /** From the primary document down to the one named. */
  steps: { documentName: string; id: string }[];
}

export function splitUuid(uuid: string): UuidParts | null {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  if (parts.length === 0 || parts.length % 2 !== 0 || parts.includes("")) return null;
  const steps: UuidParts["steps"] = [];
  for (let at = 0; at < parts.length; at += 2) steps.push({ documentName: parts[at] ?? "", id: parts[at + 1] ?? "" });
  return { pack, steps };
}
