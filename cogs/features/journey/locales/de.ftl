## Commands

command-journey = reise
command-journey-about = Spiele Level für Level gegen acht Rivalen, nur für dich sichtbar

## The map

journey-heading =
    { $game ->
        [choppa] Die Choppa-Missionen
       *[migration] Die Reise
    }
journey-map =
    { $game ->
        [choppa] Choppa-Missionen
       *[migration] Migration-Level
    }
journey-pitch =
    { $game ->
        [choppa] Jedes Feld ist eine Mission mit drei Sternen.
       *[migration] Jedes Feld ist ein Level mit drei Sternen.
    }
journey-stars = { $count } von { $of } Sternen
journey-title =
    { $game ->
        [choppa] Mission { $number }: { $level }
       *[migration] Level { $number }: { $level }
    }
journey-play =
    { $game ->
        [choppa] Mission { $number } spielen
       *[migration] Level { $number } spielen
    }
journey-go-on = Weiterspielen
journey-against = Gegen { $rivals }
journey-earlier = Noch einmal spielen
journey-complete = Du hast hier jeden Stern geholt. Gut gespielt!
journey-lesson = Erste Schritte
journey-lesson-about = Eine kurze Partie, die sich beim Spielen erklärt.
journey-lesson-play = Spiel lernen
journey-lesson-skip = Ich kenne die Regeln

## A level

journey-to-map = Landkarte
journey-card-waits = Du kannst sie spielen, sobald du den Start verlassen hast.
journey-goal-win = Gewinne
journey-goal-well = Spiel gut
journey-allowance =
    { $percent ->
        [0] Der zweite Stern erlaubt keinen klaren Fehler.
       *[other] Der zweite Stern erlaubt { $percent } %.
    }
journey-goal-spoken =
    { $earned ->
        [1] Stern geholt. { $goal }
       *[other] Stern nicht geholt. { $goal }
    }
journey-well-explained = Gut spielen heißt: mindestens die Hälfte richtig entscheiden und insgesamt wenig Siegchance verschenken, egal wie viel Glück du hast.
refusal-journey-attempt-gone = Diese Partie gibt es nicht mehr. `/journey` zeigt, wo du stehst.
refusal-journey-closed = Das ist noch nicht offen. Hol zuerst einen Stern in der Etappe davor.

## The result

journey-won = Du gewinnst!
journey-caught = Der Predator hat dich erwischt
journey-too-long = Niemand hat rechtzeitig gewonnen
journey-given-up =
    { $count ->
        [one] Dein Fehler hat { $percent } % Siegchance verschenkt, zu viel für den zweiten Stern.
       *[other] Deine { $count } Fehler waren zu viel für den zweiten Stern. Der teuerste hat { $percent } % Siegchance verschenkt.
    }
journey-kept = Mit deinen früheren Versuchen hast du { $count } der 3 Sterne.
journey-need-star = Ein einziger Stern bringt dich weiter.
journey-well-no-choice = Diesmal hätte keine deiner Entscheidungen viel geändert.
journey-well-unlucky = Du hast keinen Fehler gemacht, nur das Glück war gegen dich.
journey-well-finest = „{ $move }“ war ein starker Zug: Jeder andere hätte mindestens { $percent } % verschenkt.
journey-well-count =
    { $count ->
        [0] Du hast durchgehalten und kennst jetzt das Gelände.
       *[other] Du lagst bei { $count } von { $of } Entscheidungen richtig.
    }
journey-unlocked = Du kannst { $rivals } jetzt in deine eigenen Partien holen.
journey-next =
    { $game ->
        [choppa] Nächste Mission
       *[migration] Nächstes Level
    }
journey-again = Noch einmal

## The costliest move

journey-retry = Teuersten Zug wiederholen
journey-retry-ask = Hier hast du „{ $move }“ gewählt. Findest du einen besseren Zug?
journey-retry-right = Genau!
journey-retry-wrong = Es gibt einen besseren Zug.
journey-back = Zurück zum Ergebnis

## Other screens

journey-profile-stars =
    { $count ->
        [one] **{ $count }** Stern auf der Reise
       *[other] **{ $count }** Sterne auf der Reise
    }
journey-profile-beaten = Hat **{ $rival }** besiegt
journey-invitation = Dein erster Stern ist nur ein paar Minuten entfernt.
journey-invitation-go = Zur Reise
help-journey = `/journey` lehrt dich Level für Level
