// What passes between a crew and its workers. A request is one call of the C library, with the
// options of balanza.h, and the questions to put to its results while they are still in memory.

export type Files = Record<string, string | Uint8Array>;

/** A call that reads results. */
export interface Question {
  command: 'report' | 'find' | 'replay' | 'odds' | 'inspect';
  options: string[];
}

export interface Request {
  command: Question['command'] | 'run' | 'tune' | 'train' | 'resolve' | 'describe';
  options: string[];
  /** The experiment, the cases or the game's name. */
  text?: string;
  files?: Files;
  /** Asked of the finished results. */
  atEnd?: Question[];
  /** Asked now and then of the games played so far. */
  meanwhile?: Question[];
  /** Quicker ones, which stand in for those while the run is young. */
  atFirst?: Question[];
}

/** balanza_status. */
export const Status = { ok: 0, checkFailed: 1, badInput: 2 } as const;

export interface Reply {
  status: number;
  output: string;
  errors: string;
  warnings: string;
  /** To the questions of `atEnd`, as far as the first that failed. */
  answers: Reply[];
}

export interface News {
  done: number;
  /** 0 if unknown. */
  wanted: number;
  /** The outputs of `meanwhile`, when they have just been asked. */
  answers?: string[];
}

export type ToWorker =
  | { kind: 'module'; module: WebAssembly.Module }
  | { kind: 'call'; request: Request; own: number; count: number }
  | { kind: 'joined'; bytes: Uint8Array }
  | { kind: 'cancel' };

export type FromWorker =
  | { kind: 'share'; bytes: Uint8Array }
  | { kind: 'news'; news: News }
  | { kind: 'reply'; reply: Reply }
  | { kind: 'crash'; cause: string };

/** A Web Worker or a Node thread, from the outside. */
export interface Thread {
  post(message: ToWorker): void;
  /** In Node, only a busy thread keeps the program alive. */
  setBusy(busy: boolean): void;
  end(): void;
}
