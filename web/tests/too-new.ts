/**
 * Prints, as JSON, what each given file uses that one of the oldest browsers lacks, by MDN's compatibility data.
 * TypeScript is read with its types, which tell whose `at` or `close` is meant. CSS and JavaScript are read as built.
 */

import data, { type BrowserName, type Identifier } from "@mdn/browser-compat-data" with { type: "json" };
import * as css from "css-tree";
import ts from "typescript";

const OLDEST: Partial<Record<BrowserName, number>> = { safari: 15, safari_ios: 15, chrome: 94, firefox: 93 };
const PREFIX = /^-(webkit|moz)-/;
const COLOURS = /\b(light-dark|color-mix|contrast-color|ok(?:lch|lab))\(/g;

type Path = string[];

function isLacking(path: Path): boolean {
  const support = path.reduce((node, name) => node?.[name], data as unknown as Identifier)?.__compat?.support;
  return Object.entries(support ? OLDEST : {}).some(([browser, oldest]) =>
    [support?.[browser as BrowserName] ?? []].flat().every((entry) => {
      const isThere = Number.parseFloat(String(entry.version_added).replace("≤", "")) <= oldest;
      // The build adds prefixes to CSS.
      const isRenamed = path[0] !== "css" && (entry.prefix || entry.alternative_name);
      return !isThere || isRenamed || entry.flags || Number.parseFloat(entry.version_removed ?? "") <= oldest;
    }),
  );
}

/** Functions are filed under the type that they give. */
const FUNCTIONS = [[], ["color"], ["image"], ["gradient"], ["basic-shape"], ["easing-function"]];
const UNITS: [RegExp, string][] = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

function featuresOfStyle(node: css.CssNode, property = ""): Path[] {
  switch (node.type) {
    case "Declaration":
      return [["properties", node.property.replace(PREFIX, "")]];
    case "Identifier":
      return [["properties", property, node.name]];
    case "Function":
      return FUNCTIONS.map((type) => ["types", ...type, node.name]);
    case "Dimension":
      return [["types", "length", UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [["selectors", node.name]];
    case "NestingSelector":
      return [["selectors", "nesting"]];
    case "Atrule":
      return [["at-rules", node.name]];
    case "Feature":
      return [["at-rules", "media", node.name]];
    case "FeatureRange":
      return [["at-rules", "media", "range_syntax"]];
    default:
      return [];
  }
}

function usedByStyles(text: string): Path[] {
  const used: Path[] = [];
  css.walk(css.parse(text, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return css.walk.skip;
    used.push(...featuresOfStyle(node, this.declaration?.property).map((path) => ["css", ...path]));
  });
  return used;
}

/** What the build cannot lower: a look-behind, and a colour in an attribute or an inline style. */
function usedByBuiltScript(text: string): Path[] {
  const colours = [...text.matchAll(COLOURS)].map(([, name]) => ["css", "types", "color", name]);
  return /\(\?<[=!]/.test(text) ? [...colours, ["javascript", "regular_expressions", "lookbehind_assertion"]] : colours;
}

/** The data files a mixin's members under each interface that has them, so every ancestor of the owner is tried. */
function ownersOf(type: ts.Type, checker: ts.TypeChecker): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => ownersOf(part, checker));
  const { symbol } = checker.getApparentType(type);
  if (!symbol) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  return [symbol.name, ...bases.flatMap((base) => ownersOf(base, checker))];
}

function featuresOfName(name: ts.Identifier, program: ts.Program): Path[] {
  const checker = program.getTypeChecker();
  const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
  if (!declarations.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()))) return [];
  const { parent, text } = name;
  const builtIn = ["javascript", "builtins"];
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== name)
    return [["api"], ["api", "Window"], builtIn].map((place) => [...place, text]);
  const holder = parent.expression;
  const owners = ownersOf(checker.getTypeAtLocation(holder), checker).map((owner) => owner.replace(/^Readonly/, ""));
  return [
    ...owners.flatMap((owner) => [["api"], builtIn, [...builtIn, "Intl"]].map((place) => [...place, owner, text])),
    ...(owners.includes("Window") ? [["api", text]] : []),
    ...(ts.isIdentifier(holder) ? [["api", holder.text, `${text}_static`]] : []),
    ...(ts.isIdentifier(holder) ? [[...builtIn, holder.text, text]] : []),
  ];
}

function usedBySource(file: string, program: ts.Program): Path[] {
  const used: Path[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) used.push(...featuresOfName(node, program));
    if (!ts.isPartOfTypeNode(node)) node.forEachChild(visit);
  };
  program.getSourceFile(file)?.forEachChild(visit);
  return used;
}

const isSource = (file: string) => /\.tsx?$/.test(file);
const { compilerOptions } = JSON.parse(Deno.readTextFileSync("tsconfig.json"));
const program = ts.createProgram(
  Deno.args.filter(isSource),
  ts.convertCompilerOptionsFromJson({ ...compilerOptions, lib: [...compilerOptions.lib, "esnext"] }, ".").options,
);

function usedBy(file: string): Path[] {
  if (isSource(file)) return usedBySource(file, program);
  return (file.endsWith(".css") ? usedByStyles : usedByBuiltScript)(Deno.readTextFileSync(file));
}

const lackingIn = (file: string) => usedBy(file).flatMap((path) => (isLacking(path) ? path.join(".") : []));
console.log(JSON.stringify(Object.fromEntries(Deno.args.map((file) => [file, [...new Set(lackingIn(file))]]))));
