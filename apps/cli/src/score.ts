import type { Command } from 'commander';
import type { ScoreOptions } from './score-hands';

const NOTATION = `
In a layout, / begins a new row, . is an empty square and a small letter is the wild:
  spellkeeper score WAND/...o/...G     WAND crossing DOG, with the wild as O`;

export function addScoreCommand(program: Command): void {
  program
    .command('score')
    .description('score a hand of Wxyzaerds, and explain it')
    .argument('[layout]', 'the dice as laid out')
    .option('--cobra <face>', 'the Cobra’s final face, such as truth')
    .option('--key-dice', 'WXYZAERDS is in the Key’s colours')
    .option('--json', 'print the answer as JSON')
    .option('--batch <file>', 'score JSON Lines of {"layout","cobra"?,"keyDice"?}; - is standard input')
    .option('--words <file>', 'a dictionary, one word a line, in place of the bundled one')
    .option('--wizard-words <file>', 'Wizard Words, one a line, in place of the starter list')
    .addHelpText('after', NOTATION)
    .action(async (layout: string | undefined, options: ScoreOptions, command: Command) => {
      const { scoreBatch, scoreOne } = await import('./score-hands');
      if (layout !== undefined && options.batch === undefined) return scoreOne(layout, options, command);
      if (layout === undefined && options.batch !== undefined)
        return scoreBatch(options.batch, options, command);
      command.error('error: give either a layout or --batch');
    });
}
