# Machine-translated from en.ftl, which has the notes.

## Messages

unrated-user-install = Partien hier sind ungewertet und ohne Pings.
user-install-behind = Das hat gezählt, aber Discord ließ mich das Brett nicht aktualisieren. Drück dort einen beliebigen Button. Bis dahin steht die Uhr.
user-install-voted = Du möchtest die Partie beenden. Sie endet, sobald alle am Brett zustimmen.
user-install-help = Die anderen hier müssen nichts installieren. Partien hier haben keine Wertung und keine Pings. Um eine zu verlassen oder zu beenden, drück am Brett auf „Mehr“.
refresh = Neu laden
show-board = Brett nach unten holen
ask-to-end = Spielende vorschlagen
already-playing = Du bist hier schon in einer Partie { $game }.
start-another = Weitere Partie öffnen
claim = Späten Zug fordern
claim-about =
    Für { $player } ist die Zeit um. Du kannst warten oder den Zug fordern, den dann eine KI spielt. Oder du { $duel ->
        [1] forderst die Partie und gewinnst sie.
       *[0] nimmst die Person aus der Partie.
    }
claim-turn = Zug fordern
claim-game =
    { $duel ->
        [1] Partie fordern
       *[0] Aus der Partie nehmen
    }
claimed = Erledigt. Das Brett zeigt, was passiert ist.
refusal-claim-early = Es ist noch Zeit. Passiert nichts, kannst du diesen Zug <t:{ $time }:R> fordern. Dann kannst du ihn von einer KI spielen lassen oder die Person aus der Partie nehmen.
refusal-claim-own-turn = Du bist selbst am Zug. Dieser Button ist dafür da, wenn die Zeit einer anderen Person um ist.
refusal-claim-unshown = Das Brett hat vielleicht nicht gezeigt, wer am Zug ist. Die Person bekommt daher noch einmal ihre volle Zeit.
refusal-too-many-games = In DMs und auf Servern ohne mich kannst du in höchstens { $count } Partien sein. Beende oder verlasse erst eine. „Gehen“ steht in der Lobby oder am Brett unter „Mehr“.
user-install-privacy =
    Zu jeder Partie hier, der du beitrittst oder zu der du herausgefordert wirst, speichert Stampede:
    - deine Discord-ID, deinen Anzeigenamen und deine Sprache;
    - Ort, Zeiten und Züge der Partie.

    So eine Partie wird 30 Tage nach ihrem Ende gelöscht, oder nach etwa einer Woche ohne Zug. Deine Abzeichen und deine letzten Antworten, Serien, Wertung und Erinnerung bei den Rätseln bleiben, bis du sie löschst. Das gilt auch für deinen Fortschritt auf der Reise.
    -# Stampede liest keine Nachrichten. Die Buttons gelten auch für deine Daten auf Servern mit dem Bot.
