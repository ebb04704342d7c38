import { compareText } from '../../model/collections.js';
import { messageOf } from '../../model/errors.js';
import type { Runtime } from '../../model/runtime.js';
import type { InputOptions } from '../../model/scan-options.js';
import { DEFAULT_WORKSPACE, type Backend, type BackendContext } from '../backends/backend.js';
import { openBackend } from '../backends/open.js';
import { pullBackend } from '../backends/pull.js';
import { EncryptedInput, parseDocument, type Document } from '../formats/document.js';
import { NoState, type Source } from '../source.js';
import { chooseBackend, PIPE_STATE } from './backend-choice.js';
import { selectedWorkspace } from './workspace.js';

/** The states of a root module: that of the selected workspace, or of all. */
export async function moduleSources(
  input: string,
  directory: string,
  options: InputOptions,
  runtime: Runtime,
): Promise<Source[]> {
  const { type, settings } = await chooseBackend(directory, input, runtime);
  const isLocal = type === 'local';
  if (options.offline && !isLocal) {
    throw new NoState(
      `${input}: its state is in the ${type} backend, and --offline uses no network. Give a state or plan file, or pipe the state in: ${PIPE_STATE}.`,
    );
  }
  const context = { settings, directory, name: input, runtime };
  const backend = await openBackend(type, context);
  const workspaces = options.allWorkspaces
    ? [...new Set(await backend.workspaces())].sort(compareText)
    : [backend.onlyWorkspace ?? selectedWorkspace(directory, options, runtime)];

  return workspaces.map((workspace) => {
    const name = options.allWorkspaces && workspace !== DEFAULT_WORKSPACE ? `${input} (${workspace})` : input;
    const read = async () => {
      const document = await readState(backend, workspace, { ...context, name }, options);
      if (document) return document;
      const where = isLocal ? 'here' : `in the ${type} backend`;
      throw new NoState(
        `${name}: found no state ${where} for the workspace "${workspace}". Give an applied root module, a state or a plan; --recursive looks in subdirectories.`,
      );
    };
    return { input: name, directory, workspace, identity: backend.identify(workspace), read };
  });
}

async function readState(
  backend: Backend,
  workspace: string,
  context: BackendContext,
  options: InputOptions,
): Promise<Document | undefined> {
  const parse = (state: string | undefined) => (state === undefined ? undefined : parseDocument(state, context.name));
  try {
    return parse(await backend.read(workspace));
  } catch (error) {
    // The key may be in a key management service, so decrypting is not for --offline.
    if (!(error instanceof EncryptedInput) || options.offline) throw error;
    const decrypted = await pullBackend(context, ['tofu'])
      .read(workspace)
      .catch((cause: unknown) => {
        throw new NoState(
          `${context.name}: the state is encrypted, and \`tofu state pull\` is needed to read it. ${messageOf(cause)}`,
        );
      });
    return parse(decrypted);
  }
}
