# A name has at most 20 characters. A feat must say what its test in the region's file checks.

journey-region-grasslands = The Grasslands

journey-first-grass = First Grass
journey-first-grass-about = Graze both 🌿, then land exactly on 🏁.
journey-first-grass-feat = Push Ticktock back twice, and win

journey-turn-back = Turn Back
journey-turn-back-about = You are nearly home, but you ran past one 🌿 and must go back for it.
journey-turn-back-feat = Win without choosing to push

journey-green-patch = The Green Patch
journey-green-patch-about = Stay close to the three 🌿, and almost any card will feed you.
journey-green-patch-feat = Graze the 🌿 left to right, and win

journey-keep-away = Keep Away
journey-keep-away-about = Turbo rushed past a 🌿 and must come back, so push whenever it gets close.
journey-keep-away-feat = Win by 5 squares or more

journey-last-bite = The Last Bite
journey-last-bite-about = The second 🌿 grows right beside 🏁, and nobody finishes without it.
journey-last-bite-feat = Push Turbo forward 3 times, and win

journey-long-meadow = The Long Meadow
journey-long-meadow-about = Two points are not enough here, because you must graze all four 🌿.
journey-long-meadow-feat = Win by just one square

journey-region-rivers = The Rivers

journey-first-river = The First River
journey-first-river-about = Push Jackpot into the 🌊, and you move twice in a row.
journey-first-river-feat = Push Jackpot into the 🌊 twice, and win

journey-splash = Splash!
journey-splash-about = Whoever waits just before a 🌊 can be pushed in, so do not linger.
journey-splash-feat = Win without getting wet

journey-riverbank = The Riverbank
journey-riverbank-about = All the 🌿 grows at the water's edge, one push away from the 🌊.
journey-riverbank-feat = Win, and never choose a push into 🌊

journey-far-bank = The Far Bank
journey-far-bank-about = The 🌿 beyond the river must be grazed too, and a push can carry Rusty past it.
journey-far-bank-feat = Win without choosing to push Rusty back

journey-no-way-back = No Way Back
journey-no-way-back-about = Rusty is over the first 🌊 for good, so the second is your chance to catch up.
journey-no-way-back-feat = Win before Rusty crosses the second 🌊

journey-delta = The Delta
journey-delta-about = Three 🌊 lie ahead, and Bumper cannot push you back over one that you have crossed.
journey-delta-feat = Jump into a 🌊 on purpose, and still win

journey-region-wilds = The Wilds

journey-thorns = Thorns
journey-thorns-about = The 🌿 gives you just enough points, and a ⭐ may take one away.
journey-thorns-feat = Win without choosing a fresh ⭐

journey-bad-gift = A Doubtful Gift
journey-bad-gift-about = Bumper has no point to spare, so a push onto a ⭐ can hurt more than a push back.
journey-bad-gift-feat = Push Bumper onto 2 fresh ⭐, and win

journey-hungry = Hungry
journey-hungry-about = You each lack a point, and this time only a ⭐ can give it.
journey-hungry-feat = Win without choosing to step back

journey-the-rains = The Rains
journey-the-rains-about = You have no points, but graze the last 🌿 and the rains will make it grow again.
journey-the-rains-feat = Win without choosing a fresh ⭐

journey-feast = The Feast
journey-feast-about = There is 🌿 to spare here, so for once you can afford to gamble on a ⭐.
journey-feast-feat = Step onto both ⭐ yourself, and win

journey-crocodile-creek = Crocodile Creek
journey-crocodile-creek-about = Lose a point between the two 🌊, and you are stuck in Byte's hunting ground.
journey-crocodile-creek-feat = Push Byte into a 🌊 3 times, and win

journey-region-night = The Night

journey-dusk = Dusk
journey-dusk-about = You need not reach 🏁, because whoever is further along at nightfall wins.
journey-dusk-feat = Win without choosing to push Memo back

journey-by-a-whisker = By a Whisker
journey-by-a-whisker-about = There is hardly time to cross, and if you end level, more points win.
journey-by-a-whisker-feat = Win by one square at most

journey-hold-the-lead = Hold the Lead
journey-hold-the-lead-about = You are ahead with 16 turns to go, and every 🌊 that you cross makes your lead safer.
journey-hold-the-lead-feat = Cross two more 🌊, and win

journey-home-by-dark = Home by Dark
journey-home-by-dark-about = This track is short enough to finish, so choose between racing and waiting for night.
journey-home-by-dark-feat = Reach 🏁 before night falls

journey-last-light = Last Light
journey-last-light-about = Radar is ahead and never errs, but each push into a 🌊 steals one of the last turns.
journey-last-light-feat = Push Radar into a 🌊 twice, and win

journey-great-migration = The Great Migration
journey-great-migration-about = Grass, rivers, wilds and the night all stand between you and a win over Radar.
journey-great-migration-feat = Reach 🏁 before night falls
