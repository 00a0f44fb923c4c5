# Machine-translated from en.ftl, which has the notes.

## Messages

switch-rule =
    { $on ->
        [1] { $rule }: an
       *[0] { $rule }: aus
    }
settings-house-rules = **Standardformat und Hausregeln**
explain = Erklären
trial = Testen
trial-title = Testlauf
trial-length = **Dauer:** im Schnitt { $turns } Züge.
trial-fairness = **Fairness:** Wer zuerst zieht, gewinnt { $first }, wer zuletzt zieht, { $last }.
trial-skill = **Können:** Die normale KI gewinnt { $wins } gegen die leichte.
trial-percent = { $number } %
trial-seats = { $first } und { $last }
trial-classic = Klassisch: { $figure }. { $verdict }
trial-noise = Ein Unterschied kann Zufall sein.
trial-shorter = Hier geht es **schneller**.
trial-longer = Hier dauert es **länger**.
trial-first-less = Anfangen hilft hier **weniger**.
trial-first-more = Anfangen hilft hier **mehr**.
trial-skill-less = Können zählt hier **weniger**.
trial-skill-more = Können zählt hier **mehr**.
trial-unfinished = ⚠️ Als zu lang abgebrochen und nicht gezählt: { $count } von { $games } Partien.
trial-endless = Für eine Aussage gingen zu wenige Partien zu Ende.
trial-method = Aus { $games } KI-Partien mit { $seats } Plätzen ({ $few } fürs Können). Menschen spielen anders.
refusal-lab-busy = Ein anderer Test läuft noch. Versuch es gleich noch einmal.
variants = Varianten
variants-back = Zurück
variant-use = Variante wählen
variant-delete = Löschen ({ $count } von { $most })
variant-save = Speichern als…
variant-help = Ein Name mit bis zu { $most } Zeichen. Eine Variante gleichen Namens wird ersetzt.
variant-saved = Als **{ $name }** gespeichert, für alle Lobbys dieses Servers.
variant-deleted = **{ $name }** ist gelöscht. Der Code war `{ $code }`.
refusal-variant-name = Ein Name hat 1 bis { $most } Zeichen und besteht nicht nur aus Emojis.
code-about = Dieser Code ergibt auf jedem Server diese Regeln.
code-enter = Code eingeben
code-help = Füge den Code einer Variante ein. Er ersetzt alle jetzigen Hausregeln.
