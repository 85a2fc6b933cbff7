// Threads in Node.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import workerSource from '#worker';
import type { FromWorker, Thread } from './protocol.ts';

export const cores: number = availableParallelism();

export function startThread(hear: (message: FromWorker) => void): Thread {
  const source = `import('node:worker_threads').then((threads) => {const { parentPort } = threads;${workerSource}\n});`;
  const worker = new Worker(source, { eval: true });
  worker.on('message', hear);
  worker.on('error', (error) => hear({ kind: 'crash', cause: error.message }));
  return {
    post: (message) => worker.postMessage(message),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}
