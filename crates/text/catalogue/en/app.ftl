### The menus, and all else that the game says around the board.

## Names

mode-marathon = Marathon
    .goal = Play until you top out
mode-ultra = Ultra
    .goal = Clear 150 lines, fast
mode-sprint = Sprint
    .goal = Best score in 3 minutes
mode-death = Death
    .goal = Triple gravity, no lock delay
mode-40-lines = 40 Lines
    .goal = Clear 40 lines, fast
mode-dig = Dig
    .goal = Dig through 20 rows, fast
rules-squares =
    .title = Squares
    .description = Pack four pieces into a 4×4 square and they fuse into gold or silver.
rules-boxes =
    .title = Boxes
    .description = Bake pentominoes into snack and cake boxes, and keep the combo going.
rules-modern =
    .title = Modern
    .description = Seven-piece bags, T-spins, back-to-backs, combos and perfect clears.
sentence = { $text }.
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $time }

## Keys that type nothing, by their names in the settings file

key-Left = ←
key-Right = →
key-Up = ↑
key-Down = ↓
key-Escape = Esc
key-ShiftLeft = L Shift
key-ShiftRight = R Shift
key-ControlLeft = L Ctrl
key-ControlRight = R Ctrl
key-AltLeft = L Alt
key-AltRight = R Alt
key-Space = Space
key-Enter = Enter
key-Tab = Tab
key-Backspace = Backspace
key-CapsLock = CapsLock
key-SuperLeft = SuperLeft
key-SuperRight = SuperRight
key-ContextMenu = ContextMenu
key-Insert = Insert
key-Delete = Delete
key-Home = Home
key-End = End
key-PageUp = PageUp
key-PageDown = PageDown
key-PrintScreen = PrintScreen
key-ScrollLock = ScrollLock
key-Pause = Pause
key-NumLock = NumLock
key-Convert = Convert
key-NonConvert = NonConvert
key-KanaMode = KanaMode
key-Add = Add
key-Subtract = Subtract
key-Multiply = Multiply
key-Divide = Divide
key-Decimal = Decimal

## Gamepad buttons

pad-South = A
pad-East = B
pad-West = X
pad-North = Y
pad-LeftBumper = LB
pad-RightBumper = RB
pad-LeftTrigger = LT
pad-RightTrigger = RT
pad-Select = Select
pad-Start = Start
pad-LeftThumb = L3
pad-RightThumb = R3
pad-DpadLeft = ←
pad-DpadRight = →
pad-DpadDown = ↓
pad-DpadUp = ↑
pad-StickLeft = Stick ←
pad-StickRight = Stick →
pad-StickDown = Stick ↓
pad-StickUp = Stick ↑

## Screens: settings: bindings

binding-replaces = Choose, then press the new one. Delete unbinds.
binding-add = Add another for { $control }
binding-clear = Unbind { $control }
ask-preset-default = Go back to the defaults?
    .text = Your own bindings for this device are replaced.
    .no = Keep mine
    .yes = Replace them
ask-preset-modern = Use the modern keys?
    .text = Your own keys are replaced.
    .no = Keep mine
    .yes = Replace them
binding-swap = { $button } is taken
    .move = Move it here
    .swap = Swap them
    .text = { $button } is already { $rival }. You asked for it as { $control }.
    .both = Use it for both
binding-conflict = { $button } is also { $control }
binding-taken = { $button } is also the other player's
none = None
preset-default = Default preset
preset-classic = Classic preset
    .hint = Space drops without locking, and H holds.
preset-modern = Modern preset
    .hint = Space hard-drops, and C holds.
binding-press = { $kind ->
        [button] Press a button… { $seconds }
       *[key] Press a key, or Esc
    }

## Screens: solo: editor

ask-clear-board = Clear the board?
    .text = Every cell is erased.
    .no = Keep it
    .yes = Clear it
ask-discard-board = Discard your changes?
    .text = The board goes back to how it was.
    .no = Keep editing
    .yes = Discard
brush-erase = Erase
brush = Choose a colour, and drag on the field. The right button erases. Cells that form a whole piece become one.
    .hint = Paint with: { $brush }
editor-paint = Paint
editor-pieces = Queue
editor-share = Save, share
editor-undo = Ctrl+Z and Ctrl+Y work too.
paint-by-keys = Paint by keys
clear-board = Clear board
no-gravity = No gravity
copy-fumen = Copy fumen
fumen-not-copied = Not copied: { $cause }.
paste-fumen = Paste fumen
    .hint = Takes a fumen from the clipboard, bare or in a link. So does Ctrl+V.
    .detail = Step through its pages, play on, or drill it. Ctrl+V works too.
