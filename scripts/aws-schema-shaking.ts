import { readFile } from 'node:fs/promises';

/**
 * The SDK describes every shape of a service in one module. Their computed keys look like side effects to esbuild,
 * which would keep them all: 580 KB for EC2, parsed on every scan. Marked pure, only those of our calls stay.
 */
export const awsSchemaShaking = {
  name: 'aws-schema-shaking',
  setup(build) {
    build.onLoad(
      { filter: /@aws-sdk[\\/]client-[\w-]+[\\/]dist-es[\\/]schemas[\\/]schemas_\d+\.js$/ },
      async ({ path }) => ({
        contents: (await readFile(path, 'utf8')).replace(
          /^((?:export )?var [\w$]+ = )(\[[^;]*\]);$/gm,
          '$1/* @__PURE__ */ (() => $2)();',
        ),
      }),
    );
  },
};
