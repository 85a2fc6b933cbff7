// A crew of workers, each with an instance of the module. All of them make the same call and play a
// share of its games (src/run/crew.h); this side only passes their totals round. They share no
// memory, so a page needs no special headers and may be opened from the disk.
import packedModule from '#module';
import { cores, startThread } from '#threads';
import { type FromWorker, type News, type Reply, type Request, Status } from './protocol.ts';
import type { Thread } from './protocol.ts';

export interface Watching {
  signal?: AbortSignal;
  onNews?: (news: News) => void;
  /** Default: one for each core. */
  threads?: number;
}

/** A worker that has not stopped this many milliseconds after it was told to is replaced. */
const PATIENCE = 150;

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const bytes = new Blob([packedModule]).stream().pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

class Member {
  readonly thread: Thread;
  hear: (message: FromWorker) => void = () => {};
  ended = false;

  constructor(module: WebAssembly.Module) {
    this.thread = startThread((message) => {
      if (this.ended) return;
      if (message.kind === 'crash') this.end();
      this.hear(message);
    });
    this.thread.post({ kind: 'module', module });
  }

  end(): void {
    this.ended = true;
    this.thread.end();
  }
}

function join(shares: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(shares.reduce((sum, share) => sum + share.length, 0));
  let at = 0;
  for (const share of shares) {
    joined.set(share, at);
    at += share.length;
  }
  return joined;
}

/** Settles once every member is idle again, or has been ended. */
function work(members: Member[], request: Request, { signal, onNews }: Watching): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const working = new Set(members);
    const shares = new Map<Member, Uint8Array>();
    let reply: Reply | undefined;
    let failure: { cause: unknown } | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    const leave = (member: Member): void => {
      working.delete(member);
      member.thread.setBusy(false);
      if (working.size) return;
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- the caller's own
      if (failure || !reply) reject(failure?.cause);
      else resolve(reply);
    };
    const fail = (cause: unknown): void => {
      if (failure) return;
      failure = { cause };
      for (const member of working) member.thread.post({ kind: 'cancel' });
      timer = setTimeout(
        () => working.forEach((member) => (member.end(), leave(member))),
        PATIENCE,
      );
    };
    const abort = (): void => fail(signal?.reason);
    const passRound = (): void => {
      const bytes = join(members.flatMap((member) => shares.get(member) ?? []));
      shares.clear();
      for (const member of members) member.thread.post({ kind: 'joined', bytes });
    };
    const hear = (member: Member, message: FromWorker): void => {
      if (message.kind === 'crash') fail(new Error(message.cause));
      if (message.kind === 'reply' && member === members[0]) reply = message.reply;
      if (message.kind === 'share') shares.set(member, message.bytes);
      if (shares.size && working.size < members.length + Number(message.kind === 'reply'))
        fail(new Error('the workers have fallen out of step'));
      if (message.kind === 'crash' || message.kind === 'reply') leave(member);
      else if (failure) return;
      else if (message.kind === 'news') onNews?.(message.news);
      else if (shares.size === members.length) passRound();
    };

    signal?.addEventListener('abort', abort);
    members.forEach((member, own) => {
      member.hear = (message): void => {
        try {
          if (working.has(member)) hear(member, message);
        } catch (error) {
          fail(error);
        }
      };
      member.thread.setBusy(true);
      member.thread.post({ kind: 'call', request, own, count: members.length });
    });
  });
}

export class Crew {
  private members: Member[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  /** Requests are served in turn. Rejects with the signal's reason as soon as it is aborted. */
  call(request: Request, watching: Watching = {}): Promise<Reply> {
    const { signal } = watching;
    const served = this.queue.then(() => this.serve(request, watching));
    this.queue = served.then(nothing, nothing);
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal?.reason as Error);
      if (signal?.aborted) abort();
      signal?.addEventListener('abort', abort);
      served.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
    });
  }

  /** Ends the workers once the requests so far are served, which gives their memory back. */
  dismiss(): void {
    this.queue = this.queue.then(() => this.members.forEach((member) => member.end()));
  }

  private async serve(request: Request, watching: Watching): Promise<Reply> {
    const module = await (compiled ??= compile());
    watching.signal?.throwIfAborted();
    const isShared = ['run', 'tune', 'train'].includes(request.command);
    const count = isShared ? (watching.threads ?? cores) : 1;
    this.members = this.members.filter((member) => !member.ended);
    while (this.members.length < count) this.members.push(new Member(module));
    return work(this.members.slice(0, count), request, watching);
  }
}

function nothing(): void {}

/** The experiment, the case or an option was refused. The message has a line for each mistake. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The reply, unless it or one of its answers is a failure. */
export function accepted(reply: Reply): Reply {
  for (const { status, errors } of [reply, ...reply.answers]) {
    if (status === Status.badInput) throw new InputError(errors.trimEnd());
    if (status > Status.badInput) throw new Error(errors.trimEnd() || 'the call was cut short');
  }
  return reply;
}
