import { InputError } from '../../model/errors.js';
import { isObject, type Attributes } from '../../model/value.js';
import { parseJson } from './json.js';

/** A state file, or what `show -json` prints for a state or a plan. */
export interface Document {
  kind: 'state' | 'shown-state' | 'plan';
  body: Attributes;
}

export class EncryptedInput extends InputError {}

const SAVE_PLAN = 'Run `terraform plan -out=plan.bin`, then `terraform show -json plan.bin > plan.json`.';
const SAVE_EITHER = 'Write it with `terraform state pull > state.json` or `terraform show -json plan.bin > plan.json`.';
const PLAN_FIELDS = ['planned_values', 'resource_changes', 'resource_drift', 'prior_state'];
const EVENT_STREAM = `the event stream of \`terraform plan -json\`, which holds no values. ${SAVE_PLAN}`;
const WRAPPED =
  "has other lines around the JSON, such as a CI wrapper's. Save only the output of `terraform show -json`; " +
  'with hashicorp/setup-terraform, set `terraform_wrapper: false` or run `terraform-bin show -json`.';

/** Tells which document the text is. Anything else is refused with its cause and the way to the right file. */
export function parseDocument(text: string, name: string): Document {
  const refuse = (cause: string) => new InputError(`${name}: ${cause}`);
  if (!/^\s*\{/.test(text)) throw refuse(describeText(text));
  const parsed = parseJson(text, name);
  if ('fault' in parsed) {
    if (parsed.fault === 'truncated')
      throw refuse(`the JSON is truncated: it ends in the middle of a value. ${SAVE_EITHER}`);
    throw refuse(`not valid JSON${parsed.line ? ` at line ${parsed.line}` : ''}. ${SAVE_EITHER}`);
  }
  const body = isObject(parsed.value) ? parsed.value : {};
  if ('@level' in body || '@message' in body) throw refuse(EVENT_STREAM);
  if (parsed.rest.startsWith('{')) throw refuse('holds several JSON documents. Give each as a file of its own.');
  if (parsed.rest) throw refuse(WRAPPED);
  if (body.encryption_version || body.encrypted_data) {
    throw new EncryptedInput(
      `${name}: encrypted by OpenTofu. Scan its initialized root module, or run \`tofu state pull | terraform-drift scan -\` ` +
        '(for a plan, `tofu show -json FILE`).',
    );
  }
  const fault = faultOf(body);
  if (fault) throw refuse(fault);
  const kind = kindOf(body);
  if (!kind) throw refuse(`JSON, but neither a Terraform state nor a plan. ${SAVE_EITHER}`);
  return { kind, body };
}

function kindOf(body: Attributes): Document['kind'] | undefined {
  if (body.version === 4) return 'state';
  if (PLAN_FIELDS.some((name) => name in body)) return 'plan';
  if (isObject(body.values) && 'root_module' in body.values) return 'shown-state';
  // An empty state is shown as its versions alone.
  const isEmptyState = Object.keys(body).every((name) => /^(values|checks|\w+_version)$/.test(name));
  return 'format_version' in body && isEmptyState ? 'shown-state' : undefined;
}

function faultOf(body: Attributes): string | undefined {
  const { version, format_version: format } = body;
  if (version === 3 && (body.backend || body.state_store)) {
    return 'the record of the backend that `terraform init` keeps, not a state. Scan the root module, or the output of `terraform state pull`.';
  }
  if (
    typeof version === 'number' &&
    version < 4 &&
    ('modules' in body || 'serial' in body || 'terraform_version' in body)
  ) {
    return `state format ${version}, from Terraform 0.11 or older. Upgrade it to format 4 with \`terraform refresh\` of Terraform 0.12 or 0.13.`;
  }
  if (typeof version === 'number' && version > 4) {
    return `state format ${version} is newer than this version of terraform-drift reads (4). Upgrade terraform-drift, or scan the output of \`terraform show -json\`.`;
  }
  const major = typeof format === 'string' ? parseInt(format) : 0;
  if (major > 1) {
    return `JSON format ${major} is newer than this version of terraform-drift reads (1). Upgrade terraform-drift, or scan the output of \`terraform state pull\`.`;
  }
  if (body.errored === true)
    return `an errored plan, which is incomplete. Fix the errors that it printed. ${SAVE_PLAN}`;
  return undefined;
}

function describeText(text: string): string {
  if (!/\S/.test(text)) return `empty. ${SAVE_EITHER}`;
  if (/\{"@level"/.test(text)) return EVENT_STREAM;
  if (/\{\s*"(?:format_version|version|terraform_version)"\s*:/.test(text) && !/^\s*\[\s*\{/.test(text)) return WRAPPED;
  if (/will perform the following actions|No changes\.|Refreshing state\.\.\./.test(text)) {
    return `a plan as printed for people, not JSON. ${SAVE_PLAN}`;
  }
  return `not a Terraform state or plan in JSON. Give a root module's directory, or a file. ${SAVE_EITHER}`;
}
