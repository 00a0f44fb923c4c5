# Keys of buttons and select options must come to at most 80 characters, a name of 20 included.
# A line inside a message may not begin with *, [ or a full stop.
# $player is a name, ready to print. $on is 1 or 0. No text may assume a player's gender.

## Everywhere

computer-name = Robo { $piece }
unnamed-player = Player { $seat }
nameless = A player
to-the-board = Go to the board
never-mind = Never mind
nothing-changed = Nothing was changed.
apology = Sorry, something went wrong on our side. The game is as it was, so please try again.
decimal-sign = { "." }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

piece-buffalo = Gnu
piece-ram = Ram
piece-fox = Fox
piece-frog = Frog
piece-panda = Panda
piece-tiger = Tiger
piece-owl = Owl
piece-octopus = Octopus
piece-unicorn = Unicorn
piece-monkey = Monkey
piece-penguin = Penguin
piece-crab = Crab
piece-bee = Bee
piece-koala = Koala
piece-pig = Pig
piece-whale = Whale
piece-rabbit = Rabbit
piece-dragon = Dragon

## The lobby

choose-game = What shall we play?
play-game = Play { $game }
lobby-seats = Players: { $count } of { $of }
lobby-host = host
lobby-computer = computer, { $level }
lobby-must-accept = has yet to accept the change
lobby-challenged = { $player } is challenged, and accepts by taking a seat
# A time such as "in 15 minutes" follows.
lobby-closes = If nothing happens, this lobby closes
join = Join
join-or-accept = Join or accept
leave = Leave
accept = Accept
decline = Decline
start = Start
cancel = Cancel
# These three stand in one row: the first adds a computer of normal level.
add-computer-normal = Add computer
add-computer-easy = + Easy
add-computer-hard = + Hard
level-easy = easy
level-normal = normal
level-hard = hard
choose-piece = Choose another piece
remove = Remove a player
remove-challenge = Withdraw the challenge
pace-live = Live: { $time } a turn
pace-slow = Slow: { $time } a turn
switch-quick-build =
    { $on ->
        [1] Quick build: on
       *[0] Quick build: off
    }
switch-coaching =
    { $on ->
        [1] Coaching: on
       *[0] Coaching: off
    }
rated = This game is rated.
unrated-computers = Not rated: a computer is playing.
unrated-coaching = Not rated: coaching is on.
unrated-house-rules = Not rated: it has house rules.
lobby-opened = Your lobby is ready.
rematch-joined = You have a seat in the rematch.
lobby-left = You have left the lobby.
channel-taken = This channel already has a game.
new-thread = Play in a new thread
thread-name = { $game } with { $player }
thread-opened = { $player } has opened a game of { $game } in { $channel }.

## House rules

house-rules = House rules
house-rules-line = House rules: { $rules }
switch-rule =
    { $on ->
        [1] { $rule }: on
       *[0] { $rule }: off
    }
preset-short = Short
preset-classic = Classic
preset-long = Long
preset-wild = Wilder
# This and type-tiles also head a form: at most 45 characters.
type-board = Your own board
type-board-help = S start, . plain, G grass, * wild, R river, F finish. Or paste the emoji.
type-tiles = Count the tiles
type-tiles-help = A tile and its count on each line. Jungle, unless you list it, makes up 24.
rule-board = Another board
rule-tiles = Other tiles
rule-gentle-river = Gentle river
rule-gentle-river-effect = Pushing your opponent into a river gives you one more turn, not two.
rule-exact-landing = Exact landing
rule-exact-landing-effect = You must land on the Choppa exactly. With too many moves, you stay where you are.
rule-new-cards = New cards
rule-new-cards-effect = A card that you play goes back into the deck, and you draw again.
rule-predator = Predator
rule-predator-effect = After a head start, the Predator comes up the path at the end of each round. Whoever it reaches is out, unless they are in the lead.

## The board

