// Builds what the root package ships. For a git URL npm runs only `prepare`, and other clients run `prepack`.
import { resolve } from 'node:path';
import { buildOnly, install, root } from './workspace.mjs';

/** The API's tools are by far the largest download, so the command's build does without that package's. */
const SHIPPED = ['@gridquest/core', '@gridquest/formats', '@gridquest/cli'];

/**
 * Whether this `prepare` has a package to build. It also follows every install inside the clone, our own included.
 * @param {NodeJS.ProcessEnv} settings
 */
function isInstallingElsewhere(settings) {
  const { npm_command: command, npm_config_global: isGlobal, npm_config_local_prefix: project = root } = settings;
  if (!settings.npm_execpath?.endsWith('npm-cli.js')) return false;
  return isGlobal === 'true' || command === 'link' || resolve(project) !== resolve(root);
}

if (process.env.npm_lifecycle_event !== 'prepare' || isInstallingElsewhere(process.env)) {
  install(...SHIPPED);
  buildOnly(...SHIPPED);
}
