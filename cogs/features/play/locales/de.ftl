# Machine-translated from en.ftl, which has the notes.

## Commands

command-newgame = neuesspiel
command-newgame-about = Öffne eine Lobby für ein Spiel
command-board = brett
command-board-about = Hol das Spielbrett dieses Kanals nach unten
command-leave = verlassen
command-leave-about = Verlass die Partie in diesem Kanal
command-endgame = beenden
command-endgame-about = Beende die Partie in diesem Kanal, als Mod oder einvernehmlich
command-games = partien
command-games-about = Deine laufenden Partien, zuerst die, die auf dich warten
command-rules = regeln
command-rules-about = Lies die Regeln eines Spiels in Kürze
command-help = hilfe
command-help-about = Was Stampede kann und welche Befehle es gibt
command-option-opponent = gegen
command-option-opponent-about = Wen du herausforderst; die Person muss annehmen
command-option-pace = tempo
command-option-pace-about = Jetzt spielen oder über mehrere Tage
command-option-format = format
command-option-format-about = Die Originalregeln oder unsere eigene Fassung eines Spiels

## Everywhere

nothing-changed = Es wurde nichts geändert.

## The lobby

cancel = Absagen
remove-challenge = Einladung zurückziehen
switch-coaching =
    { $on ->
        [1] Coaching: an
       *[0] Coaching: aus
    }
lobby-opened = Deine Lobby ist bereit.
rematch-joined = Du hast einen Platz in der Revanche.
lobby-left = Du hast die Lobby verlassen.
new-thread = In neuem Thread spielen
thread-name = { $game } mit { $player }
thread-opened = { $player } hat in { $channel } eine Partie { $game } eröffnet.

## The board

resumed = Deine Partie läuft wieder.
reach-lost = Dein Klick hat gezählt. Aber Discord lässt mich diesen Kanal nicht nutzen, daher gehen Zugzeiten und Pings nicht. Erwähne mich in einem privaten Thread; sonst sollte ein Mod meine Berechtigungen prüfen.
seed-later = Der Seed steht hier, sobald die Partie vorbei ist.
more-small-tiles = Kleinere Felder
more-large-tiles = Größere Felder
more-put-aside = Beiseitelegen
more-put-aside-done = Deine Partie ist beiseitegelegt. Setze sie am Brett oder mit `/games` fort.
vote-cast = Du möchtest die Partie beenden. Sie endet, sobald alle zustimmen, am Brett oder mit `/endgame`.
end-confirm = Du spielst mit. Beendest du die Partie als Mod, zählt das als deine Niederlage. Stimmen alle dem Ende zu, verliert niemand.
end-now = Beenden und verlieren
end-ask = Die anderen fragen
leave-done = Du hast die Partie verlassen.
permissions-lost = Dein Klick hat gezählt. Mir fehlen hier aber diese Berechtigungen: { $permissions }. Bis die Moderation sie mir zurückgibt, funktionieren Zugzeiten und Pings nicht.

## Private aids

earlier = Früher
later = Später
hint-estimated = Deine Siegchance nach jedem Zug. Das sind Schätzungen.
rules-choose = Die Regeln welches Spiels?
rules-of = Regeln: { $game }
rulings-title = **Unsere Auslegung**, wo die Originalregeln schweigen
games-none = Du bist in keiner Partie. `/newgame` startet eine.
games-waiting = wartet auf { $player }
games-lobby = in der Lobby
games-challenged = **du bist eingeladen**
games-held = pausiert: Ich kann das Brett nicht anzeigen. Die Moderation sollte dort meine Berechtigungen prüfen oder den Thread entsperren
games-held-until-click = pausiert: Drück einen beliebigen Button am Brett
games-more =
    { $count ->
        [one] Und { $count } weitere Partie.
       *[other] Und { $count } weitere Partien.
    }
games-aside = beiseitegelegt, endet { $time }
games-channel-deleted = Kanal gelöscht
games-most-aside = Beiseitegelegte Partien gegen die KI: höchstens { $count }. Eine weitere beendet die älteste.
help-other-commands = Weitere Befehle
help-rest =
    `/board` holt das Brett nach unten
    `/games` zeigt deine Partien und setzt beiseitegelegte fort
    `/leave` gibt die Partie auf
    `/endgame` beendet eine Partie: als Mod oder wenn alle zustimmen
    `/rules` erklärt ein Spiel{ $commands }
    `/notifications` legt fest, was ich dir schicken darf
    `/privacy` exportiert oder löscht deine Daten
    `/settings` ist für alle, die den Server verwalten
    -# Läuft deine Zeit ab, übernimmt eine KI den Zug. Nach dreimal in Folge scheidest du aus. Allein spielst du ohne Uhr.
card-played = Karte gespielt.
premove-none = Für deinen Zug ist nichts vorgemerkt.
premove-dropped = Deine Wahl für Runde { $round } wurde nicht gespielt und ist nicht mehr vorgemerkt.
premove-tip = Wähle sie jetzt, und sie wird für deinen Zug vorgemerkt.
take-back = Zurücknehmen

## Refusals: each says why, and what to do

refusal-no-game-here-aside = Deine Partie hier ist beiseitegelegt. `/games` setzt sie fort.
refusal-not-your-menu = Dieses Menü hat jemand anderes geöffnet. `/newgame` öffnet dein eigenes.
refusal-format-of-other-game = { $format } ist ein Format von { $game } – lass entweder das Spiel oder das Format weg.
refusal-resume-shut-out = { $player } kann diesen Kanal nicht sehen oder nutzen und könnte nicht weiterspielen. Setze die Partie in einem Kanal fort, den alle nutzen können.
refusal-resume-unchecked = Ich konnte nicht prüfen, ob alle diesen Kanal sehen. Versuche es gleich noch einmal.
refusal-resume-in-thread = Auf diesem Server wird in Threads gespielt. Setze deine Partie an ihrem Brett fort, oder mit `/games` in einem freien Thread.

## /help

help =
    Wettlaufspiele, gespielt mit Buttons. Bist du allein, füge eine KI hinzu{ $dms ->
        [1] { " " }oder nutze `/newgame` in einer DM mit mir.
       *[0] { "." }
    }
    ### Spielen
    { $commands }
    -# Mit einem Screenreader drückst du am Brett auf „Als Text“.
help-newgame = `/newgame` öffnet hier eine Lobby
