// Makes the fixtures again with the lab: all of them, or those named.
import { readdirSync } from 'node:fs';

const all = readdirSync(new URL('fixtures', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  console.log(name);
  await import(`./fixtures/${name}.js`);
}
