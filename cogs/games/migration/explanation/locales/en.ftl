# What a move does, told to the mover after the move's name. $player is the opponent.
# $before and $after count cards, and are 0, 2, 4 or 6. For a plain walk or push, $after counts squares.

migration-reason-cross = It takes you over the river, and nobody can push you back over it.
migration-reason-graze =
    You need 2 points to { $goal ->
        [finish] finish
       *[river] cross the river
    }, and this grass gives you one for certain.
migration-reason-wild = You are stuck without 2 points, and this wild gives a point 1 time in 3.
migration-reason-near-finish = It brings the Finish within your reach: from there, { $after } cards in 6 win.
migration-reason-near-cross = From there, { $after } cards in 6 take you over the river, up from { $before }.
migration-reason-wade = It costs you a turn, but from the river every card takes you across.
migration-reason-safe = It takes you out of danger: there, no card lets { $player } push you into the river.
migration-reason-river = It drops { $player } in the river, so the next two turns are yours.
migration-reason-gamble = { $player } has just the 2 points needed to go on, and this wild takes one away 1 time in 3.
migration-reason-deny-finish = { $player } could win with { $before } cards in 6. From there, no card reaches the Finish.
migration-reason-deny-cross =
    { $player } could cross the river with { $before } cards in 6. After this, { $after ->
        [0] with none.
       *[other] with only { $after }.
    }
migration-reason-win = It wins the game.
migration-reason-last-gamble = It gives you a chance on the last turn, because the wild decides who wins.
migration-reason-take-lead = It puts you in the lead, and night is about to fall.
migration-reason-graze-to-leave = You must graze all the grass here before you go on, and this is some of it.
migration-reason-near-grazing = From there, { $after } cards in 6 take you to grass or a wild that you need.
migration-reason-safe-from-wild = It guards your 2 points: there, fewer cards let { $player } push you onto a wild.
migration-reason-deny-grazing = It leaves { $player } fewer cards that reach the grass or wild that they need.
migration-reason-lose = It loses the game.
migration-reason-last-risk = It leaves the whole game to the luck of a wild.
migration-reason-behind-at-dusk = It leaves { $player } in the lead, and night is about to fall.
migration-reason-swim = It puts you in the river, so { $player } moves twice.
migration-reason-risk = You have just the 2 points that you need, and this wild takes one away 1 time in 3.
migration-reason-far-finish = It takes you out of reach of the Finish.
migration-reason-far-cross =
    From there, { $after ->
        [0] no card takes
       *[other] only { $after } cards in 6 take
    } you over the river.
migration-reason-exposed = There, { $player } can push you into the river with { $after } cards in 6.
migration-reason-exposed-to-wild = There, { $player } can push you onto a wild with { $after } cards in 6, and you have no point to spare.
migration-reason-far-grazing =
    From there, { $after ->
        [0] no card reaches
       *[other] only { $after } cards in 6 reach
    } the grass or wild that you need.
migration-reason-gift-cross = It carries { $player } over the river, and you cannot undo that.
migration-reason-gift-grass = It puts { $player } on grass, which gives them a point.
migration-reason-gift-wild = It gives { $player } a try at a wild, and they need the point.
migration-reason-idle-river = This river gives you no extra turn, because you are already moving twice.
migration-reason-gift-near-finish = It brings the Finish within reach of { $player }, who then wins with { $after } cards in 6.
migration-reason-gift-near-cross =
    From there, { $player } crosses the river with { $after ->
        [6] any card
       *[other] { $after } cards in 6
    }.
migration-reason-gift-near-grazing = From there, { $player } reaches the grass or wild that they need with { $after } cards in 6.
migration-reason-still-finish = It still lets { $player } win with { $after } cards in 6.
migration-reason-still-exposed = It still lets { $player } push you into the river with { $after } cards in 6.
migration-reason-still-cross =
    It still lets { $player } cross the river with { $after ->
        [6] any card
       *[other] { $after } cards in 6
    }.
migration-reason-still-short = It brings you no point, and you need 2 to go on.
migration-reason-walk-forward =
    It takes you { $after ->
        [one] one square
       *[other] { $after } squares
    } nearer the Finish.
migration-reason-walk-back =
    It gives up { $after ->
        [one] one square
       *[other] { $after } squares
    } of your progress.
migration-reason-push-forward =
    It takes { $player } { $after ->
        [one] one square
       *[other] { $after } squares
    } nearer the Finish.
migration-reason-push-back =
    It sets { $player } back { $after ->
        [one] one square
       *[other] { $after } squares
    }, while you stay where you are.
migration-reason-set-up = It sets a trap: from there, { $after } cards in 6 let you push { $player } into the river.
migration-reason-waiting = It gains no ground, but here it pays to wait.