cancel = Cancel
queue = Each button adds its piece to the queue.
    .random = Random
    .then-random = { $pieces }, then random
remove-last = Remove last
clear-queue = Clear queue
held-piece = Hold
    .none = Empty
fumen-not-pasted = Not pasted: { $cause }.
fumen-both = { $first }, and { $second }
painting = Painting
    .help = Move with the arrows. Enter or A fills an empty cell and empties a full one. Esc or B goes back to the tools.
done = Done
fumen-copied = { $losses ->
        [none] Copied.
       *[other] Copied, but { $losses }.
    }
fumen-pasted = { $losses ->
        [none] Pasted.
       *[other] Pasted, but { $losses }.
    }

## Session: party

stand-in-name = Bot · level { $level }
match-differs = { $name }'s game differs from yours at { $time }, so the result does not stand. The replay is kept.
match-cut-off = Touch was lost, and whoever is on the other side may have another result.
chat-line = { $name }: { $text }
reach-unknown = Looking for a way in from outside…
reach-internet = { $room ->
        [private] Friends anywhere can join with the invite.
       *[open] Friends anywhere can join with the invite, or at { $address }.
    }
reach-relay = Friends anywhere can join with the invite. The relay introduces you.
# $reach is one of the messages around it.
reach-relay-silent = The relay does not answer. { $reach }
reach-ipv6 = { $room ->
        [private] Friends with IPv6 can join with the invite, if your router lets them in.
       *[open] Friends with IPv6 can join with the invite, or at { $address }, if your router lets them in.
    }
reach-local-network = This room cannot be reached from outside. { $room ->
        [private] Your own network can join with the invite.
       *[open] Your own network can join with the invite, or at { $address }.
    }
reach-loopback = { $room ->
        [private] Only this computer can join with the invite.
       *[open] Only this computer can join with the invite, or at { $address }.
    }

## Lessons

lesson-move = Move and drop
    .text = Slide the piece over the white outline with [{ $left }] and [{ $right }], then press [{ $hard_drop }] to drop and lock it.
    .moral = Four pieces that fill a 4×4 square fuse. Mixed pieces make silver.
lesson-turn = Turn
    .text = Turn each piece with [{ $cw }] or [{ $ccw }] until it matches the outline. Then drop it with [{ $hard_drop }].
    .moral = Four pieces of one kind make gold, which is worth twice as much as silver.
lesson-tuck = Tuck
    .text = [{ $soft_drop }] lowers the piece gently. [{ $drop }] lands it without locking it, so you can still slide it. Land it beside the gap, tuck it in with [{ $left }], and lock it with [{ $hard_drop }].
    .moral = A piece that has landed waits a moment before it locks.
lesson-hold = Hold
    .text = This piece does not fit. Put it aside with [{ $hold }], and use the next one.
    .moral = A held piece comes back when you hold again. Keep one for the square that needs it.
lesson-cut = A cut piece
    .text = Drop this piece into the gap to clear the row, and watch what is left of it.
    .moral = A piece that a clear has cut is cracked, and can never fuse. Build your square before you clear through it.
lesson-gold = Build gold
    .text = Now a whole square, from four T pieces. [{ $flip }] turns a piece upside down.
    .moral = A square scores nothing yet. It pays when rows through it clear.
lesson-cash-in = Cash in
    .text = Each row scores 1, and 10 more through gold or 5 through silver. Four rows at once add 1. Stand the long piece up and drop it into the gap.
    .moral = 4 + 1 + 40 = 45 points, against 5 for the same rows without gold. Now go and get rich.
lesson-snack = A snack box
    .text = In Boxes, pieces that fill a 3×3, 3×4 or 3×5 rectangle fuse. Drop this one onto its partner with [{ $hard_drop }].
    .moral = Pieces of one colour make a snack box.
lesson-squish = Squish
    .text = A resting piece can squeeze through a gap. Move it over the outline, rest it with [{ $drop }], press [{ $soft_drop }] to squish it down, and lock it with [{ $hard_drop }].
    .moral = A piece squishes when one of its cells has a clear way down.
lesson-cake = A cake box
    .text = Mixed colours make a cake, worth twice a snack, and wider boxes are worth more. Finish the cake, then clear its rows. Turn with [{ $cw }] or [{ $ccw }].
    .moral = Rows cleared close together build a combo of up to 20 a row. Fusing keeps it alive.

## The settings of a rule set

setting-width = Width
    .hint = Columns in the field.
