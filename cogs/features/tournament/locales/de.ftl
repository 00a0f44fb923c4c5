# Machine-translated from en.ftl, which has the notes.

## Commands

command-tournament = turnier
command-tournament-about = Veranstalte ein Turnier in diesem Kanal, oder verwalte das laufende
command-option-when = wann
command-option-when-about = Wann es beginnt, etwa 20 Uhr, Freitag 19:30 oder in 2 Stunden. Ohne Angabe in 10 Minuten.
command-option-zone = zeitzone
command-option-zone-about = Eine Stadt in deiner Zeitzone. Ich merke sie mir für diesen Server.
command-option-ping = ping
command-option-ping-about = Eine Rolle, die kurz vor Beginn gepingt wird
command-option-start = beginn
command-option-start-about = In wie vielen Minuten es beginnt, falls du keine Zeit angibst
command-option-length = dauer
command-option-length-about = Wie viele Minuten es dauert. Ohne Angabe 45.
command-option-weekly = wöchentlich
command-option-weekly-about = Jede Woche um diese Zeit wiederholen

## Messages

tournament-title = Turnier: { $game }
tournament-terms = Du spielst eine Partie nach der anderen, mit { $time } für jeden Zug.
tournament-waiting = Es beginnt am { $date } ({ $time }) und dauert { $length }.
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
tournament-took-part = Dabei: { $count }
tournament-queued = und { $count } auf der Warteliste
tournament-you-queue = Es ist voll, darum bist du Nummer { $place } auf der Warteliste. Pausiert jemand, rückt die nächste Person nach, und ich pinge sie vor ihrer Partie.
tournament-leave-queue = Warteliste verlassen
tournament-skipped = Diese Woche fällt es aus.
tournament-last-chance = Hier hat zuletzt niemand eine Partie gewonnen. Wird auch diesmal keine gewonnen, endet das wöchentliche Turnier.
tournament-lapsed = Nach { $count } Wochen ohne Sieg wird es nicht mehr wiederholt. Die Turnierleitung kann es neu starten.
tournament-keep = Trotzdem weiterführen
tournament-remind = Jede Woche erinnern
tournament-remind-stop = Nicht mehr erinnern
tournament-reminder = Das Turnier in { $game } beginnt { $time }.
tournament-reminder-on = Ich pinge dich jede Woche in { $channel }, { $time } vor dem Turnier. Zum Mitspielen drückst du weiterhin „Beitreten“.
tournament-reminder-off = Ich erinnere dich nur noch in Wochen an dieses Turnier, in denen du beigetreten bist.
tournament-event = Drück zum Mitspielen „Beitreten“ an der Nachricht des Turniers in { $channel }.
tournament-choose-role = Rolle zum Pingen wählen
tournament-role-on = Ich pinge { $mention } jeweils { $time } vor Beginn.
tournament-role-off = Ich pinge keine Rolle.
tournament-weekly-hour = Jede Woche: { $time } in { $city }, im Sommer wie im Winter.
tournament-no-zone = Ich kenne die Zeitzone dieses Servers nicht, darum folgt die Uhrzeit nicht der Sommerzeit. Stell sie in `/settings` ein.
tournament-skip = Woche auslassen
tournament-skip-confirm = Das Turnier am { $date } auslassen? Das nächste ist dann am { $time }, und alle treten neu bei.
tournament-move = Verschieben
tournament-move-title = Wann soll es beginnen?
tournament-move-help = Zum Beispiel: Freitag 20 Uhr, morgen 19:30 oder 20:00 Wien
tournament-move-which = Es wird auf { $time } verschoben. Gilt das nur diesmal oder jede Woche?
tournament-move-once = Nur diesmal
tournament-move-for-good = Jede Woche
tournament-move-done = Es wurde verschoben. Wer beigetreten ist, bleibt dabei.
tournament-ask-zone = In welcher Zeitzone ist das? Ich merke sie mir für diesen Server.
tournament-other-zone = Fehlt deine, schreib deine Stadt hinter die Zeit, etwa „20 Uhr Wien“.
tournament-which-zone = Dieser Name passt zu mehreren Zeitzonen. Welche meinst du?
tournament-choose-zone = Wähl eine Stadt mit deiner Uhrzeit
tournament-which-time = Welche Zeit meinst du? Es gilt die Uhrzeit in { $city }.
tournament-clocks-change = Um diese Zeit wird die Uhr umgestellt.
night-title = Spieleabend
night-about = Jede Woche ein Turnier, das Tische und Punkte von selbst verteilt.
night-wants-events = Jeder Spieleabend stünde unter den Events des Servers.
night-set-up = Veranstalte jede Woche ein Turnier in { $channel }.
night-start = Ankündigen
night-summary = { $game } in { $channel }, am { $date }.
permission-create-events = Events erstellen
tournament-panel-note = Mit `/tournament` in diesem Kanal öffnest du diese Ansicht wieder. Um mitzuspielen, drück „Beitreten“ an der Nachricht des Turniers.
tournament-choose-player = Jemanden entfernen
tournament-absent = { $player } hat nicht rechtzeitig gezogen, verliert daher diese Partie und pausiert. Solange das Turnier läuft, beendet „Beitreten“ unter „Mein Platz“ die Pause.
tournament-others-go-on = Die anderen verlieren nichts.
tournament-scored = { $player } bekommt im Turnier { $points }.
tournament-walkover-scored = Ein kampfloser Sieg bringt im Turnier keine Punkte.
refusal-when-unknown = „{ $name }“ kann ich nicht als Zeit lesen. Versuch 20 Uhr, Freitag 19:30 oder in 2 Stunden.
refusal-when-no-time = Um wie viel Uhr? „{ $name }“ nennt nur einen Tag. Ergänze die Uhrzeit, etwa Freitag 20 Uhr.
refusal-tournament-past = Diese Zeit ist schon vorbei. Nenn eine, die noch kommt.
refusal-tournament-too-far = Ein Turnier lässt sich höchstens { $most } Tage im Voraus planen.
refusal-tournament-when-and-start = Du hast eine Zeit und auch die Minuten bis zum Beginn angegeben. Gib nur eins davon an.
refusal-tournament-question-gone = Ich weiß nicht mehr, worum es bei dieser Frage ging. Bitte gib die Zeit noch einmal an.
refusal-tournament-begun = Dieses Turnier hat schon begonnen oder ist vorbei und lässt sich nicht verschieben.
refusal-tournament-not-weekly = In diesem Kanal gibt es kein wöchentliches Turnier mehr.
refusal-tournament-reminders-full = Ich erinnere schon { $most } Leute an dieses Turnier, mehr geht nicht.
refusal-tournament-role-everyone = Ich pinge nicht alle. Wähl eine Rolle, die man nimmt, weil man den Ping möchte.
refusal-tournament-role-not-yours = Du kannst { $mention } selbst nicht pingen, darum tue ich es auch nicht für dich. Wähl eine andere Rolle.
refusal-tournament-role-not-mine = Discord lässt mich { $mention } nicht pingen. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen.
refusal-tournament-here = In diesem Kanal gibt es schon ein Turnier.
refusal-tournament-too-many = Ein Server kann { $most } Turniere zugleich haben, wöchentliche mitgezählt. Sie sind in { $channels }. Sag dort eines mit `/tournament` ab.
refusal-tournament-start = Ein Turnier beginnt in 0 bis { $most } Minuten.
refusal-tournament-length = Ein Turnier dauert { $least } bis { $most } Minuten.
refusal-tournament-full = Dieses Turnier ist voll, und seine Warteliste auch.
refusal-tournament-over = Dafür ist es zu spät. Dieses Turnier ist vorbei oder spielt seine letzten Partien.
refusal-tournament-gone = Dieses Turnier gibt es nicht mehr.
refusal-tournament-not-joined = Du bist diesem Turnier nicht beigetreten.
refusal-tournament-removed = Die Turnierleitung hat dich aus diesem Turnier entfernt.
refusal-tournament-table = Dieser Thread ist ein Turniertisch. Spiel deine eigene Partie im Kanal, zu dem er gehört.

## /help

help-tournament = `/tournament` veranstaltet einen Spieleabend, der von selbst läuft
