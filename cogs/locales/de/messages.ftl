# German. Machine-translated from ../en/messages.ftl, which has the notes.

## Everywhere

computer-name = Robo-{ $piece }
unnamed-player = Person { $seat }
nameless = Jemand
to-the-board = Zum Brett
never-mind = Doch nicht
nothing-changed = Es wurde nichts geändert.
apology = Entschuldige, bei uns ist etwas schiefgegangen. Die Partie ist unverändert, versuch es also bitte noch einmal.
decimal-sign = { "," }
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
lobby-must-accept = muss der Änderung noch zustimmen
lobby-challenged = { $player } ist herausgefordert und nimmt mit dem Beitritt an
lobby-closes = Wenn nichts passiert, schließt diese Lobby
lobby-card-by-dm = Deine geheime Karte kommt per DM.
join = Beitreten
join-or-accept = Beitreten / zustimmen
leave-or-decline = Gehen oder ablehnen
leave = Gehen
accept = Annehmen
decline = Ablehnen
start = Start
cancel = Absagen
add-computer-normal = KI dazu
add-computer-easy = Leichte KI dazu
add-computer-hard = Schwere KI dazu
level-easy = leicht
level-normal = normal
level-hard = schwer
choose-piece = Andere Figur wählen
remove = Jemanden entfernen
remove-challenge = Einladung zurückziehen
pace-live = Live: { $time } pro Zug
pace-slow = Langsam: { $time } pro Zug
switch-coaching =
    { $on ->
        [1] Coaching: an
       *[0] Coaching: aus
    }
rated = Diese Partie wird gewertet.
unrated-computers = Ungewertet: Eine KI spielt mit.
unrated-coaching = Ungewertet: Coaching ist an.
unrated-house-rules = Ungewertet: Es gelten Hausregeln.
unrated-restored = Nicht gewertet: Die Partie ging aus einer Sicherung weiter, mit neuen Würfeln.
lobby-opened = Deine Lobby ist bereit.
rematch-joined = Du hast einen Platz in der Revanche.
lobby-left = Du hast die Lobby verlassen.
lobby-invited = Zur Revanche eingeladen: { $player }
lobby-declined = Abgelehnt: { $player }
channel-taken = In diesem Kanal läuft schon eine Partie.
new-thread = In neuem Thread spielen
thread-name = { $game } mit { $player }
thread-opened = { $player } hat in { $channel } eine Partie { $game } eröffnet.

## House rules

house-rules = Hausregeln
house-rules-line = Hausregeln: { $rules }
format-line = Format: { $format }
format-classic = Klassisch
format-none = Format: Hausregeln
switch-rule =
    { $on ->
        [1] { $rule }: an
       *[0] { $rule }: aus
    }

## The board

time-runs-out = Die Zeit endet
round = Runde { $round }
put-aside = Beiseitegelegt. Setze die Partie hier oder mit `/games` fort, sonst endet sie { $time }.
resumed = Deine Partie läuft wieder.
resume = Fortsetzen
options = Optionen
reach-lost = Dein Klick hat gezählt. Aber Discord lässt mich diesen Kanal nicht nutzen, daher gehen Zugzeiten und Pings nicht. Erwähne mich in einem privaten Thread; sonst sollte ein Mod meine Berechtigungen prüfen.
mend = Korrigieren
ended-as-moderator = Hat die Partie als Mod beendet, was als Niederlage zählt
winner-outlasted = { $player } gewinnt, denn sonst ist niemand übrig!
computer-thinking = Die KI denkt nach …
log = Verlauf
describe = Als Text
rules = Regeln
hint = Tipp
rematch = Revanche
review = Analyse
replay = Replay
seed-hash = Würfel-Hash:
seed = Würfel-Seed:
seed-later = Der Seed steht hier, sobald die Partie vorbei ist.
odds-exact = Siegchance bei bestem Spiel
odds-estimated = Siegchance, geschätzt
standing-left = hat die Partie verlassen
standing-square = Feld { $square }
rating-change = Wertung { $rating } ({ $change })
board-moved = Dieses Brett ist umgezogen.
more = Mehr
vote-open = **Diese Partie ohne Sieg beenden?** Dafür: { $count } von { $of }.
vote-end = Partie beenden
vote-play-on = Weiterspielen
vote-cast = Du möchtest die Partie beenden. Sie endet, sobald alle zustimmen, am Brett oder mit `/endgame`.
game-ended = Die Partie wurde beendet.
end-confirm = Du spielst mit. Beendest du die Partie als Mod, zählt das als deine Niederlage. Stimmen alle dem Ende zu, verliert niemand.
end-now = Beenden und verlieren
end-ask = Die anderen fragen
leave-confirm = Diese Partie verlassen? Das zählt als Niederlage, und du kannst nicht zurück.
leave-yes = Partie verlassen
leave-done = Du hast die Partie verlassen.
ping-turn = { $player }, du bist bei { $game } am Zug: { $url }
ping-challenge = { $player }, du wirst zu einer Partie { $game } herausgefordert: { $url }
ping-rematch = { $player }, Einladung zur Revanche in { $game }: { $url }
ping-start = { $player }, es geht los bei { $game }: { $url }
ping-resumed = { $player }, hier geht es mit { $game } weiter: { $url }
ping-over = { $player }, deine Partie { $game } ist vorbei: { $url }
permissions-lost = Dein Klick hat gezählt. Mir fehlen hier aber diese Berechtigungen: { $permissions }. Bis die Moderation sie mir zurückgibt, funktionieren Zugzeiten und Pings nicht.