setting-height = Height
    .hint = Visible rows in the field.
setting-hidden_rows = Hidden rows
    .hint = Rows above the field, where pieces appear.
setting-randomizer = Dealing
    .hint = Uniform draws each piece afresh. Bag deals every piece once, then shuffles.
setting-previews = Previews
    .hint = How many coming pieces are shown.
setting-rotation = Kicks
    .hint = Where a piece may be nudged to when a turn is blocked.
setting-spawn = Spawn
    .hint = Turbo looks for room nearby. Fixed tries one place.
setting-lock_delay = Lock delay
    .hint = How long a piece may rest before it locks.
setting-lock_resets = Lock resets
    .hint = How often a move can restart the lock delay.
setting-floor_kicks = Floor kicks
    .hint = How often a turn can lift a piece.
setting-squish = Squish
    .hint = Soft drop squeezes a resting piece through a gap.
setting-avalanche = Avalanche
    .hint = A spin that fills a row shakes all below it loose.
setting-gravity = Gravity
    .hint = A fixed speed in rows a second, or the curve that rises as you play.
setting-min_soft_drop = Slowest soft drop
    .hint = Soft drop is at least this fast, even with no gravity. 0 is off.
setting-das = Auto-shift delay (DAS)
    .hint = The wait before a held direction repeats.
setting-arr = Auto-shift repeat (ARR)
    .hint = The time between repeats. At 0 the piece slides to the wall.
setting-soft_drop_factor = Soft drop speed
    .hint = What soft drop multiplies gravity by.
setting-edge_spawn = Edge spawn
    .hint = When a held direction makes the next piece appear at that edge.
setting-overhold_guard = Overhold guard
    .hint = How long a new piece ignores a direction or soft drop held over. 0 is off.
setting-drop_guard = Double-drop guard
    .hint = How long hard drop is ignored after a piece locks by itself. 0 is off.
setting-soft_drop_first = Soft drop first
    .hint = A held soft drop comes before a shift, so that a piece falls into a gap that it passes.
value-uniform = Uniform
value-bag = Bag
value-turbo = Turbo
value-fixed = Fixed
value-charged = Charged
value-held = Held
value-off = Off
value-unlimited = Unlimited
value-curve = Curve
value-instant = Instant
value-srs = SRS
value-srs-plus = SRS+

## Screens: learn: tutorial

skip-lesson = Skip this lesson
    .hint = { $key } leaves the tutorial.
lesson-count = Lesson { $number } of { $count }
lesson-missed = Not quite. Aim for the white outline.
tutorial-finish = Play a real game
tutorial-next = Next
tutorial = Tutorial
    .offer = New here? The tutorial takes three minutes.
ask-leave-tutorial = Leave the tutorial?
    .text = It starts from the first lesson next time.
    .no = Stay
    .yes = Leave

## Screens: library: records

records = Records
    .hint = Choose a result to watch its replay.
    .none = No results yet. Finish a game and it will be here.
records-order = Order
records-best = Best first
records-history = Newest first
records-game = Game
    .hint = Games with changed rules, a chosen seed or undo are kept apart.
records-custom = { $rules } ({ $number ->
        [1] custom
       *[other] custom { $number }
    })
count-points = { $score } points
count-blocks = { $count } { $block }
count-lines = { $count } { $count ->
        [one] line
       *[other] lines
    }

## Screens: library: rows

replay-unfinished = unfinished
count-players = { $count } players
replay-won = won by { $name }
replay-drawn = a draw
replay-topped-out = topped out
replay-changed = changed: { $settings }

## Screens: network: chat

say-hello = Hello
say-good-game = Good game
say-one-moment = One moment
say = Say
    .example = Type, and press Enter
    .too-fast = Wait a moment before you say more.

## Screens: network: connection

public-relay = Public relay
connection = Connection
    .note = Games go straight from player to player. Unless you choose a relay, no third party is contacted.
    .hint = Discovery, the router and a relay.
discovery = Discovery
    .hint = Lists the open rooms on your network, and announces yours there.
port-mapping = Port mapping
    .hint = Asks your router to let friends in while you are in a room.
port = Port
    .example = { $port } if it is free
    .hint = The UDP port of a room that you open.
    .mistake = A port is a number up to 65535.
public-address = Public address
    .hint = If you have forwarded the port by hand, your router's address. It goes into your invites.
    .mistake = An address looks like 203.0.113.5, with no port.
    .private = That address is not on the Internet. Your router's status page shows the one that is.
relay = Own relay
    .hint = The URL of an iroh relay, in place of the public ones. It sees who plays with whom, but not what.

