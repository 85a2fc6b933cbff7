// A worker: it holds one instance of the module, and serves one request at a time.
import { Instance, type Listener } from './instance.ts';
import { type FromWorker, type Request, Status, type ToWorker } from './protocol.ts';

/** `self` in a browser; Node's thread is given its `parentPort` under this name. */
declare const parentPort: MessagePort | undefined;
const port = typeof parentPort === 'undefined' ? (self as unknown as MessagePort) : parentPort;
const post = (message: FromWorker): void => port.postMessage(message);

/** In milliseconds. */
const FIRST_ANSWERS_AFTER = 8;
const BETWEEN_ANSWERS = 100;
const YOUNG_FOR = 2000;
const BETWEEN_LISTENINGS = 40;
/** Play takes at least this many times as long as the answers given meanwhile. */
const PLAY_PER_ANSWER = 15;

class Job implements Listener {
  request: Request = { command: 'run', options: [] };
  leads = false;
  cancelled = false;
  hear: ((joined: Uint8Array | null) => void) | null = null;
  private answers: string[] | undefined;
  /** Null until the first round, which is of a few games only, has been played. */
  private answersDue: number | null = null;
  private startedAt = 0;
  private listenedAt = 0;

  start(request: Request, leads: boolean): void {
    Object.assign(this, { request, leads, cancelled: false, hear: null, answers: undefined });
    this.startedAt = this.listenedAt = performance.now();
    this.answersDue = null;
  }

  partial(results: number): void {
    const { meanwhile, atFirst } = this.request;
    const started = performance.now();
    this.answersDue ??= started + FIRST_ANSWERS_AFTER;
    if (!meanwhile || !this.leads || started < this.answersDue) return;
    const questions = atFirst && started < this.startedAt + YOUNG_FOR ? atFirst : meanwhile;
    const replies = questions.map((question) => instance.ask(question, results));
    if (replies.every(({ status }) => status === Status.ok))
      this.answers = replies.map(({ output }) => output);
    const ended = performance.now();
    this.answersDue = ended + Math.max(BETWEEN_ANSWERS, (ended - started) * PLAY_PER_ANSWER);
  }

  /** A word to stop can arrive only while the call waits, so now and then it does. */
  progress(done: number, wanted: number): boolean | Promise<boolean> {
    if (this.leads) post({ kind: 'news', news: { done, wanted, answers: this.answers } });
    this.answers = undefined;
    if (performance.now() - this.listenedAt < BETWEEN_LISTENINGS) return this.cancelled;
    return new Promise((resolve) =>
      setTimeout(() => {
        this.listenedAt = performance.now();
        resolve(this.cancelled);
      }),
    );
  }

  async exchange(bytes: Uint8Array): Promise<Uint8Array | null> {
    if (this.cancelled) return null;
    post({ kind: 'share', bytes });
    const joined = await new Promise<Uint8Array | null>((resolve) => (this.hear = resolve));
    this.listenedAt = performance.now();
    return joined;
  }
}

const job = new Job();
let instance: Instance;

async function serve(request: Request, own: number, count: number): Promise<void> {
  job.start(request, own === 0);
  instance.joinCrew(own, count);
  instance.setFiles(request.files ?? {});
  const { reply, results } = await instance.call(request);
  for (const question of results && job.leads ? (request.atEnd ?? []) : []) {
    const answer = (await instance.call(question, results)).reply;
    reply.answers.push(answer);
    if (answer.status > Status.checkFailed) break;
  }
  instance.freeResults(results);
  post({ kind: 'reply', reply });
}

async function receive(message: ToWorker): Promise<void> {
  if (message.kind === 'module') instance = new Instance(message.module, job);
  else if (message.kind === 'call') await serve(message.request, message.own, message.count);
  else if (message.kind === 'joined') job.hear?.(message.bytes);
  else {
    job.cancelled = true;
    job.hear?.(null);
  }
}

port.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  receive(data).catch((error: unknown) =>
    post({ kind: 'crash', cause: error instanceof Error ? error.message : String(error) }),
  );
};
