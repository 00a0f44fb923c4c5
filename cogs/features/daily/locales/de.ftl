# Machine-translated from en.ftl, which has the notes.

## Commands

command-daily = tagesrätsel
command-daily-about = Die drei Rätsel des Tages, nur für dich: Finde den besten Zug

## Messages

daily-title = Tagesrätsel
daily-number = Rätsel { $number } von 3: { $grade }
daily-easy = Leicht
daily-medium = Mittel
daily-hard = Schwer
daily-ask = Der beste Zug? Ein Versuch!
daily-right = Der beste Zug!
daily-wrong = Nicht der beste Zug
daily-yours = dein Zug
daily-next = Weiter
daily-result = Ergebnis
daily-score = { $count } von 3
daily-streak = Serie: { $count } (Rekord: { $best })
daily-streak-rule = Eine Serie endet erst, wenn du zwei Tage in Folge auslässt; Tage, an denen ich offline war, zählen nicht.
daily-following = Neue Rätsel { $time }
daily-entered = Der morgige Beitrag auf diesem Server zählt dein Ergebnis mit und nennt die Besten.
daily-again = Noch einmal ansehen
daily-share = Teilen
daily-copy = Du kannst in diesem Kanal nicht schreiben. Hier ist dein Ergebnis zum Kopieren:
daily-new-day = Dieser Tag ist vorbei. Das sind jetzt die Rätsel von heute.
daily-play = Heutige Rätsel lösen
daily-pitch = Drei Stellungen aus { $game }, je ein Versuch. Findest du die besten Züge?
daily-yesterday = Gestern auf diesem Server
daily-nobody = Keine Ergebnisse. Mach heute den Anfang!
daily-people =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
daily-post = Täglicher Beitrag
daily-post-about = Um Mitternacht UTC: ein Knopf für `/daily`, die gestrigen Ergebnisse hier und wer vorn lag. Niemand wird gepingt.
daily-post-off = Aus.
daily-post-gone = Aus, weil der Kanal gelöscht wurde.
daily-post-on = An, in { $channel }. Nächster Beitrag: { $time }.
daily-post-refused = Ich konnte in { $channel } nicht posten. Prüfe dort meine Berechtigungen. Nächster Versuch: { $time }.
daily-post-here = In diesem Kanal posten
daily-post-stop = Ausschalten
refusal-daily-over = Diese Ansicht ist veraltet. `/daily` zeigt die Rätsel von heute.
refusal-daily-shared = Du hast dein Ergebnis hier gerade geteilt.

## Migration

migration-reason-cross = Du kommst über den Fluss, und niemand kann dich wieder hinüberschubsen.
migration-reason-graze = Für den Fluss brauchst du 2 Punkte, und dieses Gras gibt dir sicher einen.
migration-reason-wild = Ohne 2 Punkte steckst du fest, und dieses Glücksfeld gibt in 1 von 3 Fällen einen.
migration-reason-near-finish = Das Ziel kommt in deine Reichweite: Von dort gewinnen { $after } von 6 Karten.
migration-reason-near-cross = Von dort bringen dich { $after } von 6 Karten über den Fluss, statt { $before }.
migration-reason-wade = Das kostet dich einen Zug, aber aus dem Fluss bringt dich jede Karte hinüber.
migration-reason-safe = Du bist außer Gefahr: Dort kann dich { $player } mit keiner Karte in den Fluss schubsen.
migration-reason-river = { $player } fällt in den Fluss, also gehören die nächsten zwei Züge dir.
migration-reason-gamble = { $player } hat gerade die nötigen 2 Punkte, und dieses Glücksfeld nimmt in 1 von 3 Fällen einen weg.
migration-reason-deny-finish = { $player } hätte mit { $before } von 6 Karten gewonnen. Von dort erreicht keine das Ziel.
migration-reason-deny-cross =
    { $player } käme mit { $before } von 6 Karten über den Fluss, danach { $after ->
        [0] mit keiner.
       *[other] nur mit { $after }.
    }

## /help

help-daily = `/daily` stellt jeden Tag drei Rätsel
