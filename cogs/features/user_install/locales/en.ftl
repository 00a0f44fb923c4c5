## Messages

unrated-user-install = Not rated, and no pings here. When a player's time is up, the others may claim the turn or the game.
user-install-behind = That counted, but Discord would not let me update the board. Press any button on it. The clock stands still until then.
user-install-voted = You have asked to end the game. It ends once every player agrees, on the board.
user-install-help = Your friends here need install nothing. Games here have no ratings and no pings. To leave or end one, press More on its board.
refresh = Refresh
details = Details
show-board = Bring the board down
ask-to-end = Ask to end the game
already-playing = You are already in a game of { $game } here.
start-another = Start another
claim = Claim
claim-about =
    { $player } is out of time. You may wait, or claim the turn, which a computer then plays. Or { $duel ->
        [1] claim the game, and win it.
       *[0] put them out of the game.
    }
claim-turn = Claim the turn
claim-game =
    { $duel ->
        [1] Claim the game
       *[0] Put them out
    }
claimed = Claimed. The board shows what happened.
refusal-claim-early = There is still time. You may claim this turn <t:{ $time }:R>.
refusal-claim-own-turn = It is your turn. Claim is for when another player's time is up.
refusal-claim-unshown = This turn may not have been on the board, so its time starts afresh once it is shown.
refusal-too-many-games = You are in { $count } games in places without me, which is the most. Finish or leave one first: More, on its board.
user-install-privacy =
    With each game here that you join or are challenged to, Stampede stores your Discord ID, display name and language, and the game's place, times and moves. It does not read messages. Such a game is deleted 30 days after it ends, or after about a week without a move.
    From the daily puzzles, it keeps your latest answers and your streaks, until you erase them.
    The buttons below also cover your data on servers that have the bot.
