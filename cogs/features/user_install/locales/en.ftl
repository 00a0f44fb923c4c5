## Messages

unrated-user-install = Games here are not rated, and have no pings.
user-install-behind = That counted, but Discord would not let me update the board. Press any button on it. The clock stands still until then.
user-install-voted = You have asked to end the game. It ends once the others have agreed on the board.
user-install-help = Your friends here need install nothing. Games here have no ratings and no pings. To leave or end one, press More on its board.
refresh = Refresh
show-board = Bring the board down
ask-to-end = Ask to end the game
already-playing = You are already in a game of { $game } here.
start-another = Start another
claim = Claim a late turn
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
refusal-claim-early = There is still time. If nothing happens, you can claim this turn <t:{ $time }:R>. You can then have a computer play it, or put the late player out.
refusal-claim-own-turn = It is your own turn. That button is for when another player's time has run out.
refusal-claim-unshown = The board may not have shown whose turn it is, so that player gets their full time again.
refusal-too-many-games = You can be in at most { $count } games in DMs and on servers that do not have me. Finish or leave one first. Leave is in a game's lobby, or under More on its board.
user-install-privacy =
    For each game here that you join or are challenged to, Stampede stores:
    - your Discord ID, display name and language;
    - the game's place, times and moves.

    Such a game is deleted 30 days after it ends, or after about a week without a move. Your badges, your latest answers, streaks, rating and reminder for the puzzles stay until you erase them. So does your progress in the Journey.
    -# Stampede does not read messages. The buttons below also cover your data on servers that have the bot.
