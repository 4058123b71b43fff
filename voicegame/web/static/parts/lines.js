// The page's words. They come from grammars/<language>/lines/, and are filled in as they are there.
const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

let tables = {};
let plurals;

export const hasLines = () => "page" in tables;

export function setLines(language, lines) {
  tables = lines;
  plurals = new Intl.PluralRules(language);
}

function pluralForm(count, forms) {
  const used = PLURAL_ORDER.filter((name) => plurals.resolvedOptions().pluralCategories.includes(name));
  return forms[Math.min(used.indexOf(plurals.select(count)), forms.length - 1)];
}

/** The line `table.key`, with `{name}` and `{n|one|few|many}` filled in. */
export function t(key, values = {}) {
  const line = key.split(".").reduce((table, name) => table?.[name], tables);
  if (line === undefined) throw new Error(`no line ${key}`);
  const text = Array.isArray(line) ? line[Math.floor(Math.random() * line.length)] : line;
  return text.replace(/\{(\w+)((?:\|[^|}]*)*)\}/g, (_, name, forms) =>
    forms ? pluralForm(values[name], forms.slice(1).split("|")) : values[name],
  );
}
