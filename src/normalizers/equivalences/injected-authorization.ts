import { defineNormalizer } from '../normalizer.js';

/** Cloud Scheduler adds this header itself when it signs the request; without a token it is the user's. */
export const injectedAuthorization = defineNormalizer({
  id: 'injected-authorization',
  summary: 'The Authorization header that Cloud Scheduler adds',
  reason: 'Cloud Scheduler adds the Authorization header itself to a job that has a token block.',
  advice: 'Upgrade the Google provider to 7.31.0 or later, which drops the header. Until then, ignore it.',
  example:
    'resource "google_cloud_scheduler_job" "nightly" {\n  http_target {\n    uri = "https://example.com/run"\n    oidc_token {\n      service_account_email = var.caller\n    }\n  }\n}',
  cure: 'ignore',
  at: { google_cloud_scheduler_job: ['http_target.headers.Authorization'] },
  same: (desired, _actual, { block, mode }) =>
    // An older provider stores the injected header, which then changes with every token.
    (desired == null || mode === 'drift') && (block.has('oidc_token') || block.has('oauth_token')),
});
