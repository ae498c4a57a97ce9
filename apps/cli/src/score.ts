import type { Command } from 'commander';
import type { HandOptions } from './hand-input';

const NOTATION = `
In a layout, / begins a new row, . is an empty square and a small letter is the wild:
  spellkeeper score WAND/...o/...G     WAND crossing DOG, with the wild as O`;

/** Declares `HandOptions`. `field` is what a batch's lines must have. */
export function withHandOptions(command: Command, field: string): Command {
  return command
    .option('--cobra <face>', 'the Cobra’s final face, such as truth')
    .option('--key-dice', 'WXYZAERDS is in the Key’s colours')
    .option('--json', 'print the answer as JSON')
    .option('--batch <file>', `answer JSON Lines of {"${field}","cobra"?,"keyDice"?}; - is standard input`)
    .option('--words <file>', 'a dictionary, one word a line, in place of the bundled one')
    .option('--wizard-words <file>', 'Wizard Words, one a line, in place of the starter list');
}

export function addScoreCommand(program: Command): void {
  withHandOptions(program.command('score'), 'layout')
    .description('score a hand of Wxyzaerds, and explain it')
    .argument('[layout]', 'the dice as laid out')
    .addHelpText('after', NOTATION)
    .action(async (layout: string | undefined, options: HandOptions, command: Command) => {
      const { scoreBatch, scoreOne } = await import('./score-hands');
      if (layout !== undefined && options.batch === undefined) return scoreOne(layout, options, command);
      if (layout === undefined && options.batch !== undefined)
        return scoreBatch(options.batch, options, command);
      command.error('error: give either a layout or --batch');
    });
}