# A time such as "in a minute" follows.
time-runs-out = Time runs out
computer-thinking = The computer is thinking…
log = Log
describe = Describe
rules = Rules
hint = Hint
rematch = Rematch
review = Review
replay = Replay
seed-hash = Dice hash:
seed = Dice seed:
odds-exact = Chance to win, with best play
odds-estimated = Chance to win, estimated
standing-left = left the game
standing-caught = caught by the Predator
standing-square = square { $square }
rating-change = Rating { $rating } ({ $change })
board-moved = This board has moved.
more-in-log =
    { $count ->
        [one] { $count } earlier turn is in the Log
       *[other] { $count } earlier turns are in the Log
    }
vote-open = **End this game with no winner?** In favour: { $count } of { $of }.
vote-end = End the game
vote-play-on = Play on
vote-cast = You have asked to end the game. It ends once every player agrees, on the board or with `/endgame`.
game-ended = The game has been ended.
end-confirm = You are playing in this rated game, so ending it as a moderator counts as your loss. If all the players agree to end it, nobody loses.
end-now = End it and take the loss
end-ask = Ask the others
leave-confirm = Leave this game? It counts as a loss, and you cannot come back.
leave-yes = Leave the game
leave-done = You have left the game.
ping-turn = { $player }, it is your turn in { $game }: { $url }
ping-challenge = { $player }, you are challenged to { $game }: { $url }
permissions-lost = Your click counted. But I lack these permissions here: { $permissions }. Until a moderator gives them back, turn timers and pings cannot work.

stopped-deserted = Everyone has gone, so the game was stopped. No winner.
stopped-agreed = The players agreed to end the game. No winner.
stopped-moderator = A moderator ended the game. No winner.
stopped-closed = The game's channel is gone. No winner.
stopped-unreachable = The board could not be shown for a week, so the game was stopped.
stopped-cancelled = The lobby was cancelled. `/newgame` opens another.
stopped-empty = Everyone left the lobby. `/newgame` opens another.
stopped-expired = The lobby was idle, and has closed. `/newgame` opens another.
stopped-other = The game was stopped. No winner.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = leaves the game
event-won = wins!
event-first = goes first
event-timed-out = runs out of time ({ $count } of 3)

## Private aids

log-title = Log, page { $page } of { $of }
earlier = Earlier
later = Later
describe-you = You are { $player }.
describe-turn = It is the turn of { $player }.
describe-options = It is your turn. You may: { $options }.
describe-square = { $square }, { $kind }
hint-exact = Your chance to win after each move, if both sides then play their best.
hint-estimated = Your chance to win after each move. These are estimates.
rules-choose = Which game's rules?
rules-of = Rules: { $game }
rulings-title = **Our rulings**, where the designer's rules are silent
games-title = Your games
games-none = You are in no game. `/newgame` starts one.
games-your-turn = your turn
games-waiting = waiting for { $player }
games-lobby = in the lobby
games-challenged = **you are challenged**
games-held = paused: I cannot show the board. A moderator should check my permissions there, or unlock the thread
games-more = And { $count } more.
help =
    ### Stampede
    Two race games, played with buttons. Alone, add a computer, or use `/newgame` in a DM with me.
    ### Play
    `/newgame` opens a lobby here
    `/board` brings the board to the bottom
    `/games` lists your running games
    `/leave` resigns
    `/endgame` ends a game: a moderator, or all players agreeing
    `/rules` explains a game
    ### Look back
    `/leaderboard` and `/stats` show ratings
    `/replay` steps through a finished game
    ### Adjust
    `/notifications` turns your DMs and pings on or off
    `/privacy` exports or erases your data
    `/settings` is for those who manage the server
    -# If your time runs out, a computer takes that turn. After three in a row, you are out. With a screen reader, press Describe on the board.

## Migration

game-migration = Migration
migration-pitch = Two wildebeest race over rivers, and push each other in. 2 players, 10–15 minutes.
migration-how-to =
    1. Each turn you draw 1, 2 or 3, and move yourself *or your opponent* that far.
    2. Graze 🌿 and try your luck on ⭐: you need 2 points to cross a river 🌊.
    3. Landing in a river costs a turn. First onto 🏁, by exact count, wins.
