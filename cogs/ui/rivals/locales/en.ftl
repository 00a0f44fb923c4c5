rival-add = Add a rival
rival-swap = Swap in a rival
refusal-rival-locked = You can add only a rival whom you have beaten.

rival-ticktock-greeting =
    { $number ->
       *[0] “Someone wound me up on Tuesday. Here I am.”
        [1] “I set off yesterday, to be on time.”
        [2] “No hurry. I brought my house.”
    }
rival-ticktock-won = “Oh. Is it over? I was just warming up.”
rival-ticktock-lost = “Well run. Do go on, I will catch up.”
migration-style-ticktock = Pushes only if it must.
choppa-style-ticktock = Never plays its card.

rival-turbo-greeting =
    { $number ->
       *[0] “Ready, steady… sorry, I already left.”
        [1] “Rules? Tell me on the way.”
        [2] “These are racing stripes.”
    }
rival-turbo-won = “First! Did I miss anything on the way?”
rival-turbo-lost = “But I was going so fast!”
migration-style-turbo = Runs forward whenever it can.
choppa-style-turbo = Plays its card at the first chance.

rival-jackpot-greeting =
    { $number ->
       *[0] “I have a system. It is called luck.”
        [1] “Today is my day. So was yesterday.”
        [2] “I bet you a truffle that I win.”
    }
rival-jackpot-won = “Ha! The system works!”
rival-jackpot-lost = “Double or nothing? I have nothing.”
migration-style-jackpot = Cannot resist a wild square.
choppa-style-jackpot = Cannot resist a tunnel or an Advance.

rival-rusty-greeting =
    { $number ->
       *[0] “Is that water? Nobody mentioned water.”
        [1] “That squeak? Only my knees.”
        [2] “Is that a cloud? Let us be quick.”
    }
rival-rusty-won = “I won, and my bolts are still dry!”
rival-rusty-lost = “Congratulations. Has anyone got a towel?”
migration-style-rusty = Stays out of rivers at any price.
choppa-style-rusty = Stays out of traps at any price.

rival-bumper-greeting =
    { $number ->
       *[0] “I came with a horn and no brakes.”
        [1] “After you. No, really, stand just there.”
        [2] “I never push. I help, firmly.”
    }
rival-bumper-won = “Sorry about the dents. Not very.”
rival-bumper-lost = “So that is what being pushed feels like.”
migration-style-bumper = Loves to push you back.
choppa-style-bumper = Plays its card on you as soon as it can.

rival-byte-greeting =
    { $number ->
       *[0] “Come on in. The water is lovely.”
        [1] “Do not mind me. I am a log.”
        [2] “You are just in time for lunch.”
    }
rival-byte-won = “Delicious. The game, I mean.”
rival-byte-lost = “These tears are real. Mostly coolant.”
migration-style-byte = Waits to push you into a river.
choppa-style-byte = Likes to save its card for late in the race.

rival-memo-greeting =
    { $number ->
       *[0] “I remember every game. Let us add one.”
        [1] “I once made a mistake. It was a Monday.”
        [2] “Take your time. I am taking notes.”
    }
rival-memo-won = “Just as in game 4,812.”
rival-memo-lost = “I shall not forget this. I cannot.”
migration-style-memo = Makes only small mistakes.
choppa-style-memo = Makes only small mistakes.

rival-radar-greeting =
    { $number ->
       *[0] “From up here I can see every ending.”
        [1] “You will need luck. I have checked.”
        [2] “Show me your best. I will know it.”
    }
rival-radar-won = “I saw this from a long way off.”
rival-radar-lost = “I made no mistake, and still you won. Fly high.”
migration-style-radar = Plays perfectly on any solved board.
choppa-style-radar = Always takes the best odds it can see.
