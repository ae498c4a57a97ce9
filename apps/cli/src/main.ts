#!/usr/bin/env node
import { Command } from 'commander';
import manifest from 'spellkeeper/package.json' with { type: 'json' };
import { addBackupCommands } from './backup';
import { addExportCommand } from './export';
import { exitCodeFor } from './mistake';
import { note, stopWhenOutputCloses } from './output';
import { addRebuildCommand } from './rebuild';
import { addResetPasswordCommand } from './reset-password';
import { addScheduleCommand } from './schedule';
import { addScoreCommand } from './score';
import { addSimulateCommand } from './simulate';
import { addSolveCommand } from './solve';
import { addStandingsCommand } from './standings';
import { addStartCommand } from './start';
import { addVerifyCommand } from './verify';

// A command's file imports the server or a large library only inside its action, so that the others start at once.
const program = new Command('spellkeeper')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how to call it.')
  .configureOutput({ outputError: (text) => note(text.trimEnd()) })
  .exitOverride();

addStartCommand(program);
addSimulateCommand(program);
addStandingsCommand(program);
addScheduleCommand(program);
addScoreCommand(program);
addSolveCommand(program);
addExportCommand(program);
addVerifyCommand(program);
addRebuildCommand(program);
addResetPasswordCommand(program);
addBackupCommands(program);

stopWhenOutputCloses();
try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitCodeFor(error);
}