migration-rules =
    Each turn a card is drawn for you: Ace or Four is worth 1, Two or Five 2, Three or Six 3. Move yourself **or your opponent**, forward **or back**, exactly that far. The square acts on whoever lands on it. The higher opening card goes first.
    🚩 Start and 🟨 plain: nothing.
    🌿 Grass: 1 point, the first time.
    ⭐ Wild: the first time, draw. Ace or Four gains a point; Three or Six loses one.
    🌊 River: your opponent takes the next two turns. To cross you need 2 points and both grass squares. Nobody goes back over one.
    🏁 Finish: wins, by exact count and with 2 points.
    👥 marks both on one square. Under each name, ✅ marks the squares of its stretch that it has used.
migration-rulings =
    - Ace is low, and a tied opening draw is drawn again. The board's layout is ours.
    - Each row of the board is a stretch. To leave it you need 2 points and all of its grass. Points are not spent, and never fall below 0.
    - A river once crossed cannot be entered again, even when you are pushed.
    - You must move, even if that makes your opponent win. With no legal move, you pass.
    - Lost turns do not pile up: while your opponent plays their two, another push into a river adds nothing.
    - The rains: with under 2 points and every 🌿 and ⭐ of your stretch used, they all become fresh again.
    - If you leave, your opponent wins.
migration-credit = Migration is from the Game Design Concepts course wiki; its author is not known.
migration-legend = 🌿 +1 · ⭐ luck · 🌊 lose a turn · ✅ used
migration-winner = { $player } wins the migration!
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
migration-prompt = has { $card }: move { $count }
migration-moves-twice = Thanks to the river, another turn follows this one.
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
migration-other-back = Push { $player } back { $count }
migration-pass = Pass
# $move is one of the four above. $whose is the piece that moves: self, or other, who is $player.
migration-onto-grass =
    { $whose ->
        [self] { $move }: graze
       *[other] { $move }: grass
    }
migration-onto-wild = { $move }: wild
migration-onto-river =
    { $whose ->
        [self] { $move }: into the river
       *[other] Push { $player } into the river
    }
migration-onto-finish =
    { $whose ->
        [self] { $move }: win!
       *[other] Push { $player } to the Finish: you lose!
    }
migration-across =
    { $whose ->
        [self] { $move }: over the river
       *[other] Push { $player } over the river
    }
migration-why-before-start = { $player } cannot go back beyond Start.
migration-why-river-behind = { $player } cannot go back to the river.
migration-why-overshoot = { $player } would overshoot the Finish.
migration-why-needs-points = { $player } needs 2 points to go that far.
migration-why-needs-grass = { $player } must graze all the grass first.
migration-event-cut = draws { $card } to open
migration-event-tied = A tie, so both draw again
migration-event-drew = draws { $card }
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
        [1] falls in the river and gives away the next turn
       *[2] falls in the river and gives away two turns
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

## Get to da Choppa!

game-choppa = Get to da Choppa!
choppa-pitch = Lay a jungle path, then race along it with a die and one secret card. 2–12 players.
choppa-how-to =
    1. Take turns laying tiles, from Start ⛺ to the Choppa 🚁.
    2. Then race: roll 1–5 to move, and hide on a 6. Tiles help or hinder.
    3. Play your one secret card 🃏 in place of a roll. First to 🚁 wins.
choppa-rules =
    All roll for order. In turn, choose a tile and lay it against the last one; it may touch no other. The Choppa goes last. Then each draws one secret card, and the race begins.
    On your turn, **roll**: 1–5 moves you, and on a 6 you hide. Or **play your card** instead, unless you are on Start.
    ⛺ Start and 🟩 Jungle: nothing.
    🌀 Tunnel: go to its other end.
    🌿 Vines, 🥾 Mud, 🪵 Bridge, ❓ Lost: lose your next turn.
    ⚡ Advance, ↩️ Retreat: go 1 on or back, and obey that tile too. No Retreat may be laid straight after an Advance.
    🚁 Choppa: you win.
    👥 marks several soldiers on one tile, and 🃏 a card still in hand.
    🔫 Cover Fire: another player goes 2 forward.
    🎭 Decoy: you go 3 forward.
    💤 Rest Up: nothing now; next turn you go 5 forward.
    💣 Frag: another player loses a turn.
