import type { Command } from 'commander';
import type { ScheduleOptions } from './schedule-file';

export function addScheduleCommand(program: Command): void {
  program
    .command('schedule')
    .description('make a round robin, with its rota of moderating teams, from a file of entrants')
    .argument('<file>', 'CSV, TSV or .xlsx with a column named team; - is standard input')
    .option('--double', 'every pair meets twice, once at each home', false)
    .option('--json', 'print JSON', false)
    .action(async (path: string, options: ScheduleOptions) => {
      const { scheduleFile } = await import('./schedule-file');
      await scheduleFile(path, options);
    });
}
