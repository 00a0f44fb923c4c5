# German. Machine-translated from en.ftl, which has the notes.

## Commands

language-name = Deutsch
command-option-game = spiel
command-option-game-about = Welches Spiel
command-choice-live = Live: Alle sind gerade da
command-choice-slow = Langsam: Zieh, wenn du Zeit hast
command-choice-classic = Klassisch

## Everywhere

computer-name = Robo-{ $piece }
unnamed-player = Person { $seat }
nameless = Jemand
to-the-board = Zum Brett
never-mind = Doch nicht
apology = Entschuldige, bei uns ist etwas schiefgegangen. Die Partie ist unverändert, versuch es also bitte noch einmal.
decimal-sign = { "," }
month-of-year =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
duration-seconds = { $count } s
duration-minutes = { $count } Min.
duration-hours = { $count } Std.
duration-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }

## The lobby

choose-game = Was spielen wir?
play-game = { $game } spielen
lobby-seats = Dabei: { $count } von { $of }
lobby-host = Host
lobby-computer = KI, { $level }
lobby-must-accept =
    { $count ->
        [one] { $player } muss noch einer Änderung zustimmen.
       *[other] { $player } müssen noch einer Änderung zustimmen.
    }
changed-format = Das Format ist jetzt { $format }.
changed-rules-on = Jetzt gilt: { $rules }.
changed-rules-off = Nicht mehr gilt: { $rules }.
changed-pace = Pro Zug hast du jetzt { $time }.
changed-coaching = Coaching ist jetzt an.
changed-rated = Die Partie wird jetzt gewertet.
changed-unrated = Die Partie wird nicht mehr gewertet.
lobby-challenged = { $player } ist herausgefordert und hat noch nicht geantwortet.
lobby-closes = Wenn nichts passiert, schließt diese Lobby
lobby-card-by-dm = Deine geheime Karte kommt per DM.
lobby-pace-live = Dies ist eine Live-Partie mit { $time } pro Zug.
lobby-pace-slow = Dies ist eine langsame Partie mit { $time } pro Zug.
lobby-coaching = Coaching ist an: Du bekommst auf Wunsch Tipps und siehst deine Siegchance.
lobby-open-another = `/newgame` öffnet eine neue.
join = Beitreten
leave = Gehen
accept = Annehmen
decline = Ablehnen
accept-named = Annehmen (nur { $player })
decline-named = Ablehnen (nur { $player })
start = Start
add-computer-normal = KI dazu
add-computer-easy = Leichte KI dazu
add-computer-hard = Schwere KI dazu
level-easy = leicht
level-normal = normal
level-hard = schwer
choose-piece = Andere Figur wählen
remove = Jemanden entfernen
pace-live = Live: { $time } pro Zug
pace-slow = Langsam: { $time } pro Zug
rated = Diese Partie wird gewertet.
unrated-computers = Ungewertet: Eine KI spielt mit.
unrated-coaching = Ungewertet: Coaching ist an.
unrated-house-rules = Ungewertet: Es gelten Hausregeln.
unrated-restored = Nicht gewertet: Die Partie ging aus einer Sicherung weiter, mit neuen Würfeln.
lobby-invited = Zur Revanche eingeladen: { $player }
lobby-declined =
    { $count ->
        [one] { $player } hat abgelehnt.
       *[other] { $player } haben abgelehnt.
    }
channel-taken = In diesem Kanal läuft schon eine Partie.

## House rules

house-rules = Hausregeln
house-rules-line = Hausregeln: { $rules }
rule-explained = **{ $rule }:** { $effect }
format-line = Format: { $format }
format-classic = Klassisch
format-none = Format: Hausregeln

## The board

time-runs-out = Die Zeit endet
deadline = Frist:
round = Runde { $round }
put-aside = Beiseitegelegt. Setze die Partie hier oder mit `/games` fort, sonst endet sie { $time }.
resume = Fortsetzen
options = Optionen
mend = Korrigieren
ended-as-moderator = Hat die Partie als Mod beendet, was als Niederlage zählt
winner-outlasted = Außer { $player } war niemand mehr übrig.
result-winner = { $player } gewinnt!
result-rating =
    { $way ->
        [up] Wertung { $rating }, plus { $change }
        [down] Wertung { $rating }, minus { $change }
       *[same] Wertung { $rating }, unverändert
    }
