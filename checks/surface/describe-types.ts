// Prints what a package's entries export as its users' compiler sees it. Whatever has no public name is written out
// in place and members are sorted, so comments, private members, inner names and the layout of files never show.
import ts from '@typescript/typescript6';
import { TypeWriter } from './type-writer.ts';

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  types: [],
};

interface Export {
  readonly name: string;
  readonly target: ts.Symbol;
  /** A class or a value that is exported as a type alone. */
  readonly typeOnly: boolean;
}

/** Describes each of `entries`, which maps what users import to its declaration file. */
export function describeTypes(entries: Record<string, string>): Record<string, string> {
  const program = ts.createProgram(Object.values(entries), OPTIONS);
  const modules = Object.entries(entries).map(([entry, path]) => {
    const file = program.getSourceFile(path);
    if (!file) throw new Error(`${entry} has no declarations at ${path}. Run npm run build.`);
    return { entry, file, exported: exportsOf(program.getTypeChecker(), file) };
  });
  const everything = modules.flatMap(({ exported }) => exported);
  const writer = new TypeWriter(program, new Map(everything.map(({ name, target }) => [target, name])));
  const declare = ({ name, target, typeOnly }: Export): string[] =>
    writer.declarations(name, target).map((text) => `export ${typeOnly ? '/* type only */ ' : ''}${text}`);
  return Object.fromEntries(
    modules.map(({ entry, file, exported }) => [
      entry,
      `${[...exported.flatMap(declare), ...globalsOf(file)].join('\n\n')}\n`,
    ]),
  );
}

function exportsOf(checker: ts.TypeChecker, file: ts.SourceFile): Export[] {
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(file)!)
    .map((symbol) => {
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const isHidden = symbol.declarations?.some(ts.isTypeOnlyExportDeclaration) ?? false;
      return { name: symbol.name, target, typeOnly: isHidden && (target.flags & ts.SymbolFlags.Value) !== 0 };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function globalsOf(file: ts.SourceFile): string[] {
  const printer = ts.createPrinter({ removeComments: true });
  return file.statements
    .filter(ts.isModuleDeclaration)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, file));
}
