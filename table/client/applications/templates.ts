import Handlebars from "handlebars";
import { unsupported } from "../../common/strict.ts";
import { request } from "../game/connection.ts";

type Template = Handlebars.TemplateDelegate<unknown>;

const compiled = new Map<string, Promise<Template>>();

async function fetchTemplate(path: string): Promise<Template> {
  if (path.startsWith("templates/")) unsupported(`The core template ${path}`);
  if (!/^systems\/.+\.(hbs|html|handlebars)$/.test(path)) {
    throw new Error(`"${path}" is no template path: it must start with systems/<id>/ and end in .hbs or .html`);
  }
  // The socket costs a fraction of an HTTP request, and a system has a hundred templates.
  const source = await request({ kind: "template", path }).catch((error: unknown) => {
    // A missing file fails a test even where the system catches this.
    console.error(error);
    throw error;
  });
  return Handlebars.compile(String(source), { preventIndent: true });
}

/** Loading a template is also what makes it a partial, under its path or the given id. */
export async function getTemplate(path: string, id: string = path): Promise<Template> {
  const loading = compiled.get(path) ?? fetchTemplate(path);
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
