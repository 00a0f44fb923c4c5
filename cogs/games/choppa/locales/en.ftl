# The notes in cogs/ui/locales/en.ftl hold here too.

command-choice-choppa = Get to da Choppa!
command-choice-commando = Commando (Get to da Choppa!)
game-choppa = Get to da Choppa!

## Pieces

piece-fox = Fox
piece-frog = Frog
piece-panda = Panda
piece-tiger = Tiger
piece-owl = Owl
piece-octopus = Octopus
piece-unicorn = Unicorn
piece-monkey = Monkey
piece-penguin = Penguin
piece-crab = Crab
piece-bee = Bee
piece-koala = Koala
piece-pig = Pig
piece-whale = Whale
piece-rabbit = Rabbit
piece-dragon = Dragon

## House rules

preset-tiles-classic = Classic
preset-tiles-wild = Wilder
type-tiles = Your own tiles
type-tiles-help = Such as “3 Advance” or “no Tunnels”. Jungle fills the path up to 24, unless you count it too.
rule-tiles = Other tiles
rule-exact-landing = Exact landing
rule-exact-landing-effect = You must land on the Choppa exactly. With too many moves, you stay where you are.
rule-new-cards = New cards
rule-new-cards-effect = A card that you play goes back into the deck, and you draw again.
rule-predator = Predator
rule-predator-effect = After 4 rounds the Predator is on Start, and it goes 3 squares at the end of each round. Whoever it reaches is out, unless they lead.
rule-two-dice = Two dice
rule-two-dice-effect = Two dice are rolled as your turn begins. Keep one, or play your card in place of both.
rule-last-call = Last call
rule-last-call-effect = Once someone is aboard the Choppa, the round is played out. Most movement to spare wins; those level roll off.
rule-strong-cards = Strong cards
rule-strong-cards-effect = Every card takes you 5 forward, and Rest Up 9. Frag throws its target 2 back, in place of a lost turn.
format-commando = Commando
choppa-classic-pitch = The designer's rules: one die, and first to the Choppa wins.
choppa-commando-pitch = Keep one of two dice, with strong cards and equal turns for all.

## Playing

choppa-quick-set-up =
    { $on ->
        [1] Quick build: on
       *[0] Quick build: off
    }
choppa-quick-set-up-about = With Quick build the computer lays the path, and the race begins at once.
choppa-quick-set-up-on = Quick build is on: the computer lays the path for you.
standing-caught = caught by the Predator
choppa-to-go = { $count } to go
choppa-arrived = aboard
choppa-holds = holds { $card }
choppa-has-dice = rolled { $first } and { $second }
choppa-stuck =
    { $count ->
        [one] stuck
       *[other] stuck for { $count } turns
    }
choppa-pitch = Lay a jungle path, then race along it with a die and one secret card. 2–12 players.
choppa-how-to =
    1. First a path of tiles is laid, from Start ⛺ to the Choppa 🚁.
    2. { $two_dice ->
        [1] Then race: keep one of two dice. 1–5 moves you, and on a 6 you hide.
       *[0] Then race: roll 1–5 to move, and hide on a 6. Tiles help or hinder.
    }
    3. Play your one secret card 🃏 in place of a roll. { $last_call ->
        [1] Whoever boards 🚁 with the most movement to spare wins.
       *[0] First to 🚁 wins.
    }
choppa-rules =
    Build a jungle path together, then race along it to the helicopter, the Choppa.
    { "**" }Building**
    Take turns laying a tile at the end of the path. It may touch only the tile before it. The Choppa goes last, and then everyone draws a secret card. Whoever follows the one who laid the Choppa races first.
    { "**" }Racing**
    { $two_dice ->
        [1] On your turn two dice are rolled, and you keep one.
       *[0] On your turn, roll the die.
    } A 1 to 5 moves you that far, but on a 6 you hide, and stay where you are. Once you have left Start, you may play your card instead.
    { "**" }Winning**
    { $last_call ->
        [1] Whoever reaches the Choppa 🚁 is aboard, and the round is played out. { $exact_landing ->
            [1] It takes the exact count, so all aboard roll off.
           *[0] The one with most moves to spare wins: with 2 to go, a 5 leaves 3 to spare. A tie is rolled off.
        }
       *[0] { $exact_landing ->
            [1] Reach the Choppa 🚁 first and you win, by exact count.
           *[0] Reach the Choppa 🚁 first and you win.
        }
    }
    { "**" }Tiles**
    ⛺ Start and 🟩 Jungle are safe.
    🌿 Vines, 🥾 Mud, 🪵 Bridge and ❓ Lost are traps: you lose your next turn.
    🌀 A Tunnel takes you to its other end, forward or back.
    ⚡ Advance moves you 1 forward and ↩️ Retreat 1 back. The tile you reach counts too. A Retreat may not be laid straight after an Advance.
    { "**" }Cards**
    { $new_cards ->
        [1] You hold one, and a played card is replaced.
       *[0] There is one each, and no more.
    } Whoever a card moves obeys the tile there.
    🔫 Cover Fire: { $strong_cards ->
        [1] you go 5 forward, and then a rival goes 2 forward.
       *[0] a rival goes 2 forward, with luck into a trap.
    }
    🎭 Decoy: { $strong_cards ->
        [1] you go 5 forward.
       *[0] you go 3 forward.
    }
    💤 Rest Up: { $strong_cards ->
        [1] you stay put, and next turn you go 9 forward.
       *[0] you stay put, and next turn you go 5 forward.
    }
    💣 Frag: { $strong_cards ->
        [1] you go 5 forward, and then a rival goes 2 back, but not past Start.
       *[0] a rival loses a turn.
    }
