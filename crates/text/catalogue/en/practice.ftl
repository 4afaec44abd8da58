### For those who train: figures, drills, reviews and the library of games.

## Figures. Each `.short` goes beside the field.

figures = Figures
    .shown = Beside the field
figure-pace = Pieces a second
    .short = PIECES/S
figure-keys = Keys a piece
    .short = KEYS/PIECE
figure-faults = Finesse faults
    .short = FAULTS
figure-attack-rate = Attack a minute
    .short = ATTACK/MIN
figure-worth = Points a line
    .short = POINTS/LINE
figure-against = Pace against your best
    .hint = Green while you are ahead, in seconds for a race and otherwise in points.
    .best = VS BEST
    .ghost = VS GHOST
fault-sound = Sound on a fault
restart-on-fault = Restart on a fault
    .hint = In games for one, but not in Practice.
    .done = That piece took more presses than it needed, so the game has restarted.
charge-in-countdown = Charge in the countdown
    .hint = Auto-shift charges while you hold a direction through the countdown.
hold-to-restart = Hold to restart
    .hint = In play, Restart must be held for half a second.

## The result

splits = Splits
    .best = Splits, against your best
    .ghost = Splits, against the ghost
clears = Clears
    .plain =
        { $rows ->
            [1] Singles
            [2] Doubles
            [3] Triples
            [4] Quads
           *[other] { $rows } rows
        }
    .mini =
        { $rows ->
            [1] Mini spin singles
            [2] Mini spin doubles
           *[other] Mini spins of { $rows } rows
        }
    .spin =
        { $rows ->
            [1] Spin singles
            [2] Spin doubles
            [3] Spin triples
           *[other] Spins of { $rows } rows
        }
    .through-block = Of all those, through blocks
    .perfect = Perfect clears
    .blocks = Blocks
same-pieces = Same pieces
    .hint = Plays this seed again. It counts as help, so it sets no best and earns no gold.
seed = Seed
    .example = New pieces every game
    .hint = A number that gives the same pieces every time. It counts as help, so it sets no best and earns no gold.
    .mistake = A seed is a whole number, such as 2027.
    .chosen = Every mode and Practice deal seed { $seed }, until you clear it under Options or leave this page.
    .used = Seed { $seed }
    .copy = Copy seed

## Replays

replay-tools = More
    .hint = Race it, or share it.
    .title = This replay
    .seat = Board
    .share = Share
race-ghost = Race the ghost
    .detail = The same pieces, with this game beside yours.
copy-replay = Copy as text
    .hint = The whole replay, to paste in a chat. It opens with Ctrl+V in the Library.
    .done = Copied { $count } characters.
    .too-long = This game is too long for a chat. Send its file, which the Library can show you.
copy-link = Copy link
    .hint = Anyone can watch the replay in a browser, with nothing to install.
copy-pages = Copy as fumen
    .hint = A page for each piece, from the first to the last that are set above.
stretch-first = Fumen from piece
    .hint = The viewer is at piece { $number }.
stretch-last = To piece

## The review

review = Review
    .hint = The bot goes through the game, and names the moves that cost most.
    .working = The bot is going through the game… { $percent }%
    .sound = { $percent }% of the { $count } { $count ->
            [one] move
           *[other] moves
        } judged were about as good as the bot's.
    .faults =
        { $count } { $count ->
            [one] piece
           *[other] pieces
        } took more presses than needed. Drills has practice for that.
    .pieces = Hold: { $hold }. Next: { $next }
    .choose = Red is where the piece went, and white is the bot's move. Choose it again to try from there.
    .short = This game is too short to review.
    .none = No move cost much. Well played.
    .move = Piece { $number }, at { $time }
    .blunder = Blunder
    .mistake = Mistake
    .slip = Slip
    .legend = Red is where the piece went, and white is the bot's move.
    .places = Red: played. White: the bot
    .holds = White: the bot, after a hold
    .try = Try again from here
    .watch = Watch it
harm =
    .ends = It ended the game.
    .block = It spoilt a block that was one piece from done.
    .covers =
        It covered { $count } empty { $count ->
            [one] cell
           *[other] cells
        }.
    .misses =
        The bot's move clears { $count } { $count ->
            [one] row
           *[other] rows
        }.
    .shape = The bot's move suits the coming pieces better.

## Drills

