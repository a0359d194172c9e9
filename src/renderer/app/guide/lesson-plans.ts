/** One lesson of 50 minutes. Code stands between backticks, in JavaScript, and is respelt for other languages. */
export interface LessonPlan {
  readonly title: string
  readonly aim: string
  /** The activity away from the computer. */
  readonly unplugged: {
    readonly title: string
    readonly needs: string
    readonly steps: readonly string[]
  }
  /** The ids of the levels that everyone should try. */
  readonly levels: readonly string[]
  readonly mistakes: readonly { readonly seen: string; readonly ask: string }[]
  readonly extension: { readonly text: string; readonly levels: readonly string[] }
  /** A question to end on, and what a good answer says. */
  readonly closing: { readonly ask: string; readonly answer: string }
}

/** Every lesson has this shape, in minutes. */
export const MINUTES = { aim: 5, unplugged: 12, levels: 28, closing: 5 } as const

const striker = (numbers: string) => numbers.split(' ').map((number) => `striker/${number}`)

export const LESSON_PLANS: readonly LessonPlan[] = [
  {
    title: 'Commands, bugs and a first loop',
    aim: 'Pupils put commands in order, find a bug by stepping through a program, and repeat a command until something changes. A computer does exactly what it is told, from the top, and nothing more.',
    unplugged: {
      title: 'The robot striker',
      needs: 'A row of floor tiles or sheets of paper, and a chair.',
      steps: [
        'Stand at one end of the row, with the chair as a defender. You are a robot that knows only right, left, up, down and shoot.',
        'Pairs write a list of commands that gets you past the chair. Play one list exactly as it is written, even if it walks you into the chair.',
        'Let the class find the first wrong step, and mend only that.',
        'Move the chair, and play the same list. Ask what one instruction would work wherever the chair is. Lead them to “while nobody is in front, step”.',
      ],
    },
    levels: striker('1 2 2a 3'),
    mistakes: [
      {
        seen: 'The shot falls short, by one cell.',
        ask: 'Are you counting the cell that you start on? Count the steps, not the cells.',
      },
      {
        seen: 'Level 3 works in one kick-off and fails in the others.',
        ask: 'Open a kick-off with a cross. What is different? Could your program know that without looking?',
      },
      {
        seen: 'The moves that go round the defender are inside the loop.',
        ask: 'Which commands should happen again and again, and which only once?',
      },
    ],
    extension: {
      text: 'Predict a program, and then explain the prediction to a partner before running it.',
      levels: striker('3a'),
    },
    closing: {
      ask: 'Why can no list of moves pass level 3?',
      answer: 'The defender is somewhere else each time, so the program has to look.',
    },
  },
  {
    title: 'Choosing and waiting',
    aim: 'Pupils choose with `if`, and tell it from `while`. An `if` asks its question once. A `while` asks again after every round, until the answer is no.',
    unplugged: {
      title: 'Crossing the road',
      needs:
        'Two cards: “IF a car is there, wait one clap. Cross.” and “WHILE a car is there, wait one clap. Cross.”',
      steps: [
        'One pupil is a car, and stands in the road. Another is a walker, and follows the IF card. You clap the time.',
        'The car leaves after one clap, and the walker crosses safely.',
        'Now the car stays for three claps. Have the walker follow the same card exactly, and freeze just before the crash.',
        'Try the WHILE card with cars of every speed. Ask how many times each card looked at the road.',
      ],
    },
    levels: striker('4 4a 4b 4c'),
    mistakes: [
      {
        seen: 'The penalty is shot at the place that was just looked at.',
        ask: 'When the answer is true, where is the goalkeeper?',
      },
      {
        seen: 'An `if` is used for the slow defender.',
        ask: 'Step to just after the wait. Is the way clear? Does your program ask again?',
      },
      {
        seen: 'The loop has `!inFront()`, copied from level 3.',
        ask: 'Say the line aloud. Do you want to wait while someone is there, or while nobody is?',
      },
    ],
    extension: {
      text: 'Beat three defenders, in all 512 kick-offs. Then circle the part of the program that repeats: the next lesson shortens it.',
      levels: striker('5'),
    },
    closing: {
      ask: 'Give an `if` and a `while` from everyday life.',
      answer:
        'One is decided once, as in “if it rains, take a coat”. The other goes on, as in “while the light is red, wait”.',
    },
  },
  {
    title: 'Counted loops',
    aim: 'Pupils find the part of a path that repeats, and repeat it a set number of times with `for`. They use `for` when they can count the rounds beforehand, and `while` when they cannot.',
    unplugged: {
      title: 'The shortest drill',
      needs: 'Paper and pencils.',
      steps: [
        'Write “clap, clap, stamp” four times over on the board, as twelve words. Have the class perform it.',
        'Pairs write the same drill in as few words as they can, with a box round whatever repeats and a number on the box.',
        'Each pair invents a drill with boxes, and another pair performs it.',
        'Put “jump” at the end of a box, and then just after it. Perform both, and ask what changed.',
      ],
    },
    levels: striker('6 6a 7 7a 8'),
    mistakes: [
      {
        seen: 'The loop goes round once too often, or once too seldom.',
        ask: 'Step through it and count aloud. Where should you be after the last round?',
      },
      { seen: 'The shot is inside the loop.', ask: 'How many times do you want to shoot?' },
      {
        seen: 'A prediction gives all the moves right, and then all the moves up.',
        ask: 'What happens in just one round?',
      },
    ],
    extension: {
      text: 'Follow a loop inside a loop, and put a `while` inside a `for`. Then go back and shorten level 5.',
      levels: striker('8a 9'),
    },
    closing: {
      ask: 'A loop of 3 rounds holds a loop of 4 rounds, which holds one move. How many moves are played?',
      answer: 'Twelve. The inner loop does all its rounds each time.',
    },
  },
  {
    title: 'Functions',
    aim: 'Pupils give a name to some commands, and use that name as a new command. Making a function plays nothing: calling it does. A parameter is a blank that each call fills in.',
    unplugged: {
      title: 'Set pieces',
      needs: 'Three or four blank cards for each group.',
      steps: [
        'Each group invents a move of three or four actions. They write its name on the front of a card, and its actions on the back.',
        'Point out that nobody has moved yet. Writing the card is not playing it.',
        'Call out a routine using only the names. The owners turn their card over and play it, each time that it is called.',
        'Add a card with a blank, such as “run __ steps”, and call it with different numbers.',
      ],
    },
    levels: striker('10 10a 11 12'),
    mistakes: [
      {
        seen: 'The function is made and never called, so nothing happens.',
        ask: 'You have written the card. Where do you play it?',
      },
      {
        seen: 'The calls are inside the function itself.',
        ask: 'Where does your function end? What should happen after that?',
      },
      {
        seen: 'The function has a parameter, but its loop has a fixed number.',
        ask: 'Where should the number that you give it be used?',
      },
    ],
    extension: {
      text: 'Mend a function that ignores its parameter, and do a sum with one.',
      levels: striker('12a 13'),
    },
    closing: {
      ask: 'Apart from being shorter, why is the program better with a function?',
      answer: 'It reads like a plan, and a mistake in the trick is mended in one place.',
    },
  },
  {
    title: 'And, or, and keeping count',
    aim: 'Pupils join two questions with `&&` or `||`, and keep a count in a variable. A variable is a name for a number that the program remembers, and can change.',
    unplugged: {
      title: 'Stand up if…',
      needs: 'A small whiteboard, or a sheet of paper.',
      steps: [
        'Say “stand up if you are holding a pen AND sitting by a wall”. Then say the same with OR. Ask who stood for one and not the other.',
        'Ask whether those with both should stand for OR. In a program they do.',
        'Give one pupil the whiteboard, with “steps” and 0 on it. They are a variable, and may show only one number at a time.',
        'Walk to the wall while they add 1 for each step. Then face away from your starting place, and walk backwards to it by their number alone.',
      ],
    },
    levels: striker('14 15 16a 17 17a'),
    mistakes: [
      {
        seen: 'Level 15 waits for the defender, and then for the goalkeeper.',
        ask: 'While you wait for the second, what can the first do?',
      },
      {
        seen: '`&&` is used where `||` is needed.',
        ask: 'If only one of the two is true, should the loop go on?',
      },
      {
        seen: 'The count is set to 0 inside the loop, or goes up after it.',
        ask: 'Watch the variable while you step. When does it change, and when should it?',
      },
    ],
    extension: {
      text: 'Use “not” with both kinds of join, compare two counts, and mend a bad one.',
      levels: striker('16 18 18a'),
    },
    closing: {
      ask: 'Why does level 17 need a variable?',
      answer:
        'Behind the wall there is nothing to ask about, so the program has to remember how far it climbed.',
    },
  },
  {
    title: 'Think like a bot',
    aim: 'Pupils write a program for a pitch that they have not seen: one loop that looks, decides and takes one step. They test it on many cases, and improve it from one that it loses.',
    unplugged: {
      title: 'Beat my rules',
      needs: 'Squared paper, and a counter for each pair.',
      steps: [
        'Each pupil writes up to three rules, in order, for crossing a grid from left to right. A rule may ask only about the cells next to the counter.',
        'Without seeing them, their partner shades six cells of a 5 by 8 grid as defenders, leaving a way through.',
        'They move the counter by the rules, beginning again from the first rule after every step.',
        'If it gets through, the partner draws a grid to beat it. If it is stuck, its owner changes one rule.',
      ],
    },
    levels: striker('25 25a 26 26a 27'),
    mistakes: [
      {
        seen: 'A round looks once, and then takes several steps.',
        ask: 'What did your bot know about the second cell that it stepped into?',
      },
      {
        seen: 'Each rule has an `if` of its own, so two act in one round.',
        ask: 'After one rule has acted, should the others still be tried?',
      },
      {
        seen: 'The bot steps up and down for ever.',
        ask: 'Be the bot on that cell. Do you know that you have been here before?',
      },
    ],
    extension: {
      text: 'Make the bot safe, and give it a memory. Then choose Code on Escape’s card, where the same loop plays a real game 1,000 times. Who can beat the example called Lookout?',
      levels: striker('28 29'),
    },
    closing: {
      ask: 'A bot has won every game that you tried. Will it always win?',
      answer: 'Not for sure. Tests can show a bug, but cannot show that there is none.',
    },
  },
]

/** The levels that no lesson covers. */
export const GOING_FURTHER = {
  title: 'Going further',
  text: 'Team play and The cup are for a second unit, or for pupils who race ahead after lesson 5. They add functions that give an answer, and lists. The final needs all of the ideas at once, and is best built a part at a time, in pairs.',
  levels: striker('19 19a 20 21 22 22a 23 24 24a 24b'),
} as const
