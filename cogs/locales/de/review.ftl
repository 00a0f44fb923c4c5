turn = Zug { $number }
chart-turns = Zug
replay-turn = Zug { $number } von { $of }
replay-jump = Zu einem Zug springen
review-you =
    { $luck ->
        [good] Du hattest Glück
        [bad] Du hattest Pech
       *[even] Du hattest weder Glück noch Pech
    } { $play ->
        [good] und hast besser gespielt als die Gegenseite.
        [bad] und hast schlechter gespielt als die Gegenseite.
        [even] und hast etwa so gut gespielt wie die Gegenseite.
       *[none] – für einen Vergleich gab es zu wenig zu entscheiden.
    }
review-them =
    { $player } { $luck ->
        [good] hatte Glück
        [bad] hatte Pech
       *[even] hatte weder Glück noch Pech
    } { $play ->
        [good] und hat besser gespielt als die Gegenseite.
        [bad] und hat schlechter gespielt als die Gegenseite.
        [even] und hat etwa so gut gespielt wie die Gegenseite.
       *[none] – für einen Vergleich gab es zu wenig zu entscheiden.
    }
review-mistake = „{ $move }“ kostete { $cost } Punkte.
review-costliest = Verlorene Siegchance, in Punkten:
review-costliest-estimated = Geschätzter Verlust, in Punkten:
review-better = Besser: „{ $move }“.
review-left = Das Verlassen kostete { $cost } Punkte.
review-timed-out = Die Zeitüberschreitung kostete { $cost } Punkte.
review-flawless =
    { $own ->
        [1] Keiner deiner Züge war ein klarer Fehler.
       *[0] Kein Zug war ein klarer Fehler.
    }
review-everyone = Alle am Tisch
retry = Nochmal
retry-choose = Zug wählen
retry-best = ✅ Das ist der beste Zug.
retry-as-good = ✅ Das ist etwa so gut wie der beste Zug.
retry-same = Wie in der Partie: { $cost } Punkte unter dem besten Zug.
retry-better = Besser als in der Partie, aber { $cost } Punkte unter dem besten Zug.
retry-no-better = Kein Fortschritt: { $cost } Punkte unter dem besten Zug.
retry-picked = deine Wahl
retry-played = gespielt
stats-accuracy =
    Genauigkeit **{ $percent } %** in { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
stats-accuracy-about = Genauigkeit: Anteil fehlerfreier wichtiger Entscheidungen in den letzten { $count } Partien hier.
stats-weighing = Genauigkeit wird berechnet …
stats-computers = Gegen die KI: { $scores }
