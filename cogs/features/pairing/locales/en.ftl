## Commands

command-play = play
command-play-about = Find someone to play with

## The three choices

pairing-choose = Whom do you want to play?
pairing-anyone = Anyone
pairing-server = This server
pairing-computer = A computer
pairing-players = { $number } players
pairing-players-range = { $fewest } or { $most } players
pairing-in-dms = A game with people is rated, and you play it in your DMs with me.
pairing-made-up-name = Strangers see a made-up name.
pairing-own-name = Strangers see your name.
pairing-slow = Slow game
pairing-live = Live game
pairing-show-name =
    { $on ->
        [1] Show my name: on
       *[0] Show my name: off
    }
refusal-anyone-off = Games with people from other servers are turned off here.
refusal-in-live-game = You are in a live game already, so finish that first. `/games` leads to it.
refusal-too-many-paired-games = You are in { $most } such games already, so finish one first. `/games` lists them.
refusal-dms-stopped = Discord does not let me send DMs today, so I cannot pair you. `/newgame` still works.

## Waiting

pairing-checking = One moment. I am checking that I can send you a DM.
pairing-first-dm = 🔎 You asked for a game of { $game }. When I find one, its board will appear here.
pairing-dms-closed = I could not send you a DM, and your board would be there. Press the name of a server that we share, open **Privacy Settings**, and allow **Direct Messages**. If they are allowed already, try again in a minute.
pairing-try-again = Try again
pairing-looking-anyone = I am looking on every server, and will send the board to your DMs.
pairing-looking-server = I am waiting for others on your server to use `/play`, and will send the board to your DMs.
pairing-delayed = You left a game unfinished, so your search begins { $time }.
pairing-until = If nobody comes, the search ends { $time }.
pairing-shown-as = You will appear as **{ $player }**.
pairing-meanwhile = You can play `/journey` while you wait. `/daily` has puzzles.
pairing-cancel = Stop looking
pairing-cancelled = I have stopped looking. `/play` begins a new search.
refusal-no-search = That search is over. If it found a game, the board is in your DMs. `/play` begins a new search.
pairing-found = Your game has begun. The board is in your DMs.
pairing-still-there = 🔔 Someone is ready to play { $game }. Are you still there? Without an answer, your search ends { $time }.
pairing-here = I am here
pairing-no-answer = You did not answer in time, so I have stopped looking for a game of { $game }.
pairing-nobody = Not enough people came for a game of { $game }, so I have stopped looking. You can play a computer instead.
pairing-again = Look again

## The board and the result

pairing-you-are = You are { $player }.
pairing-new-opponent = New opponent
pairing-walkover = The win does not count: it is a walkover, given up before each player had { $turns } turns.
pairing-left-early = Nobody gains rating from a player who left before having { $turns } turns.
pairing-met-too-often = Only the first { $games } games a day against the same person are rated.

## Blocking

pairing-avoid = Do not match me with them again
pairing-block-whom = Whom do you not want to meet again?
pairing-is-blocked = I will not match you with { $player } again.
pairing-block-secret = They are not told.
pairing-block = Block { $player }
pairing-unblock = Unblock { $player }
pairing-blocked = Blocked: { $number }
pairing-unblock-question = May I match you again with everyone whom you have blocked?
pairing-unblock-all = Unblock everyone
refusal-nobody-to-block = Your opponents have erased their data, so there is nobody to block.

## /settings, /stats and /help

pairing-setting-title = **Other servers**
pairing-setting-about = With `/play`, members can meet strangers, under made-up names and with no chat.
pairing-setting =
    { $on ->
        [1] Play with anyone: on
       *[0] Play with anyone: off
    }
pairing-profile = Rating **{ $rating }** in { $game }, across servers
help-play = `/play` finds you an opponent
