// The browser build, because the main one requires Node's streams. It ships no types.
declare module 'papaparse/papaparse.min.js' {
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: string }): { data: string[][]; errors: unknown[] };
  };
  export default Papa;
}
