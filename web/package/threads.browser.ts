// Threads in a browser. Their script comes from memory, so it needs no address and no bundler's help.
import workerSource from '#worker';
import type { FromWorker, Thread } from './protocol.ts';

export const cores: number = globalThis.navigator?.hardwareConcurrency || 1;

let address: string | undefined;

export function startThread(hear: (message: FromWorker) => void): Thread {
  address ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  const worker = new Worker(address);
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
  worker.onerror = ({ message }) =>
    hear({ kind: 'crash', cause: message || 'this page may not start Web Workers' });
  return {
    post: (message) => worker.postMessage(message),
    setBusy: () => {},
    end: () => worker.terminate(),
  };
}
