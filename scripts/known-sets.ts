// Writes src/normalizers/tables/known-sets.json from the schemas of the lab's providers. Run it with `npx tsx`.
import { writeFileSync } from 'node:fs';
import installLab, { VERSIONS } from '../test/lab/install.js';
import { openWorkspace } from '../test/lab/workspace.js';

/** Sorts the names of a block's collections, at any depth, into sets and ordered lists. */
function collect(block, found) {
  for (const [name, { type, nested_type: nested, optional, required }] of Object.entries(block.attributes ?? {})) {
    if (!optional && !required) continue;
    found[nested?.nesting_mode ?? type[0]]?.add(name);
    if (nested) collect(nested, found);
  }
  for (const [name, nested] of Object.entries(block.block_types ?? {})) {
    if (nested.max_items !== 1) found[nested.nesting_mode]?.add(name);
    collect(nested.block, found);
  }
  return found;
}

installLab();
const providers = Object.keys(VERSIONS.new).map((name) => `provider "${name}" {}\n`);
const workspace = await openWorkspace({ files: { 'main.tf': providers.join('') } });
const { provider_schemas: schemas } = JSON.parse(await workspace.terraform('providers', 'schema', '-json'));
await workspace.close();

const rows = Object.values(schemas)
  .flatMap(({ resource_schemas: resources }) => Object.entries(resources))
  .map(([type, { block }]) => {
    const { set, list } = collect(block, { set: new Set(), list: new Set() });
    return [
      type,
      [...set]
        .filter((name) => !list.has(name))
        .sort()
        .join(' '),
    ];
  })
  .filter(([, names]) => names);
writeFileSync('src/normalizers/tables/known-sets.json', `${JSON.stringify(Object.fromEntries(rows), null, 2)}\n`);
