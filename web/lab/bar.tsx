// The top bar, and the notice that tells how its actions went.
import { redo, undo } from '@codemirror/commands';
import { batch, effect, signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { Button, Icon, Select, type View } from './controls.tsx';
import { examples } from './examples/examples.ts';
import { canRedo, canUndo, editor, replaceText, text } from './model/editor.ts';
import { messageOf } from './model/engine.ts';
import { openFiles, saveFile } from './model/files.ts';
import { LINK_MARK, linkTo, readLink } from './model/link.ts';
import { language, say, theme } from './model/look.ts';
import { pinned } from './model/odds.ts';
import { cannotSave } from './model/saved.ts';

const notice = signal<{ message: string; isError?: boolean; link?: string } | null>(null);

effect(() => {
  if (!cannotSave.value) return;
  const message = say(
    'This browser is not keeping your work. Save it before you close the page.',
    'Este navegador no conserva tu trabajo. Guárdalo antes de cerrar la página.',
  );
  notice.value = { message, isError: true };
});

export function attempt(action: Promise<unknown>): void {
  notice.value = null;
  action.catch((error) => (notice.value = { message: messageOf(error), isError: true }));
}

/** The address is then cleared, so that a reload keeps later edits. Undo brings back what was there. */
export function followLink(): void {
  const { hash } = location;
  if (!hash.startsWith(LINK_MARK)) return;
  history.replaceState(null, '', location.href.split('#')[0]);
  attempt(
    readLink(hash).then((shared) =>
      batch(() => {
        replaceText(shared.experiment);
        pinned.value = shared.pinned;
      }),
    ),
  );
}

async function share(): Promise<void> {
  const link = await linkTo({ experiment: text.value, pinned: pinned.value });
  notice.value = {
    message: say('This link holds the whole experiment.', 'Este enlace lleva todo el experimento.'),
    link,
  };
  await navigator.clipboard?.writeText(link).then(
    () =>
      (notice.value = {
        message: say(
          'Link copied. It holds the whole experiment.',
          'Enlace copiado. Lleva todo el experimento.',
        ),
        link,
      }),
    () => {},
  );
}

export function Notice(): View {
  const { message, isError, link } = notice.value ?? {};
  return (
    <div id="notice" role="status" class={isError ? 'error' : ''}>
      {message && (
        <>
          <p>{message}</p>
          <Button
            label={say('Close', 'Cerrar')}
            icon="close"
            look="bare"
            onClick={() => (notice.value = null)}
          />
        </>
      )}
      {link && (
        <input
          readonly
          aria-label={say('Link', 'Enlace')}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </div>
  );
}

function OpenButton(): View {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        label={say('Open', 'Abrir')}
        icon="open"
        look="shrinks"
        onClick={() => picker.current?.click()}
      />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          attempt(openFiles([...(currentTarget.files ?? [])]));
          currentTarget.value = '';
        }}
      />
    </>
  );
}

export function TopBar(): View {
  const isSpanish = language.value === 'es';
  return (
    <header>
      <h1>
        <Icon name="scales" />
        balanza <span>lab</span>
      </h1>
      <Select
        name="example"
        label={say('Start from an example', 'Empezar con un ejemplo')}
        blank={say('Examples…', 'Ejemplos…')}
        unlabelled
        value=""
        items={examples.map(({ name }, i) => ({ name: String(i), label: say(name[0], name[1]) }))}
        onChange={(index) => index && replaceText(examples[Number(index)]?.text ?? '')}
      />
      <div class="actions">
        <Button
          id="undo"
          label={say('Undo', 'Deshacer')}
          icon="undo"
          look="bare"
          disabled={!canUndo.value}
          onClick={() => undo(editor)}
        />
        <Button
          id="redo"
          label={say('Redo', 'Rehacer')}
          icon="redo"
          look="bare"
          disabled={!canRedo.value}
          onClick={() => redo(editor)}
        />
        <span class="gap" />
        <OpenButton />
        <Button
          id="save"
          label={say('Save', 'Guardar')}
          icon="save"
          look="shrinks"
          onClick={() => saveFile('yaml', 'application/yaml', text.value)}
        />
        <Button
          id="share"
          label={say('Share', 'Compartir')}
          icon="link"
          look="shrinks"
          onClick={() => attempt(share())}
        />
        <button
          id="language"
          class="bare"
          lang={isSpanish ? 'en' : 'es'}
          title={isSpanish ? 'English' : 'Español'}
          onClick={() => (language.value = isSpanish ? 'en' : 'es')}
        >
          {isSpanish ? 'EN' : 'ES'}
        </button>
        <Button
          id="dark"
          label={say('Dark theme', 'Tema oscuro')}
          icon="theme"
          look="bare"
          pressed={theme.value === 'dark'}
          onClick={() => (theme.value = theme.value === 'dark' ? 'light' : 'dark')}
        />
      </div>
    </header>
  );
}