## Screens: network: online

ask-give-up = Give up?
    .text = You stay in the room, and watch the rest.
    .no = Keep playing
    .yes = Give up
waiting-for-others = Waiting for the others…
waiting-to-forfeit = Waiting for { $names } · { $seconds } s until a forfeit
watching = Watching · { $key } for the menu
match-goes-on = The match goes on
back-to-match = Back to the match
to-room = To the room
give-up = Give up
rematch = Rematch
    .hint = Marks you ready, and goes back to the room.

## Screens: network: room

room-has-relay = The room has a relay
start-anyway = Start anyway
    .hint = Starts the round now. Whoever is not ready watches it.
ask-leave-room = Leave the room?
    .text = The room goes on without you.
    .no = Stay
    .yes = Leave
private-room = Private room
room = Room
inviting = Inviting friends
not-ready = Not ready
ready = Ready
copy-invite = Copy invite
    .done = The invite is on the clipboard. Send it to your friends.
    .hint = It still works after you leave, if friends who were here when you copied it have stayed.
    .early = Copied, but a way in from outside is still being sought. Copy it again in a moment.
watch-match = Watch
last-match = Last result
remove = Remove…
    .title = Remove a player
    .private = Earlier invites then stop working.
    .open = They can come back. Only a private room keeps someone out.
nobody = Nobody
hand-over = Hand over…
    .title = Hand over the lead
    .text = The leader sets the terms, and can start a round or remove a player.
use-public-relay = Use a public relay
    .sees = A public relay, run by n0.computer, introduces friends who cannot get in: it sees your address and whom you play with, but never the game or the chat.
    .hint = This is remembered. You can turn it off under Connection.
    .done = Your invite has changed, so copy it again. The relay stays on until you turn it off under Connection.
use-relay = Use this relay
    .sees = The relay at { $url } would see your address and whom you play with, but never the game or the chat.
    .hint = For this room only.
room-tabs = Page of the room
room-terms = Terms
room-options = Options
room-seat = Your seat
    .note = Your own handling goes with you. Bots join the smallest team.
room-tally = Tally
tally-matches = Matches
tally-rounds = Rounds
sit-out = Sit out
    .hint = You watch, and nobody waits for you.
joining = Joining
    .text = Knocking at the door…
no-room = Not in the room

## Screens: network: rooms

rejoin = Rejoin
    .hint = Goes back to the room that you were in when the game closed. Your wins are kept under your name.
your-name = Your name
    .example = What the others see
open-room = Open a room
    .hint = Anyone on your network, or with your address or invite, can come in.
open-private-room = Open a private room
    .hint = Only those whom you give the invite can come in.
join-friend = Join a friend
invite = Invite or address
    .example = bullion2…  or  192.168.1.20
    .hint = Type or paste it, and press Enter.
    .missing = Paste an invite or type an address first.
    .alone = Invite
paste-and-join = Paste and join
    .hint = Takes the invite from the clipboard.
    .none = There is no invite in that. If it is an address, press Join.
join = Join
nearby = On your network
    .none = No rooms yet. They appear here by themselves.
    .off = Discovery is off.
listed-incompatible = another version of Bullion
listed-playing = playing; come in and watch
listed-waiting = waiting for players
network = Over the network
    .detail = Open a room or join a friend's. There is no server and no account.

## Screens: network: roster

outlook-you = The round starts when you are ready.
free-seat = { $count } free { $count ->
        [one] seat
       *[other] seats
    }
outlook-playing = A round is going on.
outlook-watching = The seats are taken, so you will watch.
outlook-alone = Invite a friend, or put bots in the spare seats.
outlook-waiting = Waiting for { $names }.
outlook-ready = The round starts when everyone is ready.
member-leads = leader
member-watches = watching
count-wins = { $count } { $count ->
        [one] win
       *[other] wins
    }
member-you = you
member-silent = no answer
member-sits-out = sitting out
member-rounds = { $wins } of { $rounds } rounds
route-local = same network
route-direct = direct
route-relay = by relay
route-through-member = through others
only-link = You are the only link for { $names }. If you leave, the room splits.
outlook-unlisted = Waiting for a place in the room…
outlook-sitting-out = You are sitting out, and will watch.

## Screens: network: tabs

rule-set = Rule set
    .custom = { $rules } (custom)
    .hint = Rule files in the data folder's rules/ appear here too.
terms-hint = The leader sets these terms. Rule files travel with the room, and everyone keeps their own handling.
seats = Seats
    .hint = Whoever comes after they are taken watches.
