import { cached } from '../model/collections.js';
import type { Path } from '../model/path.js';

// Providers leave many secrets unmarked, so names count too. They are matched in snake case.

const SECRET =
  /(^|_)(pass(word|wd|phrase|code)?|pwd|secret|token|credential|authorization|auth|bearer|cookie|signature|sig|psk|dsn|jwt|kube_?config|(api|access|private|secret|shared|license|client|master|account|encryption|signing|auth|routing|integration|app|service|primary|secondary)_?key|connection_string|webhook_url)s?(_|$)|password|secret$|token$/;
const ABOUT_A_SECRET =
  /_(ids?|arns?|names?|type|mode|ttl|length|version|policy|enabled|units|email|endpoint|validity|age|at|date|time|method|algorithm|format)$|^http_tokens$/;
/** Everything beneath these is a script, a payload or an environment. */
const OPAQUE =
  /^(user_data(_base64)?|custom_data|(metadata_)?startup_script|env|env_vars|(build_|secret_)?environment_variables|variables|app_settings|config_vars|.*headers?|header_value|body|data|string_data|binary_data)$/;
const HARMLESS_KEY = /^(content_type|content_length|user_agent|accept|cache_control|name|key|header_name)$/;

const snakeCases = new Map<string, string>();
const verdicts = new Map<string, boolean>();

function snakeCase(name: string): string {
  return cached(snakeCases, name, () =>
    name
      .replace(/([a-z\d])([A-Z])/g, '$1_$2')
      .replace(/[-. ]/g, '_')
      .toLowerCase(),
  );
}

export function isSecretName(name: string): boolean {
  // A name with a colon is a policy's condition key or a namespaced tag.
  return cached(
    verdicts,
    name,
    () => !name.includes(':') && SECRET.test(snakeCase(name)) && !ABOUT_A_SECRET.test(snakeCase(name)),
  );
}

/** Whether the names along a path say that text there is a secret. */
export function isSecretByName(path: Path, type: string): boolean {
  if (type === 'helm_release' && /^(values|set|metadata|manifest)/.test(String(path[0]))) return true;
  if (type === 'teleport_provision_token' && /^(id|metadata,name)$/.test(path.join())) return true;
  // `Env` and `Data` are everyday tags.
  if (/^(tags|labels)(_all)?$|_labels$/.test(String(path.at(-2)))) return isSecretName(String(path.at(-1)));
  const last = snakeCase(String(path.at(-1)));
  return path.some((step, i) => {
    if (typeof step !== 'string') return false;
    const name = snakeCase(step);
    const isBlock = typeof path[i + 1] === 'number' && i + 2 < path.length;
    if (OPAQUE.test(name)) return !HARMLESS_KEY.test(last);
    // As a secret, `environment` is a map, a list of `K=V` or a list of name and value.
    if (name === 'environment') return isBlock ? last === 'value' : i + 1 < path.length;
    // `oidc_token[0].audience` describes a token without being one.
    return !isBlock && isSecretName(step);
  });
}
