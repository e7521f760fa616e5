let revision = 0;

/** Called whenever an actor is prepared or the world changes. */
export function worldChanged(): void {
  revision += 1;
}

export function worldRevision(): number {
  return revision;
}

/**
 * Keeps a computed value until the world next changes. Numbers that read other actors or the scene cannot be worked out
 * while Foundry prepares data, as those may not exist yet, and would not follow them afterwards.
 */
export function untilWorldChanges<Owner extends object, Value>(
  compute: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const kept = new WeakMap<Owner, { revision: number; value: Value }>();
  return (owner) => {
    let entry = kept.get(owner);
    if (entry?.revision !== revision) kept.set(owner, (entry = { revision, value: compute(owner) }));
    return entry.value;
  };
}
