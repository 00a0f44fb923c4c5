# A button label must come to at most 34 characters.
# A line inside a message may not begin with *, [ or a full stop.
# Write a command as `/newgame`, by its English name in every language: it becomes a mention.
# $player is a name, ready to print. $on is 1 or 0. No text may assume a player's gender.
# What Discord shows in its command picker.
# A name is 1-32 lower-case letters without spaces; any other text is at most 100 characters.

## Commands

language-name = English
command-option-game = game
command-option-game-about = Which game
command-choice-live = Live: everyone is here now
command-choice-slow = Slow: move when you have time
command-choice-classic = Classic

## Everywhere

computer-name = Robo { $piece }
unnamed-player = Player { $seat }
nameless = A player
to-the-board = Go to the board
never-mind = Never mind
apology = Sorry, something went wrong on our side. The game is as it was, so please try again.
decimal-sign = { "." }
month-of-year =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

## The lobby

choose-game = What shall we play?
play-game = Play { $game }
lobby-seats = Players: { $count } of { $of }
lobby-host = host
lobby-computer = { $level } computer
lobby-must-accept =
    { $count ->
        [one] { $player } has yet to accept a change.
       *[other] { $player } have yet to accept a change.
    }
changed-format = The format is now { $format }.
changed-rules-on = The game now has: { $rules }.
changed-rules-off = The game no longer has: { $rules }.
changed-pace = You now have { $time } for each turn.
changed-coaching = Coaching is now on.
changed-rated = The game is now rated.
changed-unrated = The game is no longer rated.
lobby-challenged = { $player } is challenged, and has not answered yet.
# A time such as "in 15 minutes" follows.
lobby-closes = If nothing happens, this lobby closes
lobby-card-by-dm = Your secret card comes by DM.
lobby-pace-live = This is a live game, with { $time } a turn.
lobby-pace-slow = This is a slow game, with { $time } a turn.
lobby-coaching = Coaching is on: you can ask for hints, and see your chance to win.
lobby-open-another = `/newgame` opens another.
join = Join
leave = Leave
accept = Accept
decline = Decline
accept-named = Accept ({ $player } only)
decline-named = Decline ({ $player } only)
start = Start
add-computer-normal = Add computer
add-computer-easy = Add easy computer
add-computer-hard = Add hard computer
level-easy = easy
level-normal = normal
level-hard = hard
choose-piece = Choose another piece
remove = Remove a player
pace-live = Live: { $time } a turn
pace-slow = Slow: { $time } a turn
rated = This game is rated.
unrated-computers = Not rated: a computer is playing.
unrated-coaching = Not rated: coaching is on.
unrated-house-rules = Not rated: it has house rules.
unrated-restored = Not rated: the game went on from a backup, with new dice.
lobby-invited = Invited to the rematch: { $player }
lobby-declined =
    { $count ->
        [one] { $player } has declined.
       *[other] { $player } have declined.
    }
channel-taken = This channel already has a game.

## House rules

house-rules = House rules
house-rules-line = House rules: { $rules }
rule-explained = **{ $rule }:** { $effect }
format-line = Format: { $format }
format-classic = Classic
format-none = Format: house rules

## The board

# A time such as "in a minute" follows.
time-runs-out = Time runs out
deadline = Deadline:
round = Round { $round }
# $time is such as "in 7 days".
put-aside = Put aside. Resume it here or with `/games`, or it ends { $time }.
resume = Resume
options = Host's options
mend = Mend it
ended-as-moderator = Ended the game as a moderator, which counts as a loss
winner-outlasted = { $player } was the last one left in the game.
result-winner = { $player } wins!
result-rating =
    { $way ->
        [up] Rating { $rating }, up { $change }
        [down] Rating { $rating }, down { $change }
       *[same] Rating { $rating }, unchanged
    }
computer-thinking = The computer is thinking…
log = Log
describe = Describe
rules = Rules
hint = Hint
rematch = Rematch
seed-hash = Dice hash:
seed = Dice seed:
move-chance =
    { $role ->
        [chosen] Your move, “{ $move }”,
        [best] The best move, “{ $move }”,
        [played] The move from the game, “{ $move }”,
       *[other] “{ $move }”
    } wins { $percent }% of the time.
