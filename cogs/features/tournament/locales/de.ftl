# Machine-translated from en.ftl, which has the notes.

## Commands

command-tournament = turnier
command-tournament-about = Veranstalte ein Turnier in diesem Kanal, oder verwalte das laufende
command-option-start = beginn
command-option-start-about = In wie vielen Minuten es beginnt. Ohne Angabe in 10.
command-option-length = dauer
command-option-length-about = Wie viele Minuten es dauert. Ohne Angabe 45.
command-option-weekly = wöchentlich
command-option-weekly-about = Jede Woche um diese Zeit wiederholen

## Messages

tournament-title = Turnier: { $game }
tournament-terms = Du spielst eine Partie nach der anderen, mit { $time } für jeden Zug.
tournament-waiting = Es beginnt { $time } und dauert { $length }.
tournament-moved = Es wurde verschoben, weil ich offline war.
tournament-running = Es endet { $time }. Ein späterer Einstieg ist möglich.
tournament-closing = Die Zeit ist um. Die letzten Partien zählen noch.
tournament-finished = Es ist vorbei. Danke fürs Mitspielen!
tournament-no-winner = Es ist vorbei, und keine Partie wurde gewonnen.
tournament-cancelled = Es wurde abgesagt.
tournament-repeats = Es findet jede Woche statt.
tournament-next = Das nächste beginnt am { $time }.
tournament-players = Dabei: { $count } von { $of }
tournament-others = und { $count } weitere
tournament-at-table = an Tisch { $number }
tournament-paused = pausiert
tournament-scoring = Ein Sieg bringt { $win } Punkte, direkt nach einem anderen Sieg { $again }.
tournament-no-show = Verpasst du deinen ersten Zug einer Partie, verlierst du sie und pausierst.
tournament-ties = Bei gleichen Punkten liegt vorn, wer weniger Partien gespielt hat. Ist auch das gleich, liegt vorn, wer die Punkte zuerst hatte.
tournament-tie-games = { $player } liegt dank weniger Partien vor { $other }.
tournament-tie-first = { $player } hatte diese Punkte zuerst und liegt deshalb vor { $other }.
tournament-how = So läuft es
tournament-how-tables = Drück „Beitreten“, vor oder nach dem Start. Sobald du frei bist, setze ich dich an einen Tisch in einem Thread und pinge dich dort. Niemand scheidet aus, und jede Partie wird gewertet.
tournament-how-format = Das Format ist { $format }. { $pitch }
tournament-how-points = Punkte
tournament-walkover = Geht dein letzter Gegner, bevor ihr beide { $turns } Züge hattet, ist der Sieg kampflos. Er bringt nichts, unterbricht aber deine Siegesserie nicht.
tournament-how-away = Wenn du weg musst
tournament-how-pause = Drück „Pause“, um keine neuen Partien zu bekommen. Du behältst deine Punkte, und mit „Beitreten“ geht es weiter.
tournament-how-leaving = Dasselbe gilt, wenn du eine Partie verlässt oder { $count } Züge in Folge verpasst.
tournament-no-threads = Discord gibt mir gerade keinen neuen Thread, daher warten manche auf einen Tisch.
tournament-pause = Pause
tournament-my-place = Mein Platz
tournament-podium = Das Podest: { $game }
tournament-score = { $points } für { $record }
tournament-place = Du bist auf Platz { $place } von { $of }. Du hast { $score }.
tournament-you-start = Du bist dabei. Für dich geht es { $time } los, mit einem Ping an deinem Tisch.
tournament-you-wait = Du bist dabei. Sobald { $count } Personen frei sind, bekommst du einen Tisch und einen Ping.
tournament-you-wait-to-mix = Du wartest auf neue Gegner, damit nicht zweimal hintereinander derselbe Tisch spielt.
tournament-watch = Zuschauen
tournament-you-play = Deine Partie läuft.
tournament-you-play-last = Spiel deine Partie zu Ende: Danach beginnt deine Pause.
tournament-you-left = Du hast deine Partie verlassen. Sobald sie vorbei ist, geht es mit „Beitreten“ weiter.
tournament-you-pause = Du pausierst und bekommst keine neuen Partien. Deine Punkte bleiben. Mit „Beitreten“ geht es weiter.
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
tournament-panel-note = Mit `/tournament` in diesem Kanal öffnest du diese Ansicht wieder. Um mitzuspielen, drück „Beitreten“ an der Nachricht des Turniers.
tournament-choose-player = Jemanden entfernen
tournament-absent = { $player } hat nicht rechtzeitig gezogen, verliert daher diese Partie und pausiert. Solange das Turnier läuft, beendet „Beitreten“ unter „Mein Platz“ die Pause.
tournament-others-go-on = Die anderen verlieren nichts.
tournament-scored = { $player } bekommt im Turnier { $points }.
tournament-walkover-scored = Ein kampfloser Sieg bringt im Turnier keine Punkte.
refusal-tournament-here = In diesem Kanal gibt es schon ein Turnier.
refusal-tournament-too-many = Ein Server kann { $most } Turniere zugleich haben, wöchentliche mitgezählt. Sie sind in { $channels }. Sag dort eines mit `/tournament` ab.
refusal-tournament-start = Ein Turnier beginnt in 0 bis { $most } Minuten.
refusal-tournament-length = Ein Turnier dauert { $least } bis { $most } Minuten.
refusal-tournament-full = Dieses Turnier ist voll: Es hat { $most } Plätze.
refusal-tournament-over = Dafür ist es zu spät. Dieses Turnier ist vorbei oder spielt seine letzten Partien.
refusal-tournament-gone = Dieses Turnier gibt es nicht mehr.
refusal-tournament-not-joined = Du bist diesem Turnier nicht beigetreten.
refusal-tournament-removed = Die Turnierleitung hat dich aus diesem Turnier entfernt.
refusal-tournament-table = Dieser Thread ist ein Turniertisch. Spiel deine eigene Partie im Kanal, zu dem er gehört.

## /help

help-tournament = `/tournament` veranstaltet einen Spieleabend, der von selbst läuft
