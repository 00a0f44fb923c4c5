report-title = Bericht
report-total =
    In den letzten { $weeks } Wochen gab es { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } mit { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    }.
report-week =
    { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    } ({ $new } neu) und { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }.
report-this-week = Diese Woche bisher
report-last-week = Letzte Woche
report-note = Neu ist man in der Woche der ersten Partie hier, danach wiederkehrend. Wochen beginnen am Montag (Zeitzone: { $city }).
report-chart = Ein Säulendiagramm der Personen und Partien je Woche.
report-empty = Auf diesem Server hat in den letzten { $weeks } Wochen niemand gespielt. `/newgame` startet eine Partie.
report-download = Als CSV herunterladen
report-files = Eine Datei hat eine Zeile je Woche, die andere je Person. Diese enthält Namen, gib sie also mit Bedacht weiter.
report-players = Personen
report-new = Neu
report-returning = Wiederkehrend
report-games = Partien
report-monday = Woche ab
report-name = Name
report-weeks-played = Wochen mit Partien
report-first-game = Erste Partie
report-last-game = Letzte Partie
refusal-report-too-often = Dieser Server hatte gerade mehrere Berichte. Versuch es in einer halben Minute wieder.
