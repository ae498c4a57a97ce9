import clsx from 'clsx';

const VARIANTS = {
  primary: 'border-transparent bg-accent text-on-accent shadow-card hover:brightness-110',
  secondary: 'border-edge/60 bg-surface text-ink hover:border-edge hover:bg-sunken',
  quiet: 'border-transparent text-accent hover:bg-accent/10',
  danger: 'border-bad/60 bg-surface text-bad hover:bg-bad/10',
};

const SIZES = {
  small: 'min-h-9 gap-1.5 rounded-lg px-3 text-sm',
  medium: 'min-h-11 gap-2 rounded-xl px-4',
  large: 'min-h-13 gap-2 rounded-xl px-6 text-lg',
  icon: 'size-11 shrink-0 rounded-xl',
};

export interface ButtonLook {
  readonly variant?: keyof typeof VARIANTS;
  readonly size?: keyof typeof SIZES;
  readonly className?: string;
}

export function buttonStyle({ variant = 'secondary', size = 'medium', className }: ButtonLook = {}): string {
  return clsx(
    'inline-flex items-center justify-center border text-center leading-tight font-semibold transition-[filter,translate] select-none',
    'active:translate-y-px disabled:pointer-events-none disabled:opacity-45 aria-busy:cursor-progress not-aria-busy:aria-disabled:opacity-45',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}
