## Commands

command-newgame = newgame
command-newgame-about = Open a lobby for a game
command-board = board
command-board-about = Bring this channel's board to the bottom
command-leave = leave
command-leave-about = Leave this channel's game
command-endgame = endgame
command-endgame-about = End this channel's game, as a moderator or by agreement
command-games = games
command-games-about = List your running games, those waiting for you first
command-rules = rules
command-rules-about = Read a game's rules in short
command-help = help
command-help-about = What Stampede does, and its commands
command-option-opponent = opponent
command-option-opponent-about = Someone to challenge, who must accept
command-option-pace = pace
command-option-pace-about = Play it now, or over days
command-option-format = format
command-option-format-about = The designer's rules, or our own take on a game

## Everywhere

nothing-changed = Nothing was changed.

## The lobby

cancel = Cancel
remove-challenge = Withdraw the invitation
switch-coaching =
    { $on ->
        [1] Coaching: on
       *[0] Coaching: off
    }
lobby-opened = Your lobby is ready.
rematch-joined = You have a seat in the rematch.
lobby-left = You have left the lobby.
new-thread = Play in a new thread
thread-name = { $game } with { $player }
thread-opened = { $player } has opened a game of { $game } in { $channel }.

## The board

resumed = Your game is running again.
reach-lost = Your click counted. But Discord does not let me use this channel, so turn timers and pings cannot work. In a private thread, mention me; elsewhere, a moderator should check my permissions.
seed-later = The seed is shown here when the game is over.
more-small-tiles = Smaller tiles
more-large-tiles = Larger tiles
more-put-aside = Put aside
more-put-aside-done = Your game is put aside. Resume it on its board or with `/games`.
vote-cast = You have asked to end the game. It ends once every player agrees, on the board or with `/endgame`.
end-confirm = You are playing, so ending this game as a moderator counts as your loss. If all the players agree to end it, nobody loses.
end-now = End it and take the loss
end-ask = Ask the others
leave-done = You have left the game.
permissions-lost = Your click counted. But I lack these permissions here: { $permissions }. Until a moderator gives them back, turn timers and pings cannot work.

## Private aids

earlier = Earlier
later = Later
hint-estimated = Your chance to win after each move. These are estimates.
rules-choose = Which game's rules?
rules-of = Rules: { $game }
rulings-title = **Our rulings**, where the designer's rules are silent
games-none = You are in no game. `/newgame` starts one.
games-waiting = waiting for { $player }
games-lobby = in the lobby
games-challenged = **you are invited**
games-held = paused: I cannot show the board. A moderator should check my permissions there, or unlock the thread
games-held-until-click = paused: press any button on the board
games-more = And { $count } more.
games-aside = put aside, ends { $time }
games-channel-deleted = channel deleted
games-most-aside = Games against computers put aside: at most { $count }. One more ends the oldest.
help-other-commands = More commands
help-rest =
    `/board` brings the board to the bottom
    `/games` lists your games, and resumes one put aside
    `/leave` resigns
    `/endgame` ends a game: a moderator, or all players agreeing
    `/rules` explains a game{ $commands }
    `/notifications` chooses what I may send you
    `/privacy` exports or erases your data
    `/settings` is for those who manage the server
    -# If your time runs out, a computer takes that turn. After three in a row, you are out. Alone, you have no clock.
card-played = Card played.
premove-none = Nothing is kept for your turn.
premove-dropped = What you chose for round { $round } was not played, and is no longer kept.
premove-tip = Choose it now, and it is kept for your turn.
take-back = Take back

## Refusals: each says why, and what to do

refusal-no-game-here-aside = Your game here is put aside. `/games` resumes it.
refusal-not-your-menu = Someone else opened that menu. `/newgame` opens your own.
refusal-format-of-other-game = { $format } is a format of { $game } – leave out either the game or the format.
refusal-resume-shut-out = { $player } cannot see or use this channel, and so could not play on. Resume the game in one that all its players can use.
refusal-resume-unchecked = I could not check that all the players can see this channel. Try again in a moment.
refusal-resume-in-thread = On this server, games are played in threads. Resume yours on its board, or with `/games` in a free thread.

## /help

help =
    Race games, played with buttons. Alone, add a computer{ $dms ->
        [1] , or use `/newgame` in a DM with me.
       *[0] { "." }
    }
    ### Play
    { $commands }
    -# With a screen reader, press Describe on the board.
help-newgame = `/newgame` opens a lobby here