stopped-deserted = Alle sind weg, also wurde die Partie abgebrochen. Niemand gewinnt.
stopped-agreed = Die Partie wurde einvernehmlich beendet. Niemand gewinnt.
stopped-moderator = Die Moderation hat die Partie beendet. Niemand gewinnt.
stopped-closed = Den Kanal der Partie gibt es nicht mehr. Niemand gewinnt.
stopped-unreachable = Das Brett ließ sich eine Woche lang nicht anzeigen, also wurde die Partie abgebrochen.
stopped-cancelled = Die Partie wurde abgesagt. `/newgame` öffnet eine neue Lobby.
stopped-empty = Alle haben die Lobby verlassen. `/newgame` öffnet eine neue.
stopped-expired = Die Lobby wurde wegen Inaktivität geschlossen. `/newgame` öffnet eine neue.
stopped-other = Die Partie wurde abgebrochen. Niemand gewinnt.
stopped-declined = Die Einladung wurde abgelehnt. `/newgame` öffnet eine neue Lobby.
stopped-abandoned = Die Partie wurde beiseitegelegt und nicht fortgesetzt. Niemand gewinnt.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = verlässt die Partie
event-won = gewinnt!
event-first = beginnt
event-timed-out = überschreitet die Zeit ({ $count } von 3)
event-delegated = (Wahl der KI)
in-signs = Zuletzt:

## Private aids

log-title = Verlauf, Seite { $page } von { $of }
earlier = Früher
later = Später
describe-you = Du bist { $player }.
describe-turn = { $player } ist am Zug.
describe-options = Du bist am Zug. Zur Wahl stehen: { $options }.
describe-square = { $square }, { $kind }
hint-exact = Deine Siegchance nach jedem Zug, wenn danach beide Seiten bestmöglich spielen.
hint-estimated = Deine Siegchance nach jedem Zug. Das sind Schätzungen.
rules-choose = Die Regeln welches Spiels?
rules-of = Regeln: { $game }
rulings-title = **Unsere Auslegung**, wo die Originalregeln schweigen
games-title = Deine Partien
games-none = Du bist in keiner Partie. `/newgame` startet eine.
games-your-turn = du bist am Zug
games-waiting = wartet auf { $player }
games-lobby = in der Lobby
games-challenged = **du bist eingeladen**
games-held = pausiert: Ich kann das Brett nicht anzeigen. Die Moderation sollte dort meine Berechtigungen prüfen oder den Thread entsperren
games-more =
    { $count ->
        [one] Und { $count } weitere Partie.
       *[other] Und { $count } weitere Partien.
    }
games-aside = beiseitegelegt, endet { $time }
games-channel-deleted = Kanal gelöscht
games-most-aside = Beiseitegelegte Partien gegen die KI: höchstens { $count }. Eine weitere beendet die älteste.
help =
    Wettlaufspiele, gespielt mit Buttons. Bist du allein, füge eine KI hinzu{ $dms ->
        [1] { " " }oder nutze `/newgame` in einer DM mit mir.
       *[0] { "." }
    }
    ### Spielen
    `/learn` bringt dir ein Spiel in wenigen Minuten bei
    `/newgame` öffnet hier eine Lobby
    `/daily` stellt jeden Tag drei Rätsel
    `/tournament` veranstaltet einen Spieleabend, der von selbst läuft
    -# Mit einem Screenreader drückst du am Brett auf „Als Text“.
