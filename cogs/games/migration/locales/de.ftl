# Machine-translated from en.ftl, which has the notes.

command-choice-migration = Gnuwanderung
command-choice-nightfall = Nachteinbruch
game-migration = Gnuwanderung
format-nightfall = Nachteinbruch

## Pieces

piece-buffalo = Gnu
piece-ram = Widder

## House rules

preset-board-short = Kurz
preset-board-classic = Klassisch
preset-board-long = Lang
type-board = Eigenes Brett
type-board-help = S Start, . Steppe, G Gras, * Glück, R Fluss, F Ziel. Oder füge die Emojis ein.
rule-board = Anderes Brett
rule-gentle-river = Sanfter Fluss
rule-gentle-river-effect = Wer dich in den Fluss schubst, zieht einmal statt zweimal.
rule-nightfall = Nachteinbruch
preset-nightfall-off = Keine Nacht
preset-nightfall-20 = Nacht nach 20 Zügen
preset-nightfall-30 = Nacht nach 30 Zügen
preset-nightfall-40 = Nacht nach 40 Zügen
preset-nightfall-50 = Nacht nach 50 Zügen
preset-nightfall-60 = Nacht nach 60 Zügen
preset-nightfall-80 = Nacht nach 80 Zügen
preset-nightfall-100 = Nacht nach 100 Zügen
type-nightfall = Andere Zahl von Zügen
type-nightfall-help = Eine gerade Zahl von 20 bis 100. Die Züge beider Gnus zählen.
migration-night-falls =
    { $count ->
        [0] 🌙 Kein Nachteinbruch: Das Rennen geht bis ins Ziel.
       *[other] 🌙 Nach { $count } Zügen wird es Nacht, und wer weiter vorn steht, gewinnt.
    }

## Playing

migration-pitch = Zwei Gnus rennen über Flüsse um die Wette und schubsen sich hinein. 2 Personen, 10–15 Minuten.
migration-classic-pitch = Die Originalregeln: Wer zuerst im Ziel ist, gewinnt.
migration-nightfall-pitch = Höchstens 60 Züge: Dann gewinnt, wer weiter vorn steht.
migration-how-to =
    1. In jedem Zug ziehst du 1, 2 oder 3 und bewegst dich *oder das andere Gnu* so weit.
    2. Grase auf 🌿 und versuch dein Glück auf ⭐: Du brauchst 2 Punkte, um einen Fluss 🌊 zu überqueren.
    3. Landest du im Fluss, zieht das andere Gnu zweimal. Wer zuerst genau auf 🏁 landet, gewinnt.
migration-rules =
    In jedem Zug wird eine Karte für dich gezogen: Ass oder Vier zählt 1, Zwei oder Fünf 2, Drei oder Sechs 3. Bewege dich **oder das andere Gnu** genau so weit vor **oder zurück**. Das Feld wirkt auf das Gnu, das darauf landet. Die höhere Eröffnungskarte beginnt.
    🚩 Start und 🟨 Steppe: nichts.
    🌿 Gras: 1 Punkt, beim ersten Mal.
    ⭐ Glücksfeld: Zieh beim ersten Mal eine Karte. Ass oder Vier bringt einen Punkt, Drei oder Sechs kostet einen.
    { $gentle_river ->
        [1] 🌊 Fluss: Das andere Gnu zieht zweimal (einmal, wenn es dich geschubst hat).
       *[0] 🌊 Fluss: Das andere Gnu zieht zweimal.
    } Zum Überqueren brauchst du 2 Punkte und alles Gras deiner Etappe. Zurück über einen Fluss geht es nie.
    { $nightfall ->
        [0] 🏁 Ziel: Du gewinnst, mit genauer Schrittzahl und 2 Punkten.
       *[other] 🏁 Ziel: Du gewinnst, mit genauer Schrittzahl und 2 Punkten.
            🌙 Unsere Regel: Nach { $nightfall } Zügen wird es Nacht; Passen zählt als Zug, Aussetzen nicht. Der letzte Zug wirkt noch ganz, dann gewinnt, wer weiter vorn steht. Bei Gleichstand: wer mehr Punkte hat, sonst wer nicht begonnen hat.
    }
    Jedes 🍀 neben einem Namen ist ein Punkt. Gras und Glücksfelder verblassen, sobald niemand sie mehr nutzen kann.