spare-seats = Spare seats
    .empty = Empty
    .bots = Bots, level { $level }

## Screens: settings: handling

ask-reset-handling = Forget your handling?
    .text = Each rule set goes back to its own handling.
    .no = Keep mine
    .yes = Forget it
try-handling = Try it
    .hint = Your keys move the piece until you press { $key }.
reset-handling = Use each rule set's own
    .hint = Whatever you have not changed follows the rule set being played.
handling = Handling
    .detail = Auto-shift, soft drop and guards, with a field to try them on
stop-trying = Stop

## Screens: settings

backend-auto = Automatic
backend-dx12 = Direct3D 12
backend-metal = Metal
backend-vulkan = Vulkan
backend-gl = OpenGL
backend = Draw with
    .hint = Applies from the next start. Try another if the picture is wrong or slow.
field-look = The field
ghost = Ghost piece
    .hint = How strongly the landing place is shown. 0 hides it.
grid = Grid
dimming = Backdrop dimming
    .hint = Darkens the hall behind a game, but not here in the menus.
particles = Particles
    .hint = How many sparks and coins fly.
settings = Settings
    .hint = Settings are kept in { $path }
    .detail = Controls, figures, picture and sound
controls = Controls
picture = Picture
sound = Sound
accessibility = Accessibility
rebind-keys = Rebind keys, or pick a preset
rebind-buttons = Rebind buttons
dead-zone = Stick dead zone
    .hint = How far a stick must move before it counts.
countdown = Countdown
show-keys = Show keys in play
quality-auto = Automatic ({ $quality })
quality-low = Low
quality-medium = Medium
quality-high = High
quality = Quality
    .hint = Low leaves out bloom and fine grain. Drawing with { $adapter }.
vsync = Vsync
    .hint = On draws at the display's own rate. Off is a little quicker to respond, but may tear.
music = Music
effects = Effects
buffer = Buffer
    .frames = { $count } frames
    .hint = Smaller is quicker. Raise it if the sound crackles.
palette-standard = Standard
palette-red-green = Red-green blind
palette-blue-yellow = Blue-yellow blind
colours = Colours
patterns = Patterns
    .hint = Marks each colour with a shape of its own.
reduced-motion = Reduced motion
    .hint = No shaking, particles or moving reflections.
no-flashing = No flashing
    .hint = No flashes or pulses.
interface-scale = Interface scale

## Screens: solo: custom

custom-fusing = Fusing
ask-discard-rules = Discard these rules?
    .text = They have not been saved as a rule set.
    .no = Keep editing
    .yes = Discard
keep-a-piece = Keep at least one piece.
my-rules = My rules { $number }
    .saved = Saved as “{ $title }” in { $path }
section = Section
custom-field = Field
custom-movement = Movement
custom-game = Custom game
    .origin = Starting from { $rules }. Results under changed rules are kept apart.
    .hint = Change the field, the pieces or any other rule.
save-rules = Save
    .hint = Keeps these rules as a rule set, in a file that you can edit and share.
    .name = Name
    .example = What is special about them
    .description = Description
    .unnamed = Give the rules a name.
    .keep = Save as a rule set

## Screens: solo

best = Best { $best }
    .none = No best yet
    .graded = { $grade } · { $best }
play = Play
    .detail = The campaign, the daily, nine modes and practice
practice = Practice
    .hint = No gravity, unlimited undo, and a board that you can paint.
    .waiting = Waiting for your move

## Screens: solo: play

ask-restart = Restart?
    .text = This game ends without a result. Its replay is kept.
    .no = Keep playing
    .yes = Restart
ask-false-start = Restart?
    .text = This game ends without a result, and is too short to keep.
    .no = Keep playing
    .yes = Restart
paused = Paused
    .practice = Paused practice
resume = Resume
edit-board = Edit board
restart = Restart
    .handling = Restart with the new handling
    .hold = Hold to restart
handling-waits = This game keeps the handling that it began with.
leave = Leave
    .solo = You can continue from the title screen.
pause-and-edit = Pause, edit

## Screens: solo: results

ended-goal = Finished
ended-time = Time's up
ended-pieces = Out of pieces
ended-lost = Game over
play-again = Play again
    .hint = { $key } plays again at any time.
watch-replay = Watch replay
with-help = with help
new-best = A new best! The old one was { $best }.
    .title = A new best!
first-result = Your first result here.
your-best = Your best is { $best }.
figure-score = Score
figure-time = Time
figure-lines = Lines
figure-spins = Spins
figure-level = Level

## Screens: solo: watch

