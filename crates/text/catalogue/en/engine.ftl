### Mistakes in rule files, replays and positions. Words in `backticks`, "quotes" or [brackets], and true
### and false, are typed into files, and stay as they are.

## A misspelt name. $what is one of the nouns below, or one from another part of the game.

engine-unknown = unknown { $what } `{ $name }`; choose from { $known }
engine-unknown-near = unknown { $what } `{ $name }`; did you mean `{ $nearest }`?
engine-what-block = block
engine-what-challenge = challenge
engine-what-field = field
engine-what-mode = mode
engine-what-pressure = pressure
engine-what-rotation = rotation
engine-what-rule-set = rule set
engine-what-setting = setting
engine-what-spawn = spawn
engine-what-value = value

## Rule files. $mistake is another of these messages.

engine-at-key = { $key }: { $mistake }
engine-file-too-large = such a file may be at most { $limit } kB
engine-rules-too-long = written in full, the rules take { $size } kB, over the limit of { $limit } kB; list fewer offsets
engine-rules-newer = version { $version } is newer than this game reads ({ $known }); update Bullion
engine-key-twice = given twice, in different letter case; remove one
engine-not-exact = this is not exact TOML; `bullion rules show FILE` prints a file that is
engine-expected-number = expected a whole number from { $min } to { $max }, found { $found }
engine-expected-number-or = expected a whole number from { $min } to { $max } or "{ $word }", found { $found }
engine-expected-flag = expected true or false, found { $found }
engine-expected-text = expected text in quotes, found { $found }
engine-expected-entries = expected { $min } to { $max } entries, found { $found }
engine-bad-name = a name is 1 to { $max } of a-z, 0-9, `-`, `_` and `+`, such as "my-rules"
engine-bad-text = keep this to one line of at most { $max } characters
engine-bad-piece-name = a piece's name is one letter or digit, so there are at most 36 pieces
engine-bad-turn = a turn is two different facings of 0, R, 2 and L, such as "0>R"
engine-far-offset = offsets go from -{ $max } to { $max }, found { $found }
engine-two-kick-tables = { $letter } has two tables here; remove it from one
engine-undrawn-piece = no piece is called { $letter }; choose from { $known }, or draw it in [shapes]
# $needed and $found count columns or hidden rows.
engine-no-room-to-appear = { $letter } needs at least { $needed } to appear, found { $found }
engine-drawing-too-large = the drawing is { $size } cells across; the limit is { $limit }×{ $limit }
engine-drawing-symbol = { $symbol } in the drawing; use `#` for a cell and `.` for a gap
engine-drawing-spaces = the spaces could be gaps or not; use `.` for every gap
engine-drawing-not-joined = draw one or more `#` cells, all joined side to side

## Any file that people write. $text is a line of the file with the place marked, and $mistake is one of the
## messages further down. In `written-fix` and `written-example`, $line is that line as it should be.

written-mistake = line { $line }: `{ $text }`: { $mistake }
written-mark = { $before }»{ $place }«{ $after }
written-fix = { $mistake }; write `{ $line }`
written-example = { $mistake }; write, for example, `{ $line }`

written-no-sign = a line is `name = value`, a [section], or a note that starts with #
written-bad-heading = a section's name stands alone on its line, between [ and ]
written-more-after = a line has one value, and after it only a note that starts with #
written-stray-symbol = a value is missing before this, or it is one too many
written-too-deep = brackets may be at most { $limit } deep
written-open-quote = text needs a quote at each end
written-open-lines = these quotes are never closed; put three more on a line below the text
written-open-bracket = this bracket is never closed with { $close }
written-braces = a list goes between [ and ], and braces hold only `name = value`

