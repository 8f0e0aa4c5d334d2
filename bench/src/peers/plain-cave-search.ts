/**
 * A cave's par by a plain memoised search: try 1, 2, 3… digs, and for each set of candidates try every square until
 * one leaves only groups that the remaining digs can settle. It leaves each dig at its first failing group.
 */
export function plainPar(rows: readonly string[]): number {
  const distances = allDistances(rows);
  const known = new Map<string, boolean>();
  const isEnough = (set: number[], digs: number): boolean => {
    if (set.length <= digs) return true;
    if (digs <= 1) return false;
    const key = `${digs}:${set}`;
    let answer = known.get(key);
    if (answer === undefined) {
      answer = distances.some((row) => groupsOf(set, row).every((group) => isEnough(group, digs - 1)));
      known.set(key, answer);
    }
    return answer;
  };
  let par = 1;
  while (!isEnough([...distances.keys()], par)) par++;
  return par;
}

function groupsOf(set: readonly number[], distances: readonly number[]): number[][] {
  const groups = new Map<number, number[]>();
  for (const square of set) {
    const group = groups.get(distances[square]!);
    if (group) group.push(square);
    else groups.set(distances[square]!, [square]);
  }
  return [...groups.values()];
}

function allDistances(rows: readonly string[]): number[][] {
  // The line breaks keep a step sideways from wrapping round to the next row.
  const text = rows.join('\n');
  const stride = rows[0]!.length + 1;
  const cells = [...text].flatMap((symbol, cell) => (symbol === '.' ? cell : []));
  const squares = new Map(cells.map((cell, square) => [cell, square]));
  const neighbours = cells.map((cell) => [1, -1, stride, -stride].flatMap((step) => squares.get(cell + step) ?? []));
  return cells.map((_, from) => {
    const distances = cells.map(() => -1);
    distances[from] = 0;
    const queue = [from];
    for (const square of queue) {
      for (const next of neighbours[square]!) {
        if (distances[next]! >= 0) continue;
        distances[next] = distances[square]! + 1;
        queue.push(next);
      }
    }
    return distances;
  });
}
