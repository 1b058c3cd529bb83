import { deserialize } from 'node:v8';
import { BroadcastChannel } from 'node:worker_threads';

const isRequired = new Error().stack.includes('importSync');

/** A task that says when it has started, and finishes when the test answers with its name. */
export default async function gatedTask(serialised) {
  const { gate, name } = deserialize(serialised);
  if (name === 'how it was loaded') return { result: isRequired ? 'require' : 'import' };
  const channel = new BroadcastChannel(gate);
  const released = new Promise((resolve) => {
    channel.addEventListener('message', ({ data }) => data.release === name && resolve());
  });
  channel.postMessage({ started: name });
  await released;
  channel.close();
  return { result: name };
}