choppa-rulings =
    - The path must fit a 9 × 9 table, and may not run into a dead end.
    - Advance, Retreat and Tunnel may not make five in a row, and no tile may make the rest of the pile impossible to lay.
    - Whoever draws the first card moves first.
    - Reaching or passing the Choppa wins, even by another's Cover Fire.
    - The tunnel works both ways. Staying put does not set off a tile again.
    - Lost turns add up, and are served before a Rest Up's 5 moves.
    - If you leave, your piece and card go. The last player left wins.
choppa-credit = Get to da Choppa! is by Jason Pace (2009).
choppa-legend = 🌿🥾🪵❓ lose a turn · ⚡ advance · ↩️ retreat · 🌀 tunnel
choppa-winner = { $player } gets to da Choppa!
tile-start = Start
tile-jungle = Jungle
tile-vines = Vines
tile-mud = Mud
tile-bridge = Bridge
tile-lost = Lost
tile-tunnel = Tunnel
tile-advance = Advance
tile-retreat = Retreat
tile-choppa = Choppa
tile-jungle-effect = Nothing happens
tile-vines-effect = Tangled in vines: lose a turn
tile-mud-effect = Stuck in mud: lose a turn
tile-bridge-effect = Broke through a bridge: lose a turn
tile-lost-effect = Lost the way: lose a turn
tile-tunnel-effect = Go to the tunnel's other end
tile-advance-effect = Go 1 forward, and obey that tile too
tile-retreat-effect = Go 1 back, and obey that tile too
tile-choppa-effect = The goal
# Four of these must fit side by side on a phone.
way-north = Up
way-east = Right
way-south = Down
way-west = Left
# These two follow the mover's name.
choppa-prompt-lay = lays tile { $number } of { $of }
choppa-prompt-roll = is up
choppa-how-to-lay = Pick a tile, then press a direction.
choppa-pile = Pile: { $tiles }
# Each roll from 1 to 5, with the tile that it would reach.
choppa-ahead = Ahead: { $tiles }
choppa-predator-at = The Predator is on square { $square }.
choppa-barred = { $what }: { $why }.
choppa-why-retreat-after-advance = not straight after an Advance
choppa-why-wall = it would be the fifth moving tile in a row
choppa-why-strands-pile = the rest of the pile could not be laid
choppa-why-touches = it would touch another tile
choppa-why-off-table = off the 9 × 9 table
choppa-why-dead-end = a dead end
choppa-pick-tile = Pick a tile
choppa-tiles-left = { $tile } ({ $count } left)
choppa-lay-for-me = Lay for me
choppa-finish-path = Finish the path
choppa-hands-off = Your remaining tiles will be laid for you.
choppa-roll = Roll
choppa-lay = Lay { $tile }: { $way }
choppa-play = Play { $card }
choppa-play-on = Play { $card } on { $player }
choppa-holds-card = holds a card
choppa-misses =
    { $count ->
        [one] misses { $count } turn
       *[other] misses { $count } turns
    }
choppa-resting = resting
my-card = My card
card-cover = Cover Fire
card-decoy = Decoy
card-rest = Rest Up
card-frag = Frag
card-cover-effect = Another player goes 2 forward, and obeys the tile there.
card-decoy-effect = You go 3 forward.
card-rest-effect = Nothing now. On your next turn you go 5 forward and do not roll.
card-frag-effect = Another player loses a turn.
card-when = Play it on your turn, in place of the roll.
card-when-on-start = Once you are off Start, play it on your turn, in place of the roll.
card-choose-target = Play it on…
card-played = Card played.
card-dm = Your secret card in Get to da Choppa!
card-dm-how = Play it with My card, on the board. `/notifications` turns these messages off.
roll-for-order = Roll for order: { $rolls }
tiles-laid = { $count } tiles are laid; the Log has each
choppa-event-laid = lays { $tile }
choppa-event-dealt = draws { $card }
choppa-event-race = leads off. Cards are dealt, and the race is on!
choppa-event-rolled = rolls { $count }
choppa-event-hid = thinks they are spotted, and hides
choppa-event-carried =
    { $word ->
        [advance] advances
        [retreat] retreats
       *[tunnel] takes the tunnel to square { $count }
    }
