contest-thread = Table { $number }
stopped-absent = The game is off, because a player did not turn up.
stopped-voided = This game was called off. No winner.
stopped-overdue = The week ended before this game did.
refusal-organisers-only = Only someone with the Manage Events permission can organise this.
refusal-contest-channel = This needs an ordinary text channel, because its games are played in threads. Use the command in one.