computer-thinking = Die KI denkt nach …
log = Verlauf
describe = Als Text
rules = Regeln
hint = Tipp
rematch = Revanche
seed-hash = Würfel-Hash:
seed = Würfel-Seed:
move-chance =
    { $role ->
        [chosen] Dein Zug „{ $move }“
        [best] Der beste Zug, „{ $move }“,
        [played] Der Zug aus der Partie, „{ $move }“,
       *[other] „{ $move }“
    } gewinnt zu { $percent } %.
chances-exact = Diese Chancen gelten, wenn beide Seiten ab dort bestmöglich spielen.
chances-estimated = Diese Chancen sind geschätzt.
odds-exact = Siegchance bei bestem Spiel
odds-estimated = Siegchance, geschätzt
standing-left = hat die Partie verlassen
board-moved = Dieses Brett ist umgezogen.
more = Mehr
vote-open = **{ $player } möchte die Partie ohne Sieg beenden.** Sie endet, wenn alle zustimmen. Dafür: { $count } von { $of }.
vote-end = Partie beenden
vote-play-on = Weiterspielen
game-ended = Die Partie wurde beendet.
leave-confirm = Diese Partie verlassen? Das zählt als Niederlage, und du kannst nicht zurück.
leave-yes = Partie verlassen
ping-turn = { $player }, du bist bei { $game } am Zug: { $url }
ping-vote = { $player }, { $asker } möchte eure Partie { $game } ohne Sieg beenden. Antworte am Brett: { $url }
ping-challenge = { $player }, du wirst zu einer Partie { $game } herausgefordert: { $url }
ping-rematch = { $player }, Einladung zur Revanche in { $game }: { $url }
ping-start = { $player }, es geht los bei { $game }: { $url }
resumed-slow = Im langsamen Tempo fortgesetzt
ping-resumed = { $player }, hier geht es mit { $game } weiter: { $url }
ping-over = { $player }, deine Partie { $game } ist vorbei: { $url }
stopped-deserted = Alle sind weg, also wurde die Partie abgebrochen. Niemand gewinnt.
stopped-agreed = Die Partie wurde einvernehmlich beendet. Niemand gewinnt.
stopped-moderator = Die Moderation hat die Partie beendet. Niemand gewinnt.
stopped-closed = Den Kanal der Partie gibt es nicht mehr. Niemand gewinnt.
stopped-unreachable = Das Brett ließ sich eine Woche lang nicht anzeigen, also wurde die Partie abgebrochen.
stopped-cancelled = Die Lobby wurde abgesagt.
stopped-empty = Alle haben die Lobby verlassen.
stopped-expired = In der Lobby ist nichts passiert, daher ist sie jetzt geschlossen.
stopped-other = Die Partie wurde abgebrochen. Niemand gewinnt.
stopped-declined = Die Einladung wurde abgelehnt, daher ist die Lobby jetzt geschlossen.
stopped-abandoned = Die Partie wurde beiseitegelegt und nicht fortgesetzt. Niemand gewinnt.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = verließ die Partie
event-won = gewann!
event-claimed = überschritt die Zeit
event-first = bekam den ersten Zug
event-timed-out = überschritt die Zeit ({ $count } von 3)
event-delegated = (Wahl der KI)
story-and = { $first } und { $last }
story-others =
    { $count ->
        [one] Noch jemand war am Zug.
       *[other] { $count } andere waren am Zug.
    }
story-earlier = Frühere Züge stehen im Verlauf.

## Private aids

log-title = Verlauf, Seite { $page } von { $of }
describe-you = Du bist { $player }.
describe-turn = { $player } ist am Zug.
describe-options = Du bist am Zug. Zur Wahl stehen: { $options }.
describe-my-card = Eine Karte spielst du über den Button „Meine Karte“.
describe-square = { $square }, { $kind }
hint-exact = Deine Siegchance nach jedem Zug, wenn danach beide Seiten bestmöglich spielen.
games-title = Deine Partien
premove-once = Das gilt nur für einen Zug. Fordert dich das Brett zum Würfeln auf, wartet es auf dich.

## Turning pages

page-first = Anfang
page-back = Zurück
page-next = Weiter
page-last = Ende

## Ratings

stats-record =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }

## Permissions, by the names that Discord gives them

permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-create-public-threads = Öffentliche Threads erstellen
permission-manage-roles = Rollen verwalten
permission-connect = Verbinden

## The terminal