choppa-event-trapped =
    { $word ->
        [vines] gets tangled in vines
        [mud] gets stuck in mud
        [bridge] breaks through a bridge
       *[lost] loses the way
    }
choppa-event-overshot = would overshoot, and stays
choppa-event-played = plays { $card }
choppa-event-played-on = plays { $card } on { $player }
choppa-event-skipped = misses a turn
choppa-event-sprinted = is rested, and sprints { $count }
choppa-event-prowled = The Predator moves to square { $count }
choppa-event-caught = is caught
choppa-describe-path = The path runs from square 0 to square { $square }. All is jungle but for: { $squares }.
choppa-describe-soldier = { $player } is on square { $square }, { $kind }
choppa-describe-card = Your card is { $card }. { $effect }
choppa-describe-race = Roll is a button on the board, and a card is played from the My card button.
choppa-describe-build = It is your turn to lay a tile. In the board's menu, pick one of: { $tiles }. Then press one of: { $ways }. Or press Lay for me.

## Looking back

replay-none = No game has been finished here yet.
replay-choose = Choose a game
replay-won = { $player } won
replay-stopped = Stopped
replay-frame = Position { $number } of { $of }
replay-first = First
replay-back = Back
replay-next = Next
replay-last = Last
replay-download = Download the record
replay-record = The game's record. `stampede replay` tells it, and `stampede verify` checks its dice.
review-key = What moved each player's chance, in points: luck, their own choices, and the others' choices.
review-player = luck { $luck } · choices { $choices } · others { $others }
review-turning-points = Turning points
review-turning-point = Step { $number }, **{ $player }**: “{ $played }” cost { $cost } points. Better: “{ $better }”.
review-flawless = No choice cost anything: this one was all luck.
review-exact = These figures are exact, and add up to the result.
review-estimated = These figures are estimates.
chart-steps = Step
chart-chance = Chance to win
chart-alt = A line chart of each player's chance to win, in percent, over the game.
chart-alt-line = { $player }: from { $start } to { $end }, low { $low }, high { $high }.

## Ratings

leaderboard-empty = No rated game yet.
leaderboard-note = Games are rated when they have no computers, coaching or house rules.
stats-record =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
stats-rating = Rating **{ $rating }**
stats-streak = Winning streak: { $count } (best: { $best })
stats-rival = Against { $player }: { $ahead }–{ $behind }
stats-none = No rated game yet.
stats-unrated = Unrated: { $record }

## Settings

settings-title = Server settings
settings-note = Each change is saved at once, and holds for games opened from now on.
settings-channels = **Where games may be played**
settings-anywhere = Any channel
settings-pace-live = Default pace: live
settings-pace-slow = Default pace: slow
settings-live-seconds = A live turn: { $time }
settings-slow-seconds = A slow turn: { $time }
settings-language-auto = Language: the server's
settings-language = Language: { $language }
settings-threads =
    { $on ->
        [1] Always start in a thread: on
       *[0] Always start in a thread: off
    }
settings-house-rules = **Default house rules**
prefer-title = Notifications
prefer-note = These hold on every server. My card, on the board, always shows your card.
prefer-card-dms =
    { $on ->
        [1] Card DMs: on
       *[0] Card DMs: off
    }
prefer-pings =
    { $on ->
        [1] Pings: on
       *[0] Pings: off
    }

## Privacy

privacy-title = Your data
privacy-stored =
    Stampede stores:
    - your Discord ID, display name and language, with each game that you join or are challenged to;
    - each game's server, channel, times and moves;
    - your ratings and results on each server;
    - your notification choices.

    It does not read messages. A server's data is deleted 30 days after the bot is removed from it.
privacy-export = Export my data
privacy-erase = Erase my data
privacy-policy = Privacy policy
privacy-exported = Here is all that is stored about you. Running games are left out, as they hold secrets.
privacy-confirm = Erase your data, on every server? You leave all your games, lose your ratings, and become anonymous in the others' history. This cannot be undone.
privacy-erased = Your data has been erased. Messages already posted in Discord are not changed.

