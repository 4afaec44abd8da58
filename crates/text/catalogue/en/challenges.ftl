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
challenge-code-damaged = the code is cut short or has been altered
challenge-code-newer = the code comes from a newer version of Bullion; update Bullion to open it
