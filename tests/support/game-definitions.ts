/** The games' definitions in plain Node, for reading their lists. Nothing in them can be run. */

/** Stands for any class, function or constant of Foundry's that a module reads as it loads. */
const anything = new Proxy(Object.bind(null), {
  get: (_, key) => (key === "prototype" ? Object.prototype : key === Symbol.toPrimitive ? () => 0 : anything),
  apply: () => anything,
  construct: () => anything,
});

Object.assign(globalThis, { foundry: anything, CONST: anything, ChatMessage: anything, Combat: anything });

const definitions = [
  (await import("../../src/games/zhita/index.ts")).zhita,
  (await import("../../src/games/odessa/index.ts")).odessa,
  (await import("../../src/games/oldschool/index.ts")).oldschool,
  (await import("../../src/games/amake/index.ts")).amake,
];

export const GAMES = await Promise.all(definitions.map(async (each) => ({ ...each, ...(await each.load()) })));
