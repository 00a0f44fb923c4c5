## Commands

command-league = liga
command-league-about = Die Liga dieses Servers ansehen oder hier eine eröffnen
command-option-weeks = wochen
command-option-weeks-about = Wie viele Wochen eine Saison höchstens dauert, mit einer Partie pro Woche. Ohne Angabe 5.
command-option-signup = anmeldung
command-option-signup-about = In wie vielen Tagen die Saison beginnt. Ohne Angabe in 3.
command-choice-short = Nachteinbruch (20 Züge, passt in eine Woche)
help-league = `/league` bietet eine Partie pro Woche, in Divisionen

## The season's message

league-title = Liga: { $game }
league-starts = Saison { $number } beginnt am { $time }.
league-running = Saison { $number }, Woche { $week } von { $weeks }. Die Woche endet { $time }.
league-finished = Saison { $number } ist vorbei.
league-cancelled = Diese Liga wurde beendet.
league-pitch = Du spielst bis zu { $weeks } Wochen lang eine Partie pro Woche und ziehst, wann du Zeit hast.
league-players = Dabei: { $count } von { $of }
league-others = und { $count } weitere
league-too-few = Sind weniger als { $least } dabei, verschiebt sich der Beginn um eine Woche.
league-no-threads = Discord gibt mir neue Threads nur langsam, daher beginnen manche Partien etwas später.
league-more-divisions =
    { $count ->
        [one] Eine weitere Division steht unter Meine Division.
       *[other] { $count } weitere Divisionen stehen unter Meine Division.
    }
league-my-division = Meine Division
league-podium = Das war Saison { $number }.

## Tables and fixtures

league-division = Division { $number }
league-week = Woche { $number }
league-moves-up = steigt auf
league-moves-down = steigt ab
league-was-removed = von der Leitung entfernt
league-corrections =
    { $count ->
        [one] Die Leitung hat ein Ergebnis korrigiert.
       *[other] Die Leitung hat { $count } Ergebnisse korrigiert.
    }
league-pair = { $player } gegen { $other }
league-under-way = läuft
league-rests = { $player } ist spielfrei
league-division-done = Diese Division hat alle Partien gespielt.
league-beat = { $player } schlug { $other }
league-drew = { $player } und { $other } spielten remis
league-both-lost = { $player } und { $other } verloren beide
league-why-absent = nicht erschienen
league-why-held-up = wegen Verzögerung
league-why-ahead = nach Stellung entschieden
league-why-withdrawn = ausgeschieden
league-why-stopped = Partie abgebrochen
league-why-corrected = von der Leitung korrigiert
league-result = Für die Liga gilt: { $outcome }.
league-result-walkover = Für die Liga zählt er trotzdem: { $outcome }.

## A player's own page

league-you-in = Du bist dabei. Ich pinge dich an, wenn deine erste Partie beginnt.
league-you-next = Du bist in der nächsten Saison dabei. Sie beginnt eine Woche nach dem Ende dieser.
league-you-play = Diese Woche spielst du gegen { $player }.
league-you-wait = Deine Partie gegen { $player } beginnt, sobald sie einen Thread hat.
league-you-done = Deine Partie dieser Woche ist entschieden.
league-you-rest = Diese Woche hast du keine Partie.
league-you-leave = Nach dieser Saison verlässt du die Liga.
league-you-withdrawn = Du bist aus dieser Saison ausgeschieden. Mit Beitreten spielst du in der nächsten mit.
league-no-pings = Aber deine Pings sind aus: Schalte sie mit `/notifications` ein, sonst verpasst du vielleicht deine Partien.
league-leave-question = Wann willst du die Liga verlassen? Wenn du jetzt gehst, verlierst du deine übrigen Partien.
league-leave-later = Nach dieser Saison
league-leave-now = Jetzt

## Play now

league-play-now = Jetzt spielen
league-you-ready = Ich habe dein Gegenüber gefragt. Drückt es auch Jetzt spielen, läuft die Partie live. Dein Angebot endet { $time }.
league-ping-ready = { $player }, { $other } möchte live spielen. Das Angebot endet { $time }. Zum Annehmen drück Jetzt spielen am Brett: { $url }
league-ping-live = { $player }, die Partie läuft jetzt live, mit { $time } pro Zug: { $url }

## How it works

