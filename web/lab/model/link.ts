// A link holds the experiment and the pinned set-up after its `#`, which no server sees: their JSON,
// in gzip, in base64url. It is only ever read as text, and gzip's checksum shows any damage.
import { isRecord } from './document.ts';
import { count, say } from './look.ts';

export interface Shared {
  experiment: string;
  pinned: string;
}

export const LINK_MARK = '#e=';
const LONGEST_LINK = 32_000;
/** The most that the lab takes, from a link or a file. */
export const MOST_BYTES = 1_000_000;

class TooLarge extends Error {}

export async function linkTo(shared: Shared): Promise<string> {
  const json = new Blob([JSON.stringify(shared)]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('gzip')));
  const letters = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  const code = btoa(letters.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  if (code.length > LONGEST_LINK || json.size > MOST_BYTES)
    throw new Error(
      say(
        'This experiment is too large for a link. Save it and send the file.',
        'Este experimento es demasiado grande para un enlace. Guárdalo y envía el archivo.',
      ),
    );
  return location.href.split('#')[0] + LINK_MARK + code;
}

/** Stops as soon as it is past the limit, as a short link can unpack to a great deal. */
async function unpack(code: string): Promise<string> {
  if (code.length > LONGEST_LINK) throw new TooLarge();
  const letters = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  const packed = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    if ((size += part.value.length) > MOST_BYTES) throw new TooLarge();
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

export async function readLink(hash: string): Promise<Shared> {
  try {
    const shared: unknown = JSON.parse(await unpack(hash.slice(LINK_MARK.length)));
    if (isRecord(shared) && typeof shared.experiment === 'string')
      return {
        experiment: shared.experiment,
        pinned: typeof shared.pinned === 'string' ? shared.pinned : '',
      };
  } catch (error) {
    if (error instanceof TooLarge)
      throw new Error(
        say(
          `This link is too large: the limit is ${count(LONGEST_LINK)} characters, and 1 MB unpacked. Your work is unchanged.`,
          `Este enlace es demasiado grande: el límite es de ${count(LONGEST_LINK)} caracteres, y 1 MB descomprimido. Tu trabajo sigue igual.`,
        ),
      );
  }
  throw new Error(
    say(
      'This link is damaged, perhaps cut short when it was copied. Your work is unchanged.',
      'Este enlace está dañado; quizá se cortó al copiarlo. Tu trabajo sigue igual.',
    ),
  );
}
