'use client';

import { MOST_FILE_BYTES, tooLarge } from '@spellkeeper/sheets/limits';
import { useRef, useState, type ReactNode } from 'react';
import { FileField, TextArea } from '../ui/field';
import { Problem } from '../ui/states';

/** GraphQL's `FileInput`. Send it as a variable named `$file`. */
export type GivenFile = { readonly text: string } | { readonly base64: string };

interface Props {
  readonly label: string;
  readonly hint?: ReactNode;
  /** As for a file input: ".csv,.xlsx". */
  readonly accept: string;
  readonly placeholder?: string;
  readonly mostBytes?: number;
  /** Called as a file is chosen and as text is typed, with null when there is neither. */
  readonly onChange: (file: GivenFile | null) => void;
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** A file, or pasted text: whichever was given last. The server decodes it, so the bytes go as they are. */
export function FileOrPaste({
  placeholder,
  mostBytes = MOST_FILE_BYTES,
  onChange,
  ...field
}: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  function clearChoice(): void {
    if (input.current) input.current.value = '';
  }

  function give(file: GivenFile | null, fault: string | null = null): void {
    setProblem(fault);
    onChange(fault ? null : file);
  }

  async function choose(file: File | undefined): Promise<void> {
    setText('');
    if (!file) return give(null);
    if (file.size > mostBytes) return give(null, `Cannot read ${file.name}. ${tooLarge(mostBytes)}`);
    const base64 = await base64Of(file).catch(() => null);
    if (input.current?.files?.[0] !== file) return;
    if (base64 === null) give(null, `Cannot open ${file.name}. Choose it again.`);
    else give({ base64 });
  }

  function paste(pasted: string): void {
    clearChoice();
    setText(pasted);
    give(
      pasted.trim() ? { text: pasted } : null,
      new Blob([pasted]).size > mostBytes ? tooLarge(mostBytes) : null,
    );
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <FileField
        {...field}
        ref={input}
        // A browser reports no change when the same file is chosen again, even if it has been mended since.
        onClick={clearChoice}
        onChange={({ target }) => void choose(target.files?.[0])}
      />
      <TextArea
        label="Or paste it here"
        rows={4}
        wrap="off"
        spellCheck={false}
        placeholder={placeholder && `For example:\n${placeholder}`}
        value={text}
        onChange={({ target }) => paste(target.value)}
      />
      <Problem>{problem}</Problem>
    </div>
  );
}
