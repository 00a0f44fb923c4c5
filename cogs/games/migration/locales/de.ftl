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
preset-nightfall-40 = 40
preset-nightfall-60 = 60
preset-nightfall-100 = 100
type-nightfall = Züge bis zur Nacht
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
    Ein Haken ✅ zeigt, welche Gras- und Glücksfelder ein Gnu schon genutzt hat.
migration-rulings =
    - Das Ass ist niedrig, und bei Gleichstand zur Eröffnung wird neu gezogen. Der Aufbau des Bretts stammt von uns.
    - Eine Etappe reicht bis zum nächsten Fluss oder zum Ziel. Um sie zu verlassen, brauchst du 2 Punkte und all ihr Gras. Punkte werden nicht ausgegeben und fallen nie unter 0.
    - In einen überquerten Fluss kommst du nicht zurück, auch nicht durch Schubsen.
    - Du musst ziehen, selbst wenn das andere Gnu dadurch gewinnt. Ohne erlaubten Zug passt du.
    - Flüsse summieren sich nicht: Während das andere Gnu zweimal zieht, bringt ein weiterer Schubs in den Fluss nichts.
    - Die Regenzeit: Hast du weniger als 2 Punkte und alle 🌿 und ⭐ deiner Etappe genutzt, werden sie alle wieder frisch.
    - Verlässt du die Partie, gewinnt das andere Gnu.
migration-credit = Gnuwanderung (Migration) stammt aus dem Wiki des Kurses Game Design Concepts; wer es erfunden hat, ist unbekannt.
migration-legend = 🌿 +1 · ⭐ +1, 0 oder −1 · 🌊 anderes Gnu zieht zweimal
migration-winner = { $player } gewinnt die Gnuwanderung!
migration-night-winner =
    Es wird Nacht: { $player } { $word ->
        [points] gewinnt nach Punkten!
        [second] hat nicht begonnen und gewinnt so den Gleichstand!
       *[square] steht weiter vorn und gewinnt!
    }
migration-countdown =
    🌙 **{ $count ->
        [one] Letzter Zug
       *[other] Noch { $count } Züge
    }** · { $player } { $word ->
        [points] führt nach Punkten
        [second] führt (hat nicht begonnen)
       *[square] führt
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
migration-prompt = zieht { $count } (Karte: { $card })
migration-moves-twice = Zieht zweimal, dank des Flusses.
migration-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
migration-standing-on = auf { $square }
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
migration-self-forward = { $count } vor
migration-self-back = { $count } zurück
migration-other-forward = Schubs { $player } { $count } vor
migration-other-forward-short = { $player } +{ $count }
migration-other-back = Schubs { $player } { $count } zurück
migration-other-back-short = { $player } −{ $count }
migration-pass = Passen
migration-onto-grass = grasen
migration-onto-wild = Glück
migration-onto-river =
    { $whose ->
        [self] Fluss! { $move }
       *[other] { $move }: Fluss
    }
migration-onto-finish =
    { $whose ->
        [self] Sieg! { $move }
       *[other] Du verlierst! { $move }
    }
migration-why-before-start = { $player } kann nicht hinter den Start zurück.
migration-why-river-behind = { $player } kann nicht zum Fluss zurück.
migration-why-overshoot = { $player } würde übers Ziel hinausschießen.
migration-why-needs-points = { $player } braucht 2 Punkte, um so weit zu gehen.
migration-why-needs-grass = { $player } muss erst alles Gras abgrasen.
migration-event-cut = zieht zur Eröffnung { $card }
migration-event-tied = Gleichstand, also ziehen beide neu
migration-event-drew = zieht { $count } ({ $card })
migration-event-walked =
    { $word ->
        [back] geht { $count } zurück
       *[forward] geht { $count } vor
    }
migration-event-pushed =
    { $word ->
        [back] schubst { $player } { $count } zurück
       *[forward] schubst { $player } { $count } vor
    }
migration-event-passed = hat keinen erlaubten Zug und passt
migration-event-crossed = überquert den Fluss
migration-event-grazed = grast (+1 Punkt)
migration-event-wild =
    { $word ->
        [gain] landet auf einem Glücksfeld, zieht { $card } und gewinnt einen Punkt
        [loss] landet auf einem Glücksfeld, zieht { $card } und verliert einen Punkt
       *[nothing] landet auf einem Glücksfeld und zieht { $card }: Nichts passiert
    }
migration-event-rains = sieht den Regen kommen: Die ganze Etappe ist wieder frisch
migration-event-river =
    { $count ->
        [0] fällt wieder in den Fluss, ohne weitere Folgen
        [1] fällt in den Fluss: Das andere Gnu zieht einmal
       *[2] fällt in den Fluss: Das andere Gnu zieht zweimal
    }
migration-event-night =
    { $word ->
        [points] steht bei Nachteinbruch gleichauf, mit mehr Punkten
        [second] steht bei Nachteinbruch punktgleich gleichauf und hat nicht begonnen
       *[square] steht bei Nachteinbruch weiter vorn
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
migration-describe-used = { $square }, { $kind }, genutzt
migration-describe-stretch = In dieser Etappe: { $squares }.
migration-used = genutzt
migration-move = { $move }: { $effects }
migration-crosses = queren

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