choppa-rulings =
    - The path must fit a 9 × 9 table, and may not run into a dead end.
    - Advance, Retreat and Tunnel may not make five in a row, and no tile may make the rest of the pile impossible to lay.
    - { $last_call ->
        [1] Those aboard are out of reach of cards, and take no further turn, even if Cover Fire carried them there. { $exact_landing ->
            [1] A move past the Choppa is lost.
           *[0] Moves past the Choppa are to spare.
        } In a roll-off the highest die wins, a 6 too. If all aboard leave, the race goes on. If you can no longer win, the computer makes your last move, without your card.{ $predator ->
            [1] { " " }The Predator does not move at the end of the last round.
           *[0] { "" }
        }
       *[0] { $exact_landing ->
            [1] Reaching the Choppa exactly wins, even by another's Cover Fire.
           *[0] Reaching or passing the Choppa wins, even by another's Cover Fire.
        }
    }
    - The tunnel works both ways. Staying put does not set off a tile again.
    - { $two_dice ->
        [1] Lost turns add up, and are served before a Rest Up's moves. Neither rolls any dice.
       *[0] { $strong_cards ->
            [1] Lost turns add up, and are served before a Rest Up's 9 moves.
           *[0] Lost turns add up, and are served before a Rest Up's 5 moves.
        }
    }
    - If you leave, your piece and card go. The last player left wins.
choppa-credit = Get to da Choppa! is by Jason Pace (2009).
choppa-legend = The path leads from ⛺ Start to the 🚁 Choppa.
choppa-legend-traps = { $tiles }: lose a turn.
choppa-legend-tunnel = { $tiles }: go to its other end.
choppa-legend-advance = { $tiles }: go 1 forward.
choppa-legend-retreat = { $tiles }: go 1 back.
choppa-legend-predator = The Predator catches those who fall behind.
choppa-legend-arrows = An arrow beside the path shows where the next tile may go.
choppa-legend-footprints = The last move began here.
choppa-legend-beside = A soldier beside the path shares the square next to them.
choppa-legend-cards = Still holding a card: { $players }
choppa-winner = { $player } got to da Choppa!
choppa-won-ahead = { $player } got to da Choppa while { $rival } still had { $count } to go.
choppa-won-spare = { $rival } got aboard too, but { $player } had more moves to spare: { $count } against { $fewer }.
choppa-won-roll-off = { $player } got aboard with as many moves to spare as { $rival }, and won the roll-off.
tile-start = Start
tile-jungle = Jungle
tile-vines = Vines
tile-mud = Mud
tile-bridge = Bridge
tile-lost = Lost
tile-tunnel = Tunnel
tile-advance = Advance
tile-retreat = Retreat
tile-choppa = Choppa
tile-jungle-effect = Nothing happens
tile-vines-effect = Tangled in vines: lose a turn
tile-mud-effect = Stuck in mud: lose a turn
tile-bridge-effect = Broke through a bridge: lose a turn
tile-lost-effect = Lost the way: lose a turn
tile-tunnel-effect = Go to the tunnel's other end
tile-advance-effect = Go 1 forward, and obey that tile too
tile-retreat-effect = Go 1 back, and obey that tile too
tile-choppa-effect = The goal
way-north = Up
way-east = Right
way-south = Down
way-west = Left
choppa-prompt-lay = { $player }, lay tile { $number } of { $of }
choppa-prompt-roll = { $player }, roll
choppa-prompt-keep =
    { $doubles ->
        [1] { $player }, you rolled { $low } twice
       *[0] { $player }, keep the { $low } or the { $high }
    }
choppa-how-to-lay = Press a direction to lay this tile, or pick another.
choppa-predator-at = The Predator is on square { $square }.
choppa-last-round =
    Last round! { $people ->
        [one] { $player } is aboard
       *[other] { $player } are aboard
    } with { $count } to spare. Board with { $needed } to spare to beat that.