help-other-commands = Weitere Befehle
help-rest =
    `/board` holt das Brett nach unten
    `/games` zeigt deine Partien und setzt beiseitegelegte fort
    `/leave` gibt die Partie auf
    `/endgame` beendet eine Partie: als Mod oder wenn alle zustimmen
    `/rules` erklärt ein Spiel
    `/leaderboard` und `/stats` zeigen Wertungen
    `/replay` geht eine beendete Partie durch
    `/notifications` legt fest, was ich dir schicken darf
    `/privacy` exportiert oder löscht deine Daten
    `/settings` ist für alle, die den Server verwalten
    -# Läuft deine Zeit ab, übernimmt eine KI den Zug. Nach dreimal in Folge scheidest du aus. Allein spielst du ohne Uhr.

card-played = Karte gespielt.
kept-none = Für deinen Zug ist nichts vorgemerkt.
kept-once = Das gilt für einen Zug, wenn es dann noch spielbar ist. Immer wenn du laut Brett dran bist, wartet es auf dich.
kept-dropped = Deine Wahl für Runde { $round } wurde nicht gespielt und ist nicht mehr vorgemerkt.
kept-tip = Wähle sie jetzt, und sie wird für deinen Zug vorgemerkt.
take-back = Zurücknehmen

## Looking back

replay-none = Hier wurde noch keine Partie beendet.
replay-choose = Partie wählen
replay-won = { $player } hat gewonnen
replay-stopped = Abgebrochen
replay-first = Anfang
replay-back = Zurück
replay-next = Weiter
replay-last = Ende
replay-download = Protokoll herunterladen
replay-record = Das Protokoll der Partie. `stampede replay` erzählt sie nach, und `stampede verify` prüft ihre Würfel.
review-key = Was die Siegchancen verändert hat, in Punkten: Glück, eigene Entscheidungen und die der anderen.
review-player = Glück { $luck } · eigene { $choices } · andere { $others }
review-exact = Diese Zahlen sind exakt und ergeben zusammen das Ergebnis.
review-estimated = Diese Zahlen sind Schätzungen.
chart-chance = Siegchance
chart-alt = Ein Liniendiagramm aller Siegchancen, in Prozent, im Lauf der Partie.
chart-alt-line = { $player }: von { $start } auf { $end }, Tief { $low }, Hoch { $high }.

## Ratings

leaderboard-note = Gewertet werden Partien in jedem Format, wenn sie ohne KI, Coaching und Hausregeln sind.
stats-record =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
stats-rating = Wertung **{ $rating }**
stats-streak = Siegesserie: { $count } (Rekord: { $best })
stats-rival = Gegen { $player }: { $ahead }–{ $behind }
stats-none = Noch keine gewertete Partie.
stats-unrated = Ungewertet: { $record }

## Settings

settings-title = Servereinstellungen
settings-note = Jede Änderung wird sofort gespeichert und gilt für Partien, die ab jetzt eröffnet werden.
settings-channels = **Wo gespielt werden darf**
settings-anywhere = Jeder Kanal
settings-pace-live = Standardtempo: live
settings-pace-slow = Standardtempo: langsam
settings-live-seconds = Ein Live-Zug: { $time }
settings-slow-seconds = Ein langsamer Zug: { $time }
settings-language-auto = Sprache: die des Servers
settings-language = Sprache: { $language }
settings-threads =
    { $on ->
        [1] Immer im Thread starten: an
       *[0] Immer im Thread starten: aus
    }
settings-house-rules = **Standardformat und Hausregeln**
settings-tiles =
    { $on ->
        [1] Eigene Stampede-Grafik: an
       *[0] Eigene Stampede-Grafik: aus
    }
prefer-title = Benachrichtigungen
prefer-note = Das gilt auf jedem Server. „Meine Karte“ am Brett zeigt dir deine Karte immer.
prefer-card-dms =
    { $on ->
        [1] Karten-DMs: an
       *[0] Karten-DMs: aus
    }
prefer-pings =
    { $on ->
        [1] Pings: an
       *[0] Pings: aus
    }

## Privacy

