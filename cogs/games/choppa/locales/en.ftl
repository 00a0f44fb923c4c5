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
type-tiles-help = A tile and its count on each line. Jungle, unless you list it, makes up 24.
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
    All roll for order. In turn, choose a tile and lay it against the last one; it may touch no other. The Choppa goes last. Then each draws one secret card, and the race begins. Whoever follows the one who laid the Choppa races first.
    { $two_dice ->
        [1] On your turn two dice are rolled. **Keep one**: 1–5 moves you, and on a 6 you hide, and stay where you are. Or **play your card** in place of both, unless you are on Start.
       *[0] On your turn, **roll**: 1–5 moves you, and on a 6 you hide, and stay where you are. Or **play your card** instead, unless you are on Start.
    }
    { "**" }Tiles**
    ⛺ Start and 🟩 Jungle: nothing.
    🌀 Tunnel: go to its other end.
    🌿 Vines, 🥾 Mud, 🪵 Bridge, ❓ Lost: lose your next turn.
    ⚡ Advance, ↩️ Retreat: go 1 on or back, and obey that tile too. No Retreat may be laid straight after an Advance.
    { $last_call ->
        [1] 🚁 Choppa: you are aboard, and the round is played out. { $exact_landing ->
            [1] It takes the exact count, so all aboard roll off.
           *[0] Most movement to spare wins; those level roll off.
        }
       *[0] { $exact_landing ->
            [1] 🚁 Choppa: you win, by exact count.
           *[0] 🚁 Choppa: you win.
        }
    }
    A crowd on one tile shows as a number or as 👥, with the mover on top.
    { $new_cards ->
        [1] **Cards** 🃏: a played card is replaced.
       *[0] **Cards** 🃏: one each, and no more.
    }
    🔫 Cover Fire: { $strong_cards ->
        [1] you go 5 forward, and then another player goes 2.
       *[0] another player goes 2 forward.
    }
    🎭 Decoy: { $strong_cards ->
        [1] you go 5 forward.
       *[0] you go 3 forward.
    }
    💤 Rest Up: { $strong_cards ->
        [1] nothing now; next turn you go 9 forward.
       *[0] nothing now; next turn you go 5 forward.
    }
    💣 Frag: { $strong_cards ->
        [1] you go 5 forward, and then another player goes 2 back, but not past Start.
       *[0] another player loses a turn.
    }