## Permissions, by the names that Discord gives them

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads

## The terminal

cli-to-move = To move: { $player }
cli-chance-next = Chance is next.
cli-step-refused = Step { $number }: { $why }
cli-verified =
    { $count ->
        [one] The seed matches its hash, and dictates the game's { $count } draw.
       *[other] The seed matches its hash, and dictates all { $count } draws.
    } Hash: { $hash }

## Refusals: each says why, and what to do

refusal-too-fast = That is a lot at once. Wait a few seconds, then try again.
refusal-shutting-down = Stampede is restarting. Your game is safe: try again in a moment.
refusal-store-busy = The database is not answering, so that may not have been saved. Look at the board, and try again in a moment.
refusal-store-full = The bot's disk is full, so that was not saved and the game is as it was. Please tell whoever hosts Stampede.
refusal-not-drawn = Sorry, the board could not be drawn. Your click counted, and the game is safe.
refusal-damaged = This game's saved data is damaged, so it has been set aside. `/newgame` starts another.
refusal-analysis-busy = The coach is busy. Try again in a moment.
refusal-missing-permissions = I need these permissions in this channel: { $permissions }. A moderator can give them to me.
refusal-channel-not-allowed = On this server, games are played in { $channels }.
refusal-channel-taken = This channel already has a game. `/board` brings it down.
refusal-no-thread = I could not open a thread here. Try another channel.
refusal-no-game-here = There is no game in this channel. `/newgame` starts one.
refusal-match-gone = That game is no longer there. `/newgame` starts another.
refusal-not-your-menu = Someone else opened that menu. `/newgame` opens your own.
refusal-challenge-self = You cannot challenge yourself. To play alone, add a computer in the lobby.
refusal-challenge-bot = Other bots cannot play. To play me, add a computer in the lobby.
refusal-challenge-in-dm = In a DM you play against the computer. Challenge people in a server.
refusal-challenge-open = The challenge has not been answered. Wait for it, or withdraw it under Remove a player.
refusal-already-joined = You already have a seat.
refusal-not-joined = You have no seat in this lobby. Press Join first.
refusal-lobby-full = Every seat is taken.
refusal-seat-reserved = The last seat is kept for the one who was challenged.
refusal-piece-taken = Someone has just taken that piece. Choose another.
refusal-host-only = Only the host can do that.
refusal-too-few = It takes at least 2 players. Wait for a friend, or press Add computer.
refusal-rules-not-accepted = The house rules or the pace have changed, and not everyone has accepted that yet. Wait for them, or remove them.
refusal-already-started = This game has already started.
refusal-not-started = This game has not started yet.
refusal-not-finished = That has to wait until the game is over.
refusal-game-over = This game is over.
refusal-not-a-player = You are not playing in this game. `/newgame` starts your own.
refusal-rematch-players = Only those who played can call a rematch. `/newgame` starts your own game.
refusal-out-of-game = You are out of this game.
refusal-not-your-turn = It is not your turn. The board shows whose it is.
refusal-old-button = That button is out of date: things have moved on. Look at the board again.
refusal-already-hands-off = Your tiles are already being laid for you.
refusal-already-voted = You have already asked to end the game. The others have yet to agree.
refusal-no-coaching = Hints are only for games with coaching on.
refusal-managers-only = That takes the Manage Server permission.
refusal-moderators-only = That takes the Manage Messages permission.
refusal-no-card-yet = Cards are dealt once the path is built.
refusal-card-spent = You have played your card.

refusal-player-count =
    { $most ->
        [2] This game takes 2 players, not { $count }.
       *[other] This game takes { $least } to { $most } players, not { $count }.
    }
