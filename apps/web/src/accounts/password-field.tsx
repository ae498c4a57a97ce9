import type { ReactNode } from 'react';
import { Field } from '../ui/field';

interface Props {
  readonly label: string;
  readonly name: string;
  readonly isNew: boolean;
}

const NEW = { autoComplete: 'new-password', minLength: 8, hint: 'At least 8 characters.' };

export function PasswordField({ isNew, ...field }: Props): ReactNode {
  return <Field type="password" required autoComplete="current-password" {...(isNew && NEW)} {...field} />;
}
