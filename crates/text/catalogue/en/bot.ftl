### What the bots have to say. Words in `backticks` stay as they are.

## Why a bot forfeits. "It" is the bot, and $message is the protocol's name for an answer.

bot-open-quote = its command leaves a quote open
bot-empty-command = its command is empty
bot-cannot-run = cannot run { $program }: { $error }
bot-stopped-reading = it stopped reading its input
bot-long-line = it sent a line of more than { $bytes } bytes
bot-timed-out = it timed out: no `{ $message }` within { $seconds } s
bot-exited = it exited before its `{ $message }` ({ $status })
bot-closed-output = it closed its output before its `{ $message }`
bot-flooded = it flooded its output: over { $lines } lines and no `{ $message }`
bot-reported-error = it reported an error: { $reason }
bot-invalid-message = it sent an invalid message, `{ $line }`: { $error }
bot-unfit-game = the protocol cannot describe this game
bot-illegal-moves = it suggested only illegal moves, first { $piece } at ({ $x }, { $y })
bot-no-move = it suggested no move within { $seconds } s
bot-game-ended = the game has ended
bot-unreachable = it chose a place that the piece cannot reach

## Mistakes on the command line

bot-bad-level = the level after `builtin:` is 1 to 5
bot-queue-length = a queue has 1 to { $max } pieces, found { $found }
bot-unknown-piece = no piece is called { $letter }; choose from { $known }
