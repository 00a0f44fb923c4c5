# Machine-translated from en.ftl, which has the notes.

## Commands

command-leaderboard = rangliste
command-leaderboard-about = Die Besten auf diesem Server
command-stats = statistik
command-stats-about = Wertung, Siege, Serie und direkte Vergleiche einer Person
command-option-player = person
command-option-player-about = Wessen Zahlen; ohne Angabe deine

## Messages

leaderboard-note = Gewertet werden Partien in jedem Format, wenn sie ohne KI, Coaching und Hausregeln sind.
stats-rating = Wertung **{ $rating }**
stats-streak = Siegesserie: { $count } (Rekord: { $best })
stats-rival = Gegen { $player }: { $ahead }–{ $behind }
stats-none = Noch keine gewertete Partie.
stats-unrated = Ungewertet: { $record }
stats-accuracy =
    Genauigkeit **{ $percent } %** in { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
stats-accuracy-about = Genauigkeit: Anteil fehlerfreier wichtiger Entscheidungen in den letzten { $count } Partien hier.
stats-weighing = Genauigkeit wird berechnet …
stats-computers = Gegen die KI: { $scores }
leaderboard-more = Alle Plätze, dein Rang, frühere Siege:
leaderboard-ever = Gesamt
leaderboard-month = Monat
leaderboard-this-month = Dieser Monat
leaderboard-winners = Titel
leaderboard-off = Ausgeblendet
leaderboard-ever-about = Wertung · Siege/gewertete Partien
leaderboard-month-about = Punkte · Siege/Partien, gewertet in diesem Monat (UTC). Sieg: bis zu +{ $win } pro Gegner. Sonst −{ $loss }, bis 0. Gleichstand: mehr Siege, dann wer früher dort war.
leaderboard-winners-about = Die meisten Punkte je Monat.
leaderboard-off-about = Wer wieder eingeblendet wird, bekommt alle Plätze zurück, auch in früheren Monaten.
leaderboard-ever-empty = Noch keine gewertete Partie.
leaderboard-month-empty = In diesem Monat noch keine gewertete Partie.
leaderboard-winners-empty = Noch hat niemand einen Monat gewonnen.
leaderboard-off-empty = Niemand ist ausgeblendet.
leaderboard-is = { $player }: Platz { $place }
leaderboard-you = **Du:** Platz { $place } von { $of }
leaderboard-not-you = Eine gewertete Partie bringt dich auf diese Liste.
leaderboard-mine = Mein Rang
leaderboard-tidy = Jemanden ausblenden
month-of-year =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
take-off-about =
    Für alle, die den Server verlassen haben. Sie verschwinden hier aus allen Listen, und ihre Monatstitel gehen an Platz 2. Gelöscht wird nichts: Unter „Ausgeblendet“ holst du sie zurück.
    Wer eine neue gewertete Partie spielt, erscheint wieder, aber nicht in früheren Monaten.
take-off = Von dieser Seite wählen
take-off-here = Noch auf diesem Server
take-off-gone = Hat den Server verlassen
put-back = Wieder einblenden

## The result of a game

result-walkover = Der Sieg zählt nicht: Die Partie wurde aufgegeben, bevor alle { $turns } Züge hatten.
result-early-leavers = Für Gegner, die mit weniger als { $turns } Zügen gegangen sind, gibt es keine Monatspunkte.
result-over-daily-limit = Für Monatspunkte zählen pro Tag nur die ersten { $games } Partien gegen dieselbe Person.

## /help

help-leaderboard = `/leaderboard` und `/stats` zeigen Wertungen