cli-to-move = Am Zug: { $player }
cli-chance-next = Jetzt entscheidet der Zufall.
cli-step-refused = Schritt { $number }: { $why }
cli-verified =
    { $count ->
        [one] Der Seed passt zu seinem Hash und bestimmt die { $count } Ziehung der Partie.
       *[other] Der Seed passt zu seinem Hash und bestimmt alle { $count } Ziehungen.
    } Hash: { $hash }
cli-verified-part =
    { $count ->
        [one] Bis Schritt { $step } bestimmt ein Seed { $count } Ziehung.
       *[other] Bis Schritt { $step } bestimmt ein Seed { $count } Ziehungen.
    } Hash: { $hash }
cli-verified-early = Laut Protokoll wurde die Partie bei Schritt { $step } gestoppt oder verlassen. Der Seed kann nicht zeigen, dass sie wirklich dort endete: Vergleiche mit dem letzten Brett.

## Refusals: each says why, and what to do

refusal-too-fast = Das ist viel auf einmal. Warte ein paar Sekunden und versuch es dann noch einmal.
refusal-shutting-down = Stampede startet neu. Deine Partie ist sicher: Versuch es gleich noch einmal.
refusal-store-busy = Die Datenbank antwortet nicht, daher wurde das vielleicht nicht gespeichert. Warte kurz, sieh nach, ob es geklappt hat, und versuch es sonst noch einmal.
refusal-store-full = Die Festplatte des Bots ist voll, daher wurde das nicht gespeichert, und die Partie ist unverändert. Sag bitte der Person Bescheid, die Stampede betreibt.
refusal-not-drawn = Entschuldige, das Spielbrett konnte nicht gezeichnet werden. Dein Klick zählt, und das Spiel ist gespeichert.
refusal-damaged = Der Spielstand dieser Partie ist beschädigt, daher kann sie nicht weitergehen. `/newgame` startet eine neue.
refusal-not-finished = Das muss warten, bis die Partie vorbei ist.
refusal-analysis-busy = Der Coach ist beschäftigt. Versuch es gleich noch einmal.
refusal-analysis-failed = Das ließ sich nicht berechnen. Die Partie ist nicht betroffen.
refusal-missing-permissions = Ich brauche in diesem Kanal diese Berechtigungen: { $permissions }. Die Moderation kann sie mir geben.
refusal-channel-not-allowed = Auf diesem Server wird in { $channels } gespielt.
refusal-channel-taken = In diesem Kanal läuft schon eine Partie. `/board` holt sie nach unten.
refusal-no-thread = Ich konnte hier keinen Thread öffnen. Versuch es gleich noch einmal. Klappt es wieder nicht, bitte die Moderation, meine Berechtigungen zu prüfen.
refusal-no-game-here = In diesem Kanal läuft keine Partie. `/games` zeigt, wo deine sind, und `/newgame` startet eine.
refusal-match-gone = Diese Partie gibt es nicht mehr. `/newgame` startet eine neue.
refusal-challenge-self = Du kannst dich nicht selbst herausfordern. Um allein zu spielen, nutze `/newgame`, ohne jemanden anzugeben.
refusal-challenge-bot = Andere Bots können nicht mitspielen. Um gegen die KI zu spielen, nutze `/newgame`, ohne jemanden anzugeben.
refusal-challenge-in-dm = In einer DM mit mir spielst du gegen die KI, gib also niemanden an. Andere kannst du auf einem Server herausfordern.
refusal-challenge-open = Die Einladung ist noch offen. Warte ab oder zieh sie unter „Optionen“ zurück.
refusal-challenge-stranger = Diese Person ist nicht auf diesem Server und könnte nicht antworten.
refusal-challenge-shut-out = Diese Person kann diesen Kanal gerade nicht sehen oder nutzen und könnte nicht antworten. Fordere sie heraus, wo und wann sie es kann.
refusal-already-joined = Du hast schon einen Platz.
refusal-not-joined = Du hast keinen Platz in dieser Lobby.
refusal-lobby-full = Alle Plätze sind besetzt.
refusal-seat-reserved = Die übrigen Plätze sind für die Eingeladenen reserviert.
refusal-piece-taken = Diese Figur hat gerade jemand genommen. Wähl eine andere.
refusal-host-only = Das kann nur, wer die Lobby leitet, und das ist { $name }.
refusal-too-few = Es müssen mindestens 2 mitspielen. Warte auf jemanden oder drück „KI dazu“.
refusal-rules-not-accepted = Die Partie wurde geändert, und noch nicht alle haben zugestimmt. Warte auf sie oder entferne sie unter „Optionen“.
refusal-already-started = Diese Partie hat schon begonnen.
refusal-not-started = Diese Partie hat noch nicht begonnen.
refusal-game-over = Diese Partie ist vorbei.
refusal-not-a-player = Du spielst in dieser Partie nicht mit. Für eine eigene nutze `/newgame` in einem freien Kanal oder Thread.
refusal-rematch-players = Nur wer mitgespielt hat, kann Revanche fordern. `/newgame` startet deine eigene Partie.
refusal-out-of-game = Du bist aus dieser Partie ausgeschieden.
refusal-not-your-turn = Du bist nicht am Zug. Das Brett zeigt, wer dran ist.
refusal-no-premove = Es gibt nichts zurückzunehmen: Es wurde schon gespielt oder zurückgenommen.
refusal-not-invited = Die Einladung gilt jemand anderem, daher kannst du sie nicht ablehnen.
refusal-not-asked = Du musst nichts annehmen. Dieser Button ist für die, auf die die Lobby wartet.
refusal-not-in-server = Dieser Server hat meine Befehle, aber nicht mich, daher gehen Zugzeiten und Pings nicht. Wer den Server verwaltet, kann [mich hinzufügen]({ $url }).
refusal-not-in-thread = Ich bin nicht in diesem privaten Thread, daher gehen Zugzeiten und Pings nicht. Erwähne hier { $bot }, um mich hereinzulassen, und versuch es dann noch einmal.
refusal-old-button = Dieser Button ist veraltet und hat nichts bewirkt. Sieh dir den neuen Stand an und wähle noch einmal.
refusal-answers-private = Discord zeigt meine Antworten hier nur dir, also sähe niemand sonst ein Brett. Du brauchst die Berechtigungen „Externe Apps verwenden“ und „Nachrichten senden“. Bitte die Moderation darum oder mich hinzuzufügen, oder spiel in einer DM.
refusal-blocked = Der AutoMod dieses Servers ließ mich das nicht anzeigen, vielleicht wegen eines Namens. Bitte die Moderation, es zu erlauben, oder spiel in einer DM. Eine laufende Partie ist gespeichert und ihre Uhr steht: Jeder Button am Brett versucht es erneut.
refusal-button-gone = Dieser Button funktioniert nicht mehr. `/help` zeigt, wie du eine neue Nachricht bekommst.
refusal-old-command = Dein Discord hat eine alte Fassung dieses Befehls. Starte Discord neu und versuch es noch einmal.
refusal-already-voted = Du hast schon ums Beenden gebeten. Die anderen müssen noch zustimmen.
refusal-no-coaching = Tipps gibt es nur in Partien mit Coaching.
refusal-managers-only = Dafür brauchst du die Berechtigung „Server verwalten“.
refusal-moderators-only = Dafür brauchst du die Berechtigung „Nachrichten verwalten“.
refusal-player-count =
    { $most ->
        [2] Dieses Spiel ist für 2 Personen, nicht für { $count }.
       *[other] Dieses Spiel ist für { $least } bis { $most } Personen, nicht für { $count }.
    }