choppa-last-round-exact =
    Last round! { $people ->
        [one] { $player } is aboard
       *[other] { $player } are aboard
    }. Land on the Choppa exactly to force a roll-off.
choppa-aboard = aboard, { $count } to spare
choppa-predator-coming =
    { $count ->
        [one] The Predator appears on Start after this round.
       *[other] The Predator appears on Start in { $count } rounds.
    }
choppa-predator-next =
    { $count ->
        [one] The Predator moves { $squares } after this turn.
       *[other] The Predator moves { $squares } in { $count } turns.
    }
choppa-barred = { $what }: { $why }.
choppa-why-retreat-after-advance = not straight after an Advance
choppa-why-wall = it would be the fifth moving tile in a row
choppa-why-strands-pile = the rest of the pile could not be laid
# These four stand on a disabled direction, and two must fit side by side on a phone.
choppa-why-occupied = Taken
choppa-why-touches = Too close
choppa-why-off-table = Table's edge
choppa-why-dead-end = Dead end
choppa-pick-tile = Pick a tile
choppa-tiles-left = { $tile } ({ $count } left)
choppa-lay-for-me = Lay for me
choppa-finish-path = Finish the path
choppa-delegated = Your remaining tiles will be laid for you. The others still lay theirs, as only a host can finish the whole path.
choppa-premove =
    { $is_roll ->
        [1] You rolled ahead for round { $round }. The die falls when your turn comes.
       *[0] You chose your card for round { $round }. To roll instead, press Take back first.
    }
choppa-auto-roll =
    { $on ->
        [1] Keep rolling for me: on
       *[0] Keep rolling for me: off
    }
choppa-auto-roll-about = “Keep rolling for me” takes every turn on which you have no card to play.
choppa-premove-tip = Anyone may roll ahead, right now.
choppa-roll = Roll
choppa-keep = Keep { $die }
choppa-same-die = Same as the other
choppa-move-lands = { $move }: { $where }
choppa-lay = Lay { $tile }: { $way }
choppa-play = Play { $card }
choppa-play-who = { $play }, who { $would }
choppa-play-and-move = { $play } (own move: { $where })
choppa-play-on = { $card } on { $player }
choppa-holds-card = holds a card
choppa-misses =
    { $count ->
        [one] misses { $count } turn
       *[other] misses { $count } turns
    }
choppa-resting = resting
my-card = My card
card-cover = Cover Fire
card-decoy = Decoy
card-rest = Rest Up
card-frag = Frag
card-cover-effect =
    { $strong_cards ->
        [1] You go { $count } forward, and a rival you choose goes 2 forward. Aim for a trap!
       *[0] A rival you choose goes 2 forward. Aim for a trap!
    }
card-decoy-effect = You go { $count } forward.
card-rest-effect = You stay put now. On your next turn you go { $count } forward without rolling.
card-frag-effect =
    { $strong_cards ->
        [1] You go { $count } forward, and a rival you choose goes 2 back.
       *[0] A rival you choose loses a turn.
    }
card-lands =
    From here, you would { $kind ->
        [on] be carried { $count } further.
        [back] then be sent { $count } back.
        [trap] land in a trap and lose a turn.
        [overshoot] overshoot the Choppa, and so not move.
        [aboard] get aboard with { $count } to spare.
        [tied] get aboard and tie for the lead.
        [beaten] get aboard, but with too little to spare.
        [choppa] reach the Choppa!
       *[plain] land safely.
    }
card-rest-warning =
    { $risk ->
        [late] It is too late to rest: this is the last round.
       *[risky] That may be too late: a rival could end the game before your next turn.
    }
card-target-at = Has { $count } to go
card-target-would = { $at }, and { $would }
card-target-lands =
    { $kind ->
        [on] would be carried { $count } further
        [back] would then be sent { $count } back
        [trap] would lose a turn
        [overshoot] would overshoot and not move
        [choppa] would win the game
       *[aboard] would get aboard
    }
card-when =
    { $two_dice ->
        [1] Play it on your turn, instead of keeping a die.
       *[0] Play it on your turn, instead of rolling.
    }
card-when-on-start =
    You cannot play it from Start. Later, play it instead of { $two_dice ->
        [1] keeping a die.
       *[0] rolling.
    }
card-look-again = Look again
card-choose-target = Play it on…
card-no-target = All the others are aboard, so it cannot be played.
card-dm = This is your secret card in Get to da Choppa!
card-dm-how = You can play it once you have left Start: press My card on the board. `/notifications` turns these messages off.
roll-for-order = Everyone rolled for the order: { $rolls }
roll-then = then
tiles-laid =
    { $count ->
        [one] { $count } tile was laid
       *[other] { $count } tiles were laid
    }