drills = Drills
    .hint = Finesse, openers and your saved boards.
    .keys = { $help } switches the help, { $restart } starts again, and { $pause } pauses.
finesse = Finesse
    .detail = Every placement in the fewest presses, under { $rules }.
    .fault = A fault is a piece that took more shifts and turns than its straight drop needs. A direction held to the wall is one press. Tucks and spins are not judged.
    .help = Always show the keys
    .task = Drop it on the outline, in the fewest presses.
    .to-wall = { $direction }, held to the wall
    .too-many =
        { $count ->
            [0] The right place, but it needs only the drop.
            [one] The right place, but one press will do.
           *[other] The right place, but { $count } presses will do.
        }
    .misplaced = Not there. Try that piece again.
    .right = Correct
    .streak = In a row
    .left = Still to do
openers = Openers
opener = Opener
    .help = Show the outline
    .step = Piece { $number } of { $count }
    .hold = Hold first, with { $key }.
    .done =
        { $misses ->
            [0] A clean run.
            [one] Done, with one miss.
           *[other] Done, with { $misses } misses.
        }
    .runs = Clean runs
    .last = Last run
    .best = Best clean run
opener-gold = Gold from four Ts
opener-spin = A T-spin double in one bag
opener-perfect = The perfect-clear set-up
opener-none = there is nothing to drill from this page: it places no piece, and its field is not made of whole pieces that can be dropped in
drill-opener = Drill it
    .hint = Places these pieces in turn, from this page on, run after run.

## A fumen's pages

fumen = Fumen
fumen-page = Page
    .hint = Page Up, Page Down and the bumpers also turn the page.
    .last = Previous page
    .next = Next page
    .number = Page { $number }
fumen-floats = This piece does not lock.
fumen-rises = A row rises after this page.
fumen-waits = A row waits under the floor.
fumen-mirrors = The field is mirrored after this page.
play-from-page = Play from here
use-page = Use this page

## Saved boards

saved-boards = Saved boards
    .detail = Those that you have saved in the board editor.
    .open = Save or load a board
    .hint = Keeps the field, the queue and the hold under a name.
    .usual = Board { $number }
    .save = Save this board
    .none = No boards yet. In Practice, pause and choose Edit board to set one up and save it.
    .full = There are { $count } boards already. Delete one first.
board-saved = Saved “{ $name }”.
board-too-large = this board and its rules are too large to save
ask-replace-board = Replace the board?
    .text = A board of this name is already saved.
    .no = Keep it
    .yes = Replace it
ask-delete-board = Delete the board?
    .text = Its file is deleted.
    .no = Keep it
    .yes = Delete it

## The library's games

games = Games
    .none = No games yet. Those that you play are kept here.
    .count =
        { $shown } { $count ->
            [one] game
           *[other] games
        }{ $hidden ->
            [0] {""}
            [one] , and one false start that is not shown
           *[other] , and { $hidden } false starts that are not shown
        }
    .reading = Reading { $count } more…
    .hint = Choose a game to watch it, or press the Delete key to remove it.
    .drop = Choose a game to watch it, or press the Delete key to remove it. You can also drop a replay file on this window.
sieve-show = Show
    .games = Games
    .starred = Starred
    .finished = Finished
    .everything = False starts too
    .deleted = Deleted
sieve-mode = Mode
    .any = All
    .challenges = Challenges
sieve-order =
    .oldest = Oldest first
    .longest = Longest first
sieve-search = Search
    .example = A name, rules or a date
star = Star
unstar = Remove the star
game-details = This game
    .hint = Name it, review it, race it, copy it, delete it, or show it in its folder.
    .example = What to remember it by
    .tools = Review, race, copy
    .delete = A deleted game can be brought back. Its record and its gold stay.
show-in-folder = Show in folder
download = Download
folder-not-shown = could not show { $path }
restore-game = Bring back
game-deleted = Deleted “{ $title }”.
game-restored = Brought back “{ $title }”.
undo-delete = Undo delete
empty-deleted = Delete all for good
ask-empty-deleted = Delete them for good?
    .text = The replays of all deleted games are removed, and cannot be brought back. Your records and your gold stay.
    .no = Keep them
    .yes = Delete for good
replay-in-the-way = The replay was not moved, as another is at { $path }.
paste-replay = Paste a replay
    .hint = Opens a replay that was copied as text, and keeps it here. So does Ctrl+V.
replay-pasted = Pasted
replay-pace = { $pace } pieces a second
