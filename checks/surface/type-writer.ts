import ts from '@typescript/typescript6';

function block(lines: string[]): string {
  return lines.length === 0 ? '{}' : `{\n${lines.map((line) => `${line.replace(/^/gm, '  ')};\n`).join('')}}`;
}

function angled(items: string[]): string {
  return items.length === 0 ? '' : `<${items.join(', ')}>`;
}

/** Writes types as text, by their public names where they have them and otherwise in full, with members sorted. */
export class TypeWriter {
  readonly #program: ts.Program;
  readonly #checker: ts.TypeChecker;
  readonly #publicNames: Map<ts.Symbol, string>;
  readonly #aliases: [name: string, type: ts.Type][];
  /** The types being written out, outermost first. */
  readonly #open: ts.Type[] = [];

  constructor(program: ts.Program, publicNames: Map<ts.Symbol, string>) {
    this.#program = program;
    this.#checker = program.getTypeChecker();
    this.#publicNames = publicNames;
    this.#aliases = [...publicNames]
      .filter(([symbol]) => symbol.flags & ts.SymbolFlags.TypeAlias)
      .map(([symbol, name]) => [name, this.#checker.getDeclaredTypeOfSymbol(symbol)]);
  }

  /** An export's declarations: a name may be both a type and a value. */
  declarations(name: string, symbol: ts.Symbol): string[] {
    const checker = this.#checker;
    const { Class, Function: Callable, Type, Variable } = ts.SymbolFlags;
    const texts: string[] = [];
    if (symbol.flags & Type) {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      const node = symbol.declarations![0] as ts.DeclarationWithTypeParameters;
      const parameters = ts.getEffectiveTypeParameterDeclarations(node).map((each) => checker.getTypeAtLocation(each));
      const head = name + this.#typeParameters(parameters);
      const isRenamed = type.isClassOrInterface() && type.symbol !== symbol && this.#nameOf(type.symbol);
      if (symbol.flags & Class) {
        const members = [...this.#statics(symbol), ...this.#members(type)];
        texts.push(`class ${head}${this.#platformBases(type).map((base) => ` extends ${base}`)} ${block(members)}`);
      } else texts.push(`type ${head} = ${isRenamed || this.#shape(type)};`);
    }
    const value = checker.getTypeOfSymbol(symbol);
    if (symbol.flags & Variable) texts.push(`const ${name}: ${this.#type(value)};`);
    if (symbol.flags & Callable) {
      texts.push(...value.getCallSignatures().map((each) => `function ${name}${this.#signature(each)};`));
    }
    return texts;
  }

  #isPlatform(symbol: ts.Symbol | undefined): boolean {
    const files = symbol?.declarations?.map((node) => node.getSourceFile()) ?? [];
    return files.some((file) => this.#program.isSourceFileDefaultLibrary(file));
  }

  #globalType(name: string): ts.Symbol | undefined {
    return this.#checker.resolveName(name, undefined, ts.SymbolFlags.Type, false);
  }

  /** The name by which users know a class or an interface. */
  #nameOf(symbol: ts.Symbol | undefined): string | undefined {
    if (!symbol) return undefined;
    const isNamed = symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
    return this.#publicNames.get(symbol) ?? (isNamed && this.#isPlatform(symbol) ? symbol.name : undefined);
  }

  #platformBases(type: ts.Type): string[] {
    const declared = (type as ts.TypeReference).target ?? type;
    const bases = declared.isClassOrInterface() ? this.#checker.getBaseTypes(declared) : [];
    return bases.flatMap((base) => (this.#isPlatform(base.symbol) ? this.#type(base) : this.#platformBases(base)));
  }

  #type(type: ts.Type): string {
    const alias = type.aliasSymbol && this.#publicNames.get(type.aliasSymbol);
    if (alias) return alias + angled((type.aliasTypeArguments ?? []).map((each) => this.#type(each)));
    if (!(type.flags & ts.TypeFlags.Object)) return this.#shape(type);
    const name = this.#nameOf(type.symbol);
    // An alias of an inferred type leaves no mark on it.
    if (!name) return this.#aliases.find(([, aliased]) => aliased === type)?.[0] ?? this.#shape(type);
    const { target } = type as Partial<ts.TypeReference>;
    if (!target) return type.symbol.flags & ts.SymbolFlags.Interface ? name : `typeof ${name}`;
    const parameters = target.typeParameters ?? [];
    const given = this.#checker.getTypeArguments(type as ts.TypeReference).slice(0, parameters.length);
    while (given.length > 0 && given.at(-1) === parameters[given.length - 1]!.getDefault()) given.pop();
    return name + angled(given.map((each) => this.#type(each)));
  }

  #shape(type: ts.Type): string {
    if (this.#open.includes(type)) return `/* the type ${this.#open.length - this.#open.indexOf(type)} out */ self`;
    this.#open.push(type);
    const text = this.#parts(type);
    this.#open.pop();
    return text;
  }

  #parts(type: ts.Type): string {
    const checker = this.#checker;
    if (type.isUnion()) return this.#union(type);
    if (type.isIntersection()) return `(${type.types.map((each) => this.#type(each)).join(' & ')})`;
    if (!(type.flags & ts.TypeFlags.Object))
      return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
    if (checker.isArrayType(type)) return `${type.symbol.name}<${this.#type(type.getNumberIndexType()!)}>`;
    if (checker.isTupleType(type)) {
      const { elementFlags, readonly } = (type as ts.TupleTypeReference).target;
      const items = checker.getTypeArguments(type as ts.TypeReference).map((item, at) => {
        const [flags, text] = [elementFlags[at]!, this.#type(item)];
        return flags & ts.ElementFlags.Variable
          ? `...(${text})[]`
          : flags & ts.ElementFlags.Optional
            ? `${text}?`
            : text;
      });
      return `${readonly ? 'readonly ' : ''}[${items.join(', ')}]`;
    }
    const [call, overload] = type.getCallSignatures();
    if (call && !overload && type.getProperties().length === 0) return `(${this.#signature(call, ' =>')})`;
    return [...this.#platformBases(type), block(this.#members(type))].join(' & ');
  }

  #union(union: ts.UnionType): string {
    const written = this.#checker.typeToString(union);
    const isPlatformKeys = /^keyof \w+$/.test(written) && this.#isPlatform(this.#globalType(written.slice(6)));
    if (isPlatformKeys) return written;
    // The checker flattens unions, so a public one inside another is found again by its members.
    let rest = union.types;
    const names: string[] = [];
    for (const [name, part] of this.#aliases) {
      const isSmaller = part.isUnion() && part.types.length < union.types.length;
      if (!isSmaller || !part.types.every((member) => rest.includes(member))) continue;
      rest = rest.filter((member) => !part.types.includes(member));
      names.push(name);
    }
    const texts = [...names, ...rest.map((member) => this.#type(member))];
    const isBoolean = texts.includes('true') && texts.includes('false');
    const merged = texts.map((text) => (isBoolean && /^(true|false)$/.test(text) ? 'boolean' : text));
    const members = [...new Set(merged)].sort();
    return members.join(members.length > 8 ? '\n  | ' : ' | ');
  }

  #statics(symbol: ts.Symbol): string[] {
    const type = this.#checker.getTypeOfSymbol(symbol);
    const constructors = type.getConstructSignatures().map((each) => {
      const flags = each.declaration ? ts.getCombinedModifierFlags(each.declaration as ts.Declaration) : 0;
      if (flags & ts.ModifierFlags.Private) return 'private constructor()';
      return `${flags & ts.ModifierFlags.Protected ? 'protected ' : ''}constructor${this.#parameters(each)}`;
    });
    return [...constructors, ...this.#properties(type).map((text) => `static ${text}`)];
  }

  #members(type: ts.Type): string[] {
    const indexes = this.#checker.getIndexInfosOfType(type).map(({ isReadonly, keyType, type: value }) => {
      return `${isReadonly ? 'readonly ' : ''}[key: ${this.#type(keyType)}]: ${this.#type(value)}`;
    });
    const calls = type.getCallSignatures().map((each) => this.#signature(each));
    const constructs = type.getConstructSignatures().map((each) => `new ${this.#signature(each)}`);
    return [...calls, ...constructs, ...indexes, ...this.#properties(type)];
  }

  #properties(owner: ts.Type): string[] {
    const checker = this.#checker;
    const node = owner.symbol?.declarations?.[0];
    const mapping = node && ts.isMappedTypeNode(node) ? node : undefined;
    const properties = owner.getProperties().toSorted((a, b) => (a.name < b.name ? -1 : 1));
    return properties.flatMap((property) => {
      const { flags, declarations } = property;
      const modifiers = declarations?.[0] ? ts.getCombinedModifierFlags(declarations[0]) : 0;
      const isHidden =
        modifiers & ts.ModifierFlags.Private || isPrivateName(property) || flags & ts.SymbolFlags.Prototype;
      if (isHidden || (!mapping && this.#isPlatform(property))) return [];
      const type = checker.getTypeOfSymbol(property);
      const access = modifiers & ts.ModifierFlags.Protected ? 'protected ' : '';
      const key = keyOf(property);
      if (flags & ts.SymbolFlags.Method) {
        const signatures = type.getNonNullableType().getCallSignatures();
        return signatures.map((each) => access + key + this.#signature(each));
      }
      return `${access}${isReadonly(property, modifiers, mapping) ? 'readonly ' : ''}${key}: ${this.#type(type)}`;
    });
  }

  #typeParameters(parameters: readonly ts.Type[] = []): string {
    const texts = parameters.map((parameter) => {
      const [bound, usual] = [parameter.getConstraint(), parameter.getDefault()];
      return (
        parameter.symbol.name +
        (bound ? ` extends ${this.#type(bound)}` : '') +
        (usual ? ` = ${this.#type(usual)}` : '')
      );
    });
    return angled(texts);
  }

  #parameters(signature: ts.Signature): string {
    const texts = [signature.thisParameter ?? [], signature.parameters].flat().map((parameter) => {
      const node = parameter.valueDeclaration as ts.ParameterDeclaration | undefined;
      const name = node && !ts.isIdentifier(node.name) ? '_' : parameter.name;
      const key = `${node?.dotDotDotToken ? '...' : ''}${name}${node?.questionToken ? '?' : ''}`;
      return `${key}: ${this.#type(this.#checker.getTypeOfSymbol(parameter))}`;
    });
    return `${this.#typeParameters(signature.typeParameters)}(${texts.join(', ')})`;
  }

  #signature(signature: ts.Signature, arrow = ':'): string {
    const predicate = this.#checker.getTypePredicateOfSignature(signature);
    const result = predicate?.type
      ? `${predicate.parameterName ?? 'this'} is ${this.#type(predicate.type)}`
      : this.#type(signature.getReturnType());
    return `${this.#parameters(signature)}${arrow} ${result}`;
  }
}

function isPrivateName({ valueDeclaration }: ts.Symbol): boolean {
  const name = ts.getNameOfDeclaration(valueDeclaration);
  return name !== undefined && ts.isPrivateIdentifier(name);
}

function keyOf({ name, flags }: ts.Symbol): string {
  const wellKnown = /^__@(\w+)@\d+$/.exec(name)?.[1];
  const key = wellKnown ? `[Symbol.${wellKnown}]` : /^[\w$]+$/.test(name) ? name : JSON.stringify(name);
  return flags & ts.SymbolFlags.Optional ? `${key}?` : key;
}

function isReadonly({ flags }: ts.Symbol, modifiers: ts.ModifierFlags, mapping?: ts.MappedTypeNode): boolean {
  if (mapping?.readonlyToken) return mapping.readonlyToken.kind !== ts.SyntaxKind.MinusToken;
  const isGetterAlone = (flags & ts.SymbolFlags.Accessor) === ts.SymbolFlags.GetAccessor;
  return isGetterAlone || (modifiers & ts.ModifierFlags.Readonly) !== 0;
}
