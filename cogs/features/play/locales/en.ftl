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

cancel = Cancel the lobby
cancel-confirm = Cancel this lobby? It closes for everyone.
options-about = Press a setting to change it.
options-moderator = This is someone else's lobby. As a moderator, you can cancel it.
pace-about = A live game is played in one go, and a slow one over days. Three missed turns in a row put a player out.
remove-challenge = Withdraw the invitation
switch-coaching =
    { $on ->
        [1] Coaching: on
       *[0] Coaching: off
    }
switch-coaching-about = Coaching gives everyone hints and their chance to win. The game is then not rated.
lobby-opened = Your lobby is ready.
rematch-joined = You have a seat in the rematch.
lobby-left = You have left the **{ $game }** lobby.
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
games-which = Which game do you mean?
games-this-one = This one
which-game = You are playing **{ $game }** with { $player }.
which-game-aside = Your game of **{ $game }** with { $player } is put aside here.
and-others = { $player } and { $count } others
end-confirm = You are playing, so ending this game as a moderator counts as your loss. If all the players agree to end it, nobody loses.
end-now = End it and take the loss
end-ask = Ask the others
leave-done = You have left the game.
permissions-lost = Your click counted. But I lack these permissions here: { $permissions }. Until a moderator gives them back, turn timers and pings cannot work.

## Private aids

earlier = Earlier
later = Later
hint-estimated = Your chance to win after each move. These are estimates.
hint-all-alike = Any move: they are all equally good.
rules-choose = Which game's rules?
rules-of = Rules: { $game }
rulings-title = **Our rulings**, where the designer's rules are silent
rulings = Special cases
games-none = You are in no game. `/newgame` starts one.
games-with = { $game } with { $player }
games-in = { $game } in { $channel }
games-turn = **It is your turn.**
games-turn-until = **It is your turn.** Your time runs out { $time }.
games-waiting = It is waiting for { $player }.
games-lobby = It has not started yet.
games-challenged = **You are invited.** Accept or decline in the lobby.
games-to-accept = **The host has made a change.** Accept it in the lobby.
games-held = It is paused, because I cannot show the board. A moderator should check my permissions there, or unlock the thread.
games-held-until-click = It is paused. Press any button on the board to go on.
games-more = And { $count } more.
games-aside = It is put aside, and ends { $time }.
games-channel-deleted = Its channel was deleted. Unless it is resumed, it ends { $time }.
games-resume-elsewhere = To resume it, use `/games` in the server or DM where it began.
games-most-aside = You can put aside { $count } games against computers. One more ends the oldest.
help-other-commands = More commands
help-rest =
    `/board` brings the board down to the end of the chat
    `/games` lists your games, and resumes one that is put aside
    `/leave` gives up your game in this channel
    `/endgame` asks everyone to end this channel's game{ $commands }
    `/notifications` chooses what I may send you
    `/privacy` exports or erases your data
    `/settings` sets me up for this server
card-played = Card played.
premove-none = You have chosen nothing for your next turn.
premove-dropped = What you chose for round { $round } was not played, so choose again.
premove-tip = You can choose it now, and it is played when your turn comes.
take-back = Take back

## Refusals: each says why, and what to do

refusal-no-rematch = This rematch is no longer on offer.
refusal-no-game-here-aside = Your game here is put aside. `/games` resumes it.
refusal-not-your-menu = Someone else opened that menu. `/newgame` opens your own.
refusal-format-of-other-game = Only { $game } has the format { $format }. Leave out either the game or the format.
refusal-resume-shut-out = { $player } cannot see or use this channel, and so could not play on. Resume the game in one that all its players can use.
refusal-resume-unchecked = I could not check that all the players can see this channel. Try again in a moment.
refusal-resume-in-thread = On this server, games are played in threads. Resume yours on its board, or with `/games` in a free thread.

## /help

help-newgame = `/newgame` starts a game, or challenges someone
help-rules = `/rules` explains a game
help-dm = You can also play in a DM with me.
help-describe = With a screen reader, press Describe on the board.
help =
    ### Stampede
    Play race games with friends, or against the computer. Every move is a button.
help-start = Start a game
