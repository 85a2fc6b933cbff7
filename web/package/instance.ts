// One instance of the WebAssembly module: the C library's calls, with JavaScript values.
//
// A call in C cannot wait for a promise. So the module is built with Asyncify: an import that must
// wait unwinds the C stack into a buffer, and once the promise has settled the export is called
// again, which winds the stack back up to that import.
import type { Files, Reply, Request } from './protocol.ts';

export interface Listener {
  /** True cancels. */
  progress(done: number, wanted: number): boolean | Promise<boolean>;
  /** Null cancels. */
  exchange(bytes: Uint8Array): Promise<Uint8Array | null>;
  partial(results: number): void;
}

type Export = (...numbers: number[]) => number;
type Call = Pick<Request, 'command' | 'options' | 'text'>;

const UNWOUND_STACK_BYTES = 1 << 18;
const UNWINDING = 1;
const REWINDING = 2;
const WASI_BAD_FILE = 8;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Instance {
  private readonly exports: Record<string, Export | undefined>;
  private readonly memory: WebAssembly.Memory;
  /** The first context has callbacks. The second answers questions while the first is at work. */
  private readonly context: number;
  private readonly quietContext: number;
  private readonly unwoundStack: number;
  private readonly resultsSlot: number;
  private fileNames: string[] = [];
  private joinedBytes = 0;
  private awaited: Promise<number> | null = null;
  private settled = 0;

  constructor(
    module: WebAssembly.Module,
    private readonly listener: Listener,
  ) {
    const { exports } = new WebAssembly.Instance(module, this.imports(module));
    this.exports = exports as Record<string, Export>;
    this.memory = exports.memory as WebAssembly.Memory;
    this.c('_initialize');
    this.context = this.c('balanza_open');
    this.quietContext = this.c('balanza_open');
    this.c('listen', this.context);
    this.unwoundStack = this.allocate(UNWOUND_STACK_BYTES);
    this.resultsSlot = this.allocate(4);
  }

  joinCrew(own: number, count: number): void {
    this.c('balanza_join_crew', this.context, own, count);
  }

  /** Replaces the files that calls can read. */
  setFiles(files: Files): void {
    const give = (name: string, content: string | Uint8Array | null): void => {
      const bytes = typeof content === 'string' ? encoder.encode(content) : content;
      const blocks = [this.copyText(name), bytes ? this.copy(bytes) : 0];
      if (this.c('balanza_add_file', this.context, ...blocks, bytes?.length ?? 0)) outOfMemory();
      this.free(blocks);
    };
    for (const name of this.fileNames) give(name, null);
    this.fileNames = Object.keys(files);
    for (const [name, content] of Object.entries(files)) give(name, content);
  }

  /** Makes a call, about `given` results if it reads any. Free the results that it gives. */
  async call(call: Call, given = 0): Promise<{ reply: Reply; results: number }> {
    const { numbers, blocks } = this.argumentsOf(call, given);
    const enter = (): number => this.c(`balanza_${call.command}`, this.context, ...numbers);
    this.view.setUint32(this.resultsSlot, 0, true);
    let status = enter();
    while (this.c('asyncify_get_state') === UNWINDING) {
      this.c('asyncify_stop_unwind');
      this.settled = (await this.awaited) ?? 0;
      this.c('asyncify_start_rewind', this.unwoundStack);
      status = enter();
    }
    this.free(blocks);
    const results = this.view.getUint32(this.resultsSlot, true);
    return { reply: this.replyOf(this.context, status), results };
  }

  /** A quick question, which may be asked from within `partial`. */
  ask(question: Call, results: number): Reply {
    const { numbers, blocks } = this.argumentsOf(question, results);
    const status = this.c(`balanza_${question.command}`, this.quietContext, ...numbers);
    this.free(blocks);
    return this.replyOf(this.quietContext, status);
  }

  freeResults(results: number): void {
    this.c('balanza_free_results', results);
  }

  private c(name: string, ...numbers: number[]): number {
    const exported = this.exports[name];
    if (!exported) throw new Error(`the module has no function ${name}`);
    return exported(...numbers) >>> 0;
  }

  /** Views are made afresh, as memory that grows detaches the old ones. */
  private get view(): DataView {
    return new DataView(this.memory.buffer);
  }

  private get bytes(): Uint8Array {
    return new Uint8Array(this.memory.buffer);
  }

  private allocate(size: number): number {
    return this.c('malloc', size) || outOfMemory();
  }

  private free(blocks: number[]): void {
    for (const block of blocks) this.c('free', block);
  }

  private copy(bytes: Uint8Array): number {
    const block = this.allocate(bytes.length + 1);
    this.bytes.set(bytes, block);
    this.bytes[block + bytes.length] = 0;
    return block;
  }

  /** A zero would end the text early in C, so it becomes a character that the readers refuse. */
  private copyText(text: string): number {
    return this.copy(encoder.encode(text.replaceAll('\0', '\x01')));
  }

  private textAt(start: number): string {
    const { bytes } = this;
    return decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));
  }

  private argumentsOf(call: Call, given: number): { numbers: number[]; blocks: number[] } {
    const text = call.text === undefined ? 0 : this.copyText(call.text);
    const words = call.options.map((option) => this.copyText(option));
    const options = this.copy(new Uint8Array(Uint32Array.of(...words, 0).buffer));
    const blocks = [text, options, ...words];
    switch (call.command) {
      case 'run':
      case 'tune':
      case 'train':
        return { numbers: [text, options, this.resultsSlot], blocks };
      case 'report':
      case 'find':
      case 'replay':
        return { numbers: [given, options], blocks };
      case 'odds':
      case 'inspect':
        return { numbers: [text, given, options], blocks };
      default:
        return { numbers: [text, options], blocks };
    }
  }

  private replyOf(context: number, status: number): Reply {
    const read = (name: string): string => this.textAt(this.c(name, context));
    return {
      status,
      output: read('balanza_output'),
      errors: read('balanza_errors'),
      warnings: read('balanza_warnings'),
      answers: [],
    };
  }

  /** The body of an import that may have to wait for its answer. */
  private waitFor(answer: () => number | Promise<number>): number {
    if (this.c('asyncify_get_state') === REWINDING) {
      this.c('asyncify_stop_rewind');
      return this.settled;
    }
    const value = answer();
    if (typeof value === 'number') return value;
    this.awaited = value;
    this.view.setUint32(this.unwoundStack, this.unwoundStack + 8, true);
    this.view.setUint32(this.unwoundStack + 4, this.unwoundStack + UNWOUND_STACK_BYTES, true);
    this.c('asyncify_start_unwind', this.unwoundStack);
    return 0;
  }

  private async exchange(start: number, lengthAt: number): Promise<number> {
    const end = start + this.view.getUint32(lengthAt, true);
    const joined = await this.listener.exchange(this.bytes.slice(start, end));
    if (!joined) return 0;
    this.free([this.joinedBytes]);
    this.joinedBytes = this.copy(joined);
    this.view.setUint32(lengthAt, joined.length, true);
    return this.joinedBytes;
  }

  /** Of the system, the library needs a clock; and Expat, a seed and an environment, which is empty. */
  private imports(module: WebAssembly.Module): WebAssembly.Imports {
    const system: WebAssembly.ModuleImports = {
      clock_time_get: (_clock: number, _precision: bigint, into: number): number => {
        this.view.setBigUint64(into >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      environ_sizes_get: (count: number, size: number): number => {
        for (const into of [count, size]) this.view.setUint32(into >>> 0, 0, true);
        return 0;
      },
      random_get: (into: number, length: number): number => {
        this.bytes.set(crypto.getRandomValues(new Uint8Array(length)), into >>> 0);
        return 0;
      },
    };
    for (const { name } of WebAssembly.Module.imports(module))
      system[name] ??= (): number => WASI_BAD_FILE;
    const host = {
      progress: (done: number, wanted: number): number =>
        this.waitFor(() => {
          const cancels = this.listener.progress(done, wanted);
          return typeof cancels === 'boolean' ? Number(cancels) : cancels.then(Number);
        }),
      exchange: (_data: number, start: number, lengthAt: number): number =>
        this.waitFor(() => this.exchange(start >>> 0, lengthAt >>> 0)),
      partial: (_data: number, results: number): void => this.listener.partial(results >>> 0),
      out_of_memory: outOfMemory,
    };
    return { wasi_snapshot_preview1: system, host };
  }
}

function outOfMemory(): never {
  throw new Error('out of memory');
}
