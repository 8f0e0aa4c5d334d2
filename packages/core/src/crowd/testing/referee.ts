// The referee lives in the testing package, where the benchmarks and the apps reach it too. Here a `World` is its ground.
export { checkPlan, checkTick, refereed } from '../../../../../testing/src/crowd-referee.ts';
