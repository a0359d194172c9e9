/** The site of a step that belongs to no statement. */
export const NO_SITE = -1

/** A loop is not to blame for one long round, so its earlier ones must outweigh that this many times. */
const ROUNDS_TO_BLAME = 2

/** Where a script has been. It writes this as it runs, so it is there however the script is stopped. */
export class Footprints {
  constructor(
    /** For each site, the count of steps when it last ran, or 0. A loop runs once for each round. */
    private readonly reached: Float64Array,
    /** For the site of each loop that is still going, the count at its first round. Otherwise 0. */
    private readonly entered: Float64Array,
  ) {}

  visited(): Set<number> {
    return new Set([...this.reached.keys()].filter((site) => this.reached[site]))
  }

  /** The site of the last step. */
  latest(): number {
    const steps = this.#steps()
    return steps > 0 ? this.reached.indexOf(steps) : NO_SITE
  }

  /** The loop that has gone round for longest since a count of steps or, with none, the last step. */
  suspect(since: number): number {
    const steps = this.#steps()
    let suspect = { site: this.latest(), lasted: 0 }
    this.entered.forEach((began, site) => {
      const lastRound = this.reached[site] ?? 0
      const lasted = lastRound - Math.max(began, since)
      const isGoingRound = began > 0 && lasted > ROUNDS_TO_BLAME * (steps - lastRound + 1)
      if (isGoingRound && lasted > suspect.lasted) suspect = { site, lasted }
    })
    return suspect.site
  }

  #steps(): number {
    return this.reached.reduce((most, steps) => Math.max(most, steps), 0)
  }
}
