const REST_ONLY = `
  exports.fallback = require('google-gax/fallback');
  exports.loggingUtils = require('google-logging-utils');
`;

/** Parts of google-gax that its REST mode loads up front, but that a paged call with its own credentials never runs. */
const UNUSED = /(^|\/)protos\/(iam_service|locations|operations)$|^(google-auth-library|retry-request)$/;

/**
 * An esbuild plugin that gives the Cloud Scheduler client only the REST half of google-gax. The other half loads gRPC,
 * and looks for proto files beside its own source, which a bundle does not have.
 */
export const gaxRestOnly = {
  name: 'gax-rest-only',
  setup(build) {
    build.onResolve({ filter: /^google-gax$/ }, () => ({ path: 'rest-only', namespace: 'gax' }));
    build.onResolve({ filter: UNUSED }, ({ importer }) =>
      /[\\/]google-gax[\\/]build[\\/]/.test(importer) ? { path: 'unused', namespace: 'gax' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'gax' }, ({ path }) => ({
      contents: path === 'rest-only' ? REST_ONLY : 'module.exports = {};',
      resolveDir: process.cwd(),
    }));
  },
};
