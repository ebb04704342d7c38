import { defineNormalizer, sameForm } from '../normalizer.js';
import { isVerbatim, places } from '../places.js';
import { FREE_TEXT, TRIMMED } from '../tables/text.js';
import { SSH_KEY } from './ssh-key-comment.js';

const isTrimmed = places(TRIMMED);
const isFreeText = places(FREE_TEXT);
const ARMOURED = /^-----BEGIN [A-Z\d ]+-----\s[^]*-----END [A-Z\d ]+-----$/;

export const surroundingWhitespace = defineNormalizer({
  id: 'surrounding-whitespace',
  summary: 'The same text with other space around it, or other line endings',
  reason: 'Space around this text, such as the newline that ends a file or heredoc, means nothing to the service.',
  advice: 'Write the text as the service returns it: wrap file() or a heredoc in trimspace().',
  example: 'resource "digitalocean_ssh_key" "deploy" {\n  public_key = file("deploy.pub") # ends in a newline\n}',
  at: isTrimmed,
  alsoAt: (spot) => !spot.holder && !isVerbatim(spot),
  same: sameForm((text, spot) => {
    const trimmed = text.trim().replaceAll('\r\n', '\n');
    if (ARMOURED.test(trimmed)) return trimmed.replace(/\s/g, '');
    return isTrimmed(spot) || isFreeText(spot) || SSH_KEY.test(trimmed) ? trimmed : undefined;
  }),
});