choppa-rulings =
    - The path must fit a 9 × 9 table, and may not run into a dead end.
    - Advance, Retreat and Tunnel may not make five in a row, and no tile may make the rest of the pile impossible to lay.
    - Whoever draws the first card moves first.
    - { $last_call ->
        [1] Those aboard are out of reach of cards, and take no further turn, even if Cover Fire carried them there. { $exact_landing ->
            [1] A move past the Choppa is lost.
           *[0] Moves past the Choppa are to spare.
        } In a roll-off the highest die wins, a 6 too. If all aboard leave, the race goes on.{ $predator ->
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
choppa-legend-tunnel = { $tiles }: come out at its other end.
choppa-legend-advance = { $tiles }: go 1 forward.
choppa-legend-retreat = { $tiles }: go 1 back.
choppa-legend-predator = The Predator catches those who fall behind.
choppa-legend-arrows = An arrow beside the path shows where the next tile may go.
choppa-legend-footprints = The last move began here.
choppa-legend-beside = A soldier beside the path shares the square next to them.
choppa-legend-cards = Still holding a card: { $players }
choppa-winner = { $player } gets to da Choppa!
choppa-won-spare = { $player } wins, with most to spare: { $count }!
choppa-won-roll-off = { $player } wins the roll-off, level on { $count } to spare!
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
# Four of these must fit side by side on a phone.
way-north = Up
way-east = Right
way-south = Down
way-west = Left
# These three follow the mover's name.
choppa-prompt-lay = lays tile { $number } of { $of }
choppa-prompt-roll = is up
choppa-prompt-keep = has rolled { $first } and { $second }
choppa-how-to-lay = Pick a tile, then press a direction.
# Each roll from 1 to 5, with the tile that it would reach.
choppa-ahead = Ahead:
choppa-predator-at = The Predator is on square { $square }.
choppa-last-round = Last round! { $player }: { $count } to spare.
choppa-aboard = aboard, { $count } to spare
choppa-predator-coming =
    { $count ->
        [one] The Predator comes after this round, at { $pace } squares a round.
       *[other] The Predator comes in { $count } rounds, at { $pace } squares a round.
    }
choppa-predator-next =
    { $count ->
        [one] Predator: square { $square } after this turn.
       *[other] Predator: square { $square } in { $count } turns.
    }
choppa-barred = { $what }: { $why }.
choppa-why-retreat-after-advance = not straight after an Advance
choppa-why-wall = it would be the fifth moving tile in a row
choppa-why-strands-pile = the rest of the pile could not be laid
choppa-why-touches = it would touch another tile
choppa-why-off-table = off the 9 × 9 table
choppa-why-dead-end = a dead end
choppa-pick-tile = Pick a tile
choppa-tiles-left = { $tile } ({ $count } left)
choppa-lay-for-me = Lay for me
choppa-finish-path = Finish the path
choppa-delegated = Your remaining tiles will be laid for you.
choppa-premove =
    { $is_roll ->
        [1] You rolled ahead for round { $round }.
       *[0] You chose your card for round { $round }. Roll does not replace it, unless you take it back first.
    }
choppa-auto-roll =
    { $on ->
        [1] Keep rolling for me: on
       *[0] Keep rolling for me: off
    }
choppa-auto-roll-about = I roll for you whenever you have no card that you could play.
choppa-premove-tip = Anyone may roll ahead, right now.
choppa-roll = Roll
choppa-keep = Keep { $die }: { $where }
choppa-keep-plain = Keep { $die }: to { $square }
choppa-keep-warned = { $where }: keep { $die }
choppa-lay = Lay { $tile }: { $way }
choppa-play = { $card }: { $where }
choppa-play-later = { $card }, then { $where }
choppa-play-and-move = { $play }; own move: { $where }
choppa-play-on = { $card } on { $player }
choppa-own-move = Your own move with the card: { $where }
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
        [1] You go { $count } forward. Another player goes 2 forward, and obeys the tile there.
       *[0] Another player goes 2 forward, and obeys the tile there.
    }
card-decoy-effect = You go { $count } forward.
card-rest-effect = Nothing now. On your next turn you go { $count } forward and do not roll.
card-frag-effect =
    { $strong_cards ->
        [1] You go { $count } forward. Another player goes 2 back, and obeys the tile there.
       *[0] Another player loses a turn.
    }
card-when =
    { $two_dice ->
        [1] You are on square { $square }. Play it on your turn, in place of both dice.
       *[0] You are on square { $square }. Play it on your turn, in place of the roll.
    }
card-when-on-start =
    { $two_dice ->
        [1] Once you are off Start, play it on your turn, in place of both dice.
       *[0] Once you are off Start, play it on your turn, in place of the roll.
    }
card-look-again = Look again
card-choose-target = Play it on…
card-no-target = All the others are aboard, so it cannot be played.
card-dm = Your secret card in Get to da Choppa!
card-dm-how = Play it with My card, on the board. `/notifications` turns these messages off.
roll-for-order = Roll for order: { $rolls }
tiles-laid = { $count } tiles are laid; the Log has each
choppa-event-laid = lays { $tile }
choppa-event-dealt = draws { $card }
choppa-event-race = leads off. Cards are dealt, and the race is on!
choppa-event-rolled = rolls { $count }
choppa-event-kept =
    { $doubles ->
        [1] rolls a double { $count }
       *[0] keeps { $count } over { $word }
    }
choppa-event-hid = thinks they are spotted, and hides
choppa-event-carried =
    { $word ->
        [advance] advances
        [retreat] retreats
       *[tunnel] takes the tunnel to square { $count }
    }
choppa-event-trapped =
    { $word ->
        [vines] gets tangled in vines
        [mud] gets stuck in mud
        [bridge] breaks through a bridge
       *[lost] loses the way
    }
choppa-event-overshot = would overshoot, and stays
choppa-event-boarded = boards with { $count } to spare
choppa-event-dashed = dashes { $count }
choppa-event-blasted = is thrown back
choppa-event-level = A roll-off decides
choppa-event-rolled-to-win = rolls { $count }
choppa-event-played = plays { $card }
choppa-event-played-on = plays { $card } on { $player }
choppa-event-skipped = misses a turn
choppa-event-sprinted = is rested, and sprints { $count }
choppa-event-prowled = The Predator moves to square { $count }
choppa-event-caught = is caught
choppa-event-first = builds first
choppa-describe-path = The path runs from square 0 to square { $square }. All is jungle but for: { $squares }.
choppa-describe-soldier = { $player } is on square { $square }, { $kind }
choppa-describe-card = Your card is { $card }. { $effect }
choppa-describe-race =
    { $two_dice ->
        [1] Each die is a button on the board, and a card is played from the My card button.
       *[0] Roll is a button on the board, and a card is played from the My card button.
    }
choppa-describe-build = It is your turn to lay a tile. In the board's menu, pick one of: { $tiles }. Then press one of: { $ways }. Or press Lay for me.
choppa-lands =
    { $kind ->
        [choppa] the Choppa!
        [tunnel] tunnel to { $square }
        [trap] { $tile } on { $square }
       *[plain] to square { $square }
    }
choppa-lands-nowhere = too far, no move
choppa-lands-hidden = hide
choppa-lands-back = back to { $square }
choppa-lands-too-late = too late, no move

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
