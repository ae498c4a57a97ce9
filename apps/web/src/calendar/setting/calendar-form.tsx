'use client';

import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Done } from '../../forms/done';
import { Form } from '../../forms/form';
import {
  PreviewCalendarDocument,
  SetCalendarDocument,
  type CalendarSettingFragment,
  type PreviewCalendarQuery,
  type Rhythm,
} from '../../graphql/generated/graphql';
import { Failure, request } from '../../graphql/request';
import { useCommand } from '../../graphql/use-command';
import { SeasonEffects } from '../../leagues/effects/season-effects';
import { Button } from '../../ui/button';
import { Segmented } from '../../ui/segmented';
import { Problem } from '../../ui/states';
import { useInBrowser } from '../../ui/use-in-browser';
import { Clashes } from '../clashes';
import { describeCalendar } from '../describe-calendar';
import { Timetable } from '../timetable';
import { calendarInput, forTeams, freshDraft, type CalendarDraft } from './calendar-draft';
import { HomeFields } from './home-fields';
import { RhythmFields } from './rhythm-fields';
import { VenueFields } from './venue-fields';
import { WindowFields } from './window-fields';

const KINDS = [
  { value: 'NONE', label: 'As each one ends' },
  { value: 'DAYS', label: 'On set days' },
  { value: 'MINUTES', label: 'All in one day' },
] as const;

const HINTS = {
  NONE: describeCalendar(null),
  DAYS: 'Games are live unless their clock says otherwise. To play them over days, choose a day a hand in the settings.',
  MINUTES: 'Each round waits for the one before, and the rest move back if the day runs late.',
};

type Preview = Extract<PreviewCalendarQuery['previewCalendar'], { __typename: 'CalendarPreview' }>;

interface Props extends Pick<CalendarSettingFragment, 'calendar' | 'earlierCalendar'> {
  readonly seasonId: string;
  readonly teams: readonly { readonly id: string; readonly name: string }[];
  readonly usual: Readonly<Record<Rhythm, CalendarDraft>>;
}

/** Nothing is saved until its dates, clashes and effects have been shown. */
export function CalendarForm({ seasonId, calendar, earlierCalendar, teams, usual }: Props): ReactNode {
  const { busy, problem, run, send, refresh, dismiss } = useCommand();
  const [edited, setEdited] = useState<{ readonly draft: CalendarDraft | null } | null>(null);
  const [shown, setShown] = useState<{ readonly of: typeof edited; readonly preview: Preview } | null>(null);
  const [saved, setSaved] = useState<typeof edited>(null);
  // The server's list of zones may differ from the browser's.
  const inBrowser = useInBrowser();
  const chosen = edited ? edited.draft : calendar;
  const draft = chosen && forTeams(chosen, teams);
  const variables = { seasonId, calendar: draft && calendarInput(draft) };
  const preview = shown?.of === edited ? shown.preview : null;

  function edit(next: CalendarDraft | null): void {
    setEdited({ draft: next });
    dismiss();
  }

  function choose(kind: Rhythm | 'NONE'): void {
    if (kind === 'NONE') edit(null);
    else edit(kind === calendar?.rhythm ? calendar : freshDraft(usual[kind], teams, earlierCalendar));
  }

  async function rehearse(): Promise<void> {
    const { previewCalendar: answer } = await request(PreviewCalendarDocument, variables);
    if (answer.__typename === 'Refusal') throw new Failure(answer.message);
    setShown({ of: edited, preview: answer });
  }

  async function save(): Promise<void> {
    if (!(await send(SetCalendarDocument, variables))) return;
    setSaved(edited);
    setShown(null);
    refresh();
  }

  const fields = draft && {
    draft,
    change: (changes: Partial<CalendarDraft>) => edit({ ...draft, ...changes }),
  };
  const isChanged = edited !== null && edited !== saved && Boolean(draft ?? calendar);
  return (
    <Form className="grid grid-cols-1 gap-4" onSubmit={() => (preview && isChanged ? save() : run(rehearse))}>
      <Segmented
        label="Rounds are played"
        className="max-w-xl"
        value={draft?.rhythm ?? 'NONE'}
        options={KINDS}
        hint={HINTS[draft?.rhythm ?? 'NONE']}
        onChange={choose}
      />
      {fields && inBrowser && (
        <>
          <RhythmFields {...fields} />
          <VenueFields {...fields} />
          <HomeFields {...fields} teams={teams} />
          <WindowFields {...fields} />
        </>
      )}
      {preview && <CalendarPreview preview={preview} />}
      <Problem>{problem}</Problem>
      {(isChanged || (draft && !preview)) && (
        <Button
          type="submit"
          variant={isChanged ? 'primary' : 'secondary'}
          busy={busy}
          className="justify-self-start"
        >
          {preview ? 'Save the calendar' : 'Preview the dates'}
        </Button>
      )}
      {isChanged && <p className="text-sm text-muted">These changes are not saved yet.</p>}
      <Done>{saved && saved === edited && 'The calendar is saved.'}</Done>
    </Form>
  );
}

function CalendarPreview({ preview: { timetable, effects } }: { readonly preview: Preview }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section
      aria-label="Preview of the dates"
      className="grid grid-cols-1 gap-3 rounded-xl border bg-page/50 p-3"
    >
      <h3 ref={heading} tabIndex={-1} className="text-lg outline-none">
        The dates, in your own time zone
      </h3>
      <Clashes clashes={timetable.clashes} total={timetable.clashCount} />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <Timetable timetable={timetable} />
        {effects && <SeasonEffects effects={effects} />}
      </div>
    </section>
  );
}
