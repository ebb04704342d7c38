import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;

/** The licences of the packages that these files belong to. Packages with the same text share it. */
export function notices(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const byText = new Map();
  for (const folder of folders) {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const text = legalText(folder, manifest);
    byText.set(text, [...(byText.get(text) ?? []), `${manifest.name} ${manifest.version} (${manifest.license})`]);
  }
  const sections = [...byText].map(([text, names]) => `${names.sort().join('\n')}\n\n${text}`).sort();
  const heading = "terraform-drift's bundle holds code from these packages, each under the terms that follow its name.";
  return `${[heading, ...sections].join(`\n\n${'='.repeat(79)}\n\n`)}\n`;
}

function legalText(folder, { name, license, author }) {
  const names = readdirSync(folder).filter((file) => LEGAL_FILE.test(file));
  if (names.length > 0) return names.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n');
  if (license === 'Apache-2.0') return 'Under the Apache License, Version 2.0, whose text is in the file LICENSE.';
  const readme = readdirSync(folder).find((file) => /^readme/i.test(file));
  const quoted =
    readme &&
    /^#*\s*Licen[cs]e\s*$([^]*?Permission is hereby[^]*?SOFTWARE\.)/im.exec(readFileSync(join(folder, readme), 'utf8'));
  if (quoted) return quoted[1].replace(/^[\s=-]+/, '');
  if (!license) throw new Error(`${name} names no licence, so it cannot be bundled.`);
  return `Under the ${license} licence${author ? `, by ${author.name ?? author}` : ''}. The package includes no licence text.`;
}
