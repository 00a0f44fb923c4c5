rival-add = Add a rival
rival-swap = Swap in a rival
refusal-rival-locked = You can add only a rival whom you have beaten.

rival-ticktock-greeting = “Someone wound me up on Tuesday. Here I am.”
rival-ticktock-won = “Oh. Is it over? I was just warming up.”
rival-ticktock-lost = “Well run. Do go on, I will catch up.”
migration-style-ticktock = Pushes only if it must.
choppa-style-ticktock = Never plays its card.

rival-turbo-greeting = “Ready, steady… sorry, I already left.”
rival-turbo-won = “First! What was the grass for, anyway?”
rival-turbo-lost = “But I was going so fast!”
migration-style-turbo = Runs forward whenever it can.
choppa-style-turbo = Plays its card at the first chance.

rival-jackpot-greeting = “I have a system. It is called luck.”
rival-jackpot-won = “Ha! The system works!”
rival-jackpot-lost = “Double or nothing? I have nothing.”
migration-style-jackpot = Cannot resist a wild square.
choppa-style-jackpot = Cannot resist a tunnel or an Advance.

rival-rusty-greeting = “Is that water? Nobody mentioned water.”
rival-rusty-won = “I won, and my bolts are still dry!”
rival-rusty-lost = “Congratulations. Has anyone got a towel?”
migration-style-rusty = Stays out of rivers at any price.
choppa-style-rusty = Stays out of traps at any price.

rival-bumper-greeting = “I came with a horn and no brakes.”
rival-bumper-won = “Sorry about the dents. Not very.”
rival-bumper-lost = “So that is what being pushed feels like.”
migration-style-bumper = Loves to push you back.
choppa-style-bumper = Plays its card on you as soon as it can.

rival-byte-greeting = “Come on in. The water is lovely.”
rival-byte-won = “Delicious. The game, I mean.”
rival-byte-lost = “These tears are real. Mostly coolant.”
migration-style-byte = Waits to push you into a river.
choppa-style-byte = Likes to save its card for late in the race.

rival-memo-greeting = “I remember every game. Let us add one.”
rival-memo-won = “Just as in game 4,812.”
rival-memo-lost = “I shall not forget this. I cannot.”
migration-style-memo = Makes only small mistakes.
choppa-style-memo = Makes only small mistakes.

rival-radar-greeting = “From up here I can see every ending.”
rival-radar-won = “I saw this from a long way off.”
rival-radar-lost = “I made no mistake, and still you won. Fly high.”
migration-style-radar = Plays perfectly on any solved board.
choppa-style-radar = Always takes the best odds it can see.
