# What a move does, told to the mover after the move's name. $player is the target of a card.

choppa-reason-keeps-card = You keep your card for later.
choppa-reason-rest = You stand still now, and go { $count } forward on your next turn.
choppa-reason-roll-arrives = You reach the Choppa with { $count } of the 6 rolls.
choppa-reason-roll-traps = You land in a trap with { $count } of the 6 rolls.
choppa-reason-roll-safe = No roll lands you in a trap, and none reaches the Choppa.
choppa-reason-aboard = You get aboard with { $count } to spare.
choppa-reason-win = You reach the Choppa, and win.
choppa-reason-stay = You stay where you are, with { $count } to go.
choppa-reason-trap = You land in a trap with { $count } to go, and lose a turn.
choppa-reason-to-go = You land clear of the traps, with { $count } to go.
choppa-reason-target-delayed = It costs { $player } a turn.
choppa-reason-target-arrives = It takes { $player } to the Choppa.
choppa-reason-target-stays = It does not move { $player }.
choppa-reason-target-forward = It pushes { $player } { $count } forward.
choppa-reason-target-back = It pushes { $player } { $count } back.