path-finished = The path was finished
choppa-event-laid = laid { $tile }
choppa-event-dealt = drew { $card }
choppa-event-race = races first. Everyone drew a secret card
choppa-event-rolled = rolled { $count }
choppa-event-kept =
    { $both ->
        [1] kept a { $count } over a { $word }
       *[0] kept a { $count }
    }
choppa-event-kept-hopeless = could no longer win, so kept a { $count }
choppa-event-hid = hid instead of moving
choppa-event-carried =
    { $word ->
        [advance] went 1 further
        [retreat] was sent 1 back
        [tunnel-back] fell back through the tunnel
       *[tunnel] took the tunnel
    }
choppa-event-trapped =
    { $word ->
        [vines] got tangled in vines
        [mud] got stuck in the mud
        [bridge] broke through a bridge
       *[lost] lost the way
    }
choppa-event-overshot = stayed, as that was too far
choppa-event-boarded = got aboard with { $count } to spare
choppa-event-dashed = ran { $count }
choppa-event-blasted = was thrown back
choppa-event-level = The tie went to a roll-off
choppa-event-rolled-to-win = rolled { $count }
choppa-event-played = played { $card }
choppa-event-played-on = played { $card } on { $player }
choppa-event-skipped = missed a turn
choppa-event-sprinted = sprinted { $count } after resting
choppa-event-prowled =
    { $count ->
        [0] The Predator appeared on Start
       *[more] The Predator closed in
    }
choppa-event-caught = was caught
choppa-event-first = won the roll to build first
choppa-describe-path = The path runs from square 0 to square { $square }. All is jungle but for: { $squares }.
choppa-describe-soldier = { $player } is on square { $square }, { $kind }
choppa-describe-card = Your card is { $card }. { $effect }
choppa-describe-dice = { $player } has rolled { $low } and { $high }.
choppa-describe-build = It is your turn to lay a tile. In the board's menu, pick one of: { $tiles }. Then press one of: { $ways }. Or press Lay for me.
choppa-lands =
    { $kind ->
        [on] then { $count } more
        [back] then { $count } back
        [trap] lose a turn
        [hide] hide, no move
        [overshoot] too far, no move
        [late] too late
        [risky] may be too late
        [aboard] aboard, { $count } to spare
        [tied] aboard, and tied
        [beaten] aboard, but beaten
       *[choppa] the Choppa!
    }

## Refusals

refusal-choppa-already-delegated = Your tiles are already being laid for you.
refusal-no-card-yet = Cards are dealt once the path is built.
refusal-card-spent = You have played your card.
refusal-card-aboard = You are aboard, and have no more use for your card.
refusal-die-due = A die must be rolled now: die 1 to die 6.
refusal-tile-due = A tile must be laid now: north, east, south or west.
refusal-deal-due = A card must be dealt now: cover, decoy, rest or frag.
refusal-roll-due = The mover must roll or play a card now.
refusal-keep-due = The mover must keep one of the two dice that were rolled, or play a card, now.
refusal-none-in-deck = No such card is left in the deck.
refusal-not-in-pile = No such tile is left in the pile.
refusal-choppa-last = The Choppa is laid last.
refusal-retreat-after-advance = A Retreat may not be laid straight after an Advance.
refusal-wall = Advance, Retreat and Tunnel tiles may not make five in a row.
refusal-strands-pile = After that tile, the rest of the pile could not be laid.
refusal-occupied = There is a tile there already.
refusal-touches = A new tile may touch only the one before it.
refusal-off-table = The path must fit a 9 × 9 table.
refusal-dead-end = That way is a dead end: the path could not be finished.
refusal-card-on-start = No card can be played from Start. Roll first.
refusal-card-target = Cover Fire and Frag are played on another player who is still in the game; the other cards, on nobody.
refusal-card-target-out = That player is out of the game. Choose another.
refusal-card-target-aboard = That player is aboard, and out of reach.
refusal-tiles-not-counts = The tiles must be given by name, each with its count.
refusal-tile-line = I cannot read “{ $name }”. Write a tile and its count, as in “Advance: 3”.
refusal-tile-twice = “{ $name }” is listed twice.
refusal-tile-unknown = There is no tile “{ $name }” whose count can be set.
refusal-tile-count = The count of { $tile } must be a whole number from 0 to { $most }.
refusal-tunnel-count = The count of Tunnel must be 0 or 2: a tunnel has two ends.
refusal-tiles-total = The pile takes { $least } to { $most } tiles, and that makes { $count }. Change the count of { $tile }.
refusal-tiles-wall = That is too many of { $tile }: Advance, Retreat and Tunnel tiles would have to make five in a row.