refusal-leave-not-now = A player can leave only when someone is to decide, not while chance is next.
refusal-no-such-player = No player in the game has that seat.
refusal-card-due = A card must be drawn now: card 1 to card 6.
refusal-move-due = The mover must choose now: self or other, forward or back.
refusal-must-move = There is a legal move, so passing is not allowed.
refusal-before-start = Nobody can go back beyond Start.
refusal-river-behind = A river once crossed cannot be entered again.
refusal-overshoot = That would overshoot the Finish, which needs the exact count.
refusal-needs-points = A wildebeest needs 2 points to cross a river or to finish.
refusal-needs-grass = A wildebeest must graze all the grass of its stretch before leaving it.
refusal-die-due = A die must be rolled now: die 1 to die 6.
refusal-tile-due = A tile must be laid now: north, east, south or west.
refusal-deal-due = A card must be dealt now: cover, decoy, rest or frag.
refusal-roll-due = The mover must roll or play a card now.
refusal-none-in-deck = No such card is left in the deck.
refusal-not-in-pile = No such tile is left in the pile.
refusal-choppa-last = The Choppa is laid last.
refusal-retreat-after-advance = A Retreat may not be laid straight after an Advance.
refusal-wall = Advance, Retreat and Tunnel tiles may not make five in a row.
refusal-strands-pile = After that tile, the rest of the pile could not be laid.
refusal-occupied = There is a tile there already.
refusal-touches = A new tile may touch only the one before it.
refusal-off-table = The path must fit a 9 × 9 table.
refusal-dead-end = That way is a dead end: the path could not be finished.
refusal-card-on-start = No card can be played from Start. Roll first.
refusal-card-not-held = That card is not in the player's hand.
refusal-card-target = Cover Fire and Frag are played on another player who is still in the game; the other cards, on nobody.

refusal-house-rule-unknown = This game has no house rule “{ $name }”.
refusal-house-rule-switch = The house rule “{ $name }” must be true or false.
refusal-board-not-text = The board must be a text of the letters S . G * R F.
refusal-board-long = That board has { $count } squares, and the most is { $most }. Cut it from square { $most } on (Start is square 0).
refusal-board-letter = Square { $square } is “{ $letter }”, which is none of S . G * R F (Start is square 0).
refusal-board-start = Square 0 must be the Start, S.
refusal-board-finish = The last square, { $square }, must be the Finish, F.
refusal-board-inner = Square { $square } is “{ $letter }”, but S may only be first and F last (Start is square 0).
refusal-board-crowded = Square { $square } is too near square { $before }: Start, rivers and the Finish need three squares between them (Start is square 0).
refusal-board-grass = The first stretch, up to square { $square }, needs at least two grass squares, G (Start is square 0).
refusal-tiles-not-counts = The tiles must be given by name, each with its count.
refusal-tile-line = I cannot read “{ $name }”. Write a tile and its count, as in “Advance: 3”.
refusal-tile-twice = “{ $name }” is listed twice.
refusal-tile-unknown = There is no tile “{ $name }” whose count can be set.
refusal-tile-count = The count of { $tile } must be a whole number from 0 to { $most }.
refusal-tunnel-count = The count of Tunnel must be 0 or 2: a tunnel has two ends.
refusal-tiles-total = The pile takes { $least } to { $most } tiles, and that makes { $count }. Change the count of { $tile }.
refusal-tiles-wall = That is too many of { $tile }: Advance, Retreat and Tunnel tiles would have to make five in a row.

refusal-record-unreadable = The file cannot be read: { $reason }.
refusal-record-large = The file is over { $most } MB, far more than any game record.
refusal-record-json = This is no game record: it is not valid JSON at line { $line }, column { $column }.
refusal-record-object = This is no game record: it must be one JSON object, with game, players and steps.
refusal-record-format = The record's format is “{ $name }”, and this release reads format { $number }.
refusal-record-game = The record's game must be one of { $games }, not “{ $name }”.
refusal-record-house-rules = The record's house rules must be a JSON object.
refusal-record-text = The record's “{ $name }” must be a text.
refusal-record-list = The record needs a list of texts called “{ $name }”.
refusal-record-item = Item { $number } of the record's “{ $name }” must be a text.
refusal-seed-missing = The record has no seed and hash, so its dice cannot be checked.
refusal-seed-malformed = The record's seed must be 64 hexadecimal digits.
refusal-seed-hash = The seed does not match the hash.
refusal-seed-draw = The seed dictates “{ $due }”, but the record has “{ $found }”.
