### The words on and around a board. They shrink to fit, so short ones read best.

## The panels' captions

board-score = SCORE
board-level = LEVEL
board-hold = HOLD
board-next = NEXT
board-lines = LINES
# Rows of garbage cleared, in Dig.
board-dug = DUG
board-goal = GOAL
board-spun = BY SPINS
board-pieces = PIECES
# Over the board of a replay that the player races.
board-ghost = GHOST
board-time = TIME
board-time-left = TIME LEFT

## Callouts beside the field. $piece is a letter, and $block one of the blocks' names.

board-spin = { $piece }-SPIN
board-mini-spin = MINI { $piece }-SPIN
board-clear =
    { $rows ->
        [1] SINGLE
        [2] DOUBLE
        [3] TRIPLE
        [4] QUAD
       *[other] { $rows } ROWS
    }
# T-SPIN DOUBLE
board-spin-clear = { $spin } { $clear }
# GOLD QUAD
board-block-clear = { $block } { $clear }
board-new-block = New { $block }
board-row-value = +{ $points } a row
board-perfect-clear = Perfect clear
board-back-to-back = Back-to-back ×{ $count }
board-combo = Combo { $count }
# The next piece must clear or fuse, or the combo ends.
board-combo-at-risk = Combo { $count }: last chance

## Matches

board-seat = Seat { $number }
board-seat-cleared = { $lines } cleared · level { $level }
board-seat-to-go = { $lines } to go · level { $level }
# As those two, under a small board.
board-seat-cleared-short = { $lines } cleared
board-seat-to-go-short = { $lines } to go
board-you = YOU
team-name =
    Team { $team ->
       *[1] Sapphire
        [2] Amber
        [3] Emerald
        [4] Amethyst
    }
# By how much a seat sends fewer rows, and receives more.
board-handicap = Handicap { $percent }%
# A slow player's piece is about to be dropped for them.
board-auto-drop = Auto-drop in { $seconds } s
board-potato = HOT POTATO
board-attack-factor = Attacks ×{ $factor }
board-rows-rise-in = Rows rise in { $seconds } s
board-rows-rising = Rows are rising
board-winner = WINNER
board-draw = DRAW
# For a player whose team is still in, and so has no place yet.
board-out = OUT
place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
# Each is written on a board, with a name under the first. The news is for the top of the screen.
board-knocked-out = Knocked out by
    .news = { $by } knocked out { $name }
board-topped-out = Topped out
    .news = { $name } topped out
board-gave-up = Gave up
    .news = { $name } gave up
board-disconnected = Disconnected
    .news = { $name } disconnected

## The blocks of the built-in rule sets, by their names in the rule files

block-gold = gold
block-silver = silver
block-snack = snack
block-cake = cake
