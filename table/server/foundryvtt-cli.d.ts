// The package ships no types; this is the part that the table and its tests use.
declare module "@foundryvtt/foundryvtt-cli" {
  interface PackOptions {
    /** Returning false keeps the entry from being written. */
    transformEntry?: (entry: unknown) => Promise<false | void>;
  }

  export function compilePack(source: string, destination: string, options?: PackOptions): Promise<void>;
  export function extractPack(source: string, destination: string, options?: PackOptions): Promise<void>;
}
