### The bank, and the scenes that it builds.

## A scene's name, and a line about it that fits on two

scene-vault = The Vault
    .line = Where it all begins. The gold on its floor is yours, and grows with every game.
scene-pyramid = The Pyramid
    .line = Alone among the dunes, its golden cap is the first thing that the dawn touches.
scene-lighthouse = The Lighthouse
    .line = A golden fire on the last rock, which the heaviest sea has never put out.
scene-pavilion = The Pavilion
    .line = Built on a still lake in autumn, so that everyone who comes sees it twice.
scene-temple = The Temple
    .line = Its steps climb out of the jungle and the mist, to a shrine that holds the sun.
scene-hall = The Hall
    .line = Timber and firelight among snowy peaks, with the aurora over its gables.
scene-city = The City
    .line = Dome upon dome, each keeping a little of the sunset for the night.
scene-orrery = The Orrery
    .line = Above the clouds, the heavens are cast again in gold and set turning.

## How far a wonder has come. The bank counts ounces of gold.

site-bare = Not begun
site-foundations = Foundations, { $percent }%
site-scaffolding = Scaffolding, { $percent }%
site-walls = Walls, { $percent }%
site-gilding = Gilding, { $percent }%
site-finished = Finished
site-hoard = Your hoard, { $percent }%
site-needs = { $ounces } oz to go
site-cost = Built with { $ounces } oz
site-holds = { $ounces } oz in the bank
site-waits = Costs { $ounces } oz, after { $before }
site-preview = Preview · { $stage }
scene-coming = The scene is being drawn…

## Screens: wonders

wonders = Wonders
    .detail = { $wonder }, { $percent }% built · your records
    .all = All built · your totals and records
    .first = Every game that you finish banks gold for its lines and blocks. The gold builds this wonder, and then you can play in it.
    .hour = Time of day at
    .level = Level { $level }
    .play-here = Use this scene
    .build = Play to build
    .totals = Totals and records
    .hide = Hide
    .chosen = { $wonder } is now the scene of every game. Set Scene to “Take turns” to undo that.
backdrop = Scene
    .turns = Take turns
    .hint = Where you play, and whose music. Each wonder that you finish joins the list.
open-wonders = Open every wonder
    .hint = Shows them all finished, and lets you play in any. Your bank stays as it is.

## Screens: game: earnings

earnings = +{ $ounces } oz
    .rows = { $ounces } oz for { $count } { $count ->
        [one] line
       *[other] lines
    }
    .blocks = { $ounces } oz for { $count } { $count ->
        [one] block
       *[other] blocks
    }
    .medals = { $ounces } oz for medals
    .none = Lines and blocks earn gold
    .next = Next: { $wonder }, { $percent }%
    .limited = Changed rules earn no faster than good play does.
    .hint = Look at what your gold is building.
unveiling = A wonder is finished
    .next = It is yours to play in. Next to rise: { $wonder }.
    .last = It is yours to play in, and you have built them all.
    .look = Look at it
    .result = On to the result
    .missed = { $wonder } is finished. See it under Wonders.

## Screens: library: totals

totals = Totals
    .bank = In the bank
    .ounces = { $ounces } oz
    .built = { $count } of { $all }
    .time = Time played
    .hours = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
    .games = Games and rounds
    .pieces = Pieces
    .gold = Gold and cakes
    .silver = Silver and snacks
over-time = Over time
    .chart = Chart
    .bank = Gold in the bank
    .hint = The bank after each game, or your results in one kind of game. Games with help are not banked.
    .none = Finish more games to see a chart.

## Profile: bank

progress-found = Your { $games ->
        [one] earlier game has
       *[other] { $games } earlier games have
    } put { $ounces } oz of gold in the bank. See Wonders.
progress-damaged = { $path } is damaged: { $cause }. Your progress has been rebuilt from your records.
progress-bad-line = line { $line } cannot be read
progress-bad-sum = its games do not add up to its total
progress-set-aside = The damaged progress file is kept as { $path }.
progress-unread = { $path } is left as it is: { $cause }. Meanwhile your progress comes from your records.
