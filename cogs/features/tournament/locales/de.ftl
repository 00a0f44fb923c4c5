# Machine-translated from en.ftl, which has the notes.

## Commands

command-tournament = turnier
command-tournament-about = Veranstalte ein Turnier in diesem Kanal, oder verwalte das laufende
command-option-start = beginn
command-option-start-about = Minuten bis zum Beginn; ohne Angabe 10
command-option-length = dauer
command-option-length-about = Dauer in Minuten; ohne Angabe 45
command-option-weekly = wöchentlich
command-option-weekly-about = Jede Woche um diese Zeit wiederholen

## Messages

tournament-title = Turnier: { $format }
tournament-terms = { $sizes } pro Tisch · { $time } pro Zug
tournament-waiting = Beginnt { $time } und läuft { $length } lang.
tournament-moved = Es wurde verschoben, weil ich offline war.
tournament-running = Endet { $time }.
tournament-closing = Die Zeit ist um. Die letzten Partien zählen noch.
tournament-finished = Es ist vorbei. Danke fürs Mitspielen!
tournament-no-winner = Es ist vorbei, und keine Partie wurde gewonnen.
tournament-cancelled = Es wurde abgesagt.
tournament-repeats = Jede Woche.
tournament-next = Das nächste: { $time }.
tournament-scoring = Ein Sieg bringt { $win }, direkt nach einem Sieg { $again }. Verloren oder kampflos: 0.
tournament-ties = Gleichstand: weniger Partien, dann wer zuerst so weit war.
tournament-tables = Tische:
tournament-thread = Tisch { $number }
tournament-no-threads = Discord gibt mir gerade keinen neuen Thread, daher warten manche auf einen Tisch.
tournament-pause = Pause
tournament-my-place = Mein Platz
tournament-podium = Das Podest: { $format }
tournament-place = Platz { $place } von { $of }
tournament-you-start = Du bist dabei. Für dich geht es { $time } los, mit einem Ping an deinem Tisch.
tournament-you-wait = Du bist dabei. Sobald { $count } frei sind, bekommst du einen Tisch und einen Ping.
tournament-you-wait-to-mix = Du wartest auf neue Gegner, damit nicht zweimal hintereinander derselbe Tisch spielt.
tournament-watch = Zuschauen
tournament-you-play = Deine Partie läuft.
tournament-you-play-last = Spiel deine Partie zu Ende: Danach beginnt deine Pause.
tournament-you-left = Du hast deine Partie verlassen. Sobald sie vorbei ist, geht es mit „Beitreten“ weiter.
tournament-you-pause = Du pausierst und behältst deine Punkte. Mit „Beitreten“ geht es weiter.
tournament-no-pings = Deine Pings sind aber aus: Schalte sie mit `/notifications` ein, sonst verpasst du deinen Tisch.
tournament-leave = Im Turnier pausierst du dann mindestens { $time }.
tournament-champion =
    { $count ->
        [one] Ein Turniersieg { $time }
       *[other] { $count } Turniersiege, zuletzt { $time }
    }
tournament-start = Jetzt beginnen
tournament-end = Jetzt beenden
tournament-end-confirm = Das Turnier jetzt beenden? Es beginnt keine Partie mehr. Laufende werden zu Ende gespielt und zählen.
tournament-cancel = Turnier absagen
tournament-cancel-confirm = Das Turnier absagen? Seine Partien werden abgebrochen, niemand gewinnt es, und es wird nicht wiederholt.
tournament-weekly =
    { $on ->
        [1] Wöchentlich: an
       *[0] Wöchentlich: aus
    }
tournament-remove = Entfernen
tournament-remove-confirm = **{ $player }** entfernen? Die Punkte und eine laufende Partie gehen verloren, und eine Rückkehr in dieses Turnier ist nicht möglich.
tournament-removed = Die Person wurde entfernt.
tournament-panel-note = `/tournament` öffnet hier wieder diese Ansicht.
stopped-absent = Jemand ist nicht erschienen und pausiert nun. Die anderen bekommen einen neuen Tisch.
stopped-voided = Das Turnier hat diese Partie abgebrochen. Niemand gewinnt.
refusal-organisers-only = Dafür brauchst du die Berechtigung „Events verwalten“.
refusal-tournament-channel = Ein Turnier braucht einen Textkanal, in dem ich seine Tische als Threads öffnen kann. Versuch es dort.
refusal-tournament-here = In diesem Kanal gibt es schon ein Turnier.
refusal-tournament-too-many = Ein Server kann { $most } Turniere zugleich haben, wöchentliche mitgezählt. Sag eines mit `/tournament` in seinem Kanal ab.
refusal-tournament-start = Ein Turnier beginnt in 0 bis { $most } Minuten.
refusal-tournament-length = Ein Turnier dauert { $least } bis { $most } Minuten.
refusal-tournament-full = Dieses Turnier ist voll: Es hat { $most } Plätze.
refusal-tournament-over = Die Zeit dieses Turniers ist vorbei.
refusal-tournament-gone = Dieses Turnier gibt es nicht mehr.
refusal-tournament-not-joined = Du bist diesem Turnier nicht beigetreten.
refusal-tournament-removed = Die Turnierleitung hat dich aus diesem Turnier entfernt.
refusal-tournament-table = Dieser Thread ist ein Turniertisch. Spiel deine eigene Partie im Kanal oder in einem anderen Thread.

## /help

help-tournament = `/tournament` veranstaltet einen Spieleabend, der von selbst läuft
