# The notes in cogs/ui/locales/en.ftl hold here too.

command-choice-migration = Migration
command-choice-nightfall = Nightfall
game-migration = Migration
format-nightfall = Nightfall

## Pieces

piece-buffalo = Gnu
piece-ram = Ram

## House rules

preset-board-short = Short
preset-board-classic = Classic
preset-board-long = Long
# It also heads a form: at most 45 characters.
type-board = Your own board
type-board-help = S start, . plain, G grass, * wild, R river, F finish. Or paste the emoji.
rule-board = Another board
rule-gentle-river = Gentle river
rule-gentle-river-effect = An opponent who pushes you into a river moves once, not twice.
rule-nightfall = Nightfall
preset-nightfall-off = No night
preset-nightfall-40 = 40
preset-nightfall-60 = 60
preset-nightfall-100 = 100
type-nightfall = Turns until night
type-nightfall-help = An even number from 20 to 100. Both players' turns count.
migration-night-falls =
    { $count ->
        [0] 🌙 Nightfall is off: the race runs to the Finish.
       *[other] 🌙 Night falls after { $count } turns, and whoever is further along wins.
    }

## Playing

migration-pitch = Two wildebeest race over rivers, and push each other in. 2 players, 10–15 minutes.
migration-classic-pitch = The designer's rules: first to the Finish wins.
migration-nightfall-pitch = At most 60 turns: then whoever is further along wins.
migration-how-to =
    1. Each turn you draw 1, 2 or 3, and move yourself *or your opponent* that far.
    2. Graze 🌿 and try your luck on ⭐: you need 2 points to cross a river 🌊.
    3. Land in a river, and your opponent moves twice. First onto 🏁, by exact count, wins.
migration-rules =
    Each turn a card is drawn for you: Ace or Four is worth 1, Two or Five 2, Three or Six 3. Move yourself **or your opponent**, forward **or back**, exactly that far. The square acts on whoever lands on it. The higher opening card goes first.
    🚩 Start and 🟨 plain: nothing.
    🌿 Grass: 1 point, the first time.
    ⭐ Wild: the first time, draw. Ace or Four gains a point; Three or Six loses one.
    { $gentle_river ->
        [1] 🌊 River: your opponent moves twice (once, if they pushed you in).
       *[0] 🌊 River: your opponent moves twice.
    } To cross you need 2 points and all the grass of your stretch. Nobody goes back over one.
    { $nightfall ->
        [0] 🏁 Finish: wins, by exact count and with 2 points.
       *[other] 🏁 Finish: wins, by exact count and with 2 points.
            🌙 Our own rule: night falls after { $nightfall } turns; a pass is a turn, a lost turn is not. The last turn takes full effect, and then whoever is further along wins. If level: more points, and then whoever moved second.
    }
    A tick ✅ marks the grass and wilds that a wildebeest has used.
migration-rulings =
    - Ace is low, and a tied opening draw is drawn again. The board's layout is ours.
    - A stretch runs up to the next river, or the Finish. To leave it you need 2 points and all of its grass. Points are not spent, and never fall below 0.
    - A river once crossed cannot be entered again, even when you are pushed.
    - You must move, even if that makes your opponent win. With no legal move, you pass.
    - Rivers do not add up: while your opponent moves twice, another push into a river adds nothing.
    - The rains: with under 2 points and every 🌿 and ⭐ of your stretch used, they all become fresh again.
    - If you leave, your opponent wins.
migration-credit = Migration is from the Game Design Concepts course wiki; its author is not known.
migration-legend = 🌿 +1 · ⭐ +1, 0 or −1 · 🌊 opponent moves twice
migration-winner = { $player } wins the migration!
migration-night-winner =
    Night falls: { $player } wins { $word ->
        [points] on points!
        [second] the tie, having moved second!
       *[square] by being further along!
    }
migration-countdown =
    🌙 **{ $count ->
        [one] Last turn
       *[other] { $count } turns left
    }** · { $player } { $word ->
        [points] would win on points
        [second] would win (moved second)
       *[square] would win now
    }
card-name =
    { $card ->
        [1] an Ace
        [2] a Two
        [3] a Three
        [4] a Four
        [5] a Five
       *[6] a Six
    }
# Follows the mover's name.
migration-prompt = moves { $count } (drew { $card })
migration-moves-twice = Moves twice, thanks to the river.
migration-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# $square is the emoji of the square under a wildebeest.
migration-standing-on = on { $square }
migration-needs-points =
    { $count ->
        [one] Needs { $count } more point
       *[other] Needs { $count } more points
    } { $goal ->
        [finish] to finish
       *[river] to cross the river
    }
