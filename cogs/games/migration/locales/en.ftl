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
preset-nightfall-20 = Night after 20 turns
preset-nightfall-30 = Night after 30 turns
preset-nightfall-40 = Night after 40 turns
preset-nightfall-50 = Night after 50 turns
preset-nightfall-60 = Night after 60 turns
preset-nightfall-80 = Night after 80 turns
preset-nightfall-100 = Night after 100 turns
type-nightfall = Another number of turns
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
    Each 🍀 beside a name is a point. Grass and wilds fade once nobody can use them.
migration-rulings =
    - Ace is low, and a tied opening draw is drawn again. The board's layout is ours.
    - A stretch runs up to the next river, or the Finish. To leave it you need 2 points and all of its grass. Points are not spent, and never fall below 0.
    - A river once crossed cannot be entered again, even when you are pushed.
    - You must move, even if that makes your opponent win. With no legal move, you pass.
    - Rivers do not add up: while your opponent moves twice, another push into a river adds nothing.
    - The rains: with under 2 points and every 🌿 and ⭐ of your stretch used, they all become fresh again.
    - If you leave, your opponent wins.
migration-credit = Migration is from the Game Design Concepts course wiki; its author is not known.
migration-legend =
    🚩 Start
    🌿 Grass gives each player one point.
    ⭐ A wild is a gamble for a point, once each.
    { $gentle_river ->
        [1] 🌊 Land in a river, and your opponent moves twice (once, if they pushed you in).
       *[0] 🌊 Land in a river, and your opponent moves twice.
    }
    🏁 Finish, by exact count
    🍀 A point. To cross a river or finish, you need 2 and all the grass on the way.
    ⚪ A point that is still needed.
    👣 The last move began here.
    ☑️ One player has used this square. The board shows who.
    🟫🟤 Nobody can use it now.
migration-winner = { $player } wins the migration!
migration-won-race =
    { $player } reached the Finish { $count ->
        [one] { $count } square
       *[other] { $count } squares
    } ahead.
migration-won-pushed = { $other } pushed { $player } onto the Finish.
migration-won-at-night =
    { $word ->
        [points] They were level when night fell, and { $player } had more points.
        [second] They were level in squares and points when night fell, and { $player } had moved second.
       *[square] { $player } was { $count ->
                [one] { $count } square
               *[other] { $count } squares
            } ahead when night fell.
    }
migration-countdown =
    🌙 **{ $count ->
        [one] Last turn
       *[other] { $count } turns left
    }**, { $word ->
        [points] { $player } leads on points
        [second] { $player } wins a tie
       *[square] { $player } leads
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
migration-prompt = { $player }, move { $count }
migration-moves-twice = Then you move again.
migration-moves-again = { $player } lost a turn in the river.
# These follow a player's name, on either side of the points.
migration-to-go = { $count } to go
migration-lacks-grass = must graze 🌿
# These are shown with plain emoji only. $square is the emoji of a kind of square.
migration-stands-on = stands on { $square }
migration-has-used = has used { $squares } of this stretch
migration-which =
    { $word ->
        [only] the { $square }
        [all] every { $square }
       *[some] the { $places } { $square }
    }
migration-nth =
    { $count ->
        [1] first
        [2] second
        [3] third
        [4] fourth
       *[other] { $count }th
    }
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
migration-self-forward = Forward
migration-self-back = Back
migration-other-forward = { $player } forward
migration-other-back = { $player } back
migration-distance = { $move } { $count }
migration-pass = Pass
# One of these follows a move on its button. They are short, since the opponent's name is cut to fit.
migration-effect-wins = you win!
migration-effect-loses = you lose!
migration-effect-loses-turn = you lose a turn
migration-effect-goes-again = you go again
migration-effect-goes-twice = you go twice
migration-effect-gains-point = gain a point
migration-effect-gives-point = gives a point
migration-effect-gambles = a gamble
migration-effect-crosses = cross the river
migration-effect-helps-cross = helps them cross
migration-why-before-start = no room
migration-why-river-behind = river behind
migration-why-overshoot = too far
migration-why-needs-points = needs 2 points
migration-why-needs-grass = must graze first
migration-event-cut = drew { $card } to open
migration-event-tied = It was a tie, so both drew again
migration-event-drew = drew { $card }
migration-event-walked =
    { $word ->
        [back] went back { $count }
       *[forward] went forward { $count }
    }
migration-event-pushed =
    { $word ->
        [back] pushed { $player } back { $count }
       *[forward] pushed { $player } forward { $count }
    }
migration-event-passed = could not move
migration-event-crossed = crossed the river
migration-event-grazed = gained a point
migration-event-wild =
    { $word ->
        [gain] won a point on a wild
        [loss] lost a point on a wild
       *[nothing] got nothing from a wild
    }
migration-log-wild =
    { $word ->
        [gain] won a point on a wild with { $card }
        [loss] lost a point on a wild with { $card }
       *[nothing] got nothing from a wild with { $card }
    }
migration-event-rains = got fresh grazing from the rains
migration-event-river =
    { $count ->
        [0] fell in the river at no cost
        [1] fell in the river
       *[2] lost a turn in the river
    }
migration-event-night =
    { $word ->
        [points] had more points when night fell
        [second] took the tie when night fell
       *[square] was ahead when night fell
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
migration-describe-used = { $kind } on { $square }, already used
migration-describe-square = { $kind } on { $square }
migration-describe-stretch = In that stretch: { $squares }.
migration-describe-barred = Not possible: { $options }.
migration-move = { $move }: { $effects }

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
