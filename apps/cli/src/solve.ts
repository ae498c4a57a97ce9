import type { Command } from 'commander';
import { withHandOptions } from './score';
import type { SolveOptions } from './solve-rolls';
import { wholeNumber } from './whole-number';

const LONGEST_SEARCH_MS = 24 * 60 * 60 * 1000;

const EXAMPLE = `
? is the wild. Quote it, or your shell may take it for a file pattern:
  spellkeeper solve 'WANDOG?ET' --cobra truth`;

export function addSolveCommand(program: Command): void {
  withHandOptions(program.command('solve'), 'dice')
    .description('find the best layout for a roll of Wxyzaerds')
    .argument('[dice]', 'up to 18 letters')
    .option(
      '--time-ms <n>',
      'how long to search a roll of more than nine dice',
      wholeNumber(0, LONGEST_SEARCH_MS),
      1000,
    )
    .addHelpText('after', EXAMPLE)
    .action(async (dice: string | undefined, options: SolveOptions, command: Command) => {
      const { solveBatch, solveOne } = await import('./solve-rolls');
      if (dice !== undefined && options.batch === undefined) return solveOne(dice, options, command);
      if (dice === undefined && options.batch !== undefined)
        return solveBatch(options.batch, options, command);
      command.error('error: give either the dice or --batch');
    });
}