migration-needs-grass =
    { $count ->
        [one] Must graze { $count } more grass square
       *[other] Must graze { $count } more grass squares
    } { $goal ->
        [finish] to finish
       *[river] to cross the river
    }
migration-ready =
    { $goal ->
        [finish] Ready to finish, by exact count
       *[river] Ready to cross the river
    }
migration-self-forward = Forward { $count }
migration-self-back = Back { $count }
migration-other-forward = Push { $player } forward { $count }
migration-other-forward-short = { $player } +{ $count }
migration-other-back = Push { $player } back { $count }
migration-other-back-short = { $player } −{ $count }
migration-pass = Pass
# $move is one of the moves above. A whole label may have 34 characters; a long name is cut.
migration-onto-grass = graze
migration-onto-wild = wild
migration-onto-river =
    { $whose ->
        [self] River! { $move }
       *[other] { $move }: river
    }
migration-onto-finish =
    { $whose ->
        [self] Win! { $move }
       *[other] You lose! { $move }
    }
migration-why-before-start = { $player } cannot go back beyond Start.
migration-why-river-behind = { $player } cannot go back to the river.
migration-why-overshoot = { $player } would overshoot the Finish.
migration-why-needs-points = { $player } needs 2 points to go that far.
migration-why-needs-grass = { $player } must graze all the grass first.
migration-event-cut = draws { $card } to open
migration-event-tied = A tie, so both draw again
migration-event-drew = draws { $count } ({ $card })
migration-event-walked =
    { $word ->
        [back] goes back { $count }
       *[forward] goes forward { $count }
    }
migration-event-pushed =
    { $word ->
        [back] pushes { $player } back { $count }
       *[forward] pushes { $player } forward { $count }
    }
migration-event-passed = has no legal move, and passes
migration-event-crossed = crosses the river
migration-event-grazed = grazes (+1 point)
migration-event-wild =
    { $word ->
        [gain] lands on a wild, draws { $card } and gains a point
        [loss] lands on a wild, draws { $card } and loses a point
       *[nothing] lands on a wild and draws { $card }: no change
    }
migration-event-rains = sees the rains come: the whole stretch is fresh again
migration-event-river =
    { $count ->
        [0] falls in the river again, at no further cost
        [1] falls in the river: the opponent moves once
       *[2] falls in the river: the opponent moves twice
    }
migration-event-night =
    { $word ->
        [points] is level as night falls, with more points
        [second] is level on squares and points as night falls, and moved second
       *[square] is further along as night falls
    }
square-start = Start
square-plain = plain
square-grass = grass
square-wild = wild
square-river = river
square-finish = the Finish
migration-describe-track = The track runs from square 0 to the Finish on square { $square }.
migration-describe-piece =
    { $player } is on square { $square }, { $kind }, with { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
migration-describe-used = { $square }, { $kind }, used
migration-describe-stretch = In that stretch: { $squares }.
migration-used = used
migration-move = { $move }: { $effects }
migration-crosses = cross

## Refusals

refusal-card-due = A card must be drawn now: card 1 to card 6.
refusal-move-due = The mover must choose now: self or other, forward or back.
refusal-must-move = There is a legal move, so passing is not allowed.
refusal-before-start = Nobody can go back beyond Start.
refusal-river-behind = A river once crossed cannot be entered again.
refusal-overshoot = That would overshoot the Finish, which needs the exact count.
refusal-needs-points = A wildebeest needs 2 points to cross a river or to finish.
refusal-needs-grass = A wildebeest must graze all the grass of its stretch before leaving it.
refusal-board-not-text = The board must be a text of the letters S . G * R F.
refusal-board-long = That board has { $count } squares, and the most is { $most }. Cut it from square { $most } on (Start is square 0).
refusal-board-letter = Square { $square } is “{ $letter }”, which is none of S . G * R F (Start is square 0).
refusal-board-start = Square 0 must be the Start, S.
refusal-board-finish = The last square, { $square }, must be the Finish, F.
refusal-board-inner = Square { $square } is “{ $letter }”, but S may only be first and F last (Start is square 0).
refusal-board-crowded = Square { $square } is too near square { $before }: Start, rivers and the Finish need three squares between them (Start is square 0).
refusal-board-grass = The first stretch, up to square { $square }, needs at least two grass squares, G (Start is square 0).
refusal-nightfall-turns = Nightfall takes an even number of turns from { $least } to { $most }, and “{ $name }” is not one.