chances-exact = These chances hold if both sides play their best from there.
chances-estimated = These chances are estimates.
odds-exact = Chance to win, with best play
odds-estimated = Chance to win, estimated
standing-left = left the game
board-moved = This board has moved.
more = More
vote-open = **{ $player } asks to end the game with no winner.** It ends if everyone agrees. In favour: { $count } of { $of }.
vote-end = End the game
vote-play-on = Play on
game-ended = The game has been ended.
leave-confirm = Leave this game? It counts as a loss, and you cannot come back.
leave-yes = Leave the game
ping-turn = { $player }, it is your turn in { $game }: { $url }
ping-vote = { $player }, { $asker } asks to end your game of { $game } with no winner. Answer on the board: { $url }
ping-challenge = { $player }, you are challenged to { $game }: { $url }
ping-rematch = { $player }, you are invited to a rematch of { $game }: { $url }
ping-start = { $player }, play has begun in { $game }: { $url }
resumed-slow = Resumed at the slow pace
ping-resumed = { $player }, your game of { $game } goes on here: { $url }
ping-over = { $player }, your game of { $game } is over: { $url }
stopped-deserted = Everyone has gone, so the game was stopped. No winner.
stopped-agreed = The players agreed to end the game. No winner.
stopped-moderator = A moderator ended the game. No winner.
stopped-closed = The game's channel is gone. No winner.
stopped-unreachable = The board could not be shown for a week, so the game was stopped.
stopped-cancelled = The lobby was cancelled.
stopped-empty = Everyone left the lobby.
stopped-expired = The lobby was idle, and has closed.
stopped-other = The game was stopped. No winner.
stopped-declined = The invitation was declined, so the lobby has closed.
stopped-abandoned = The game was put aside, and not resumed. No winner.

## Events. Each is in the past tense and follows a player's name. Several may share a sentence.

event-left = left the game
event-won = won!
event-claimed = ran out of time
event-first = won the first turn
event-timed-out = ran out of time ({ $count } of 3)
event-delegated = (the computer's choice)
story-and = { $first } and { $last }
story-others =
    { $count ->
        [one] One other player moved.
       *[other] { $count } others moved.
    }
story-earlier = Earlier turns are in the Log.

## Private aids

log-title = Log, page { $page } of { $of }
describe-you = You are { $player }.
describe-turn = It is the turn of { $player }.
describe-options = It is your turn. You may: { $options }.
describe-my-card = A card is played from the My card button.
describe-square = { $square }, { $kind }
hint-exact = Your chance to win after each move, if both sides then play their best.
games-title = Your games
premove-once = That is for one turn only. If the board asks you to roll, it is waiting for you.

## Turning pages

page-first = First
page-back = Back
page-next = Next
page-last = Last

## Ratings

stats-record =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }

## Permissions, by the names that Discord gives them

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads
permission-manage-roles = Manage Roles
permission-connect = Connect

## The terminal

cli-to-move = To move: { $player }
cli-chance-next = Chance is next.
cli-step-refused = Step { $number }: { $why }
cli-verified =
    { $count ->
        [one] The seed matches its hash, and dictates the game's { $count } draw.
       *[other] The seed matches its hash, and dictates all { $count } draws.
    } Hash: { $hash }
cli-verified-part =
    { $count ->
        [one] Up to step { $step }, a seed dictates { $count } draw.
       *[other] Up to step { $step }, a seed dictates { $count } draws.
    } Hash: { $hash }
cli-verified-early = The record says that the game was stopped, or that a player left, at step { $step }. The seed cannot show that it really ended there: compare it with the final board.

## Refusals: each says why, and what to do