migration-rulings =
    - Das Ass ist niedrig, und bei Gleichstand zur Eröffnung wird neu gezogen. Der Aufbau des Bretts stammt von uns.
    - Eine Etappe reicht bis zum nächsten Fluss oder zum Ziel. Um sie zu verlassen, brauchst du 2 Punkte und all ihr Gras. Punkte werden nicht ausgegeben und fallen nie unter 0.
    - In einen überquerten Fluss kommst du nicht zurück, auch nicht durch Schubsen.
    - Du musst ziehen, selbst wenn das andere Gnu dadurch gewinnt. Ohne erlaubten Zug passt du.
    - Flüsse summieren sich nicht: Während das andere Gnu zweimal zieht, bringt ein weiterer Schubs in den Fluss nichts.
    - Die Regenzeit: Hast du weniger als 2 Punkte und alle 🌿 und ⭐ deiner Etappe genutzt, werden sie alle wieder frisch.
    - Verlässt du die Partie, gewinnt das andere Gnu.
migration-credit = Gnuwanderung (Migration) stammt aus dem Wiki des Kurses Game Design Concepts; wer es erfunden hat, ist unbekannt.
migration-legend =
    🚩 Start
    🌿 Gras bringt jedem Gnu einen Punkt.
    ⭐ Ein Glücksfeld kann je Gnu einmal einen Punkt bringen oder kosten.
    { $gentle_river ->
        [1] 🌊 Landest du im Fluss, zieht das andere Gnu zweimal (einmal, wenn es dich geschubst hat).
       *[0] 🌊 Landest du im Fluss, zieht das andere Gnu zweimal.
    }
    🏁 Ziel, nur mit genauer Zahl
    🍀 Ein Punkt. Über den Fluss und ins Ziel geht es nur mit 2 und allem Gras der Etappe.
    ⚪ Ein Punkt, der noch fehlt.
    👣 Hier begann der letzte Zug.
    ☑️ Ein Gnu hat das Feld genutzt. Das Brett zeigt, welches.
    🟫🟤 Hier gibt es nichts mehr.
migration-winner = { $player } gewinnt die Gnuwanderung!
migration-won-race =
    { $player } erreichte das Ziel mit { $count ->
        [one] { $count } Feld
       *[other] { $count } Feldern
    } Vorsprung.
migration-won-pushed = { $other } schubste { $player } ins Ziel.
migration-won-at-night =
    { $word ->
        [points] Als die Nacht kam, lagen beide gleichauf, und { $player } hatte mehr Punkte.
        [second] Als die Nacht kam, waren Feld und Punkte gleich, und { $player } hatte nicht begonnen.
       *[square] Als die Nacht kam, lag { $player } { $count ->
                [one] { $count } Feld
               *[other] { $count } Felder
            } vorn.
    }
migration-countdown =
    🌙 **{ $count ->
        [one] Letzter Zug
       *[other] Noch { $count } Züge
    }**, { $word ->
        [points] { $player } führt nach Punkten
        [second] { $player } gewinnt bei Gleichstand
       *[square] { $player } führt
    }
card-name =
    { $card ->
        [1] ein Ass
        [2] eine Zwei
        [3] eine Drei
        [4] eine Vier
        [5] eine Fünf
       *[6] eine Sechs
    }
migration-prompt = { $player }, zieh { $count }
migration-moves-twice = Danach ziehst du noch einmal.
migration-moves-again = { $player } verlor im Fluss einen Zug.
migration-to-go = noch { $count }
migration-lacks-grass = muss auf 🌿 grasen
migration-stands-on = steht auf { $square }
migration-has-used = hat { $squares } der Etappe genutzt
migration-which =
    { $word ->
        [only] das { $square }
        [all] jedes { $square }
       *[some] das { $places } { $square }
    }
migration-nth =
    { $count ->
        [1] erste
        [2] zweite
        [3] dritte
        [4] vierte
       *[other] { $count }.
    }
migration-needs-points =
    { $count ->
        [one] Braucht noch { $count } Punkt
       *[other] Braucht noch { $count } Punkte
    } { $goal ->
        [finish] fürs Ziel
       *[river] für den Fluss
    }
migration-needs-grass =
    { $count ->
        [one] Muss noch { $count } Grasfeld abgrasen,
       *[other] Muss noch { $count } Grasfelder abgrasen,
    } { $goal ->
        [finish] um ins Ziel zu dürfen
       *[river] um den Fluss zu überqueren
    }
migration-ready =
    { $goal ->
        [finish] Darf ins Ziel, mit genauer Schrittzahl
       *[river] Darf den Fluss überqueren
    }
