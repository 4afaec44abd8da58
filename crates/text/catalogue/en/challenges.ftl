## Mistakes in a challenge

challenge-full-row = a row is already full; leave a gap in it
challenge-no-blocks = nothing fuses under these rules
challenge-too-long = it may have at most { $limit ->
        [one] one character
       *[other] { $limit } characters
    }
challenge-one-line = it must be one line of text
challenge-too-many = it may have at most { $limit } entries
challenge-held-without-hold = a piece can be held only if `hold` is on
challenge-duel-alone = a duel has no other goal, and no `queue`, `hold`, `level`, `top_out` or `[limits]`
challenge-limit-before-goal = the time would run out before the goal's `survive` is reached
challenge-nothing-to-offer = the goal has no such count to change
challenge-one-measure = give only one of `score`, `time` and `pieces`
challenge-steps-in-order = list the steps from the easiest to the hardest
challenge-no-code = there is no challenge's code in that
code-damaged = the code is cut short or has been altered
code-newer = the code comes from a newer version of Bullion; update Bullion to open it
challenge-unknown = there is no challenge called `{ $name }`; `bullion challenge list` shows them all
too-many-challenges = { $path } has more than { $count } challenges. The rest are not read.
challenge-saved = { $title } is in the Workshop.
challenge-deleted = { $title } is deleted.

## Goals. Each is written to follow others in one sentence.

aim-fuse = make { $count } { $block }
aim-lines = clear { $count } { $count ->
        [one] line
       *[other] lines
    }
aim-garbage = dig through { $count } { $count ->
        [one] row
       *[other] rows
    }
aim-score = reach { $score } points
aim-best-clear = score { $score } in one clear
aim-spins = lock { $count } { $count ->
        [one] spin
       *[other] spins
    }
aim-spin-lines = clear { $count } { $count ->
        [one] line with a spin
       *[other] lines with spins
    }
aim-empty-board = empty the board
aim-survive = last { $time }
aim-bot = beat the level { $level } bot
aim-none = best score
aim-both = { $first } and { $second }
aim-in-time = { $aim } in { $time }
aim-with-pieces = { $aim } with { count-pieces }
count-pieces = { $count } { $count ->
        [one] piece
       *[other] pieces
    }
count-medals = { $count ->
        [0] No medals
        [one] 1 medal
       *[other] { $count } medals
    }
step-time = { $time } or less
medal-finish = Finish
medal-no-hint = No hint

## Modes

varied-level = { $title } from { $value }
varied-lines = { $value } Lines
varied-depth = { $title } { $value }
grade = Grade { $grade }
    .next = Grade { $grade } takes { $step }.
mode-options = Options
    .hint = The starting level, the length of a race, the depth of Dig, the scene, and a seed.
offer-level = Starting level
    .hint = For Marathon and Death. Each level has records of its own.
offer-lines = Lines to race
    .hint = For 40 Lines. Each length has records of its own.
offer-depth = Rows to dig
    .hint = For Dig. Each depth has records of its own.
finish = Finish and bank

## The campaign

campaign = Campaign
    .detail = { $won } of { $all } medals
    .chapter = { $wonder } · { $won } of { $all } medals
    .hint = Play them in any order. Each medal pays gold towards the wonders.
chapter = Chapter
chapter-pyramid = 1 · Every kind of gold
chapter-lighthouse = 2 · Silver, and rough ground
chapter-pavilion = 3 · Two at once, and no cuts
chapter-temple = 4 · Spins and avalanches
chapter-hall = 5 · Pentominoes and boxes
chapter-city = 6 · T-spins
chapter-orrery = 7 · Perfect clears
challenge = Challenge
next-challenge = Next challenge
try-again = Try again
duel-you = Challenger
duel-medals = { count-medals } from this duel.

## Puzzles

puzzle = Puzzle
puzzle-place = { $wonder }, number { $number }
pieces-left = { count-pieces } left
puzzle-keys = [{ $undo }] undoes, [{ $restart }] restarts and [{ $pause }] pauses. [{ $hint }] gives a hint, which leaves only bronze for this try.
puzzle-solved = Solved with { count-pieces }
puzzle-failed = Not this time. [{ $undo }] takes back a piece, and [{ $restart }] starts again.
hint = Hint
hint-thinking = Looking for a way…
hint-impossible = It can no longer be done from here. [{ $undo }] takes back a piece, and [{ $restart }] starts again.
hint-costs = A hint leaves only bronze for this try. Tap the bulb again to take it.
hint-used = You have had a hint, so this try wins only bronze.
hint-unknown = There are too many ways from here to be sure. Place a piece, and ask again.
hint-hold = Hold this piece, with [{ $key }].
hint-spin = Bring the piece down beside the white outline, and turn it in.
hint-place = Put the piece in the white outline.

## The dailies

daily = Daily
    .detail = { $streak ->
        [0] A new puzzle and run each day
        [one] A streak of 1 day
       *[other] A streak of { $streak } days
    }
    .date = Today
    .streak = Streak
    .days = { $count } { $count ->
        [one] day
       *[other] days
    }
    .unplayed = Not done yet
    .note = Everyone gets the same two, and they change at midnight UTC. A medal in either keeps your streak.
    .copy = Copy my result
    .copied = Your result is on the clipboard.
    .line = Bullion { $date }: puzzle { $puzzle }, run { $run } { $score }, streak { $streak }
daily-puzzle = Daily Puzzle
    .detail = Finish the square before any row through it clears.
daily-run = Daily Run
    .detail = The same pieces for everyone. 15, 60 and 150 points win the medals.

## The player's own

workshop = Workshop
    .detail = Make and share challenges
    .folder = Challenge files in { $path } are listed here.
make-challenge = Make a challenge
    .hint = Paint a board and choose its pieces, then set a goal.
set-goal = Set a goal
    .hint = Makes a challenge of this board. With a queue, those are all of its pieces.
paste-code = Paste a code
    .hint = Adds a challenge that someone has shared.
copy-code = Copy its code
    .done = The code is on the clipboard. Anyone can paste it into the Workshop.
delete-challenge = Delete this challenge
ask-delete-challenge = Delete the challenge?
    .text = Its file is deleted. Your records and replays stay.
    .no = Keep it
    .yes = Delete it
maker = Your challenge
    .untitled = My challenge
    .spin-lines = Lines by spins
    .empty-board = Empty the board
    .hold = Hold allowed
    .no-goal = Set at least one goal.
    .par = It can be done, and par is { count-pieces }.
    .solvable = It can be done: one way takes { count-pieces }.
    .impossible = It cannot be done with these pieces.
    .unknown = No way was found in time, but there may be one.
    .save = Save
    .try = Try it
