# Machine-translated from en.ftl, which has the notes.

## Messages

unrated-user-install = Ungewertet und ohne Pings. Ist die Zeit um, dürfen die anderen den Zug oder die Partie fordern.
user-install-behind = Das hat gezählt, aber Discord ließ mich das Brett nicht aktualisieren. Drück dort einen beliebigen Button. Bis dahin steht die Uhr.
user-install-voted = Du möchtest die Partie beenden. Sie endet, sobald alle am Brett zustimmen.
user-install-help = Die anderen hier müssen nichts installieren. Partien hier haben keine Wertung und keine Pings. Um eine zu verlassen oder zu beenden, drück am Brett auf „Mehr“.
refresh = Neu laden
details = Details
show-board = Brett nach unten holen
ask-to-end = Spielende vorschlagen
already-playing = Du bist hier schon in einer Partie { $game }.
start-another = Weitere Partie öffnen
claim = Fordern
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
refusal-claim-early = Es ist noch Zeit. Du kannst diesen Zug <t:{ $time }:R> fordern.
refusal-claim-own-turn = Du bist am Zug. Fordern kannst du, wenn die Zeit einer anderen Person um ist.
refusal-claim-unshown = Dieser Zug war vielleicht nicht am Brett zu sehen. Seine Zeit beginnt neu, sobald er angezeigt wird.
refusal-too-many-games = Du bist in { $count } Partien an Orten ohne mich, mehr geht nicht. Beende oder verlasse erst eine: über „Mehr“ an ihrem Brett.
user-install-privacy =
    Zu jeder Partie hier, der du beitrittst oder zu der du herausgefordert wirst, speichert Stampede deine Discord-ID, deinen Anzeigenamen und deine Sprache sowie Ort, Zeiten und Züge. Es liest keine Nachrichten. So eine Partie wird 30 Tage nach ihrem Ende gelöscht, oder nach etwa einer Woche ohne Zug.
    Von den Tagesrätseln bleiben deine letzten Antworten und deine Serien gespeichert, bis du sie löschst.
    Die Buttons gelten auch für deine Daten auf Servern mit dem Bot.
