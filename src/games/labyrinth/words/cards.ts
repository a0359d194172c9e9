import type { Forecast } from '../fight/forecast'
import type { Theme } from '../ids'
import type { HeroAction } from '../state'
import type { Option, QuestView, SkillView } from '../view'
import { describeOption, line, nameOption, type CardLine } from './choices'
import { describeBargain, describeFigures, nameAnswer } from './dilemmas'
import { describeCost, explainSkill } from './effects'
import { describeCooldown } from './fight'
import { nameSkill } from './names'

/** One thing that the player can choose, or could if they could pay for it. */
export interface Card {
  /** This stays the same for as long as it is the same choice, whatever its figures and its target. */
  readonly id: string
  readonly kind: HeroAction['type']
  readonly label: string
  /** Such as `2 Fury`. It is empty for what is free. */
  readonly cost: string
  /** What it will do now, or why it cannot be chosen. */
  readonly lines: readonly CardLine[]
  /** What a skill does in general. */
  readonly about: string
  readonly theme: Theme | null
  /** It is `null` while the choice cannot be made. */
  readonly action: HeroAction | null
  readonly forecasts: readonly Forecast[]
}

const BLANK = { cost: '', about: '', theme: null, action: null, forecasts: [] } as const

function cardOf(option: Option, view: QuestView): Card {
  const { action, forecasts } = option
  const perk = action.type === 'perk' && view.perkOffer.find(({ id }) => id === action.perk)
  return {
    ...{ ...BLANK, action, forecasts },
    id: Object.values(action).join(' '),
    kind: action.type,
    label: nameOption(option, view),
    lines: describeOption(option, view),
    theme: perk ? perk.theme : null,
  }
}

function skillCard(skill: SkillView, view: QuestView, target: number | undefined): Card {
  const { id } = skill
  const { stance, resource } = view
  const options = view.options.filter((option) => option.skill === id)
  const option = options.find((each) => each.target === target) ?? options[0]
  const cost = describeCost(skill, resource)
  const fixed = { id, cost, about: explainSkill(skill, resource) }
  if (option) return { ...cardOf(option, view), ...fixed }
  const lack = skill.quick && stance.hurried ? 'Once a turn' : `Needs ${cost}`
  const why = stance.cooldown > 0 ? describeCooldown(stance) : lack
  return { ...BLANK, ...fixed, kind: 'skill', label: nameSkill(id), lines: [line(why)] }
}

function answerCards(view: QuestView): Card[] {
  const { theme = null, answers = [] } = view.dilemma ?? {}
  return answers.map((answer) => {
    const option = view.options.find(
      ({ action }) => action.type === 'answer' && action.answer === answer.id,
    )
    if (option) return { ...cardOf(option, view), theme }
    const lines = [
      ...describeFigures(answer),
      ...describeBargain(answer),
      'You cannot pay for this',
    ]
    return {
      ...{ ...BLANK, theme, kind: 'answer' },
      id: `answer ${answer.id}`,
      label: nameAnswer(answer.id),
      lines: lines.map((text) => line(text)),
    }
  })
}

/**
 * Lists all the choices but the doors, with the pack's last. In a fight each keeps its place from
 * turn to turn, and those that need a target are aimed at the enemy in the given slot.
 */
export function cardsOf(view: QuestView, target?: number): Card[] {
  if (view.outcome !== 'playing') return []
  const offered = (...types: HeroAction['type'][]) =>
    view.options.filter(({ action }) => types.includes(action.type)).map((it) => cardOf(it, view))
  if (view.perkOffer.length > 0) return offered('perk')
  const pack = offered('use', 'equip', 'unequip')
  return view.enemy
    ? [...view.skills.map((skill) => skillCard(skill, view, target)), ...offered('flee'), ...pack]
    : [...offered('take', 'rest'), ...answerCards(view), ...offered('descend'), ...pack]
}
