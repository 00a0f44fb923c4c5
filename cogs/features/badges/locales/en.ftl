## Messages

badges = Badges
badges-own = Your badges
badges-of = Badges of { $player }
badges-to-earn = Still to earn
badges-none = No badge in this game yet.
badges-which-games = Games against computers count too. A game on another board or with other tiles does not, and nor does a win because someone gave up.
badges-count =
    { $count ->
        [one] **{ $count }** badge
       *[other] **{ $count }** badges
    }
badges-new =
    { $count ->
        [one] New badge for { $player }:
       *[other] New badges for { $player }:
    } { $badges }.
badges-new-own =
    { $count ->
        [one] New badge:
       *[other] New badges:
    } { $badges }.

## The badges

badge-comeback = Comeback
badge-comeback-about = Win after your chance fell below 10%.
badge-rollercoaster = Rollercoaster
badge-rollercoaster-about = Win after your chance fell from over 75% to under 25%.
badge-steady = Sure-footed
badge-steady-about = Win with coaching off, and no move that costs you 2% or more.
badge-flawless = Flawless
badge-flawless-about = Play a whole game with coaching off, and no mistake.
badge-giant-slayer = Giant slayer
badge-giant-slayer-about = Beat the hard computer with coaching off.
badge-crocodile = Crocodile
badge-crocodile-about = Push your opponent into a river six times, and win.
badge-soaked = Soaked
badge-soaked-about = Win after landing in a river six times.
badge-rain-dancer = Rain dance
badge-rain-dancer-about = Win after the rains came for you twice.
badge-lucky-hooves = Lucky hooves
badge-lucky-hooves-about = Gain a point on three wild squares in a row.
badge-photo-finish = Photo finish
badge-photo-finish-about = Finish while your opponent needs just one more square.
badge-dust = Eat my dust
badge-dust-about = Finish before your opponent has crossed the second river.
badge-last-light = Last light
badge-last-light-about = In Nightfall, take the lead on the very last turn.
badge-last-to-first = Last to first
badge-last-to-first-about = Win from last place, 12 squares or more behind.
badge-wrong-way = Wrong way
badge-wrong-way-about = Win after the tunnel took you backwards.
badge-muddy-boots = Muddy boots
badge-muddy-boots-about = Win after getting stuck three times.
badge-hide-and-seek = Hide and seek
badge-hide-and-seek-about = Win after having to hide three times.
badge-friendly-fire = Friendly fire
badge-friendly-fire-about = Send someone back through the tunnel with your card.
badge-one-seat = Only one seat
badge-one-seat-about = Win a race of eight players or more.
badge-dead-heat = Dead heat
badge-dead-heat-about = In Commando, win the roll-off after a tie.
badge-close-shave = Close shave
badge-close-shave-about = Win after the Predator, a house rule, came within three squares of you.
