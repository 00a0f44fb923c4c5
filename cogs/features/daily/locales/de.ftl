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
daily-ask = Finde den besten Zug. Du hast einen Versuch.
daily-right = Du hast den besten Zug gefunden!
daily-wrong = Es gab einen besseren Zug.
daily-next = Weiter
daily-result = Ergebnis
daily-score = { $count } von 3 richtig
daily-streak =
    { $count ->
        [one] Die Serie hält seit 1 Tag.
       *[other] Die Serie hält seit { $count } Tagen.
    }
daily-streak-rule = Ein Tag zählt, wenn du alle drei beantwortest, ob richtig oder nicht. Deine Serie endet erst, wenn du zwei Tage in Folge auslässt. Tage, an denen ich offline war, zählen nicht dazu.
daily-following = Neue Rätsel gibt es { $time }.
daily-entered = Der morgige Beitrag auf diesem Server zählt dein Ergebnis mit und nennt die Besten.
daily-again = Ein Rätsel noch einmal ansehen:
daily-share = Teilen
daily-copy = Du kannst in diesem Kanal nicht schreiben. Hier ist dein Ergebnis zum Kopieren:
daily-new-day = Dieser Tag ist vorbei. Das sind jetzt die Rätsel von heute.
daily-play = Heutige Rätsel lösen
daily-pitch = Findest du in drei Stellungen aus { $game } den besten Zug? Du hast je einen Versuch.
daily-yesterday = Gestern auf diesem Server
daily-people =
    { $count ->
        [one] 1 Person hatte
       *[other] { $count } Personen hatten
    } { $score } von 3 richtig.
daily-post = Täglicher Beitrag
daily-post-about = Jeden Tag poste ich einen Knopf für die Rätsel, dazu die gestrigen Ergebnisse dieses Servers. Niemand wird gepingt. Die Rätsel wechseln um Mitternacht UTC.
daily-post-off = Der tägliche Beitrag ist aus.
daily-post-gone = Der tägliche Beitrag ist aus, weil sein Kanal gelöscht wurde.
daily-post-on = Er erscheint in { $channel }. Der nächste kommt um { $clock }, { $time }.
daily-post-midnight = Täglich um Mitternacht UTC
daily-post-hour = Täglich um { $clock } ({ $city })
daily-post-refused = Ich konnte in { $channel } nicht posten. Prüfe dort meine Berechtigungen. Ich versuche es { $time } wieder.
daily-post-here = In diesem Kanal posten
daily-post-stop = Ausschalten
daily-best-streak = Deine längste hielt { $count }.
daily-best =
    { $count ->
        [0] Das beste Ergebnis ging an { $player }.
       *[other] Das beste Ergebnis ging an { $player } und { $count } weitere.
    }
daily-settings = Ich kann die Tagesrätsel jeden Tag in einem Kanal posten.
refusal-daily-over = Diese Ansicht ist veraltet. `/daily` zeigt die Rätsel von heute.
refusal-daily-shared = Du hast dein Ergebnis hier gerade geteilt.

## /help

help-daily = `/daily` stellt jeden Tag drei Rätsel

## A puzzle's answer

puzzle-after-yours = So steht es nach deinem Zug.
puzzle-after-best = So steht es nach dem besten Zug.
puzzle-show-best = Besten Zug zeigen
puzzle-show-yours = Meinen Zug zeigen
puzzle-theme = Thema: **{ $theme }**
puzzle-theme-crossing = Hinüber, solange es geht
puzzle-theme-grazing = Ein sicherer Punkt
puzzle-theme-wild = Ein Wagnis, das sich lohnt
puzzle-theme-wading = Nasse Füße
puzzle-theme-reach = In Reichweite kommen
puzzle-theme-safety = Raus aus der Gefahr
puzzle-theme-ducking = Ab in den Fluss
puzzle-theme-trap = Eine Falle stellen
puzzle-theme-spoiling = Zum Wagnis zwingen
puzzle-theme-holding-back = Den Gegner aufhalten
puzzle-theme-last-defence = Die letzte Rettung
puzzle-theme-dusk = Vorn, wenn es Nacht wird
puzzle-theme-card = Der Moment für deine Karte
puzzle-theme-small-die = Weniger ist mehr
puzzle-theme-big-die = Volles Tempo
puzzle-theme-judgement = Eine Frage des Gespürs

## Practice

practice-open = Weiter üben
practice-number = Übungsrätsel { $number }
practice-own = Übungsrätsel { $number }, aus einer deiner Partien
practice-over = Dieses Rätsel hast du schon hinter dir.
practice-rating =
    { $way ->
        [up] Deine Rätselwertung steigt um { $count } auf **{ $rating }**.
        [down] Deine Rätselwertung sinkt um { $count } auf **{ $rating }**.
       *[same] Deine Rätselwertung bleibt bei **{ $rating }**.
    }
practice-profile = Rätselwertung **{ $rating }**
daily-profile =
    { $count ->
        [one] **1** Rätseltag
       *[other] **{ $count }** Rätseltage in Folge
    }

## The daily reminder

reminder-title = Erinnerung
reminder-ask = Soll ich dich jeden Tag um **{ $time }** an die Rätsel erinnern?
reminder-shift = { $hours } h
reminder-start = Ja, erinnere mich
reminder-stop = Abstellen
reminder-on = Ich erinnere dich um **{ $time }** an die Tagesrätsel.
reminder-ask-zone = Sommerzeit beachten
reminder-zone = Sie folgt den Uhren in { $city }.
reminder-off = Deine Erinnerung an die Tagesrätsel ist aus.
reminder-about = Die Uhrzeit gilt in deiner Zeitzone. Die Erinnerung ist eine DM, du musst also DMs von mir erlauben. Hast du an dem Tag schon gespielt, kommt keine. Ignorierst du { $count } in Folge, hören sie auf.
reminder-dm = Die drei Rätsel von heute warten auf dich.
reminder-ignored = Du hast nach meinen letzten { $count } Erinnerungen nicht gespielt, also habe ich sie abgestellt. Du kannst sie jederzeit wieder einschalten.
