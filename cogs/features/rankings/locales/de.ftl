# Machine-translated from en.ftl, which has the notes.

## Commands

command-leaderboard = rangliste
command-leaderboard-about = Die Besten auf diesem Server

## Messages

leaderboard-note = Eine Partie unter Menschen wird gewertet, außer mit Coaching oder Hausregeln. `/newgame` startet eine.
stats-results = Ergebnisse
stats-line-rating = Wertung **{ $rating }** in { $game }
stats-line-wins =
    { $count ->
        [one] **{ $count }** Sieg
       *[other] **{ $count }** Siege
    } in { $game }
stats-line-games =
    { $count ->
        [one] **{ $count }** Partie
       *[other] **{ $count }** Partien
    } { $game }
stats-rating = Wertung **{ $rating }**
stats-rated = Gewertet: { $record }
stats-streak = Siege in Folge: jetzt { $count }, Rekord { $best }
stats-head-to-head = Direkte Vergleiche
stats-rival = Gegen { $player }: { $ahead } gewonnen, { $behind } verloren
stats-computer = die KI ({ $level })
stats-ahead-counts = In größeren Partien zählt es als Sieg gegen eine Person, vor ihr zu landen.
stats-none = Noch keine gewertete Partie.
stats-unrated = Ungewertet: { $record }
stats-accuracy =
    Genauigkeit **{ $percent } %** in { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
stats-accuracy-about = Die Genauigkeit sagt, wie oft eine wichtige Entscheidung kein Fehler war. Sie gilt für die letzten { $count } Partien auf diesem Server.
stats-weighing = Genauigkeit wird berechnet …
leaderboard-more = Drück auf ein Spiel, um seine ganzen Listen zu sehen.
leaderboard-ever = Gesamt
leaderboard-month = Monat
leaderboard-winners = Titel
leaderboard-off = Ausgeblendet
leaderboard-ever-title = Gesamt, nach Wertung
leaderboard-month-title = Dieser Monat, nach Punkten
leaderboard-winners-title = Die Besten früherer Monate
leaderboard-off-title = Aus der Rangliste ausgeblendet
leaderboard-ever-about = Eine Wertung beginnt bei { $start }. Sie steigt mit Siegen und sinkt mit Niederlagen. Gleiche Wertungen teilen sich den Platz.
leaderboard-month-about = Ein gewerteter Sieg bringt bis zu { $win } Punkte pro Gegner. Eine Niederlage kostet { $loss }, aber niemand fällt unter 0. Gleiche Punkte teilen sich den Platz. Der Monat endet um Mitternacht UTC.
leaderboard-winners-about = Wer die meisten Punkte hat, gewinnt den Monat. Bei gleichen Punkten wird der Sieg geteilt.
leaderboard-off-about = Wer wieder eingeblendet wird, bekommt alle Plätze zurück, auch in früheren Monaten.
leaderboard-ever-empty = Noch keine gewertete Partie.
leaderboard-month-empty = In diesem Monat noch keine gewertete Partie.
leaderboard-winners-empty = Noch hat niemand einen Monat gewonnen.
leaderboard-off-empty = Niemand ist ausgeblendet.
leaderboard-is = { $player } ist auf Platz { $place }.
leaderboard-you = Du bist auf Platz { $place } von { $of }.
leaderboard-record = { $wins } von { $games } gewonnen
leaderboard-month-won =
    { $count ->
        [one] { $player } hat den { $month } gewonnen.
       *[other] Im { $month } teilten sich { $count } Personen den ersten Platz.
    }
leaderboard-not-you = Eine gewertete Partie bringt dich auf diese Liste.
leaderboard-mine = Mein Platz
leaderboard-tidy = Jemanden ausblenden
take-off-about =
    Für alle, die den Server verlassen haben. Sie verschwinden hier aus allen Listen, und ihre Monatstitel gehen an Platz 2. Gelöscht wird nichts: Unter „Ausgeblendet“ holst du sie zurück.
    Wer eine neue gewertete Partie spielt, erscheint wieder, aber nicht in früheren Monaten.
take-off = Person wählen
take-off-place = Platz { $place }
take-off-here = Noch auf diesem Server
take-off-gone = Hat den Server verlassen
put-back = Wieder einblenden

## The result of a game

result-walkover = Der Sieg ist kampflos und bringt weder Wertung noch Punkte: Die Partie wurde aufgegeben, bevor alle { $turns } Züge hatten.
result-early-leavers = Gegner, die mit weniger als { $turns } Zügen gegangen sind, bringen keine Punkte für die Rangliste des Monats.
result-over-daily-limit = Nur die ersten { $games } Partien am Tag gegen dieselbe Person bringen Punkte für die Rangliste des Monats.

## /help

help-leaderboard = `/leaderboard` zeigt die Besten
