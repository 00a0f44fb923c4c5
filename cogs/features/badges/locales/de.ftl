# Machine-translated from en.ftl, which has the notes.

## Messages

badges = Abzeichen
badges-own = Deine Abzeichen
badges-of = Abzeichen von { $player }
badges-to-earn = Noch zu holen
badges-none = Noch kein Abzeichen in diesem Spiel.
badges-which-games = Partien gegen die KI zählen auch. Partien auf einem anderen Brett oder mit anderen Plättchen zählen nicht, ebenso wenig ein Sieg durch Aufgabe.
badges-count =
    { $count ->
        [one] **{ $count }** Abzeichen
       *[other] **{ $count }** Abzeichen
    }
badges-new =
    { $count ->
        [one] Neues Abzeichen für { $player }:
       *[other] Neue Abzeichen für { $player }:
    } { $badges }.
badges-new-own =
    { $count ->
        [one] Neues Abzeichen:
       *[other] Neue Abzeichen:
    } { $badges }.

## The badges

badge-comeback = Aufholjagd
badge-comeback-about = Gewinne, nachdem deine Chance unter 10 % lag.
badge-rollercoaster = Achterbahn
badge-rollercoaster-about = Gewinne, nachdem deine Chance von über 75 % auf unter 25 % fiel.
badge-steady = Trittsicher
badge-steady-about = Gewinne ohne Coaching und ohne einen Zug, der dich 2 % oder mehr kostet.
badge-flawless = Makellos
badge-flawless-about = Spiele eine ganze Partie ohne Coaching und ohne Fehler.
badge-giant-slayer = Riesenbezwinger
badge-giant-slayer-about = Schlage die schwere KI ohne Coaching.
badge-crocodile = Krokodil
badge-crocodile-about = Schubse dein Gegenüber sechsmal in einen Fluss und gewinne.
badge-soaked = Klatschnass
badge-soaked-about = Gewinne, nachdem du sechsmal in einem Fluss gelandet bist.
badge-rain-dancer = Regentanz
badge-rain-dancer-about = Gewinne, nachdem zweimal der Regen für dich kam.
badge-lucky-hooves = Glückshufe
badge-lucky-hooves-about = Hol auf drei Glücksfeldern nacheinander je einen Punkt.
badge-photo-finish = Fotofinish
badge-photo-finish-about = Erreiche das Ziel, wenn deinem Gegenüber nur noch ein Feld fehlt.
badge-dust = Staubwolke
badge-dust-about = Erreiche das Ziel, bevor dein Gegenüber den zweiten Fluss überquert hat.
badge-last-light = Letztes Licht
badge-last-light-about = Geh bei Nachteinbruch im allerletzten Zug in Führung.
badge-last-to-first = Von ganz hinten
badge-last-to-first-about = Gewinne vom letzten Platz aus, mit 12 oder mehr Feldern Rückstand.
badge-wrong-way = Falsche Richtung
badge-wrong-way-about = Gewinne, nachdem dich der Tunnel zurückgebracht hat.
badge-muddy-boots = Schlammstiefel
badge-muddy-boots-about = Gewinne, nachdem du dreimal stecken geblieben bist.
badge-hide-and-seek = Versteckspiel
badge-hide-and-seek-about = Gewinne, nachdem du dich dreimal verstecken musstest.
badge-friendly-fire = Bärendienst
badge-friendly-fire-about = Schicke jemanden mit deiner Karte durch den Tunnel zurück.
badge-one-seat = Nur ein Platz frei
badge-one-seat-about = Gewinne ein Rennen mit acht oder mehr Mitspielenden.
badge-dead-heat = Totes Rennen
badge-dead-heat-about = Gewinne in Kommando das Stechen nach einem Gleichstand.
badge-close-shave = Um Haaresbreite
badge-close-shave-about = Gewinne, nachdem dir der Predator (eine Hausregel) bis auf drei Felder nahe kam.
