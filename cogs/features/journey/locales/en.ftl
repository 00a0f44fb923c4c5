## Commands

command-journey = journey
command-journey-about = Play level after level against eight rivals, in private

## The map

journey-heading =
    { $game ->
        [choppa] The Choppa missions
       *[migration] The Journey
    }
journey-map =
    { $game ->
        [choppa] Choppa missions
       *[migration] Migration levels
    }
journey-pitch =
    { $game ->
        [choppa] Each square is a mission, with three stars to earn.
       *[migration] Each square is a level, with three stars to earn.
    }
journey-stars = { $count } of { $of } stars
journey-title =
    { $game ->
        [choppa] Mission { $number }: { $level }
       *[migration] Level { $number }: { $level }
    }
journey-play =
    { $game ->
        [choppa] Play mission { $number }
       *[migration] Play level { $number }
    }
journey-go-on = Go on playing
journey-against = Against { $rivals }
journey-earlier = Play one again
journey-complete = You have earned every star here. Well played!
journey-lesson = First steps
journey-lesson-about = A short game that explains itself as you play.
journey-lesson-play = Learn to play
journey-lesson-skip = I know the rules

## A level

journey-to-map = Map
journey-card-waits = You can play it once you have left Start.
journey-goal-win = Win
journey-goal-well = Play well
journey-allowance =
    { $percent ->
        [0] The second star allows no clear mistake.
       *[other] The second star allows { $percent }%.
    }
journey-goal-spoken =
    { $earned ->
        [1] Star earned. { $goal }
       *[other] Star not earned. { $goal }
    }
journey-well-explained = Playing well means getting at least half of your choices right, and giving away little win chance in all, whatever your luck.
refusal-journey-attempt-gone = That game is no longer there. `/journey` shows where you stand.
refusal-journey-closed = That one is not open yet. Earn a star in the one before it.

## The result

journey-won = You win!
journey-caught = The Predator got you
journey-too-long = Nobody won in time
journey-given-up =
    { $count ->
        [one] Your mistake gave away { $percent }% of win chance, which is too much for the second star.
       *[other] Your { $count } mistakes were too much for the second star. The costliest gave away { $percent }% of win chance.
    }
journey-kept = With your earlier tries, you have { $count } of the 3 stars.
journey-need-star = Any one star lets you go on.
journey-well-no-choice = This time, none of your choices could have changed much.
journey-well-unlucky = You made no mistake, and only luck was against you.
journey-well-finest = “{ $move }” was a fine move: any other gave away { $percent }% or more.
journey-well-count =
    { $count ->
        [0] You saw it through, and now you know the ground.
       *[other] You got { $count } of { $of } choices right.
    }
journey-unlocked = You can now add { $rivals } to your own games.
journey-next =
    { $game ->
        [choppa] Next mission
       *[migration] Next level
    }
journey-again = Try again

## The costliest move

journey-retry = Redo your costliest move
journey-retry-ask = Here you chose “{ $move }”. Can you find a better move?
journey-retry-right = That's it!
journey-retry-wrong = There is a better move.
journey-back = Back to the result

## Other screens

journey-profile-stars =
    { $count ->
        [one] **{ $count }** Journey star
       *[other] **{ $count }** Journey stars
    }
journey-profile-beaten = Has beaten **{ $rival }**
journey-invitation = Your first star is a few minutes away.
journey-invitation-go = Open the Journey
help-journey = `/journey` teaches you, level by level
