## Messages

evening-open-ended = Rounds: as many as you like
evening-first-to = First to { $count } wins
evening-score = Score: { $scores }
evening-score-to = First to { $count }: { $scores }
evening-won = { $player } wins the evening!
evening-next = Next round
evening-again = New evening
evening-drop-out = Drop out
evening-dropped-out = You have dropped out.
evening-next-up = Playing next: { $names }
evening-queue = Queue: { $names }
evening-queue-join = Join the queue
evening-winner-stays = The winner stays on, and plays the first in the queue.
evening-place = You are number { $place } in the queue.
evening-in-next = You play in the next round.
evening-uncontested = This round does not count, because nobody played against the winner.
evening-leave-unrated = Not everyone has moved yet, so this round is not rated if it ends now.
unrated-unconfirmed = Not rated: a player never made a move.

## Refusals: each says why, and what to do

refusal-evening-queued = You are already in the queue.
refusal-evening-not-queued = You are not waiting for a round, so there is nothing to drop out of.
refusal-evening-playing = You have a seat in this round. Its result shows who plays next.
refusal-evening-under-way = The next round has begun. You can leave it under **More** on its board. Before your first move, that costs you no rating.
refusal-evening-private = These games began as a challenge, so nobody else can join. `/newgame` starts your own game.
refusal-evening-queue-full = The queue is full, with { $count } people. Try again after this round.
refusal-evening-too-few = Nobody else is left to play. Wait for someone to come back, or start another game with `/newgame`.
refusal-evening-begun = The next round has already begun.
refusal-evening-gone-on = More rounds have been played since this one. Use the buttons on the latest result.
refusal-evening-join-first = Only those who are playing can start a round. Press **Join** first.