refusal-too-fast = That is a lot at once. Wait a few seconds, then try again.
refusal-shutting-down = Stampede is restarting. Your game is safe: try again in a moment.
refusal-store-busy = The database is not answering, so that may not have been saved. Wait a moment, see whether it worked, and try again if it did not.
refusal-store-full = The bot's disk is full, so that was not saved and the game is as it was. Please tell whoever hosts Stampede.
refusal-not-drawn = Sorry, the board could not be drawn. Your click counted, and the game is safe.
refusal-damaged = This game's saved data is damaged, so it cannot go on. `/newgame` starts another.
refusal-not-finished = That has to wait until the game is over.
refusal-analysis-busy = The coach is busy. Try again in a moment.
refusal-analysis-failed = The coach could not work this out. The game is not affected.
refusal-missing-permissions = I need these permissions in this channel: { $permissions }. A moderator can give them to me.
refusal-channel-not-allowed = On this server, games are played in { $channels }.
refusal-channel-taken = This channel already has a game. `/board` brings it down.
refusal-no-thread = I could not open a thread here. Try again in a moment. If that fails too, ask a moderator to check my permissions.
refusal-no-game-here = There is no game in this channel. `/games` shows where yours are, and `/newgame` starts one.
refusal-match-gone = That game is no longer there. `/newgame` starts another.
refusal-challenge-self = You cannot challenge yourself. To play alone, use `/newgame` without an opponent.
refusal-challenge-bot = Other bots cannot play. To play against the computer, use `/newgame` without an opponent.
refusal-challenge-in-dm = In a DM with me you play against the computer, so leave out the opponent. You can challenge people in a server.
refusal-challenge-open = The invitation has not been answered. Wait for it, or withdraw it under Host's options.
refusal-challenge-stranger = That person is not in this server, so they could not answer.
refusal-challenge-shut-out = That person cannot see or use this channel right now, so they could not answer. Challenge them where and when they can.
refusal-already-joined = You already have a seat.
refusal-not-joined = You have no seat in this lobby.
refusal-lobby-full = Every seat is taken.
refusal-seat-reserved = The seats that are left are kept for those who were invited.
refusal-piece-taken = Someone has just taken that piece. Choose another.
refusal-host-only = Only the host, { $name }, can do that.
refusal-too-few = It takes at least 2 players. Wait for a friend, or press Add computer.
refusal-rules-not-accepted = The game has changed, and not everyone has accepted that yet. Wait for them, or remove them under Host's options.
refusal-already-started = This game has already started.
refusal-not-started = This game has not started yet.
refusal-game-over = This game is over.
refusal-not-a-player = You are not playing in this game. For one of your own, use `/newgame` in a free channel or thread.
refusal-rematch-players = Only those who played can call a rematch. `/newgame` starts your own game.
refusal-out-of-game = You are out of this game.
refusal-not-your-turn = It is not your turn. The board shows whose it is.
refusal-no-premove = There is nothing to take back: it has been played, or taken back already.
refusal-not-invited = The invitation is for someone else, so only they can decline it.
refusal-not-asked = You have nothing to accept. That button is for those whom the lobby is waiting for.
refusal-not-in-server = This server has my commands but not me, so turn timers and pings cannot work. Someone who manages the server can [add me]({ $url }).
refusal-not-in-thread = I am not in this private thread, so turn timers and pings cannot work. Mention { $bot } here to let me in, and then try again.
refusal-old-button = That button is out of date, so it did nothing. Look at how things stand now, and choose again.
refusal-answers-private = Discord shows my answers here only to you, so nobody else could see a board. It takes the permissions Use External Apps and Send Messages. Ask a moderator for them or to add me to the server, or play in a DM.
refusal-blocked = This server's AutoMod would not let me show that, perhaps because of a player's name. Ask a moderator to allow it, or play in a DM. A running game is saved and its clock is stopped: any button on the board tries again.
refusal-button-gone = That button no longer works. `/help` shows how to get a fresh message.
refusal-old-command = Your Discord has an old copy of that command. Restart Discord, and try again.
refusal-already-voted = You have already asked to end the game. The others have yet to agree.
refusal-no-coaching = Hints are only for games with coaching on.
refusal-managers-only = That takes the Manage Server permission.
refusal-moderators-only = That takes the Manage Messages permission.
refusal-player-count =
    { $most ->
        [2] This game takes 2 players, not { $count }.
       *[other] This game takes { $least } to { $most } players, not { $count }.
    }
