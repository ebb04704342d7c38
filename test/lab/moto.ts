import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { relay } from '../services/loopback.js';
import { LAB } from './install.js';

/** Starts moto behind a relay that counts, delays or fails calls. `env` is for programs, `client` for AWS SDK clients. */
export async function startMoto() {
  const server = spawn(join(LAB, 'new/bin/moto_server'), ['-H', '127.0.0.1', '-p', '0'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const stop = () => server.kill('SIGKILL');
  process.on('exit', stop);
  const port = await new Promise((resolve, reject) => {
    server.stderr.on('data', (chunk) => {
      const match = /Running on http:\/\/127\.0\.0\.1:(\d+)/.exec(chunk);
      if (match) resolve(Number(match[1]));
    });
    server.on('error', reject).on('exit', () => reject(new Error('moto did not start.')));
  });
  const front = await relay(port);
  const closeRelay = front.close;
  return Object.assign(front, {
    env: {
      AWS_ENDPOINT_URL: front.url,
      AWS_REGION: 'us-east-1',
      AWS_ACCESS_KEY_ID: 'test',
      AWS_SECRET_ACCESS_KEY: 'test',
      // S3 Control puts the account id in front of the host name.
      HTTP_PROXY: front.url,
    },
    client: (region = 'us-east-1') => ({
      region,
      endpoint: front.url,
      forcePathStyle: true,
      credentials: { accessKeyId: 'test', secretAccessKey: 'test' },
    }),
    close() {
      stop();
      process.off('exit', stop);
      return closeRelay();
    },
  });
}