timeline = Timeline
    .hint = Left and Right step a piece.
replay-play = Play
last-piece = Last piece
next-piece = Next piece
slower = Slower
faster = Faster
take-over = Take over

## Screens: title

learn = Learn
    .detail = Tutorials and the rules
library = Library
    .hint = Your games and their replays, your records and your totals.
ask-quit = Quit Bullion?
    .text = A game that you have left can be continued next time.
    .no = Stay
    .yes = Quit
quit = Quit
bullion = Bullion
    .motto = Four pieces. One square. Solid gold.
continue-practice = Continue practice
continue = Continue
game-waiting = { $mode }, at { $time }

## Screens: versus: couch

ask-leave-match = Leave the match?
    .text = The match ends for everyone, and its score is not kept.
    .no = Stay
    .yes = Leave the match
ask-skip-round = Skip this round?
    .text = Nobody wins it.
    .no = Keep playing
    .yes = Skip it
player-name = Player { $number }
guest-name = Guest { $number }
skip-round = Skip this round
next-round = Next round
first-to = First to { $rounds }.
bot-forfeits = { $name } forfeits: { $cause }

## Screens: versus: setup

players = Players
versus = Versus
    .detail = Up to eight, here or over the network
start = Start
left-keys = Left keys
    .hint = See or change the keys for two at one keyboard.
right-keys = Right keys
guest-unknown = That guest is not in the settings file's list.
guest-needs-modern = A guest bot plays only the Modern rules.
seat-gamepad = Gamepad { $number }
    .hint = Gamepads are numbered in the order that they were first used.
seat-bot = Bot, level { $level }
    .hint = Level 1 is slow and careless; level 5 is neither.
seat = Seat { $number }
gamepad-missing = Gamepad { $number } is not connected. Connect it and press one of its buttons, or give its seat to someone else.
one-team = Everyone is in one team, so each plays alone.
seat-details = Names and teams
    .hint = Each seat's name, team, handicap and handling.
match-options = Match options
    .hint = Pressure, what gold sends, and how attacks cancel.

## Screens: versus: options

usual-options = Use the usual options
    .hint = Those that play best.

## Screens: versus: players

seat-name = Name
    .hint = Leave it empty for the usual one.
usual-handling = Use the usual handling
    .hint = Gives this seat the handling that is chosen in Settings.
ask-usual-handling = Use the usual handling?
    .text = This seat's own values are not kept.
    .no = Keep them
    .yes = Use the usual

## Session: clock

countdown-go = GO

## Ui: chart

score-chart = Score over time
history-chart = A chart from { $first } to { $last }, between { $least } and { $most }

## Ui: widgets

picker = { $name }: { $value }
switch-on = On
switch-off = Off

## App

saving-recovered = What could not be saved is saved now.
gamepad-unplugged = The gamepad was unplugged.
screenshot-saved = Saved { $path }

## Input: bindings

control-left = Left
control-right = Right
control-cw = Turn right
control-ccw = Turn left
control-flip = Flip
control-soft-drop = Soft drop
control-drop = Drop
control-hard-drop = Hard drop
control-hold = Hold
control-target-prev = Aim left
control-target-next = Aim right
control-pause = Pause
control-restart = Restart
control-back = Back
control-undo = Undo
control-redo = Redo
control-coach = Coach
control-full-screen = Full screen
control-screenshot = Screenshot

## Input: keycaps

numpad-key = Num { $key }

## Input

device-keyboard = Keyboard
device-left-keys = Keyboard, left
device-right-keys = Keyboard, right
device-gamepad = Gamepad

## Platform: storage

file-not-saved = could not save { $path }
file-too-large = the file is over the limit of { $kb } kB

## Practice: coach

coach = Coach
coach-lost = Coach: that lost a block
coach-hold = Coach: hold, then the outline
coach-outline = Coach: the white outline

## Practice: fumen

fumen-width = a fumen is 10 wide, and this field is { $width }
fumen-loses-top = whatever is above 23 rows is left out
fumen-loses-blocks = fused blocks become grey
fumen-loses-other-pieces = pieces other than the seven tetrominoes become grey
fumen-loses-cut = cut pieces are not marked as cut
fumen-loses-queue = the queue is left out, as it has pieces other than the seven tetrominoes
fumen-loses-long-queue = the queue is cut to 4,000 pieces
fumen-too-many-pages = the fumen is over the limit of { $count } pages
fumen-loses-garbage = its row of rising garbage was left out
fumen-too-large = the text is over the limit of { $kb } kB
fumen-missing = there is no fumen in that; one starts with v115@ or v110@
fumen-damaged = the fumen is damaged or cut short
fumen-does-not-fit = the fumen does not fit this field