written-no-value = the value is missing
written-whole = expected a whole number from { $min } to { $max }
written-millis = expected whole milliseconds from { $min } to { $max }
written-percent = expected a percentage from { $min } to { $max }
written-gravity = expected thousandths of a row a second, from { $min } to { $max }
# $expected is one of the four above.
written-or-word = { $expected }, or "{ $word }"
written-comma-in-number = in a list, a comma ends a number
written-flag = expected true or false
written-choose = choose from { $known }
written-misspelt = this is not one of the choices
written-one-text = expected one piece of text
written-list = expected a list between [ and ], with commas between its entries
written-pair = an offset is two numbers, [x, y]
written-pairs = expected a list of offsets, each [x, y]
written-needs-quotes = this needs quotes, to show where it ends
written-backslash = between double quotes a backslash starts a code, but this was taken as a path

written-unknown-key = there is no such setting
written-unknown-key-of = there is no such setting; here there are { $known }
written-unknown-section = there is no such section
written-unknown-section-of = there is no such section; there are { $known }
written-twice = this is also given on line { $line }; remove one
written-twice-or-top = this is also given on line { $line }; remove one, or, if it is for the whole game, move it to the top of the file
written-other-spelling = this is left out, as `{ $name }` is given too; remove one
written-belongs-at-top = this belongs at the top of the file, above the first [section]
written-belongs-under = this belongs below the line { $headings }
written-or = { $one } or { $other }
# Stands for a name of the player's own, as in [shapes.NAME].
written-any-name = NAME
written-is-section = this is a section; write { $heading } on a line of its own, with its settings below it
written-not-section = this is a setting, not a section; write, for example, `{ $line }`
written-two-brackets = there can be several of these, so each has two brackets
written-one-bracket = there is only one of these, so it has one bracket
written-missing = `{ $name }` is missing; add a line such as `{ $line }`

## The settings file

settings-newer = this file is from a newer Bullion; update Bullion
settings-which-side = there are two of this key; say which
settings-unknown-key = no key has this name; use names such as A, 1, Left, Space, ShiftLeft or F5

## What is wrong with a value in JSON. $expected is one of the nouns below.

json-expected = expected { $expected }
json-missing = `{ $name }` is missing
json-whole = a whole number
json-count = a whole number, from 0 to { $max }
json-text = text in quotes
json-letter = one letter, in quotes
json-list = a list between [ and ]
json-entries = a list of { $count } entries
json-fewer = a shorter list
json-object = an object between {"{"} and {"}"}
json-flag = true or false

## Positions and matches

engine-cell-outside = the cell [{ $x }, { $y }] is outside the field
engine-cell-filled = the cell [{ $x }, { $y }] is already filled
engine-board-too-tall = { $found } rows are more than the field's { $limit }
engine-board-width = row { $row } has { $found } characters, but the width is { $width }
engine-board-symbol = row { $row } has { $symbol }; use `.` for empty, `#` for garbage, or a piece's letter
engine-unknown-piece = no piece is called { $letter }
engine-player-count = a match has 2 to { $max } players, not { $found }
engine-too-many-pieces = the game runs past the limit of { $limit } pieces

## Replays

engine-replay-not-one = this is not a Bullion replay
engine-replay-cut = the replay is cut short; copy or download it again
engine-replay-newer-format = the replay is in format version { $version }, which is newer than this game reads; update Bullion
engine-replay-newer-content = the replay comes from a newer version of Bullion; update Bullion to open it
engine-replay-too-large = the replay is over the limit of { $limit } MB
engine-replay-rules = the replay's rules cannot be read: { $mistake }
engine-replay-mismatch = the replay does not match its checksum at { $time } ms
# $part is one of the messages below.
engine-replay-damaged = the replay is damaged ({ $part })
engine-damaged-version = its version is 0
engine-damaged-checksum = its bytes do not match their checksum
engine-damaged-packing = it does not unpack
engine-damaged-fields = its fields do not parse
engine-damaged-players = its count of players is impossible
engine-damaged-inputs = its inputs are impossible
engine-damaged-position = its first position is impossible