privacy-title = Deine Daten
privacy-stored =
    Stampede speichert:
    - deine Discord-ID, deinen Anzeigenamen und deine Sprache, zu jeder Partie, der du beitrittst oder zu der du herausgefordert wirst;
    - deine ID, solange eine Lobby offen ist, aus der du entfernt wurdest;
    - Server, Kanal, Zeiten und Züge jeder Partie;
    - deine Teilnahme und Ergebnisse in jedem Turnier;
    - deine Wertungen, Ergebnisse und Genauigkeit auf jedem Server;
    - deine Antworten, Ergebnisse und Serie bei den Tagesrätseln;
    - welche Benachrichtigungen du willst.

    Es liest keine Nachrichten. Die Daten eines Servers werden 30 Tage, nachdem der Bot von dort entfernt wurde, gelöscht.
privacy-export = Meine Daten exportieren
privacy-erase = Meine Daten löschen
privacy-policy = Datenschutzerklärung
privacy-exported = Hier ist alles, was über dich gespeichert ist. Laufende Partien fehlen, weil sie Geheimnisse enthalten.
privacy-export-waits = Gerade wird ein anderer Export erstellt. Deiner erscheint hier, sobald er an der Reihe ist.
privacy-export-goes-on = Deine Daten sind zu groß für eine Datei. Hier ist ein Teil davon, der nächste folgt.
refusal-export-under-way = Dein Export ist schon unterwegs. Du musst nicht noch einmal drücken.
refusal-exports-busy = Es warten zu viele Exporte. Versuch es in einer Minute noch einmal.
privacy-confirm = Deine Daten auf allen Servern löschen? Du verlässt alle deine Partien, verlierst deine Wertungen und wirst im Verlauf der anderen anonym. Schon in Discord gepostete Nachrichten behalten deinen Namen. Das lässt sich nicht rückgängig machen.
privacy-erased = Deine Daten wurden gelöscht. Schon in Discord gepostete Nachrichten bleiben unverändert.

## Permissions, by the names that Discord gives them

permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-create-public-threads = Öffentliche Threads erstellen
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
refusal-store-busy = Die Datenbank antwortet nicht, daher wurde das vielleicht nicht gespeichert. Schau aufs Brett und versuch es gleich noch einmal.
refusal-store-full = Die Festplatte des Bots ist voll, daher wurde das nicht gespeichert, und die Partie ist unverändert. Sag bitte der Person Bescheid, die Stampede betreibt.
refusal-not-drawn = Entschuldige, das Spielbrett konnte nicht gezeichnet werden. Dein Klick zählt, und das Spiel ist gespeichert.
refusal-damaged = Der Spielstand dieser Partie ist beschädigt, daher wurde sie beiseitegelegt. `/newgame` startet eine neue.
refusal-analysis-busy = Der Coach ist beschäftigt. Versuch es gleich noch einmal.
refusal-analysis-failed = Das ließ sich nicht berechnen. Die Partie ist nicht betroffen.
refusal-missing-permissions = Ich brauche in diesem Kanal diese Berechtigungen: { $permissions }. Die Moderation kann sie mir geben.
refusal-channel-not-allowed = Auf diesem Server wird in { $channels } gespielt.
refusal-channel-taken = In diesem Kanal läuft schon eine Partie. `/board` holt sie nach unten.
refusal-no-thread = Ich konnte hier keinen Thread öffnen. Versuch es in einem anderen Kanal.
refusal-no-game-here = In diesem Kanal läuft keine Partie. `/newgame` startet eine.
refusal-no-game-here-aside = Deine Partie hier ist beiseitegelegt. `/games` setzt sie fort.
refusal-match-gone = Diese Partie gibt es nicht mehr. `/newgame` startet eine neue.
refusal-not-your-menu = Dieses Menü hat jemand anderes geöffnet. `/newgame` öffnet dein eigenes.
refusal-challenge-self = Du kannst dich nicht selbst herausfordern. Um allein zu spielen, füge in der Lobby eine KI hinzu.
refusal-challenge-bot = Andere Bots können nicht mitspielen. Um gegen mich zu spielen, füge in der Lobby eine KI hinzu.
refusal-challenge-in-dm = In einer DM spielst du gegen die KI. Andere Leute forderst du auf einem Server heraus.
refusal-challenge-open = Die Einladung ist noch offen. Warte ab oder zieh sie unter „Optionen“ zurück.
refusal-challenge-stranger = Diese Person ist nicht auf diesem Server und könnte nicht antworten.
refusal-challenge-shut-out = Diese Person kann diesen Kanal nicht sehen oder nutzen und könnte nicht antworten. Versuch es in einem anderen Kanal.
refusal-already-joined = Du hast schon einen Platz.
refusal-not-joined = Du hast keinen Platz in dieser Lobby.
refusal-lobby-full = Alle Plätze sind besetzt.
refusal-seat-reserved = Die übrigen Plätze sind für die Eingeladenen reserviert.
refusal-piece-taken = Diese Figur hat gerade jemand genommen. Wähl eine andere.
refusal-host-only = Das kann nur, wer die Lobby leitet.
refusal-too-few = Es müssen mindestens 2 mitspielen. Warte auf jemanden oder drück „KI dazu“.
refusal-rules-not-accepted = Die Bedingungen wurden geändert, und noch nicht alle haben zugestimmt. Warte auf sie oder entferne sie.
refusal-already-started = Diese Partie hat schon begonnen.
refusal-not-started = Diese Partie hat noch nicht begonnen.
refusal-not-finished = Das muss warten, bis die Partie vorbei ist.
refusal-game-over = Diese Partie ist vorbei.
refusal-game-unknown = Dieses Spiel fehlt in dieser Version von Stampede. Die Partie bleibt, wie sie war: Sag bitte der Person Bescheid, die den Bot betreibt.
refusal-not-a-player = Du spielst in dieser Partie nicht mit. `/newgame` startet deine eigene.
refusal-rematch-players = Nur wer mitgespielt hat, kann Revanche fordern. `/newgame` startet deine eigene Partie.
refusal-out-of-game = Du bist aus dieser Partie ausgeschieden.
refusal-not-your-turn = Du bist nicht am Zug. Das Brett zeigt, wer dran ist.
refusal-nothing-kept = Es gibt nichts zurückzunehmen: Es wurde schon gespielt oder zurückgenommen.
refusal-not-invited = Du hast hier keinen Platz, und die Einladung gilt jemand anderem.
refusal-not-in-server = Dieser Server hat meine Befehle, aber nicht mich, daher gehen Zugzeiten und Pings nicht. Wer den Server verwaltet, kann [mich hinzufügen]({ $url }).
refusal-not-in-thread = Ich bin nicht in diesem privaten Thread, daher gehen Zugzeiten und Pings nicht. Erwähne hier { $bot }, um mich hereinzulassen, und nutze dann noch einmal `/newgame`.
refusal-old-button = Dieser Button ist veraltet: Es ging inzwischen weiter. Schau noch einmal aufs Brett.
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
refusal-no-such-choice = „{ $name }“ steht nicht zur Wahl: { $choices }.
refusal-format-of-other-game = { $format } ist ein Format von { $game } – lass entweder das Spiel oder das Format weg.
refusal-no-analysis = Für dieses Spiel gibt es keine Chancen, Tipps oder Analysen.
refusal-card-not-held = Diese Karte hat die Person nicht auf der Hand.
refusal-card-moved = Deine Figur hat sich bewegt, seit du die Karte geöffnet hast, daher wurde sie nicht gespielt. Sie zeigt jetzt, wo du landen würdest.

