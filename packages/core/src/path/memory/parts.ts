/** Holds one object of each class, made the first time that it is asked for. Its owner need not import those classes. */
export class Parts<Source> {
  private readonly source: Source;
  private readonly made = new Map<unknown, unknown>();

  /** @param source What each part's constructor is given. */
  constructor(source: Source) {
    this.source = source;
  }

  get<Part>(Kind: new (source: Source) => Part): Part {
    let part = this.made.get(Kind) as Part | undefined;
    if (part === undefined) {
      part = new Kind(this.source);
      this.made.set(Kind, part);
    }
    return part;
  }
}
