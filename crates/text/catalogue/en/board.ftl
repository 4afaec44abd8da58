### The words on and around a board. They shrink to fit, so short ones read best.

## The panels' captions

board-score = SCORE
board-level = LEVEL
board-hold = HOLD
board-next = NEXT
board-lines = LINES
# Rows of garbage cleared, in Dig.
board-dug = DUG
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
board-back-to-back = Back-to-back
board-combo =
    { $run ->
        [1] Combo
       *[other] Combo ×{ $run }
    }

## Matches

board-seat = Seat { $number }
board-seat-cleared = { $lines } cleared · level { $level }
board-seat-to-go = { $lines } to go · level { $level }
# Whom a player is attacking.
board-aim = → { $name }
# Over the seconds until a slow player's piece is dropped for them.
board-drop-in = DROP IN
board-winner = WINNER
board-draw = DRAW
board-out = OUT

## The blocks of the built-in rule sets, by their names in the rule files

block-gold = gold
block-silver = silver
block-snack = snack
block-cake = cake
