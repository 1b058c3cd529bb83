#!/usr/bin/env node
import { messageOf } from '../../core/foundation/api/errors.ts';

interface Command {
  usage: string;
  summary: string;
  load: () => Promise<{ run: (args: string[]) => Promise<void> }>;
}

const COMMANDS: Record<string, Command> = {
  demo: {
    usage: 'demo',
    summary: 'Run the demo company, with its mock CRM.',
    load: () => import('./commands/demo.ts'),
  },
  'check-prices': {
    usage: 'check-prices FILE',
    summary: 'Read a price list as an import would, and print its rows and errors (--currency, --date-order).',
    load: () => import('./commands/check-prices.ts'),
  },
  'check-cpq': {
    usage: 'check-cpq FOLDER',
    summary: 'Read an export of Salesforce CPQ, and print what an import would make of it (--currency).',
    load: () => import('./commands/check-cpq.ts'),
  },
  serve: { usage: 'serve', summary: 'Run in production.', load: () => import('./commands/serve.ts') },
  'create-admin': {
    usage: 'create-admin EMAIL [NAME]',
    summary: 'Make a root admin, and print their password.',
    load: () => import('./commands/create-admin.ts'),
  },
  backup: {
    usage: 'backup FILE',
    summary: 'Write the whole database, attachments included, to a file.',
    load: () => import('./commands/backup.ts'),
  },
  restore: {
    usage: 'restore FILE',
    summary: 'Load a backup into an empty database.',
    load: () => import('./commands/restore.ts'),
  },
  config: {
    usage: 'config ACTION FOLDER',
    summary: 'Carry configuration between installations: export, diff (--backtest) or apply.',
    load: () => import('./commands/config.ts'),
  },
  'salesforce-package': {
    usage: 'salesforce-package FOLDER',
    summary: 'Write the Salesforce project (--url, --user, --contact, --optional-fields).',
    load: () => import('./commands/salesforce-package.ts'),
  },
};

const [name = '--help', ...args] = process.argv.slice(2);
const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
const help = Object.values(COMMANDS)
  .map(({ usage, summary }) => `  headroom ${usage.padEnd(28)}${summary}`)
  .join('\n');

if (name === '--help') {
  console.log(`Usage:\n${help}`);
} else if (!command) {
  console.error(`There is no command "${name}". Use one of:\n${help}`);
  process.exitCode = 2;
} else if (args.includes('--help')) {
  console.log(`Usage: headroom ${command.usage}\n${command.summary}`);
} else {
  try {
    await (await command.load()).run(args);
  } catch (error) {
    console.error(messageOf(error));
    process.exit(1);
  }
}