refusal-leave-not-now = A player can leave only when someone is to decide, not while chance is next.
refusal-no-such-player = No player in the game has that seat.
refusal-zone-unknown = I know no time zone for “{ $name }”. Try a large city near you, such as Berlin or New York.
refusal-zone-which = “{ $name }” fits more than one time zone. Which do you mean? Type one of these: { $zones }
refusal-no-such-choice = “{ $name }” is not one of the choices: { $choices }.
refusal-no-analysis = This game has no odds, hints or reviews.
refusal-card-not-held = That card is not in the player's hand.
refusal-card-moved = You have moved since you opened your card, so it was not played. It now shows where you would land.
refusal-house-rule-unknown = This game has no house rule “{ $name }”.
refusal-house-rule-switch = The house rule “{ $name }” must be true or false.
refusal-record-unreadable = The file cannot be read: { $reason }.
refusal-record-large = The file is over { $most } MB, far more than any game record.
refusal-record-encoding = This file is not UTF-8 text. Save it again as UTF-8.
refusal-record-json = This is no game record: it is not valid JSON at line { $line }, column { $column }.
refusal-record-object = This is no game record: it must be one JSON object, with game, players and steps.
refusal-record-format = The record's format is “{ $name }”, and this release reads format { $number }.
refusal-record-game = The record's game must be one of { $games }, not “{ $name }”.
refusal-record-house-rules = The record's house rules must be a JSON object.
refusal-record-text = The record's “{ $name }” must be a text.
refusal-record-list = The record needs a list of texts called “{ $name }”.
refusal-record-item = Item { $number } of the record's “{ $name }” must be a text.
refusal-record-chosen-by = The record's “chosen_by” must list step numbers under “timeout” or “computer”.
refusal-record-chosen-step = The record's “chosen_by” names step { $step } twice, or there is no such step.
refusal-record-earlier-seeds = The record's “earlier_seeds” must be a list of objects, each with a text “seed” and a whole number “last_step”.
refusal-record-seed-order = Each “last_step” in the record's “earlier_seeds” must be one of its steps, the oldest first.
refusal-record-key-twice = The record has the key “{ $name }” twice. Letter case and spare spaces do not tell keys apart.
refusal-record-empty = The record has no steps, so there is nothing to check.
refusal-record-cut-short = The record is cut short: the game cannot have ended after step { $step }.
refusal-seed-missing = The record has no seed and hash, so its dice cannot be checked.
refusal-seed-malformed = The record's seed must be 64 hexadecimal digits.
refusal-seed-hash = The seed does not match the hash.
refusal-seed-draw = The seed dictates “{ $due }”, but the record has “{ $found }”.
refusal-seed-unshown = The game had several seeds, and this hash is not among those given: { $hash }. Give --hash once for each hash that the board showed.
refusal-seed-repeated = The record has the same seed twice, which no real game does.
refusal-removed = The host has removed you from this lobby. For one of your own, use `/newgame` in a free channel or thread.
refusal-thread-later = Discord allows no more threads here for now. Try again in { $count } min.
refusal-servers-only = That works only in a server.
refusal-undelivered = Sorry, Discord would not take my answer. Whatever you did has counted.
refusal-resume-taken = This channel has another game now. Resume yours when that is over, or with `/games` in a free channel or thread.
refusal-resume-elsewhere = That game stays in the server or DM where it began. Resume it with `/games` there.

## Other

turn = Turn { $number }
refusal-code-start = That is not a variant's code. This game's codes begin with { $start }.
refusal-code-typo = That code has a typo: a character is wrong, missing or extra.
refusal-code-several = That text has several different codes. Give only the one that you want.
refusal-code-game = That code is for another game: { $game }
refusal-code-rule = That code has a house rule that I do not know. It may come from a newer release of Stampede.
refusal-code-value = That code gives a house rule a value that cannot be read.
refusal-code-long = That is too long: a code has at most { $most } letters and digits.
refusal-variant-gone = That variant has been deleted.
refusal-variants-full = A server keeps at most { $most } variants. Delete one, or use the name of one to replace it.
