import { createRequire } from "node:module";
import { join } from "node:path";
import * as z from "zod";
import { ROOT, filesIn, readText } from "./paths.ts";

const iconSet = z.object({ icons: z.record(z.string(), z.object({ body: z.string() })) });
const { icons } = iconSet.parse(createRequire(import.meta.url)("@iconify-json/game-icons/icons.json"));

const CREAM = "#f7eedc";
export const COLORS = { ink: "#2b2622", clay: "#9c3f1b", sea: "#14625a", deep: "#233b52" } as const;
export type Color = keyof typeof COLORS;

/** A picture that the system needs: a square icon, or a round token. */
export interface Art {
  shape: "icons" | "tokens";
  name: string;
  color: Color;
  /** Its name, unless it must not share a file with the same picture in another colour. */
  file?: string;
}

export function hasIcon(name: string): boolean {
  return name in icons;
}

function glyph(name: string, size: number): string {
  const body = icons[name]?.body;
  if (!body) throw new Error(`The game-icons set has no icon "${name}"`);
  const inset = (512 - size) / 2;
  return `<g transform="translate(${inset} ${inset}) scale(${size / 512})">${body.replaceAll("currentColor", CREAM)}</g>`;
}

/** With a width and height, without which Firefox cannot draw a token. */
export function svgOf({ shape, name, color }: Art): string {
  const circle = (rest: string): string => `<circle cx="256" cy="256" ${rest}/>`;
  const parts =
    shape === "icons"
      ? [`<rect width="512" height="512" rx="72" fill="${COLORS[color]}"/>`, glyph(name, 416)]
      : [
          circle(`r="246" fill="${COLORS[color]}" stroke="${COLORS.ink}" stroke-width="14"`),
          circle(`r="222" fill="none" stroke="${CREAM}" stroke-width="10" stroke-dasharray="22 12.87"`),
          glyph(name, 300),
        ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${parts.join("")}</svg>\n`;
}

/** The pictures that the code names in `iconPath("…")`, `iconPath("…", "colour")` and `tokenPath("…")`. */
export function artInCode(): Art[] {
  const source = join(ROOT, "src");
  const calls = /\b(icon|token)Path\("([\w-]+)"(?:, "(\w+)")?\)/g;
  return filesIn(source, ".ts").flatMap((file) =>
    [...readText(source, file).matchAll(calls)].map(([, kind, name = "", color]): Art => {
      if (color === "clay" || color === "deep") return { shape: "icons", name, color, file: `${name}.${color}` };
      return kind === "icon" ? { shape: "icons", name, color: "ink" } : { shape: "tokens", name, color: "sea" };
    }),
  );
}