refusal-house-rule-unknown = Dieses Spiel hat keine Hausregel „{ $name }“.
refusal-house-rule-switch = Die Hausregel „{ $name }“ muss true oder false sein.

refusal-record-unreadable = Die Datei lässt sich nicht lesen: { $reason }.
refusal-record-large = Die Datei ist größer als { $most } MB, weit mehr als jedes Partieprotokoll.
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
refusal-removed = Du wurdest aus dieser Lobby entfernt. `/newgame` öffnet deine eigene.
refusal-thread-later = Discord erlaubt hier vorerst keine weiteren Threads. Versuch es in { $count } Min. wieder oder in einem anderen Kanal.
refusal-servers-only = Das geht nur auf einem Server.
refusal-undelivered = Entschuldige, Discord hat meine Antwort nicht angenommen. Was du getan hast, hat gezählt.
refusal-resume-taken = In diesem Kanal läuft jetzt eine andere Partie. Setze deine danach fort, oder mit `/games` in einem freien Kanal oder Thread.
refusal-resume-elsewhere = Diese Partie bleibt auf dem Server oder in der DM, wo sie begann. Setze sie dort mit `/games` fort.
refusal-resume-shut-out = { $player } kann diesen Kanal nicht sehen oder nutzen und könnte nicht weiterspielen. Setze die Partie in einem Kanal fort, den alle nutzen können.
refusal-resume-unchecked = Ich konnte nicht prüfen, ob alle diesen Kanal sehen. Versuche es gleich noch einmal.
refusal-resume-in-thread = Auf diesem Server wird in Threads gespielt. Setze deine Partie an ihrem Brett fort, oder mit `/games` in einem freien Thread.
