import { ZhitaItemSheet } from "./item-sheet.ts";

export class ZhitaFeatureSheet extends ZhitaItemSheet {}
