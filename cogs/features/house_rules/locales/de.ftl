# Machine-translated from en.ftl, which has the notes.

## Messages

switch-rule =
    { $on ->
        [1] { $rule }: an
       *[0] { $rule }: aus
    }
house-rules-title = Hausregeln für { $game }
house-rules-rated = Eine Partie mit diesen Regeln kann gewertet werden.
house-rules-unrated = Eine Partie mit diesen Regeln wird nicht gewertet.
settings-house-rules = **Standardformat und Hausregeln**
settings-house-rules-about = Neue Partien beginnen damit. Ein Format kann gewertet werden, aber jede andere Hausregel macht Partien ungewertet.
trial = Testen
trial-title = Testlauf
trial-length = **Dauer:** Eine Partie dauert im Schnitt { $turns } Züge.
trial-fairness = **Fairness:** Wer zuerst zieht, gewinnt { $first } der Partien, und wer zuletzt zieht, { $last }.
trial-skill = **Können:** Die normale KI gewinnt { $wins } der Partien gegen die leichte.
trial-percent = { $number } %
trial-seats = { $first } und { $last }
trial-classic = Klassisch sind es { $figure }. { $verdict }
trial-noise = Ein Unterschied kann Zufall sein.
trial-shorter = Hier geht es **schneller**.
trial-longer = Hier dauert es **länger**.
trial-first-less = Anfangen hilft hier **weniger**.
trial-first-more = Anfangen hilft hier **mehr**.
trial-skill-less = Können zählt hier **weniger**.
trial-skill-more = Können zählt hier **mehr**.
trial-unfinished = ⚠️ Als zu lang abgebrochen und nicht gezählt: { $count } von { $games } Partien.
trial-endless = Für eine Aussage gingen zu wenige Partien zu Ende.
trial-method =
    { $seats ->
        [2] Die KI hat { $games } Partien gespielt. Menschen spielen anders.
       *[other] Die KI hat { $games } Partien gespielt, mit je { $seats } Plätzen und mit { $few } beim Test des Könnens. Menschen spielen anders.
    }
refusal-lab-busy = Ein anderer Test läuft noch. Versuch es gleich noch einmal.
variants = Varianten
variants-about = Eine Variante ist ein Satz Hausregeln, den du teilen oder speichern kannst.
variants-back = Zurück
variant-use = Variante wählen
variant-delete = Löschen ({ $count } von { $most })
variant-save = Speichern als…
variant-help = Ein Name mit bis zu { $most } Zeichen. Eine Variante gleichen Namens wird ersetzt.
variant-saved = Als **{ $name }** gespeichert, für alle Lobbys dieses Servers.
variant-deleted = **{ $name }** ist gelöscht. Der Code war `{ $code }`.
refusal-variant-name = Ein Name hat 1 bis { $most } Zeichen und besteht nicht nur aus Emojis.
code-about = Dieser Code ergibt auf jedem Server dieselben Regeln:
code-enter = Code eingeben
code-help = Füge einen Code oder eine Nachricht mit einem ein. Er ersetzt alle jetzigen Hausregeln.