## Profile: games

game-taken = That game has been continued in another window.

## Profile: library

too-many-rule-files = { $path }: only the first { $count } rule files are read
rules-name-taken = { $path }: the name `{ $name }` is taken; give it another with name = "…"
rules-not-loaded = not loaded: { $fault }

## Profile

settings-mistake = { $path }: { $mistake }. The file is left as it is until this is mended.

## Profile: occupant

expected-seat = a seat is "keyboard", "gamepad", "bot 1" to "bot 5" or "guest 1", not { $found }

## Profile: records

result-unfinished = Unfinished
replay-gone = This game's replay is no longer in { $folder }.
record-newer = version { $version } is newer than this game reads; update Bullion
record-bad-name = `game` must be a plain file name
record-skipped = the record { $path } was skipped: { $cause }

## Profile: settings

expected-address = expected an address such as 203.0.113.5, with no port
expected-seats = expected 2 to 8 seats, at most two of them at the keyboard
expected-number = expected a whole number from { $min } to { $max }, found { $found }

## Profile: settings file

settings-not-saved = settings were not saved to { $path }
settings-have-mistake = the file has a mistake: { $mistake }
settings-too-large = the file would be over { $kb } kB

## Screens: common

back = Back
piece = Piece { $letter }
mode = Mode
garbage = Garbage
garbage-directed = Directed
    .hint = You aim at one opponent. Your attacks first cancel the rows waiting for you.
garbage-potato = Hot potato
    .hint = Every attack goes to whoever holds the potato, until they clear a row.

## Screens: common: match rows

rounds-to-win = Rounds to win
    .hint = The first to win this many rounds wins the match.
pressure = Pressure
    .title =
        { $name ->
            [off] Off
            [slow] Slow
           *[normal] Normal
            [fast] Fast
        }
    .hint = Attacks grow from { $grows }, and from { $rises } rows rise by themselves.
    .hint-off = Attacks never grow, and a round between equals can be very long.
blocks-by-value = Gold sends more
    .hint = Blocks attack by their value, and plain clears at half strength: four rows send 2, through silver 6, through gold 10.
cancel-in-flight = Attacks cancel in flight
    .hint = Your attack also cancels those that are still on their way to you.
saving-clear = A clear saves you
    .hint = A piece that locks above the field does not put you out if it clears a row.
team = Team
    .none = None
    .hint = A team never attacks its own, and wins together.
handicap = Handicap
    .amount =
        { $percent ->
            [0] None
           *[other] { $percent }%
        }
    .hint = For a stronger player, who sends this much less and receives this much more.

## Screens: common: setting rows

unit-gravity = { $number } G
milliseconds = { $number } ms

## Screens: game

game-pause = Pause
game-menu = Menu

## Screens: game: standings

round-void = This round does not count.
standings = Standings
victory = Victory
# $name is a player's or a team's.
wins-match = { $name } wins the match.
wins-round = { $name } wins the round.
round-drawn = The round is a draw.
standings-you = You
figure-wins = Rounds
    .of = { $wins } of { $rounds }
figure-knockouts = Knockouts
figure-pace-short = Pieces/s
figure-attack = Attack/min

## Screens: learn: help

help-scoring = Scoring
help-moves = Combos and the squish
help-control-flip = { $control } (a half turn)
help = How to play
    .detail = The rules, every way to build a block, and the keys.
gallery = Gallery
    .all = All { $count } ways to build a block, the most valuable first.
    .some = The first { $count } ways to build a block, the most valuable first.
