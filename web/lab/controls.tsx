// The small controls that every panel is made of.
import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { spaced } from './model/look.ts';
import type { Item } from './model/schema.ts';

export type View = JSX.Element | null;

const icons = {
  scales: 'M12 3v18M7 21h10M5 7h14M5 7l-3.5 8h7zM19 7l-3.5 8h7z',
  undo: 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'm15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3',
  open: 'M3 19V5h6l2 3h10v11z',
  save: 'M12 4v11m-5-5 5 5 5-5M4 20h16',
  link: 'M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2',
  theme: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  pin: 'M12 16v6M8 3h8l-1 7 4 6H5l4-6z',
  stop: 'M6 6h12v12H6z',
  play: 'M7 4v16l13-8z',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  close: 'M6 6l12 12M18 6 6 18',
  enlarge: 'm8 9 4-4 4 4M8 15l4 4 4-4',
  before: 'm15 5-7 7 7 7',
  after: 'm9 5 7 7-7 7',
};

export function Icon({ name }: { name: keyof typeof icons }): View {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}

interface ButtonProps {
  label: string;
  icon?: keyof typeof icons;
  /** `bare` shows only the icon, and `shrinks` does so on a narrow screen. */
  look?: 'primary' | 'bare' | 'shrinks';
  id?: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick: () => void;
}

export function Button({ label, icon, look, pressed, ...rest }: ButtonProps): View {
  const title = look === 'bare' || look === 'shrinks' ? label : undefined;
  return (
    <button
      type="button"
      class={look}
      title={title}
      aria-label={title}
      aria-pressed={pressed}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {look !== 'bare' && <span>{label}</span>}
    </button>
  );
}

export function labelOf(item: Item): string {
  return item.label ?? spaced(item.name);
}

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Shown while the value is empty. */
  blank?: string;
  /** The label is for screen readers alone. */
  unlabelled?: boolean;
  name?: string;
}

function Labelled(props: FieldProps & { children: ComponentChildren }): View {
  return (
    <label class="field">
      <span class={props.unlabelled ? 'unseen' : ''}>{props.label}</span>
      {props.children}
    </label>
  );
}

/** A value that is not among the items is added to them, so that it is never shown as another. */
export function Select(props: FieldProps & { items: Item[] }): View {
  const { value, items, blank } = props;
  const isListed = !value || items.some(({ name }) => name === value);
  return (
    <Labelled {...props}>
      <select
        name={props.name}
        value={value}
        onChange={({ currentTarget }) => {
          const chosen = currentTarget.value;
          currentTarget.value = value;
          props.onChange(chosen);
        }}
      >
        {(blank !== undefined || !value) && <option value="">{blank}</option>}
        {(isListed ? items : [...items, { name: value, label: value }]).map((item) => (
          <option key={item.name} value={item.name} title={item.help}>
            {labelOf(item)}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

/** Takes effect on Enter, or when it is left. Until then the draft outlasts any redrawing. */
export function TextField(props: FieldProps & { wide?: boolean }): View {
  const draft = useSignal<string | null>(null);
  return (
    <Labelled {...props}>
      <input
        name={props.name}
        class={props.wide ? 'wide' : ''}
        value={draft.value ?? props.value}
        placeholder={props.blank}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        onChange={({ currentTarget }) => {
          props.onChange(currentTarget.value.trim());
          draft.value = null;
        }}
      />
    </Labelled>
  );
}

export function Switch(props: {
  label: string;
  checked: boolean;
  unlabelled?: boolean;
  name?: string;
  onChange: (checked: boolean) => void;
}): View {
  return (
    <label class="switch">
      <input
        type="checkbox"
        name={props.name}
        checked={props.checked}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      <span class={props.unlabelled ? 'unseen' : ''}>{props.label}</span>
    </label>
  );
}

export function Section(props: {
  title: string;
  aside?: string;
  children: ComponentChildren;
}): View {
  return (
    <section>
      <h2>
        {props.title} {props.aside && <small>{props.aside}</small>}
      </h2>
      {props.children}
    </section>
  );
}

export interface Tab {
  name: string;
  label: string;
  draw: () => View;
}

/** Arrow keys move between the tabs, as the ARIA pattern has it. */
export function Tabs(props: { tabs: Tab[]; chosen: Signal<string>; label: string }): View {
  const { tabs, chosen } = props;
  const panel = useId();
  const index = Math.max(
    0,
    tabs.findIndex(({ name }) => name === chosen.value),
  );
  const move = (event: KeyboardEvent): void => {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    chosen.value = tab.name;
    document.getElementById(`tab-${tab.name}`)?.focus();
  };
  return (
    <>
      <div role="tablist" aria-label={props.label} onKeyDown={move}>
        {tabs.map(({ name, label }, i) => (
          <button
            key={name}
            id={`tab-${name}`}
            role="tab"
            aria-selected={i === index}
            aria-controls={panel}
            tabindex={i === index ? 0 : -1}
            onClick={() => (chosen.value = name)}
          >
            {label}
          </button>
        ))}
      </div>
      <div
        key={index}
        id={panel}
        role="tabpanel"
        tabindex={0}
        aria-labelledby={`tab-${tabs[index]?.name}`}
      >
        {tabs[index]?.draw()}
      </div>
    </>
  );
}
