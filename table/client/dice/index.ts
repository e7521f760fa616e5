import { strictNamespace } from "../../common/strict.ts";
import { DiceTerm, Die } from "./die.ts";
import { FunctionTerm, ParentheticalTerm, PoolTerm } from "./nested-terms.ts";
import { diceConfig, Roll } from "./roll.ts";
import { NumericTerm, OperatorTerm, RollTerm } from "./term.ts";

const terms = { DiceTerm, Die, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm, RollTerm };

/** `foundry.dice`. */
export const dice = strictNamespace("foundry.dice", { Roll, terms: strictNamespace("foundry.dice.terms", terms) });

export { diceConfig, Roll };
