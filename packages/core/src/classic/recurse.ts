/** A call of a recursive function. It yields each call that it makes, and is resumed with that call's result. */
export type Call<Result> = Generator<Call<Result>, Result, Result>;

/** Runs a recursion with its waiting calls on the heap, so that no depth overflows the stack. */
export function recurse<Result>(first: Call<Result>): Result {
  const waiting = [first];
  let result!: Result;
  while (waiting.length > 0) {
    const step = waiting.at(-1)!.next(result);
    if (step.done) {
      result = step.value;
      waiting.pop();
    } else waiting.push(step.value);
  }
  return result;
}
