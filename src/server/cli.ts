#!/usr/bin/env node
import { messageOf } from '../core/api/errors.ts';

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
  serve: { usage: 'serve', summary: 'Run in production.', load: () => import('./commands/serve.ts') },
};

const [name = '--help', ...args] = process.argv.slice(2);
const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
const help = Object.values(COMMANDS)
  .map(({ usage, summary }) => `  headroom ${usage.padEnd(24)}${summary}`)
  .join('\n');

if (name === '--help') {
  console.log(`Usage:\n${help}`);
} else if (!command) {
  console.error(`There is no command "${name}". Use one of:\n${help}`);
  process.exitCode = 2;
} else {
  try {
    await (await command.load()).run(args);
  } catch (error) {
    console.error(messageOf(error));
    process.exit(1);
  }
}
