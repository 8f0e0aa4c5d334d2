// Plain on purpose: it must run on the old versions that it refuses.

/**
 * Whether a version of Node is in a range such as `^20.19.0 || >=22.12.0`. Nothing is installed yet when this is
 * asked, so it cannot use semver, and reads only those two forms.
 * @param {string} version Such as `22.11.0`.
 * @param {string} range
 * @returns {boolean}
 */
export function isInRange(version, range) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return range.split(' || ').some((choice) => {
    const [, sign, leastMajor, leastMinor] = /^(\^|>=)(\d+)\.(\d+)\.0$/.exec(choice) || [];
    if (!sign) throw new Error(`Cannot read "${choice}" in engines.node. Write it as ^20.19.0 or >=22.12.0.`);
    return major === Number(leastMajor) ? minor >= Number(leastMinor) : sign === '>=' && major > Number(leastMajor);
  });
}
