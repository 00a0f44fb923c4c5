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

cancel = Lobby absagen
cancel-confirm = Diese Lobby absagen? Sie schließt für alle.
options-about = Drück auf eine Einstellung, um sie zu ändern.
options-moderator = Diese Lobby leitet jemand anderes. Als Mod kannst du sie absagen.
pace-about = Eine Live-Partie spielt ihr am Stück, eine langsame über Tage. Wer drei Züge in Folge verpasst, scheidet aus.
remove-challenge = Einladung zurückziehen
switch-coaching =
    { $on ->
        [1] Coaching: an
       *[0] Coaching: aus
    }
switch-coaching-about = Coaching gibt allen Tipps und zeigt die Siegchancen. Die Partie wird dann nicht gewertet.
lobby-opened = Deine Lobby ist bereit.
rematch-joined = Du hast einen Platz in der Revanche.
lobby-left = Du hast die Lobby für **{ $game }** verlassen.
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
games-which = Welche Partie meinst du?
games-this-one = Diese
which-game = Du spielst **{ $game }** mit { $player }.
which-game-aside = Deine Partie **{ $game }** mit { $player } ist hier beiseitegelegt.
and-others = { $player } und { $count } weiteren
end-confirm = Du spielst mit. Beendest du die Partie als Mod, zählt das als deine Niederlage. Stimmen alle dem Ende zu, verliert niemand.
end-now = Beenden und verlieren
end-ask = Die anderen fragen
leave-done = Du hast die Partie verlassen.
permissions-lost = Dein Klick hat gezählt. Mir fehlen hier aber diese Berechtigungen: { $permissions }. Bis die Moderation sie mir zurückgibt, funktionieren Zugzeiten und Pings nicht.

## Private aids

earlier = Früher
later = Später
hint-estimated = Deine Siegchance nach jedem Zug. Das sind Schätzungen.
hint-all-alike = Jeder Zug: Alle sind gleich gut.
rules-choose = Die Regeln welches Spiels?
rules-of = Regeln: { $game }
rulings-title = **Unsere Auslegung**, wo die Originalregeln schweigen
rulings = Sonderfälle
games-none = Du bist in keiner Partie. `/newgame` startet eine.
games-with = { $game } mit { $player }
games-in = { $game } in { $channel }
games-turn = **Du bist am Zug.**
games-turn-until = **Du bist am Zug.** Deine Zeit endet { $time }.
games-waiting = { $player } ist am Zug.
games-lobby = Die Partie hat noch nicht begonnen.
games-challenged = **Du bist eingeladen.** Nimm in der Lobby an oder lehne ab.
games-to-accept = **Es wurde etwas geändert.** Stimme in der Lobby zu.
games-held = Die Partie pausiert, weil ich das Brett nicht anzeigen kann. Die Moderation sollte dort meine Berechtigungen prüfen oder den Thread entsperren.
games-held-until-click = Die Partie pausiert. Drück einen beliebigen Button am Brett, um weiterzuspielen.
games-more =
    { $count ->
        [one] Und { $count } weitere Partie.
       *[other] Und { $count } weitere Partien.
    }
games-aside = Die Partie ist beiseitegelegt und endet { $time }.
games-channel-deleted = Der Kanal wurde gelöscht. Wird die Partie nicht fortgesetzt, endet sie { $time }.
games-resume-elsewhere = Zum Fortsetzen nutze `/games` auf dem Server oder in der DM, wo sie begann.
games-most-aside = Du kannst { $count } Partien gegen die KI beiseitelegen. Eine weitere beendet die älteste.
help-other-commands = Weitere Befehle
help-rest =
    `/board` holt das Brett ans Ende des Chats
    `/games` zeigt deine Partien und setzt beiseitegelegte fort
    `/leave` gibt deine Partie in diesem Kanal auf
    `/endgame` bittet alle, die Partie in diesem Kanal zu beenden{ $commands }
    `/notifications` legt fest, was ich dir schicken darf
    `/privacy` exportiert oder löscht deine Daten
    `/settings` richtet mich für diesen Server ein
card-played = Karte gespielt.
premove-none = Für deinen nächsten Zug hast du nichts gewählt.
premove-dropped = Deine Wahl für Runde { $round } wurde nicht gespielt, also wähl neu.
premove-tip = Du kannst sie schon jetzt wählen. Sie wird gespielt, sobald du dran bist.
take-back = Zurücknehmen

## Refusals: each says why, and what to do

refusal-no-rematch = Diese Revanche wird nicht mehr angeboten.
refusal-no-game-here-aside = Deine Partie hier ist beiseitegelegt. `/games` setzt sie fort.
refusal-not-your-menu = Dieses Menü hat jemand anderes geöffnet. `/newgame` öffnet dein eigenes.
refusal-format-of-other-game = Nur { $game } hat das Format { $format }. Lass entweder das Spiel oder das Format weg.
refusal-resume-shut-out = { $player } kann diesen Kanal nicht sehen oder nutzen und könnte nicht weiterspielen. Setze die Partie in einem Kanal fort, den alle nutzen können.
refusal-resume-unchecked = Ich konnte nicht prüfen, ob alle diesen Kanal sehen. Versuche es gleich noch einmal.
refusal-resume-in-thread = Auf diesem Server wird in Threads gespielt. Setze deine Partie an ihrem Brett fort, oder mit `/games` in einem freien Thread.

## /help

help-newgame = `/newgame` startet eine Partie oder fordert jemanden heraus
help-rules = `/rules` erklärt ein Spiel
help-dm = Du kannst auch in einer DM mit mir spielen.
help-describe = Mit einem Screenreader drückst du am Brett auf „Als Text“.
help =
    ### Stampede
    Spiel Wettlaufspiele mit anderen oder gegen die KI. Jeder Zug ist ein Button.
help-start = Partie starten
