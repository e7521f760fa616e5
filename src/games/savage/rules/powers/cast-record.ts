import type { Area } from "../../../../core/rules/area.ts";
import type { Amount, Change } from "../../../../core/rules/changes.ts";
import type { Footprint } from "../../../../core/rules/geometry.ts";
import type { Modifier } from "../../../../core/rules/modifiers.ts";
import type { FollowUp } from "../../../../core/rules/outcome.ts";
import type { Phrase } from "../../../../core/rules/phrase.ts";
import type { ActionRecord, Party, Target } from "../../../../core/rules/record.ts";
import type { Asked } from "../asked-roll.ts";
import type { AttackDefence } from "../attack-record.ts";
import type { Victim } from "../harm.ts";
import type { TraitCheck } from "../traits.ts";
import type { Weapon } from "../weapon.ts";
import type { Risk } from "./mishap.ts";
import type { Form } from "./power.ts";
import type { Shot } from "../deviation.ts";
import type { Boost } from "../boosts.ts";

/** What a special effect does to one creature. It is worked out when the card is read, as it needs no dice. */
export interface Special {
  text: Phrase;
  changes: Change[];
  /** Items that last only as long as the power. */
  items?: string[];
  followUps?: FollowUp[];
  /** What it does when the cast fails. */
  failed?: Change[];
  /** What each raise adds, in order. */
  more?: Change[][];
  /** Made once for each point that the effect's dice show. */
  perPoint?: Amount;
}

/** Somebody a power may land on, as they were before it. */
export interface Recipient {
  resist: Asked | null;
  /** Why it passes them by. */
  immune: Phrase | null;
  victim: Victim;
  /** What they and the caster are to each other, on its damage. */
  enmity?: Modifier[];
  /** What a failed roll of the mind costs them instead, in the Void. */
  ward: Change[];
  /** Ends their own concentration, should the power put them down. */
  focus: Change[];
  /** They bear a Cast and Forget power already. */
  forgotten: boolean;
  flies: boolean;
  /** The trait or the weapon of theirs that it works on. */
  chosen: string;
  /** Their wounds: whose sheet keeps them, how many a power can heal, and what else ends once they are up. */
  patient: { uuid: string; mendable: number; rising: Change[] };
  specials: Record<string, Special>;
  footprint: Footprint | null;
  /** For a power that is aimed like a shot. */
  attack: AttackDefence | null;
}

/** What a power's effects need to know of where they come from. */
export interface Source {
  name: string;
  img: string;
  form: Form;
  /** The UUID of the caster, and the trait they cast with. */
  caster: string;
  trait: string;
  /** The id of the power's item, or `entry:` and its key. */
  subject: string;
  /** The cover that a thrown creature takes off the distance. */
  cover: number;
  now: number;
  /** The round of the fight it happens in, or 0. */
  round: number;
  /** Its effects stay for good. */
  forever: boolean;
  /** It comes of a miscast, and so is no blessing. */
  accursed?: boolean;
  /** What each upkeep of it costs. */
  upkeepCost?: number;
  onDamage?: Terms["onDamage"];
  area: Area | null;
  self: Recipient;
}

/** What a game's kind of gift makes of one cast. */
export interface Terms {
  risk: Risk;
  /** A cast that goes wrong fails, whatever its total. */
  spoils: boolean;
  /** The game's own card for a cast gone wrong, such as a table. */
  mishap: FollowUp[];
  modifiers: Modifier[];
  /** What was paid, and what the caster got off. */
  spent: number;
  saved: number;
  /** The price in words. */
  price: Phrase;
  upkeepCost?: number;
  /** What the caster adds to its damage, and may buy for it. */
  onDamage?: { modifiers: Modifier[]; boosts: Boost[] };
  /** What comes back for each raise, up to all that was spent. */
  rebate?: { name: Phrase; each: Amount };
  /** What a failed cast costs its caster besides. */
  onFailure?: { text: Phrase; changes: Change[]; followUps?: FollowUp[] };
}

export interface CastCheck extends Source, Terms {
  /** Null where nothing is rolled. */
  roll: TraitCheck | null;
  difficulty: number;
  /** For a cast that nobody rolls: whether it has a raise. */
  raised: boolean;
  /** How many targets were paid for. */
  count: number;
  /** Where a missed area strays from. */
  flight: Omit<Shot, "area">;
  weapon: Weapon | null;
  /** The caster has something to reroll a mishap with. */
  canPay: boolean;
  /** What casting ends or uses up, whatever comes of it. */
  uses: Change[];
}

export type CastRecord = ActionRecord<CastCheck, Recipient>;
export type CastTarget = Target<Recipient>;

/** A power coming down on one creature. */
export interface Landing {
  record: ActionRecord;
  source: Source;
  party: Party;
  recipient: Recipient;
  total: number;
  raises: number;
}
