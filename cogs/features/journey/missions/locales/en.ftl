# A name has at most 20 characters. A feat must say what its test in the region's file checks.

journey-region-jungle = The Jungle

journey-two-dice = Two Dice
journey-two-dice-about = Keep one of your two dice, and remember that a short step often beats a trap.
journey-two-dice-feat = Win without landing in a trap

journey-stepping-stones = Stepping Stones
journey-stepping-stones-about = With an Advance here and a Retreat there, the smaller die often goes further.
journey-stepping-stones-feat = Keep a 6 on purpose, and still win

journey-shortcut = The Shortcut
journey-shortcut-about = The tunnel works both ways, so aim for its near end and step over the far one.
journey-shortcut-feat = Win without choosing the shortcut

journey-decoy = The Decoy
journey-decoy-about = Your Decoy takes you 3 forward in place of the dice, so save it for a bad roll.
journey-decoy-feat = Board the Choppa with your Decoy

journey-the-swamp = The Swamp
journey-the-swamp-about = No die clears this mud, but Rest Up takes you 9 forward on your next turn.
journey-the-swamp-feat = Win without landing in a trap

journey-soft-landing = Soft Landing
journey-soft-landing-about = Here the Choppa needs the exact count, and your Decoy is a sure 3.
journey-soft-landing-feat = Win without playing your card

journey-region-hunt = The Hunt

journey-friendly-fire = Friendly Fire
journey-friendly-fire-about = Cover Fire takes you 5 forward and Rusty 2, so wait until that is no favour.
journey-friendly-fire-feat = Send Rusty into a trap, and win

journey-down-the-hole = Down the Hole
journey-down-the-hole-about = Your Frag throws Bumper 2 back, which hurts most just past the tunnel's far end.
journey-down-the-hole-feat = Frag Bumper into the tunnel, and win

journey-predator = The Predator
journey-predator-about = The Predator goes 3 squares a round, and your Frag costs a rival a turn.
journey-predator-feat = Win after the Predator has caught a rival

journey-full-pockets = Full Pockets
journey-full-pockets-about = Each card that you play is replaced, so there is little reason to save one.
journey-full-pockets-feat = Play 3 cards, and win

journey-last-call = Last Call
journey-last-call-about = The last round is played out, and whoever boards with most movement to spare wins.
journey-last-call-feat = Win with 3 or more to spare

journey-to-da-choppa = Get to da Choppa!
journey-to-da-choppa-about = The Predator is two rounds away, and you have one Frag for your two best rivals.
journey-to-da-choppa-feat = Frag a rival into a trap, and win
