// The lab's ways into the library: quick readings, and long work with its progress.
import { batch, signal } from '@preact/signals';
import { accepted, Crew } from '../../package/crew.ts';
import type { News, Reply, Request } from '../../package/protocol.ts';

/** Its worker plays nothing, so reading never waits behind games. */
export const readers = new Crew();

export async function read(request: Request): Promise<string> {
  return accepted(await readers.call(request)).output;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export type TaskState = 'idle' | 'working' | 'done' | 'stopped' | 'failed';

/** Work that can be started again and again. A new start drops the one before. */
export class Task {
  readonly state = signal<TaskState>('idle');
  readonly progress = signal({ done: 0, wanted: 0 });
  /** The latest outputs: those given meanwhile, and then those at the end. */
  readonly answers = signal<string[]>([]);
  /** The text of the experiment that the answers are about. */
  readonly subject = signal('');
  readonly error = signal('');
  private control = new AbortController();

  private readonly crew = new Crew();

  /** Work that is done `often` keeps its workers between starts. */
  constructor(private readonly frequency: 'often' | 'seldom') {}

  stop(): void {
    this.control.abort();
    if (this.state.peek() === 'working') this.state.value = 'stopped';
  }

  /** The reply, or null if it failed or was stopped. */
  async start(request: Request, subject: string): Promise<Reply | null> {
    this.control.abort();
    const { signal } = (this.control = new AbortController());
    const show = (answers: string[]): void => {
      this.answers.value = answers;
      this.subject.value = subject;
    };
    let latest = { done: 0, wanted: 0 };
    const onNews = ({ done, wanted, answers }: News): void =>
      batch(() => {
        // The count stays that of the figures on show.
        if (answers || !request.meanwhile || !done) this.progress.value = { done, wanted };
        latest = { done, wanted };
        if (answers) show(answers);
      });
    batch(() => {
      this.state.value = 'working';
      this.error.value = '';
      onNews({ done: 0, wanted: 0 });
    });
    try {
      const reply = accepted(await this.crew.call(request, { signal, onNews }));
      if (signal.aborted) return null;
      batch(() => {
        show(request.atEnd ? reply.answers.map(({ output }) => output) : [reply.output]);
        // Only a run's last count is that of its report.
        this.progress.value = request.meanwhile ? latest : { done: 0, wanted: 0 };
        this.state.value = 'done';
      });
      return reply;
    } catch (error) {
      if (!signal.aborted) this.fail(error);
      return null;
    } finally {
      if (this.frequency === 'seldom') this.crew.dismiss();
    }
  }

  fail(error: unknown): void {
    batch(() => {
      this.error.value = messageOf(error);
      this.answers.value = [];
      this.state.value = 'failed';
    });
  }
}
