import ts from '@typescript/typescript6';
import type { Entry } from '../entries.ts';

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  types: [],
};

/** Every name that leads up to one of these, such as `Grid` and `Grid .fromRows` for `Grid .fromRows (0)`. */
function stemsOf(names: readonly string[]): Set<string> {
  return new Set(names.flatMap((name) => [...name.matchAll(/ /g)].map(({ index }) => name.slice(0, index))));
}

/**
 * What a program can name in these entries: each export, and from there each `.member`, `(argument)` by position,
 * `returns`, `[]` element and `"text"` that a type allows. An exported type is listed once, under its own name.
 * @param released Paths to follow even so, as a type that was once written in place may since have been exported.
 */
export function typeNames(entries: readonly Pick<Entry, 'name' | 'types'>[], released: readonly string[]): string[] {
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    OPTIONS,
  );
  const checker = program.getTypeChecker();
  const exported = entries.flatMap(({ name, types }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)!)!).map((symbol) => ({
      entry: name,
      name: symbol.name,
      symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      isTypeOnly: symbol.declarations?.some(ts.isTypeOnlyExportDeclaration),
    })),
  );
  const exportedSymbols = new Set<ts.Symbol | undefined>(exported.map(({ symbol }) => symbol));
  const wanted = stemsOf(released);
  const names = new Set<string>();

  const isBuiltIn = (node: ts.Node | undefined) => !!node && program.isSourceFileDefaultLibrary(node.getSourceFile());
  const isHidden = ({ name, declarations: [first] = [] }: ts.Symbol) =>
    /^(#|__@|prototype$)/.test(name) ||
    isBuiltIn(first) ||
    (first && ts.getCombinedModifierFlags(first) & ts.ModifierFlags.Private);

  function* partsOf(type: ts.Type): Generator<[step: string, type?: ts.Type]> {
    if (type.isStringLiteral()) yield [JSON.stringify(type.value)];
    else if (type.isUnion()) {
      for (const choice of type.types) yield ['', choice];
    } else if (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) {
      const element = type.getNumberIndexType();
      if (element) yield ['[]', element];
      else if (type.getSymbol()?.name === 'Promise') yield ['awaited', checker.getAwaitedType(type)];
      for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
        if (isBuiltIn(signature.declaration)) continue;
        for (const [at, parameter] of signature.parameters.entries())
          yield [`(${at})`, checker.getTypeOfSymbol(parameter)];
        yield ['returns', signature.getReturnType()];
      }
      if (element) return;
      for (const member of type.getProperties()) {
        if (!isHidden(member)) yield [`.${member.name}`, checker.getTypeOfSymbol(member)];
      }
    }
  }

  function list(path: string, type: ts.Type, enclosing: readonly ts.Type[]): void {
    names.add(path);
    const isExported = exportedSymbols.has(type.aliasSymbol) || exportedSymbols.has(type.getSymbol());
    const isListedElsewhere = enclosing.length > 0 && (isExported || enclosing.includes(type));
    if (isListedElsewhere && !wanted.has(path)) return;
    for (const [step, part] of partsOf(type)) {
      const next = step ? `${path} ${step}` : path;
      if (part) list(next, part, [...enclosing, type]);
      else names.add(next);
    }
  }

  for (const { entry, name, symbol, isTypeOnly } of exported) {
    if (symbol.flags & ts.SymbolFlags.Value && !isTypeOnly)
      list(`${entry} ${name}`, checker.getTypeOfSymbol(symbol), []);
    if (symbol.flags & ts.SymbolFlags.Type) list(`${entry} type ${name}`, checker.getDeclaredTypeOfSymbol(symbol), []);
  }
  return [...names];
}