help-topic = Topic
help-block = { $block }: +{ $points } a row
help-squares-fuse = Fill a row to clear it. Pack four whole pieces into a 4×4 square and they fuse: into gold if all four are of one kind, and otherwise into silver.
help-squares-score = A row scores 1, plus 10 for each gold square that it runs through and 5 for each silver. Four rows at once add 1. So four plain rows make 5, through gold 45, and through two golds 85.
help-squares-cut = A piece that a clear has cut turns dull and cracked, and can never fuse. A cut square keeps its value.
help-squares-speed = Every point makes the pieces fall a little faster.
help-squares-credit = The squares are after The New Tetris, and the kicks after Turbo Fat.
help-boxes-fuse = Whole pieces that fill a 3×3, 3×4 or 3×5 rectangle fuse into a snack box if they share a colour, and into a cake if they do not. Each row of a box scores 5 for every column past two, or 10 for a cake.
help-boxes-combo = Rows cleared close together build a combo worth up to 20 a row. It ends after two pieces in a row that neither clear nor fuse.
help-boxes-squish = Press soft drop on a resting piece to squish it down through a gap.
help-boxes-credit = These rules are after Turbo Fat.
help-modern-rules = The rules of today's competitive games: pieces come in shuffled bags of seven, nothing fuses, and the level rises every ten lines. Points are multiplied by the level.
help-table-rows = Rows
help-table-plain = Plain
help-table-mini = Mini T-spin
help-table-spin = T-spin
help-table-perfect = Perfect clear
help-modern-spin = A T-spin is a T whose last move was a turn, with three corners of its box filled.
help-modern-chains = Four rows or a spin, after another such clear, is back-to-back and scores half as much again. Each clear in an unbroken run adds 50 more than the one before.
help-control-drop = { $control } (does not lock)
help-control-practice = { $control } (in practice)
help-control-versus = { $control } (in versus)
help-control = { $control }

## Screens: learn

learn-squares = Squares tutorial
    .detail = Move, turn, hold, and cast your first gold.
learn-boxes = Boxes tutorial
    .detail = Snack boxes, cakes and the squish.

## Screens: learn: welcome

welcome = How do you like to play?
    .note = The arrows move the piece. Flip turns it upside down. Drop lands it and lets you slide it; hard drop locks it at once. You can change all of this in Settings.
welcome-classic = Classic
    .detail = Bullion's own keys, and a gentle soft drop.
welcome-modern = Modern
    .detail = The keys and quick handling of today's block games.
tutorial-offer = Cast your first gold
    .text = Four pieces in a 4×4 square fuse into silver or gold. The tutorial shows how in three minutes, and ends in a real game.
    .start = Start the tutorial
    .later = Not now

## Screens: solo: fusing

fuse-add = Add a block
    .hint = Whole pieces that fill a block's rectangle fuse into it. Earlier blocks are tried first.
fuse-remove = Remove this block
fuse-none = Nothing fuses under these rules.
fuse-block = Block
    .number = { $number } of { $count }
fuse-name = Called
fuse-value = Points a row
fuse-same = Made of
    .any = Any pieces
    .colour = One colour
    .kind = One kind of piece
fuse-look = Looks like
    .gold = Gold
    .silver = Silver
    .glaze = Glaze
    .layers = Layer cake

## Screens: solo: rule saver

ask-replace-rules = Replace the rule set?
    .text = A rule set of this name is already saved. Its file is written afresh, without any comments in it.
    .no = Keep it
    .yes = Replace it
delete-rules = Delete
    .done = Deleted { $path }
ask-delete-rules = Delete the rule set?
    .text = Its file is deleted. Your records and replays stay.
    .no = Keep it
    .yes = Delete it

## Screens: versus

versus-here = On this computer
    .detail = Against bots, or friends on gamepads and a shared keyboard.

## The language, moving data, links and the graphics device

general = General
language = Language
    .auto = System ({ $language })
    .note = All but English are machine translations. To correct one, change its line in { $folder } in the game's source, and send that in.
    .copy = Copy that folder's address
your-data = Your data
    .browser = It is kept in this browser alone, and goes if you clear the site's data.
export = Export
    .detail = Records, replays, gold and settings, in one file
    .done = Your data is in { $path }.
    .too-large = an export can have at most { $mb } MB, in { $count } files
import = Import
    .detail = Add a file from another computer or browser
    .question = { $file } will add { $count ->
        [one] one game
       *[other] { $count } games
    } and { $ounces } oz of gold to yours, with their records. That cannot be undone. Should its keys, handling, looks and name also take the place of yours?
    .keep-settings = Keep my settings
    .take-settings = Take its settings
    .none = No file was chosen. You can also drop one on this window, or run: bullion data import FILE
    .done =
        { $count ->
            [0] It has no new files.
            [one] Imported one new file.
           *[other] Imported { $count } new files.
        }
    .mistake = { $done } Its settings have a mistake: { $mistake }
    .with-settings = { $done } Its settings now apply.
    .not-an-export = this is not a whole file of exported Bullion data
    .damaged = the file is damaged, so nothing was imported
    .newer = it is from a newer Bullion; update this one to import it
link-too-long = That link is too long: the most is { $kb } KB.
replay-not-opened = That replay cannot be opened
link-unknown = There is no challenge, replay, fumen or invite in that.
device-lost = the device was lost: { $cause }
surface-refused = it cannot draw to this window
surface-too-deep = it has no 8-bit colour
