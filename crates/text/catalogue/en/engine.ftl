### Mistakes in rule files, replays and positions. Words in `backticks`, "quotes" or [brackets], and true
### and false, are typed into files, and stay as they are.

## A misspelt name. $what is one of the nouns below, or one from another part of the game.

engine-unknown = unknown { $what } `{ $name }`; choose from { $known }
engine-unknown-near = unknown { $what } `{ $name }`; did you mean `{ $nearest }`?
engine-what-field = field
engine-what-mode = mode
engine-what-rotation = rotation
engine-what-rule-set = rule set
engine-what-setting = setting
engine-what-spawn = spawn
engine-what-value = value

## Rule files. $mistake is another of these messages.

engine-at-line = line { $line }: { $mistake }
engine-at-key = { $key }: { $mistake }
engine-file-too-large = a rule file may be at most { $limit } kB
engine-rules-too-long = written in full, the rules take { $size } kB, over the limit of { $limit } kB; list fewer offsets
engine-rules-newer = version { $version } is newer than this game reads ({ $known }); update Bullion
engine-key-twice = given twice, in different letter case; remove one
engine-expected-plain-value = expected a whole number, true, false or text, found { $found }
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
engine-drawing-not-joined = draw one or more `#` cells, all joined side to side

## Positions and matches

engine-cell-outside = the cell [{ $x }, { $y }] is outside the field
engine-cell-filled = the cell [{ $x }, { $y }] is already filled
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
