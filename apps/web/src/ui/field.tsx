import clsx from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';

const CONTROL_STYLE =
  'min-h-11 w-full min-w-0 rounded-xl border border-edge bg-surface px-3 text-base text-ink placeholder:text-muted disabled:opacity-60 aria-invalid:border-bad';

interface Labelling {
  readonly label: ReactNode;
  readonly hint?: ReactNode;
  readonly hideLabel?: boolean;
  /** For the whole field, label included. */
  readonly className?: string;
}

interface Control {
  readonly id: string;
  readonly className: string;
  readonly 'aria-describedby': string | undefined;
}

function Labelled({
  label,
  hint,
  hideLabel,
  className,
  control,
}: Labelling & { readonly control: (props: Control) => ReactNode }): ReactNode {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className={clsx('relative grid min-w-0 content-start gap-1.5', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'text-sm font-semibold'}>
        {label}
      </label>
      {control({ id, className: CONTROL_STYLE, 'aria-describedby': hintId })}
      {hint && (
        <p id={hintId} className="text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

function split<Props extends Labelling>(props: Props): [Labelling, Omit<Props, keyof Labelling>] {
  const { label, hint, hideLabel, className, ...rest } = props;
  return [{ label, hint, hideLabel, className }, rest];
}

/** A labelled input. */
export function Field(props: Labelling & ComponentProps<'input'>): ReactNode {
  const [labelling, input] = split(props);
  return <Labelled {...labelling} control={(control) => <input {...control} {...input} />} />;
}

export function FileField(props: Labelling & ComponentProps<'input'>): ReactNode {
  const [labelling, input] = split(props);
  const style = clsx(
    CONTROL_STYLE,
    'cursor-pointer border-dashed p-2 text-sm file:mr-3 file:rounded-lg file:bg-sunken file:px-3 file:py-2.5 file:font-semibold',
  );
  return (
    <Labelled
      {...labelling}
      control={(control) => <input {...control} type="file" className={style} {...input} />}
    />
  );
}

export function TextArea(props: Labelling & ComponentProps<'textarea'>): ReactNode {
  const [labelling, area] = split(props);
  return (
    <Labelled
      {...labelling}
      control={(control) => <textarea {...control} className={clsx(CONTROL_STYLE, 'py-2')} {...area} />}
    />
  );
}

/** A labelled select, with its options as children. */
export function Select(props: Labelling & ComponentProps<'select'>): ReactNode {
  const [labelling, select] = split(props);
  return <Labelled {...labelling} control={(control) => <select {...control} {...select} />} />;
}

export function Checkbox(props: Omit<Labelling, 'hideLabel'> & ComponentProps<'input'>): ReactNode {
  const [{ label, hint, className }, input] = split(props);
  return (
    <label className={clsx('flex cursor-pointer items-start gap-3 py-1', className)}>
      <input type="checkbox" className="mt-0.5 size-5 shrink-0" {...input} />
      <span className="min-w-0">
        <span className="font-medium">{label}</span>
        {hint && <span className="block text-sm text-muted">{hint}</span>}
      </span>
    </label>
  );
}