league-how = So läuft es
format-short = Nachteinbruch mit 20 Zügen
league-how-games = Jede Woche starte ich deine Partie in einem Thread und pinge dich dort an. Sie ist gewertet, und das Format ist { $format }. Du bleibst in der Liga, bis du sie verlässt.
league-how-table = Die Tabelle
league-how-divisions = Du triffst auf alle in einer Division von bis zu { $most }. Die Spitze steigt zur nächsten Saison auf, das Ende ab.
league-how-points = Ein Sieg zählt { $win }, ein Remis { $draw }. Bei Gleichstand entscheidet der direkte Vergleich, dann Siege gegen Stärkere, dann die Setzliste.
league-how-time = Die Zeit
league-how-turns = Für einen Zug hast du { $time } Zeit. Verpasst du den ersten oder drei in Folge, verlierst du als nicht erschienen. Kommt ihr beide nicht, verliert ihr beide. Fehlst du zweimal, scheidest du aus.
league-how-unfinished = Endet die Woche zuerst, verliert, wer die Partie länger aufgehalten hat. Die ersten { $time } eines Zuges zählen nie, Schlaf kostet also nichts. Hat niemand sie aufgehalten, gewinnt, wer vorn liegt.
league-how-live = Drückt ihr beide Jetzt spielen, läuft die Partie live. Läuft ein Zug ab, wird sie ohne Nachteil wieder langsam.

## For the organiser

league-organise = Leiten
league-terms = Das Format ist { $format }. Eine Saison dauert bis zu { $weeks } Wochen, in Divisionen von bis zu { $most }.
league-too-long = In diesem Format enden viele Partien nur dann in ihrer Woche, wenn sie live gespielt werden.
league-panel-note = Ab jetzt läuft sie von selbst. Bis zum Beginn ändert `/league` mit Optionen sie. Um mitzuspielen, drück Beitreten an der Nachricht der Liga.
league-start = Jetzt beginnen
league-starting = Die Saison beginnt. Ihre Wochen enden an diesem Wochentag zu dieser Uhrzeit.
league-end = Liga beenden
league-end-confirm = Die Liga beenden? Ihre Partien werden abgebrochen, niemand gewinnt diese Saison, und es folgt keine weitere.
league-choose-fixture = Ein Ergebnis korrigieren
league-correct-question = Wie lautet das Ergebnis von **{ $player }** gegen **{ $other }** in Woche { $week }? Eine laufende Partie wird abgebrochen. Die Tabelle nennt die Korrektur durch die Leitung.
league-wins = { $player } gewinnt
league-draw = Remis
league-both-lose = Beide verlieren
league-choose-player = Jemanden entfernen
league-remove = Entfernen
league-remove-confirm = **{ $player }** entfernen? Die übrigen Partien gehen verloren, und ein neuer Beitritt geht erst nach dieser Saison.
league-removed = Die Person wurde entfernt.

## In /settings

league-name = Liga
league-about = Eine Partie pro Woche, in Divisionen, für Leute, die nie gleichzeitig online sind.
league-set-up-note = Die Anmeldung dauert { $days } Tage, dann beginnt die erste Saison.
league-length = Saisons von bis zu { $weeks } Wochen
league-length-about = Divisionen von bis zu { $most }
league-open = In diesem Kanal eröffnen
league-scheduled-start = Saison { $number } beginnt in { $channel } am { $time }.
league-scheduled-week = Saison { $number } läuft in { $channel }. Woche { $week } endet { $time }.

## Refusals

refusal-league-none = Dieser Server hat noch keine solche Liga. Wer die Berechtigung „Events verwalten“ hat, kann mit `/league` eine eröffnen.
refusal-league-here = Dieser Kanal hat schon eine Liga. Eröffne die des anderen Spiels in einem anderen Kanal.
refusal-league-exists = Dieses Spiel hat schon eine Liga, in { $channels }. Nutze dort `/league`, um sie zu ändern.
refusal-league-format = { $game } lässt sich in diesem Format nicht spielen. Ohne Format bekommst du das, das in eine Woche passt.
refusal-league-weeks = Eine Saison dauert { $least } bis { $most } Wochen.
refusal-league-days = Die Anmeldung dauert { $least } bis { $most } Tage.
refusal-league-started = Diese Saison hat begonnen. Die Liga lässt sich in der Woche vor der nächsten ändern.
refusal-league-too-few = Eine Saison braucht mindestens { $least } Mitspielende.
refusal-league-full = Diese Liga ist voll: Sie hat { $most } Plätze.
refusal-league-over = Diese Saison ist vorbei. Mit `/league` siehst du die aktuelle.
refusal-league-gone = Diese Liga gibt es nicht mehr.
refusal-league-not-joined = Du bist nicht in dieser Liga.
refusal-league-no-such-player = Diese Person ist nicht in dieser Liga.
refusal-league-removed = Die Leitung hat dich aus dieser Saison entfernt.
refusal-league-ready-already = Ich habe dein Gegenüber schon gefragt. Drückt es auch Jetzt spielen, läuft die Partie live.
refusal-league-table = Dieser Thread ist ein Tisch der Liga. Spiel deine eigene Partie im Kanal, zu dem er gehört.