migration-self-forward = Vor
migration-self-back = Zurück
migration-other-forward = { $player } vor
migration-other-back = { $player } zurück
migration-distance = { $move } um { $count }
migration-pass = Passen
migration-effect-wins = du gewinnst!
migration-effect-loses = du verlierst!
migration-effect-loses-turn = du setzt aus
migration-effect-goes-again = du ziehst noch mal
migration-effect-goes-twice = du ziehst zweimal
migration-effect-gains-point = ein Punkt für dich
migration-effect-gives-point = schenkt 1 Punkt
migration-effect-gambles = Glückssache
migration-effect-crosses = über den Fluss
migration-effect-helps-cross = hilft hinüber
migration-why-before-start = kein Platz
migration-why-river-behind = Fluss im Weg
migration-why-overshoot = zu weit
migration-why-needs-points = braucht 2 Punkte
migration-why-needs-grass = erst grasen
migration-event-cut = zog zur Eröffnung { $card }
migration-event-tied = Gleichstand, also zogen beide neu
migration-event-drew = zog { $card }
migration-event-walked =
    { $word ->
        [back] ging { $count } zurück
       *[forward] ging { $count } vor
    }
migration-event-pushed =
    { $word ->
        [back] schubste { $player } { $count } zurück
       *[forward] schubste { $player } { $count } vor
    }
migration-event-passed = konnte nicht ziehen
migration-event-crossed = überquerte den Fluss
migration-event-grazed = bekam einen Punkt
migration-event-wild =
    { $word ->
        [gain] gewann auf dem Glücksfeld einen Punkt
        [loss] verlor auf dem Glücksfeld einen Punkt
       *[nothing] ging auf dem Glücksfeld leer aus
    }
migration-log-wild =
    { $word ->
        [gain] zog auf dem Glücksfeld { $card } (ein Punkt mehr)
        [loss] zog auf dem Glücksfeld { $card } (ein Punkt weniger)
       *[nothing] zog auf dem Glücksfeld { $card } (ohne Wirkung)
    }
migration-event-rains = bekam vom Regen frische Weide
migration-event-river =
    { $count ->
        [0] fiel ohne Folgen in den Fluss
        [1] fiel in den Fluss
       *[2] verlor im Fluss einen Zug
    }
migration-event-night =
    { $word ->
        [points] hatte bei Einbruch der Nacht mehr Punkte
        [second] hatte bei Einbruch der Nacht den Gleichstand für sich
       *[square] lag bei Einbruch der Nacht vorn
    }
square-start = Start
square-plain = Steppe
square-grass = Gras
square-wild = Glücksfeld
square-river = Fluss
square-finish = Ziel
migration-describe-track = Die Strecke führt von Feld 0 bis zum Ziel auf Feld { $square }.
migration-describe-piece =
    { $player } steht auf Feld { $square }, { $kind }, mit { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkten
    }.
migration-describe-used = { $kind } auf { $square }, schon genutzt
migration-describe-square = { $kind } auf { $square }
migration-describe-stretch = In dieser Etappe: { $squares }.
migration-describe-barred = Nicht möglich: { $options }.
migration-move = { $move }: { $effects }

## Refusals

refusal-card-due = Jetzt muss eine Karte gezogen werden: card 1 bis card 6.
refusal-move-due = Wer am Zug ist, muss jetzt wählen: self oder other, forward oder back.
refusal-must-move = Es gibt einen erlaubten Zug, also darf nicht gepasst werden.
refusal-before-start = Niemand kann hinter den Start zurück.
refusal-river-behind = In einen überquerten Fluss geht es nicht zurück.
refusal-overshoot = Das ginge übers Ziel hinaus, das genau erreicht werden muss.
refusal-needs-points = Ein Gnu braucht 2 Punkte, um einen Fluss zu überqueren oder ins Ziel zu kommen.
refusal-needs-grass = Ein Gnu muss alles Gras seiner Etappe abgrasen, bevor es sie verlässt.
refusal-board-not-text = Das Brett muss ein Text aus den Zeichen S . G * R F sein.
refusal-board-long = Dieses Brett hat { $count } Felder, erlaubt sind höchstens { $most }. Kürze es ab Feld { $most } (der Start ist Feld 0).
refusal-board-letter = Feld { $square } ist „{ $letter }“ und damit keines von S . G * R F (der Start ist Feld 0).
refusal-board-start = Feld 0 muss der Start sein, S.
refusal-board-finish = Das letzte Feld, { $square }, muss das Ziel sein, F.
refusal-board-inner = Feld { $square } ist „{ $letter }“, aber S darf nur am Anfang und F nur am Ende stehen (der Start ist Feld 0).
refusal-board-crowded = Feld { $square } liegt zu nah an Feld { $before }: Zwischen Start, Flüssen und Ziel müssen je drei Felder liegen (der Start ist Feld 0).
refusal-board-grass = Die erste Etappe, bis Feld { $square }, braucht mindestens zwei Grasfelder, G (der Start ist Feld 0).
refusal-nightfall-turns = Nachteinbruch braucht eine gerade Zahl von Zügen von { $least } bis { $most }, und „{ $name }“ ist keine.
