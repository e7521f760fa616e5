/** What the server does to incoming data, whatever the client sent: sanitising HTML and stamping `_stats`. */
import sanitizeHtml from "sanitize-html";
import { type DocumentName, embeddedIn } from "../common/documents/metadata.ts";
import type { Manifest, SubtypeConfig } from "../common/protocol.ts";
import { type Data, dataOf, entriesOf, isObject, recordsOf, textOf } from "../common/utils/objects.ts";
import { ForcedReplacement, readChange } from "../common/utils/operators.ts";

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Within Foundry's allow-list: no `script`, `style` or `svg` element, and no `on*` attribute. */
const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: words(`
    a abbr article aside b blockquote br button caption cite code col colgroup dd del details div dl dt em fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label legend li main mark menu meter
    nav ol optgroup option output p pre progress q s section select small span strong sub summary sup table tbody td
    textarea tfoot th thead time tr u ul enriched-content secret-block`),
  allowedAttributes: {
    "*": words("aria-* class data-* dir draggable hidden id inert lang role style tabindex title"),
    a: words("href name rel target"),
    button: words("disabled name type value"),
    details: words("name open"),
    "enriched-content": ["enricher"],
    img: words("alt height src width"),
    input: words("checked disabled max min name placeholder readonly step type value"),
    label: ["for"],
    meter: words("high low max min optimum value"),
    ol: words("reversed start type"),
    option: words("disabled label selected value"),
    progress: words("max value"),
    select: words("disabled multiple name"),
    td: words("colspan rowspan"),
    th: words("colspan rowspan scope"),
  },
  allowedSchemes: words("http https mailto"),
  allowedSchemesByTag: { img: words("http https data") },
  parseStyleAttributes: false,
};

const CORE_HTML_FIELDS: Partial<Record<DocumentName, string[]>> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  Folder: ["description"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

function systemPaths(manifest: Manifest, name: DocumentName, type: unknown, list: keyof SubtypeConfig): string[] {
  return (manifest.documentTypes[name]?.[textOf(type)]?.[list] ?? []).map((path) => `system.${path}`);
}

function sanitizeAt(data: Data, [wanted, ...rest]: string[]): void {
  for (const [name, raw] of entriesOf(data)) {
    const { key, value } = readChange(name, raw);
    if (wanted !== "*" && wanted !== key) continue;
    if (rest.length > 0 && isObject(value)) sanitizeAt(value, rest);
    if (rest.length > 0 || typeof value !== "string") continue;
    const clean = sanitizeHtml(value, ALLOWED);
    data[name] = raw instanceof ForcedReplacement ? new ForcedReplacement(clean) : clean;
  }
}

function writesAt(data: Data, [wanted, ...rest]: string[]): boolean {
  return entriesOf(data).some(([name, raw]) => {
    const { key, kind, value } = readChange(name, raw);
    if (wanted !== "*" && wanted !== key) return false;
    return rest.length === 0 || kind !== "merge" || !isObject(value) || writesAt(value, rest);
  });
}

export function writesGmOnlyField(manifest: Manifest, name: DocumentName, stored: Data, changes: Data): boolean {
  return systemPaths(manifest, name, stored.type, "gmOnlyFields").some((path) => writesAt(changes, path.split(".")));
}

export interface Stamp {
  coreVersion: string;
  systemId: string;
  systemVersion: string;
  modifiedTime: number;
  lastModifiedBy: string;
}

/** Edits a new source, or the changes to `stored`, in place, with every document embedded in it. */
export function admit(
  manifest: Manifest,
  name: DocumentName,
  data: Data,
  stored: Data | undefined,
  stamp: Stamp,
): void {
  const declared = systemPaths(manifest, name, data.type ?? stored?.type, "htmlFields");
  for (const path of [...(CORE_HTML_FIELDS[name] ?? []), ...declared]) sanitizeAt(data, path.split("."));

  // Where a document came from is the only part of `_stats` that a client may write.
  const { compendiumSource, duplicateSource } = dataOf(data._stats);
  delete data["==_stats"];
  delete data["-=_stats"];
  data._stats = { compendiumSource, duplicateSource, ...stamp, ...(!stored && { createdTime: stamp.modifiedTime }) };

  for (const [rawKey, raw] of entriesOf(data)) {
    const { key, kind, value } = readChange(rawKey, raw);
    const [child] = embeddedIn(name).find(([, collection]) => collection === key) ?? [];
    const siblings = kind === "merge" ? recordsOf(stored?.[key]) : [];
    for (const entry of recordsOf(value)) {
      if (child)
        admit(
          manifest,
          child,
          entry,
          siblings.find(({ _id }) => _id === entry._id),
          stamp,
        );
    }
  }
}
