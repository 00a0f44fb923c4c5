# Machine-translated from en.ftl, which has the notes.

## Commands

command-replay = replay
command-replay-about = Geh eine beendete Partie mit offenen Karten durch

## Messages

review = Analyse
replay = Replay
replay-none = Hier wurde noch keine Partie beendet.
replay-choose = Partie wählen
replay-won = { $player } hat gewonnen
replay-stopped = Abgebrochen
replay-download = Protokoll herunterladen
replay-record = Das Protokoll der Partie. `stampede replay` erzählt sie nach, und `stampede verify` prüft ihre Würfel.
review-key = Was die Siegchancen verändert hat, in Punkten: Glück, eigene Entscheidungen und die der anderen.
review-player = Glück { $luck } · eigene { $choices } · andere { $others }
review-exact = Diese Zahlen sind exakt und ergeben zusammen das Ergebnis.
review-estimated = Diese Zahlen sind Schätzungen.
chart-chance = Siegchance
chart-alt = Ein Liniendiagramm aller Siegchancen, in Prozent, im Lauf der Partie.
chart-alt-line = { $player }: von { $start } auf { $end }, Tief { $low }, Hoch { $high }.
refusal-not-finished = Das muss warten, bis die Partie vorbei ist.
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

## /help

help-replay = `/replay` geht eine beendete Partie durch
