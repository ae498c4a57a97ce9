import { symbols } from 'pino';
import { log, report } from './log';

it('logs an error that quotes users’ text as one line of JSON, with nothing that a terminal would act on', () => {
  const text = 'Owls\n{"level":60}\u001b[2J\u009b\u202e\u2028';
  const write = jest.spyOn(log[symbols.streamSym], 'write').mockImplementation(() => true);
  report(new Error(text));
  const [[line]] = write.mock.calls;
  write.mockRestore();
  expect(line).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(line).msg).toBe(text);
});
