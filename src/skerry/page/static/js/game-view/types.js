/**
 * What the server sends to a game view. `frames.py` makes all of it.
 *
 * @typedef {{x: number, y: number}} Point
 * @typedef {HTMLElement | SVGElement} Target
 * @typedef {[x: number, y: number, width: number, height: number]} Rect
 * @typedef {[key: string, x: number, y: number, svg: string, tap: string, label: string]} Sprite
 *
 * @typedef {object} Change How the board differs from the one before.
 * @property {Rect} box
 * @property {[under: string | null, sprite: Sprite][]} put Each with the key that lies just under it.
 * @property {string[]} drop
 * @property {boolean} whole Whether every sprite is in `put`, so that any other is gone.
 *
 * @typedef {object} Beat One moment of a step, as it is animated.
 * @property {number} step
 * @property {number} actor A seat, or less than 0.
 * @property {string[]} lines
 * @property {string[]} sounds
 * @property {string} banner
 * @property {Sprite[]} marks
 * @property {Change | null} board
 * @property {boolean} brief Whether it only goes to the log.
 *
 * @typedef {{step: number, actor: number, lines: string[]}} Entry
 *
 * @typedef {object} Choice
 * @property {string} tap
 * @property {string} label
 * @property {string[]} [moves]
 * @property {string} [icon]
 * @property {string} [note]
 * @property {string} [warning]
 * @property {boolean} [primary]
 * @property {boolean} [drag]
 *
 * @typedef {{question: string, choices: Choice[], marks: Sprite[], taps: string[], refusal: string}} Prompt
 *
 * @typedef {object} Frame
 * @property {number} steps
 * @property {number | null} seat Through whose eyes.
 * @property {number | null} to_move
 * @property {number} kept The log's entries from this step on are void.
 * @property {Entry[]} past
 * @property {Change | null} board What changed before the beats, as in an undo.
 * @property {Beat[]} beats
 * @property {Partial<Record<"status" | "hand" | "details" | "onward", string>>} panel
 * @property {string} question
 * @property {Prompt | null} prompt
 * @property {Ending | null} ending
 * @property {number} [revision] Of a room's game.
 * @property {boolean} [can_undo]
 *
 * @typedef {{html: string, score: string, won: boolean}} Ending
 *
 * @typedef {object} Hint
 * @property {string[]} moves
 * @property {string} reason
 * @property {string} price What the moves lose and spend, and whether they end the turn.
 * @property {string} warning What to ask before they are played, if anything.
 * @property {string} estimate
 * @property {Sprite[]} marks Of all its moves at once.
 * @property {{text: string, marks: Sprite[]}} nudge
 * @property {PlanStep[]} steps
 * @property {string} goal By which the server knows the table where it ends.
 * @property {number} [since] How many steps the game had when it was given.
 *
 * @typedef {object} PlanStep
 * @property {string[]} moves
 * @property {string} text
 * @property {string} cost
 * @property {boolean} reveals Whether it turns something over, after which the turn goes on.
 * @property {Sprite[]} marks
 * @property {string[]} icons
 * @property {string[]} held The tap names of what it takes from the hand.
 *
 * @typedef {{moves: string[], warning: string}} Play
 * @typedef {{status: "following", step: PlanStep & Play & {taps: string[]}, steps_after: number, rest: Play}
 *   | {status: "astray" | "revealed" | "over", step?: undefined}} Guidance Where a player is in a hint's plan.
 *
 * @typedef {object} Source Where the game is: on a socket, in a tutorial, in a record.
 * @property {(tap: string) => Promise<string>} explain
 * @property {(taps: string[]) => Promise<Prompt>} [prompt]
 * @property {(moves: string[]) => Promise<unknown>} [play] A new frame follows, unless it is refused.
 * @property {boolean} [guided] Whether it leads the player, who then cannot let go of a selection.
 * @property {(tap: string) => boolean} [intercept] True if it has dealt with the tap itself.
 * @property {() => boolean} [repeatable] Whether a second tap means what the first did, so that it is intercepted too.
 */

export {};