refusal-leave-not-now = Die Partie lässt sich nur verlassen, wenn jemand entscheiden muss, nicht wenn der Zufall dran ist.
refusal-no-such-player = Niemand in der Partie hat diesen Platz.
refusal-zone-unknown = Für „{ $name }“ kenne ich keine Zeitzone. Versuch es mit einer großen Stadt in deiner Nähe, etwa Berlin oder Wien.
refusal-zone-which = „{ $name }“ passt zu mehreren Zeitzonen. Welche meinst du? Gib eine davon ein: { $zones }
refusal-no-such-choice = „{ $name }“ steht nicht zur Wahl: { $choices }.
refusal-no-analysis = Für dieses Spiel gibt es keine Chancen, Tipps oder Analysen.
refusal-card-not-held = Diese Karte hat die Person nicht auf der Hand.
refusal-card-moved = Deine Figur hat sich bewegt, seit du die Karte geöffnet hast, daher wurde sie nicht gespielt. Sie zeigt jetzt, wo du landen würdest.
refusal-house-rule-unknown = Dieses Spiel hat keine Hausregel „{ $name }“.
refusal-house-rule-switch = Die Hausregel „{ $name }“ muss true oder false sein.
refusal-record-unreadable = Die Datei lässt sich nicht lesen: { $reason }.
refusal-record-large = Die Datei ist größer als { $most } MB, weit mehr als jedes Partieprotokoll.
refusal-record-encoding = Diese Datei ist kein UTF-8-Text. Speichere sie erneut als UTF-8.
refusal-record-json = Das ist kein Partieprotokoll: ungültiges JSON in Zeile { $line }, Spalte { $column }.
refusal-record-object = Das ist kein Partieprotokoll: Es muss ein einzelnes JSON-Objekt mit game, players und steps sein.
refusal-record-format = Das Protokoll hat das Format „{ $name }“, diese Version liest aber Format { $number }.
refusal-record-game = Das Spiel im Protokoll muss eines von { $games } sein, nicht „{ $name }“.
refusal-record-house-rules = Die Hausregeln im Protokoll müssen ein JSON-Objekt sein.
refusal-record-text = „{ $name }“ im Protokoll muss ein Text sein.
refusal-record-list = Das Protokoll braucht eine Liste von Texten namens „{ $name }“.
refusal-record-item = Eintrag { $number } von „{ $name }“ im Protokoll muss ein Text sein.
refusal-record-chosen-by = „chosen_by“ im Protokoll muss Schrittnummern unter „timeout“ oder „computer“ auflisten.
refusal-record-chosen-step = „chosen_by“ nennt Schritt { $step } zweimal, oder es gibt ihn nicht.
refusal-record-earlier-seeds = „earlier_seeds“ muss eine Liste von Objekten sein, je mit einem Text „seed“ und einer ganzen Zahl „last_step“.
refusal-record-seed-order = Jedes „last_step“ in „earlier_seeds“ muss ein Schritt des Protokolls sein, der älteste zuerst.
refusal-record-key-twice = Das Protokoll hat den Schlüssel „{ $name }“ zweimal. Großschreibung und Leerzeichen unterscheiden keine Schlüssel.
refusal-record-empty = Das Protokoll hat keine Schritte, also gibt es nichts zu prüfen.
refusal-record-cut-short = Das Protokoll ist abgeschnitten: Die Partie kann nicht nach Schritt { $step } geendet haben.
refusal-seed-missing = Das Protokoll hat weder Seed noch Hash, daher lassen sich seine Würfel nicht prüfen.
refusal-seed-malformed = Der Seed im Protokoll muss aus 64 Hexadezimalziffern bestehen.
refusal-seed-hash = Der Seed passt nicht zum Hash.
refusal-seed-draw = Der Seed bestimmt „{ $due }“, im Protokoll steht aber „{ $found }“.
refusal-seed-unshown = Die Partie hatte mehrere Seeds, und dieser Hash wurde nicht angegeben: { $hash }. Gib --hash für jeden Hash an, den das Brett zeigte.
refusal-seed-repeated = Das Protokoll hat denselben Seed zweimal, was in keiner echten Partie vorkommt.
refusal-removed = Du wurdest aus dieser Lobby entfernt. Für eine eigene nutze `/newgame` in einem freien Kanal oder Thread.
refusal-thread-later = Discord erlaubt hier gerade keine weiteren Threads. Versuch es in { $count } Min. noch einmal.
refusal-servers-only = Das geht nur auf einem Server.
refusal-undelivered = Entschuldige, Discord hat meine Antwort nicht angenommen. Was du getan hast, hat gezählt.
refusal-resume-taken = In diesem Kanal läuft jetzt eine andere Partie. Setze deine danach fort, oder mit `/games` in einem freien Kanal oder Thread.
refusal-resume-elsewhere = Diese Partie bleibt auf dem Server oder in der DM, wo sie begann. Setze sie dort mit `/games` fort.

## Other

turn = Zug { $number }
refusal-code-start = Das ist kein Code einer Variante. Die Codes dieses Spiels beginnen mit { $start }.
refusal-code-typo = Der Code hat einen Tippfehler: Ein Zeichen ist falsch, fehlt oder ist zu viel.
refusal-code-several = Dieser Text enthält mehrere verschiedene Codes. Gib nur den an, den du möchtest.
refusal-code-game = Der Code gehört zu einem anderen Spiel: { $game }
refusal-code-rule = Der Code enthält eine Hausregel, die ich nicht kenne. Er stammt wohl aus einer neueren Version von Stampede.
refusal-code-value = Der Code gibt einer Hausregel einen unlesbaren Wert.
refusal-code-long = Das ist zu lang: Ein Code hat höchstens { $most } Buchstaben und Ziffern.
refusal-variant-gone = Diese Variante wurde gelöscht.
refusal-variants-full = Ein Server speichert höchstens { $most } Varianten. Lösche eine, oder nimm ihren Namen, um sie zu ersetzen.
