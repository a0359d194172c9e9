import { parentPort, workerData } from 'node:worker_threads'
import { findGame } from '../../games/registry'
import type { QueryJob } from './index'

const { game, name, input, states } = workerData as QueryJob
parentPort?.postMessage(findGame(game)?.queries[name]?.answer(input, states))
