import { Command, CommanderError, Option } from 'commander'
import { description, version } from '../../../package.json'
import { games } from '../../games/registry'
import { FIRST_CHOICE, USUAL_GAMES } from '../../shared/bots'
import { TIME_LIMIT_SECONDS } from '../../judge/limits'
import type { ClassOptions } from './class'
import { listLevels } from './levels'
import { odds } from './odds'
import type { OpenOptions } from './open-app'
import { complain, EXIT_BAD_INPUT } from './output'
import { play } from './play'
import { replay } from './replay'
import { run } from './run'
import { addSetupOptions, checkSeed, LEVEL_HELP, type FlagValues } from './setup'

export async function obeyArguments(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    // Commander has already said its piece, which for --help and --version is no complaint.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT
  }
}

function createProgram(): Command {
  const program = new Command('turnstone')
    .description(`${description}\nWith no command, opens the app.`)
    .version(version)
    .option('--browser', 'open the app in a browser, even where Electron is installed')
    .option('--no-open', 'print the address to open, and keep running until stopped')
    .option('--data-dir <DIR>', 'where settings and saves are kept (or TURNSTONE_DATA_DIR)')
    .helpCommand(true)
    .allowExcessArguments()
    .exitOverride()
    .hook('preAction', (_, chosen) => checkSeed(chosen.opts()))
    .configureOutput({
      outputError: (text) =>
        complain(
          text
            .replace(/^error: /, '')
            .replace('\n(Did', ' (Did')
            .trimEnd(),
        ),
    })
    .action(async (options: OpenOptions, { args }: Command) => {
      if (args[0]) program.error(`unknown command '${args[0]}'. \`turnstone --help\` lists them.`)
      // Loaded only here, so that the other commands start sooner.
      const { openApp } = await import('./open-app')
      await openApp(options)
    })

  const command = (name: string) => program.command(name).allowExcessArguments(false)

  const playCommand = command('play').description('play a game in the terminal')
  for (const game of games) {
    const gameCommand = playCommand.command(game.id).description(`play ${game.title}`)
    addSetupOptions(gameCommand, game)
    gameCommand
      .option('--seed <S>', 'any text; one seed always gives the same game')
      .option('--record <FILE>', 'write the game to a file for `turnstone replay`')
      .action((values: FlagValues) => play(game, values))
  }

  command('run')
    .description('check programs against a level')
    .argument(
      '<PROGRAM...>',
      'files, folders, zips, patterns such as *.js, or - for standard input',
    )
    .requiredOption('--level <ID|FILE|PACK#ID>', LEVEL_HELP)
    .option(
      '--language <L>',
      'javascript or python (default: python for a .py file, and otherwise javascript)',
    )
    .option('--games <N>', `how many games a bot plays (default: ${USUAL_GAMES})`)
    .option(
      '--seed <S>',
      `any text; one seed always gives the same games (default: ${FIRST_CHOICE.seed})`,
    )
    .option('--class <C>', 'what a bot plays as, in a game that has classes')
    .option(
      '--time-limit <SECONDS>',
      `the program's own time for a kick-off or a bot's turn (default: ${TIME_LIMIT_SECONDS.usual})`,
    )
    .option('--json', 'print a line of JSON for each program')
    .action(run)

  command('class')
    .description('judge pupils’ hand-ins, and say who is stuck')
    .argument('<HAND-IN...>', 'files that Hand in or Export made, or folders and zips of them')
    .option('--pack <PACK>', 'a .turnstone-pack whose levels are judged too')
    .option('--json', 'print a line of JSON for each pupil')
    .addOption(new Option('--csv', 'print the marks as CSV').conflicts('json'))
    .action(async (names: string[], options: ClassOptions) => {
      const { markClass } = await import('./class')
      await markClass(names, options)
    })

  const withOdds = games.find((game) => 'odds' in game)
  if (withOdds) {
    const oddsCommand = command('odds').description(
      `the exact chance that best play wins a level of ${withOdds.title}`,
    )
    addSetupOptions(oddsCommand, withOdds)
    oddsCommand
      .requiredOption('--turns <N>', 'how many turns the player has')
      .option('--seed <S>', 'for a generated level')
      .option('--json', 'print JSON')
      .action((values: FlagValues) => odds(withOdds, values))
  }

  command('replay')
    .description('show a recorded or saved game')
    .argument('<FILE>', 'a run file, or - for standard input')
    .option('--json', 'print only its result, as JSON')
    .action(replay)

  command('levels')
    .description('list the built-in levels, or those of a pack')
    .argument('[PACK]', 'a .turnstone-pack file')
    .option('--json', 'print JSON')
    .action(listLevels)

  return program
}
