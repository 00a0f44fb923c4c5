arena-title = Turnier: { $format }
arena-terms = { $sizes } pro Tisch · { $time } pro Zug
arena-waiting = Beginnt { $time } und läuft { $length } lang.
arena-moved = Es wurde verschoben, weil ich offline war.
arena-running = Endet { $time }.
arena-closing = Die Zeit ist um. Die letzten Partien zählen noch.
arena-finished = Es ist vorbei. Danke fürs Mitspielen!
arena-no-winner = Es ist vorbei, und keine Partie wurde gewonnen.
arena-cancelled = Es wurde abgesagt.
arena-repeats = Jede Woche.
arena-next = Das nächste: { $time }.
arena-scoring = Ein Sieg bringt { $win }, direkt nach einem Sieg { $again }. Verloren oder kampflos: 0.
arena-ties = Gleichstand: weniger Partien, dann wer zuerst so weit war.
arena-tables = Tische:
arena-thread = Tisch { $number }
arena-no-threads = Discord gibt mir gerade keinen neuen Thread, daher warten manche auf einen Tisch.
arena-pause = Pause
arena-my-place = Mein Platz
arena-podium = Das Podest: { $format }
arena-place = Platz { $place } von { $of }
arena-you-start = Du bist dabei. Für dich geht es { $time } los, mit einem Ping an deinem Tisch.
arena-you-wait = Du bist dabei. Sobald { $count } frei sind, bekommst du einen Tisch und einen Ping.
arena-you-wait-to-mix = Du wartest auf neue Gegner, damit nicht zweimal hintereinander derselbe Tisch spielt.
arena-watch = Zuschauen
arena-you-play = Deine Partie läuft.
arena-you-play-last = Spiel deine Partie zu Ende: Danach beginnt deine Pause.
arena-you-left = Du hast deine Partie verlassen. Sobald sie vorbei ist, geht es mit „Beitreten“ weiter.
arena-you-pause = Du pausierst und behältst deine Punkte. Mit „Beitreten“ geht es weiter.
arena-no-pings = Deine Pings sind aber aus: Schalte sie mit `/notifications` ein, sonst verpasst du deinen Tisch.
arena-leave = Im Turnier pausierst du dann mindestens { $time }.
arena-champion =
    { $count ->
        [one] Ein Turniersieg { $time }
       *[other] { $count } Turniersiege, zuletzt { $time }
    }
arena-start = Jetzt beginnen
arena-end = Jetzt beenden
arena-end-confirm = Das Turnier jetzt beenden? Es beginnt keine Partie mehr. Laufende werden zu Ende gespielt und zählen.
arena-cancel = Turnier absagen
arena-cancel-confirm = Das Turnier absagen? Seine Partien werden abgebrochen, niemand gewinnt es, und es wird nicht wiederholt.
arena-weekly =
    { $on ->
        [1] Wöchentlich: an
       *[0] Wöchentlich: aus
    }
arena-remove = Entfernen
arena-remove-confirm = **{ $player }** entfernen? Die Punkte und eine laufende Partie gehen verloren, und eine Rückkehr in dieses Turnier ist nicht möglich.
arena-removed = Die Person wurde entfernt.
arena-panel-note = `/tournament` öffnet hier wieder diese Ansicht.
stopped-absent = Jemand ist nicht erschienen und pausiert nun. Die anderen bekommen einen neuen Tisch.
stopped-voided = Das Turnier hat diese Partie abgebrochen. Niemand gewinnt.
refusal-organisers-only = Dafür brauchst du die Berechtigung „Events verwalten“.
refusal-arena-channel = Ein Turnier braucht einen Textkanal, in dem ich seine Tische als Threads öffnen kann. Versuch es dort.
refusal-arena-here = In diesem Kanal gibt es schon ein Turnier.
refusal-arena-too-many = Ein Server kann { $most } Turniere zugleich haben, wöchentliche mitgezählt. Sag eines mit `/tournament` in seinem Kanal ab.
refusal-arena-start = Ein Turnier beginnt in 0 bis { $most } Minuten.
refusal-arena-length = Ein Turnier dauert { $least } bis { $most } Minuten.
refusal-arena-full = Dieses Turnier ist voll: Es hat { $most } Plätze.
refusal-arena-over = Die Zeit dieses Turniers ist vorbei.
refusal-arena-gone = Dieses Turnier gibt es nicht mehr.
refusal-arena-not-joined = Du bist diesem Turnier nicht beigetreten.
refusal-arena-removed = Die Turnierleitung hat dich aus diesem Turnier entfernt.
refusal-arena-table = Dieser Thread ist ein Turniertisch. Spiel deine eigene Partie im Kanal oder in einem anderen Thread.
