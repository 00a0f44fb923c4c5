# Machine-translated from en.ftl, which has the notes.

## Commands

command-replay = replay
command-replay-about = Geh eine beendete Partie mit offenen Karten durch

## Messages

review = Analyse
replay = Replay
replay-none = Hier wurde noch keine Partie beendet.
replay-choose = Partie wählen
replay-won = { $player } hat am { $day } gewonnen.
replay-stopped = Sie wurde am { $day } abgebrochen.
replay-download = Protokoll herunterladen
replay-record = Diese Datei enthält jeden Schritt der Partie. Mit Stampede auf deinem Rechner erzählt `stampede replay` sie nach, und `stampede verify` prüft, ob die Würfel fair waren.
chart-chance = Siegchance
chart-alt = Ein Liniendiagramm aller Siegchancen, in Prozent, im Lauf der Partie.
chart-alt-line = { $player } begann bei { $start } % und endete bei { $end } %, mit einem Tief von { $low } % und einem Hoch von { $high } %.
chart-turns = Zug
replay-turn = Zug { $number } von { $of }
replay-jump = Zu einem Zug springen
replay-about = Geh eine beendete Partie Zug für Zug durch, mit offenen Karten.
review-mistake =
    In Zug { $turn } { $own ->
        [1] hast du „{ $move }“ gewählt. Deine
       *[0] hat { $player } „{ $move }“ gewählt. Die
    } Siegchance fiel von { $before } % auf { $after } %.
review-costliest =
    { $count ->
        [one] Der teuerste Zug
       *[other] Die teuersten Züge
    }
review-better = Am besten war „{ $move }“.
review-left =
    { $own ->
        [1] Du hast
       *[0] { $player } hat
    } die Partie bei einer Siegchance von { $percent } % verlassen.
review-timed-out =
    { $own ->
        [1] Du hast
       *[0] { $player } hat
    } bei einer Siegchance von { $percent } % die Zeit überschritten.
review-flawless =
    { $own ->
        [1] Keiner deiner Züge war ein klarer Fehler.
       *[0] Kein Zug war ein klarer Fehler.
    }
review-everyone = Alle am Tisch
review-won =
    { $own ->
        [1] Du hast
       *[0] { $player } hat
    } { $cause ->
        [both] dank besserer Züge und Glück gewonnen.
        [play] dank besserer Züge gewonnen.
        [play-despite-luck] trotz Pech dank besserer Züge gewonnen.
        [luck] durch Glück gewonnen.
        [luck-despite-play] trotz der teureren Fehler durch Glück gewonnen.
        [walkover] gewonnen, weil sonst niemand in der Partie blieb.
       *[unclear] gewonnen.
    }
review-lost =
    { $own ->
        [1] Du hast
       *[0] { $player } hat
    } { $cause ->
        [both] durch Fehler und Pech verloren.
        [play] durch Fehler verloren.
        [play-despite-luck] trotz Glück durch Fehler verloren.
        [luck] durch Pech verloren.
        [luck-despite-play] trotz besserer Züge durch Pech verloren.
       *[unclear] verloren.
    }
review-stopped =
    Als die Partie abbrach, { $own ->
        [1] hattest du
       *[0] hatte { $player }
    } eine Siegchance von { $percent } %.
review-lowest =
    Am kleinsten war die Siegchance { $turn ->
        [0] am Anfang
       *[other] nach Zug { $turn }
    }, mit { $percent } %.
review-highest =
    Am größten war die Siegchance { $turn ->
        [0] am Anfang
       *[other] nach Zug { $turn }
    }, mit { $percent } %.
review-secrets = Das Diagramm kennt alle geheimen Karten, aber für einen Zug zählt nur, was man sehen konnte.
retry = Nochmal
retry-choose = Zug wählen
retry-best = Das ist der beste Zug.
retry-as-good = Das ist etwa so gut wie der beste Zug.
retry-turn = Zug { $turn } neu versuchen
retry-ask = Noch einmal Zug { $turn }. Findest du den besten?
retry-same = Das ist der Zug aus der Partie. Es gab einen besseren.
retry-better = Das ist besser als in der Partie, aber nicht der beste Zug.
retry-no-better = Das ist nicht besser als der Zug aus der Partie.
retry-choose-other = Oder einen anderen Zug wählen

## /help

help-replay = `/replay` geht eine beendete Partie durch
