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
duration-seconds = { $count } s
duration-minutes = { $count } Min.
duration-hours = { $count } Std.
duration-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }

piece-buffalo = Gnu
piece-ram = Widder
piece-fox = Fuchs
piece-frog = Frosch
piece-panda = Panda
piece-tiger = Tiger
piece-owl = Eule
piece-octopus = Krake
piece-unicorn = Einhorn
piece-monkey = Affe
piece-penguin = Pinguin
piece-crab = Krabbe
piece-bee = Biene
piece-koala = Koala
piece-pig = Schwein
piece-whale = Wal
piece-rabbit = Hase
piece-dragon = Drache

## The lobby

choose-game = Was spielen wir?
play-game = { $game } spielen
lobby-seats = Dabei: { $count } von { $of }
lobby-host = Host
lobby-computer = KI, { $level }
lobby-must-accept = muss der Änderung noch zustimmen
lobby-challenged = { $player } ist herausgefordert und nimmt mit dem Beitritt an
lobby-closes = Wenn nichts passiert, schließt diese Lobby
join = Beitreten
join-or-accept = Beitreten / zustimmen
leave = Gehen
accept = Annehmen
decline = Ablehnen
start = Start
cancel = Absagen
add-computer-normal = KI dazu
add-computer-easy = + Leicht
add-computer-hard = + Schwer
level-easy = leicht
level-normal = normal
level-hard = schwer
choose-piece = Andere Figur wählen
remove = Jemanden entfernen
remove-challenge = Herausforderung zurückziehen
pace-live = Live: { $time } pro Zug
pace-slow = Langsam: { $time } pro Zug
switch-quick-build =
    { $on ->
        [1] Schnellbau: an
       *[0] Schnellbau: aus
    }
switch-coaching =
    { $on ->
        [1] Coaching: an
       *[0] Coaching: aus
    }
rated = Diese Partie wird gewertet.
unrated-computers = Ungewertet: Eine KI spielt mit.
unrated-coaching = Ungewertet: Coaching ist an.
unrated-house-rules = Ungewertet: Es gelten Hausregeln.
lobby-opened = Deine Lobby ist bereit.
rematch-joined = Du hast einen Platz in der Revanche.
lobby-left = Du hast die Lobby verlassen.
channel-taken = In diesem Kanal läuft schon eine Partie.
new-thread = In neuem Thread spielen
thread-name = { $game } mit { $player }
thread-opened = { $player } hat in { $channel } eine Partie { $game } eröffnet.

## House rules

house-rules = Hausregeln
house-rules-line = Hausregeln: { $rules }
switch-rule =
    { $on ->
        [1] { $rule }: an
       *[0] { $rule }: aus
    }
preset-short = Kurz
preset-classic = Klassisch
preset-long = Lang
preset-wild = Wilder
type-board = Eigenes Brett
type-board-help = S Start, . Steppe, G Gras, * Glück, R Fluss, F Ziel. Oder füge die Emojis ein.
type-tiles = Plättchen abzählen
type-tiles-help = Pro Zeile ein Plättchen und seine Anzahl. Dschungel füllt auf 24 auf, wenn du ihn nicht nennst.
rule-board = Anderes Brett
rule-tiles = Andere Plättchen
rule-gentle-river = Sanfter Fluss
rule-gentle-river-effect = Schubst du das andere Gnu in einen Fluss, bekommst du einen weiteren Zug statt zwei.
rule-exact-landing = Punktlandung
rule-exact-landing-effect = Du musst genau auf dem Choppa landen. Mit zu vielen Schritten bleibst du stehen.
rule-new-cards = Neue Karten
rule-new-cards-effect = Eine gespielte Karte kommt zurück in den Stapel, und du ziehst eine neue.
rule-predator = Predator
rule-predator-effect = Ihr bekommt einen Vorsprung, dann rückt der Predator am Ende jeder Runde auf dem Pfad vor. Wer eingeholt wird und nicht in Führung liegt, scheidet aus.

## The board

time-runs-out = Die Zeit endet
computer-thinking = Die KI denkt nach …
log = Verlauf
describe = Beschreiben
rules = Regeln
hint = Tipp
rematch = Revanche
review = Analyse
replay = Replay
seed-hash = Würfel-Hash:
seed = Würfel-Seed:
odds-exact = Siegchance bei bestem Spiel
odds-estimated = Siegchance, geschätzt
standing-left = hat die Partie verlassen
standing-caught = vom Predator erwischt
standing-square = Feld { $square }
rating-change = Wertung { $rating } ({ $change })
board-moved = Dieses Brett ist umgezogen.
more-in-log =
    { $count ->
        [one] { $count } früherer Zug steht im Verlauf
       *[other] { $count } frühere Züge stehen im Verlauf
    }
vote-open = **Diese Partie ohne Sieg beenden?** Dafür: { $count } von { $of }.
vote-end = Partie beenden
vote-play-on = Weiterspielen
vote-cast = Du möchtest die Partie beenden. Sie endet, sobald alle zustimmen, am Brett oder mit `/beenden`.
game-ended = Die Partie wurde beendet.
end-confirm = Du spielst in dieser gewerteten Partie mit. Beendest du sie als Mod, zählt das als deine Niederlage. Stimmen alle dem Ende zu, verliert niemand.
end-now = Beenden und verlieren
end-ask = Die anderen fragen
leave-confirm = Diese Partie verlassen? Das zählt als Niederlage, und du kannst nicht zurück.
leave-yes = Partie verlassen
leave-done = Du hast die Partie verlassen.
ping-turn = { $player }, du bist bei { $game } am Zug: { $url }
ping-challenge = { $player }, du wirst zu einer Partie { $game } herausgefordert: { $url }
permissions-lost = Dein Klick hat gezählt. Mir fehlen hier aber diese Berechtigungen: { $permissions }. Bis die Moderation sie mir zurückgibt, funktionieren Zugzeiten und Pings nicht.

stopped-deserted = Alle sind weg, also wurde die Partie abgebrochen. Niemand gewinnt.
stopped-agreed = Die Partie wurde einvernehmlich beendet. Niemand gewinnt.
stopped-moderator = Die Moderation hat die Partie beendet. Niemand gewinnt.
stopped-closed = Den Kanal der Partie gibt es nicht mehr. Niemand gewinnt.
stopped-unreachable = Das Brett ließ sich eine Woche lang nicht anzeigen, also wurde die Partie abgebrochen.
stopped-cancelled = Die Partie wurde abgesagt. `/neuesspiel` öffnet eine neue Lobby.
stopped-empty = Alle haben die Lobby verlassen. `/neuesspiel` öffnet eine neue.
stopped-expired = Die Lobby wurde wegen Inaktivität geschlossen. `/neuesspiel` öffnet eine neue.
stopped-other = Die Partie wurde abgebrochen. Niemand gewinnt.

## Events. Each follows a player's name, and several may be joined by commas.

event-left = verlässt die Partie
event-won = gewinnt!
event-first = beginnt
event-timed-out = überschreitet die Zeit ({ $count } von 3)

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
games-none = Du bist in keiner Partie. `/neuesspiel` startet eine.
games-your-turn = du bist am Zug
games-waiting = wartet auf { $player }
games-lobby = in der Lobby
games-challenged = **du wirst herausgefordert**
games-held = pausiert: Ich kann das Brett nicht anzeigen. Die Moderation sollte dort meine Berechtigungen prüfen oder den Thread entsperren
games-more =
    { $count ->
        [one] Und { $count } weitere Partie.
       *[other] Und { $count } weitere Partien.
    }
help =
    ### Stampede
    Zwei Wettlaufspiele, gespielt mit Buttons. Bist du allein, füge eine KI hinzu oder nutze `/neuesspiel` in einer DM mit mir.
    ### Spielen
    `/neuesspiel` öffnet hier eine Lobby
    `/brett` holt das Brett nach unten
    `/partien` zeigt deine laufenden Partien
    `/verlassen` gibt die Partie auf
    `/beenden` beendet eine Partie: als Mod oder wenn alle zustimmen
    `/regeln` erklärt ein Spiel
    ### Zurückblicken
    `/rangliste` und `/statistik` zeigen Wertungen
    `/replay` geht eine beendete Partie durch
    ### Anpassen
    `/benachrichtigungen` schaltet deine DMs und Pings an oder aus
    `/datenschutz` exportiert oder löscht deine Daten
    `/einstellungen` ist für alle, die den Server verwalten
    -# Läuft deine Zeit ab, übernimmt eine KI den Zug. Nach dreimal in Folge scheidest du aus. Mit einem Screenreader drückst du am Brett auf Beschreiben.

## Migration

game-migration = Gnuwanderung
migration-pitch = Zwei Gnus rennen über Flüsse um die Wette und schubsen sich hinein. 2 Personen, 10–15 Minuten.
migration-how-to =
    1. In jedem Zug ziehst du 1, 2 oder 3 und bewegst dich *oder das andere Gnu* so weit.
    2. Grase auf 🌿 und versuch dein Glück auf ⭐: Du brauchst 2 Punkte, um einen Fluss 🌊 zu überqueren.
    3. Wer im Fluss landet, setzt aus. Wer zuerst genau auf 🏁 landet, gewinnt.
migration-rules =
    In jedem Zug wird eine Karte für dich gezogen: Ass oder Vier zählt 1, Zwei oder Fünf 2, Drei oder Sechs 3. Bewege dich **oder das andere Gnu** genau so weit vor **oder zurück**. Das Feld wirkt auf das Gnu, das darauf landet. Die höhere Eröffnungskarte beginnt.
    🚩 Start und 🟨 Steppe: nichts.
    🌿 Gras: 1 Punkt, beim ersten Mal.
    ⭐ Glücksfeld: Zieh beim ersten Mal eine Karte. Ass oder Vier bringt einen Punkt, Drei oder Sechs kostet einen.
    🌊 Fluss: Das andere Gnu macht die nächsten zwei Züge. Zum Überqueren brauchst du 2 Punkte und beide Grasfelder. Zurück über einen Fluss geht es nie.
    🏁 Ziel: Du gewinnst, mit genauer Schrittzahl und 2 Punkten.
    👥 heißt: beide auf einem Feld. Unter jedem Namen zeigt ✅, welche Felder der Etappe das Gnu schon genutzt hat.
migration-rulings =
    - Das Ass ist niedrig, und bei Gleichstand zur Eröffnung wird neu gezogen. Der Aufbau des Bretts stammt von uns.
    - Jede Reihe des Bretts ist eine Etappe. Um sie zu verlassen, brauchst du 2 Punkte und all ihr Gras. Punkte werden nicht ausgegeben und fallen nie unter 0.
    - In einen überquerten Fluss kommst du nicht zurück, auch nicht durch Schubsen.
    - Du musst ziehen, selbst wenn das andere Gnu dadurch gewinnt. Ohne erlaubten Zug passt du.
    - Aussetzen summiert sich nicht: Während das andere Gnu seine zwei Züge macht, bringt ein weiterer Schubs in den Fluss nichts.
    - Die Regenzeit: Hast du weniger als 2 Punkte und alle 🌿 und ⭐ deiner Etappe genutzt, werden sie alle wieder frisch.
    - Verlässt du die Partie, gewinnt das andere Gnu.
migration-credit = Gnuwanderung (Migration) stammt aus dem Wiki des Kurses Game Design Concepts; wer es erfunden hat, ist unbekannt.
migration-legend = 🌿 +1 · ⭐ Glück · 🌊 aussetzen · ✅ genutzt
migration-winner = { $player } gewinnt die Gnuwanderung!
card-name =
    { $card ->
        [1] ein Ass
        [2] eine Zwei
        [3] eine Drei
        [4] eine Vier
        [5] eine Fünf
       *[6] eine Sechs
    }
migration-prompt =
    hat { $card }: { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
migration-moves-twice = Dank des Flusses folgt auf diesen Zug noch einer.
migration-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
migration-standing-on = auf { $square }
migration-needs-points =
    { $count ->
        [one] Braucht noch { $count } Punkt
       *[other] Braucht noch { $count } Punkte
    } { $goal ->
        [finish] fürs Ziel
       *[river] für den Fluss
    }
migration-needs-grass =
    { $count ->
        [one] Muss noch { $count } Grasfeld abgrasen,
       *[other] Muss noch { $count } Grasfelder abgrasen,
    } { $goal ->
        [finish] um ins Ziel zu dürfen
       *[river] um den Fluss zu überqueren
    }
migration-ready =
    { $goal ->
        [finish] Darf ins Ziel, mit genauer Schrittzahl
       *[river] Darf den Fluss überqueren
    }
migration-self-forward = { $count } vor
migration-self-back = { $count } zurück
migration-other-forward = Schubs { $player } { $count } vor
migration-other-back = Schubs { $player } { $count } zurück
migration-pass = Passen
migration-onto-grass =
    { $whose ->
        [self] { $move }: grasen
       *[other] { $move }: Gras
    }
migration-onto-wild = { $move }: Glück
migration-onto-river =
    { $whose ->
        [self] { $move }: in den Fluss
       *[other] Schubs { $player } in den Fluss
    }
migration-onto-finish =
    { $whose ->
        [self] { $move }: Sieg!
       *[other] { $player } ins Ziel: Du verlierst!
    }
migration-across =
    { $whose ->
        [self] { $move }: über den Fluss
       *[other] Schubs { $player } über den Fluss
    }
migration-why-before-start = { $player } kann nicht hinter den Start zurück.
migration-why-river-behind = { $player } kann nicht zum Fluss zurück.
migration-why-overshoot = { $player } würde übers Ziel hinausschießen.
migration-why-needs-points = { $player } braucht 2 Punkte, um so weit zu gehen.
migration-why-needs-grass = { $player } muss erst alles Gras abgrasen.
migration-event-cut = zieht zur Eröffnung { $card }
migration-event-tied = Gleichstand, also ziehen beide neu
migration-event-drew = zieht { $card }
migration-event-walked =
    { $word ->
        [back] geht { $count } zurück
       *[forward] geht { $count } vor
    }
migration-event-pushed =
    { $word ->
        [back] schubst { $player } { $count } zurück
       *[forward] schubst { $player } { $count } vor
    }
migration-event-passed = hat keinen erlaubten Zug und passt
migration-event-crossed = überquert den Fluss
migration-event-grazed = grast (+1 Punkt)
migration-event-wild =
    { $word ->
        [gain] landet auf einem Glücksfeld, zieht { $card } und gewinnt einen Punkt
        [loss] landet auf einem Glücksfeld, zieht { $card } und verliert einen Punkt
       *[nothing] landet auf einem Glücksfeld und zieht { $card }: Nichts passiert
    }
migration-event-rains = sieht den Regen kommen: Die ganze Etappe ist wieder frisch
migration-event-river =
    { $count ->
        [0] fällt wieder in den Fluss, ohne weitere Folgen
        [1] fällt in den Fluss und gibt den nächsten Zug ab
       *[2] fällt in den Fluss und gibt zwei Züge ab
    }
square-start = Start
square-plain = Steppe
square-grass = Gras
square-wild = Glücksfeld
square-river = Fluss
square-finish = Ziel
migration-describe-track = Die Strecke führt von Feld 0 bis zum Ziel auf Feld { $square }.
migration-describe-piece =
    { $player } steht auf Feld { $square }, { $kind }, mit { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkten
    }.
migration-describe-used = { $square }, { $kind }, genutzt
migration-describe-stretch = In dieser Etappe: { $squares }.

## Get to da Choppa!

game-choppa = Get to da Choppa!
choppa-pitch = Legt einen Dschungelpfad und rennt mit Würfel und einer geheimen Karte um die Wette. 2–12 Personen.
choppa-how-to =
    1. Legt reihum Plättchen, vom Start ⛺ bis zum Hubschrauber, dem Choppa 🚁.
    2. Dann rennt: Bei 1–5 ziehst du, bei einer 6 versteckst du dich. Plättchen helfen oder bremsen.
    3. Spiel deine einzige geheime Karte 🃏, statt zu würfeln. Wer zuerst bei 🚁 ist, gewinnt.
choppa-rules =
    Alle würfeln die Reihenfolge aus. Wählt reihum ein Plättchen und legt es an das letzte an; es darf kein anderes berühren. Der Choppa kommt zuletzt. Dann ziehen alle eine geheime Karte, und das Rennen beginnt.
    Bist du am Zug, **würfle**: Bei 1–5 ziehst du, bei einer 6 versteckst du dich. Oder **spiel stattdessen deine Karte**, außer auf dem Start.
    ⛺ Start und 🟩 Dschungel: nichts.
    🌀 Tunnel: Geh zum anderen Ende.
    🌿 Lianen, 🥾 Schlamm, 🪵 Brücke, ❓ Irrweg: Setz einmal aus.
    ⚡ Vorstoß, ↩️ Rückzug: Geh 1 vor oder zurück und befolge auch dieses Plättchen. Direkt nach einem Vorstoß darf kein Rückzug liegen.
    🚁 Choppa: Du gewinnst.
    👥 steht für mehrere Figuren auf einem Plättchen, 🃏 für eine Karte auf der Hand.
    🔫 Feuerschutz: Jemand anderes geht 2 vor.
    🎭 Köder: Du gehst 3 vor.
    💤 Rast: jetzt nichts; im nächsten Zug gehst du 5 vor.
    💣 Granate: Jemand anderes setzt einmal aus.
choppa-rulings =
    - Der Pfad muss auf einen Tisch von 9 × 9 passen und darf in keine Sackgasse führen.
    - Vorstoß, Rückzug und Tunnel dürfen keine Fünferreihe bilden, und kein Plättchen darf verhindern, dass sich der restliche Vorrat legen lässt.
    - Wer die erste Karte zieht, beginnt.
    - Wer den Choppa erreicht oder passiert, gewinnt, auch durch fremden Feuerschutz.
    - Der Tunnel wirkt in beide Richtungen. Stehenbleiben löst ein Plättchen nicht erneut aus.
    - Aussetzen summiert sich und kommt vor den 5 Schritten einer Rast.
    - Verlässt du die Partie, verschwinden deine Figur und deine Karte. Wer zuletzt übrig ist, gewinnt.
choppa-credit = Get to da Choppa! ist von Jason Pace (2009).
choppa-legend = 🌿🥾🪵❓ aussetzen · ⚡ Vorstoß · ↩️ Rückzug · 🌀 Tunnel
choppa-winner = { $player } erreicht den Choppa!
tile-start = Start
tile-jungle = Dschungel
tile-vines = Lianen
tile-mud = Schlamm
tile-bridge = Brücke
tile-lost = Irrweg
tile-tunnel = Tunnel
tile-advance = Vorstoß
tile-retreat = Rückzug
tile-choppa = Choppa
tile-jungle-effect = Nichts passiert
tile-vines-effect = In Lianen verheddert: einmal aussetzen
tile-mud-effect = Im Schlamm stecken geblieben: einmal aussetzen
tile-bridge-effect = Durch die Brücke gebrochen: einmal aussetzen
tile-lost-effect = Verlaufen: einmal aussetzen
tile-tunnel-effect = Geh zum anderen Ende des Tunnels
tile-advance-effect = Geh 1 vor und befolge auch dieses Plättchen
tile-retreat-effect = Geh 1 zurück und befolge auch dieses Plättchen
tile-choppa-effect = Das Ziel
# Compass points, because four words for up, right, down and left do not fit a phone's row.
way-north = Nord
way-east = Ost
way-south = Süd
way-west = West
choppa-prompt-lay = legt Plättchen { $number } von { $of }
choppa-prompt-roll = ist dran
choppa-how-to-lay = Wähl ein Plättchen und drück dann eine Richtung.
choppa-pile = Vorrat: { $tiles }
choppa-ahead = Voraus: { $tiles }
choppa-predator-at = Der Predator ist auf Feld { $square }.
choppa-barred = { $what }: { $why }.
choppa-why-retreat-after-advance = nicht direkt nach einem Vorstoß
choppa-why-wall = wäre das fünfte Bewegungsplättchen in Folge
choppa-why-strands-pile = der restliche Vorrat ließe sich nicht legen
choppa-why-touches = würde ein anderes Plättchen berühren
choppa-why-off-table = außerhalb des Tischs von 9 × 9
choppa-why-dead-end = eine Sackgasse
choppa-pick-tile = Plättchen wählen
choppa-tiles-left = { $tile } (noch { $count })
choppa-lay-for-me = Leg für mich
choppa-finish-path = Pfad fertig legen
choppa-hands-off = Deine restlichen Plättchen werden für dich gelegt.
choppa-roll = Würfeln
choppa-lay = { $tile } legen: { $way }
choppa-play = { $card } spielen
choppa-play-on = { $card } auf { $player } spielen
choppa-holds-card = hat eine Karte
choppa-misses =
    { $count ->
        [one] setzt { $count } Zug aus
       *[other] setzt { $count } Züge aus
    }
choppa-resting = rastet
my-card = Meine Karte
card-cover = Feuerschutz
card-decoy = Köder
card-rest = Rast
card-frag = Granate
card-cover-effect = Jemand anderes geht 2 vor und befolgt das Plättchen dort.
card-decoy-effect = Du gehst 3 vor.
card-rest-effect = Jetzt passiert nichts. Im nächsten Zug gehst du 5 vor, ohne zu würfeln.
card-frag-effect = Jemand anderes setzt einmal aus.
card-when = Spiel sie in deinem Zug, statt zu würfeln.
card-when-on-start = Sobald du den Start verlassen hast, kannst du sie in deinem Zug spielen, statt zu würfeln.
card-choose-target = Spielen auf …
card-played = Karte gespielt.
card-dm = Deine geheime Karte bei Get to da Choppa!
card-dm-how = Spiel sie am Brett über „Meine Karte“. `/benachrichtigungen` schaltet diese Nachrichten aus.
roll-for-order = Würfeln um die Reihenfolge: { $rolls }
tiles-laid =
    { $count ->
        [one] { $count } Plättchen wird gelegt; es steht im Verlauf
       *[other] { $count } Plättchen werden gelegt; alle stehen im Verlauf
    }
choppa-event-laid = legt { $tile }
choppa-event-dealt = zieht { $card }
choppa-event-race = legt los. Die Karten sind verteilt, das Rennen läuft!
choppa-event-rolled = würfelt eine { $count }
choppa-event-hid = glaubt sich entdeckt und versteckt sich
choppa-event-carried =
    { $word ->
        [advance] stößt vor
        [retreat] weicht zurück
       *[tunnel] nimmt den Tunnel zu Feld { $count }
    }
choppa-event-trapped =
    { $word ->
        [vines] verheddert sich in Lianen
        [mud] bleibt im Schlamm stecken
        [bridge] bricht durch eine Brücke
       *[lost] verläuft sich
    }
choppa-event-overshot = käme zu weit und bleibt stehen
choppa-event-played = spielt { $card }
choppa-event-played-on = spielt { $card } auf { $player }
choppa-event-skipped = setzt aus
choppa-event-sprinted = ist ausgeruht und sprintet { $count } vor
choppa-event-prowled = Der Predator rückt auf Feld { $count } vor
choppa-event-caught = wird erwischt
choppa-describe-path = Der Pfad führt von Feld 0 bis Feld { $square }. Alles ist Dschungel, außer: { $squares }.
choppa-describe-soldier = { $player } steht auf Feld { $square }, { $kind }
choppa-describe-card = Deine Karte ist { $card }. { $effect }
choppa-describe-race = „Würfeln“ ist ein Button am Brett, und eine Karte spielst du über den Button „Meine Karte“.
choppa-describe-build = Du bist dran, ein Plättchen zu legen. Wähl im Menü des Bretts eines davon: { $tiles }. Drück dann einen dieser Buttons: { $ways }. Oder drück „Leg für mich“.

## Looking back

replay-none = Hier wurde noch keine Partie beendet.
replay-choose = Partie wählen
replay-won = { $player } hat gewonnen
replay-stopped = Abgebrochen
replay-frame = Stellung { $number } von { $of }
replay-first = Anfang
replay-back = Zurück
replay-next = Weiter
replay-last = Ende
replay-download = Protokoll herunterladen
replay-record = Das Protokoll der Partie. `stampede replay` erzählt sie nach, und `stampede verify` prüft ihre Würfel.
review-key = Was die Siegchancen verändert hat, in Punkten: Glück, eigene Entscheidungen und die der anderen.
review-player = Glück { $luck } · eigene { $choices } · andere { $others }
review-turning-points = Wendepunkte
review-turning-point = Schritt { $number }, **{ $player }**: „{ $played }“ kostete { $cost } Punkte. Besser: „{ $better }“.
review-flawless = Keine Entscheidung hat etwas gekostet: Diesmal war alles Glück.
review-exact = Diese Zahlen sind exakt und ergeben zusammen das Ergebnis.
review-estimated = Diese Zahlen sind Schätzungen.
chart-steps = Schritt
chart-chance = Siegchance
chart-alt = Ein Liniendiagramm aller Siegchancen, in Prozent, im Lauf der Partie.
chart-alt-line = { $player }: von { $start } auf { $end }, Tief { $low }, Hoch { $high }.

## Ratings

leaderboard-empty = Noch keine gewertete Partie.
leaderboard-note = Gewertet werden Partien ohne KI, Coaching und Hausregeln.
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
settings-house-rules = **Standard-Hausregeln**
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
    - Server, Kanal, Zeiten und Züge jeder Partie;
    - deine Wertungen und Ergebnisse auf jedem Server;
    - deine Benachrichtigungseinstellungen.

    Es liest keine Nachrichten. Die Daten eines Servers werden 30 Tage, nachdem der Bot von dort entfernt wurde, gelöscht.
privacy-export = Meine Daten exportieren
privacy-erase = Meine Daten löschen
privacy-policy = Datenschutzerklärung
privacy-exported = Hier ist alles, was über dich gespeichert ist. Laufende Partien fehlen, weil sie Geheimnisse enthalten.
privacy-confirm = Deine Daten auf allen Servern löschen? Du verlässt alle deine Partien, verlierst deine Wertungen und wirst im Verlauf der anderen anonym. Das lässt sich nicht rückgängig machen.
privacy-erased = Deine Daten wurden gelöscht. Schon in Discord gepostete Nachrichten bleiben unverändert.

## Permissions, by the names that Discord gives them

permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-create-public-threads = Öffentliche Threads erstellen

## The terminal

cli-to-move = Am Zug: { $player }
cli-chance-next = Jetzt entscheidet der Zufall.
cli-step-refused = Schritt { $number }: { $why }
cli-verified =
    { $count ->
        [one] Der Seed passt zu seinem Hash und bestimmt die { $count } Ziehung der Partie.
       *[other] Der Seed passt zu seinem Hash und bestimmt alle { $count } Ziehungen.
    } Hash: { $hash }

## Refusals: each says why, and what to do

refusal-too-fast = Das ist viel auf einmal. Warte ein paar Sekunden und versuch es dann noch einmal.
refusal-shutting-down = Stampede startet neu. Deine Partie ist sicher: Versuch es gleich noch einmal.
refusal-store-busy = Die Datenbank antwortet nicht, daher wurde das vielleicht nicht gespeichert. Schau aufs Brett und versuch es gleich noch einmal.
refusal-store-full = Die Festplatte des Bots ist voll, daher wurde das nicht gespeichert, und die Partie ist unverändert. Sag bitte der Person Bescheid, die Stampede betreibt.
refusal-not-drawn = Entschuldige, das Spielbrett konnte nicht gezeichnet werden. Dein Klick zählt, und das Spiel ist gespeichert.
refusal-damaged = Der Spielstand dieser Partie ist beschädigt, daher wurde sie beiseitegelegt. `/neuesspiel` startet eine neue.
refusal-analysis-busy = Der Coach ist beschäftigt. Versuch es gleich noch einmal.
refusal-missing-permissions = Ich brauche in diesem Kanal diese Berechtigungen: { $permissions }. Die Moderation kann sie mir geben.
refusal-channel-not-allowed = Auf diesem Server wird in { $channels } gespielt.
refusal-channel-taken = In diesem Kanal läuft schon eine Partie. `/brett` holt sie nach unten.
refusal-no-thread = Ich konnte hier keinen Thread öffnen. Versuch es in einem anderen Kanal.
refusal-no-game-here = In diesem Kanal läuft keine Partie. `/neuesspiel` startet eine.
refusal-match-gone = Diese Partie gibt es nicht mehr. `/neuesspiel` startet eine neue.
refusal-not-your-menu = Dieses Menü hat jemand anderes geöffnet. `/neuesspiel` öffnet dein eigenes.
refusal-challenge-self = Du kannst dich nicht selbst herausfordern. Um allein zu spielen, füge in der Lobby eine KI hinzu.
refusal-challenge-bot = Andere Bots können nicht mitspielen. Um gegen mich zu spielen, füge in der Lobby eine KI hinzu.
refusal-challenge-in-dm = In einer DM spielst du gegen die KI. Andere Leute forderst du auf einem Server heraus.
refusal-challenge-open = Die Herausforderung ist noch offen. Warte ab oder zieh sie unter „Jemanden entfernen“ zurück.
refusal-already-joined = Du hast schon einen Platz.
refusal-not-joined = Du hast keinen Platz in dieser Lobby. Drück zuerst auf Beitreten.
refusal-lobby-full = Alle Plätze sind besetzt.
refusal-seat-reserved = Der letzte Platz ist für die herausgeforderte Person reserviert.
refusal-piece-taken = Diese Figur hat gerade jemand genommen. Wähl eine andere.
refusal-host-only = Das kann nur, wer die Lobby leitet.
refusal-too-few = Es müssen mindestens 2 mitspielen. Warte auf jemanden oder drück „KI dazu“.
refusal-rules-not-accepted = Hausregeln oder Tempo wurden geändert, und noch nicht alle haben zugestimmt. Warte auf sie oder entferne sie.
refusal-already-started = Diese Partie hat schon begonnen.
refusal-not-started = Diese Partie hat noch nicht begonnen.
refusal-not-finished = Das muss warten, bis die Partie vorbei ist.
refusal-game-over = Diese Partie ist vorbei.
refusal-not-a-player = Du spielst in dieser Partie nicht mit. `/neuesspiel` startet deine eigene.
refusal-rematch-players = Nur wer mitgespielt hat, kann Revanche fordern. `/neuesspiel` startet deine eigene Partie.
refusal-out-of-game = Du bist aus dieser Partie ausgeschieden.
refusal-not-your-turn = Du bist nicht am Zug. Das Brett zeigt, wer dran ist.
refusal-old-button = Dieser Button ist veraltet: Es ging inzwischen weiter. Schau noch einmal aufs Brett.
refusal-already-hands-off = Deine Plättchen werden schon für dich gelegt.
refusal-already-voted = Du hast schon ums Beenden gebeten. Die anderen müssen noch zustimmen.
refusal-no-coaching = Tipps gibt es nur in Partien mit Coaching.
refusal-managers-only = Dafür brauchst du die Berechtigung „Server verwalten“.
refusal-moderators-only = Dafür brauchst du die Berechtigung „Nachrichten verwalten“.
refusal-no-card-yet = Die Karten werden verteilt, sobald der Pfad fertig ist.
refusal-card-spent = Du hast deine Karte schon gespielt.

refusal-player-count =
    { $most ->
        [2] Dieses Spiel ist für 2 Personen, nicht für { $count }.
       *[other] Dieses Spiel ist für { $least } bis { $most } Personen, nicht für { $count }.
    }
refusal-leave-not-now = Die Partie lässt sich nur verlassen, wenn jemand entscheiden muss, nicht wenn der Zufall dran ist.
refusal-no-such-player = Niemand in der Partie hat diesen Platz.
refusal-card-due = Jetzt muss eine Karte gezogen werden: card 1 bis card 6.
refusal-move-due = Wer am Zug ist, muss jetzt wählen: self oder other, forward oder back.
refusal-must-move = Es gibt einen erlaubten Zug, also darf nicht gepasst werden.
refusal-before-start = Niemand kann hinter den Start zurück.
refusal-river-behind = In einen überquerten Fluss geht es nicht zurück.
refusal-overshoot = Das ginge übers Ziel hinaus, das genau erreicht werden muss.
refusal-needs-points = Ein Gnu braucht 2 Punkte, um einen Fluss zu überqueren oder ins Ziel zu kommen.
refusal-needs-grass = Ein Gnu muss alles Gras seiner Etappe abgrasen, bevor es sie verlässt.
refusal-die-due = Jetzt muss gewürfelt werden: „die 1“ bis „die 6“.
refusal-tile-due = Jetzt muss ein Plättchen gelegt werden: north, east, south oder west.
refusal-deal-due = Jetzt muss eine Karte ausgeteilt werden: cover, decoy, rest oder frag.
refusal-roll-due = Wer am Zug ist, muss jetzt würfeln oder eine Karte spielen.
refusal-none-in-deck = So eine Karte ist nicht mehr im Stapel.
refusal-not-in-pile = So ein Plättchen ist nicht mehr im Vorrat.
refusal-choppa-last = Der Choppa wird zuletzt gelegt.
refusal-retreat-after-advance = Direkt nach einem Vorstoß darf kein Rückzug liegen.
refusal-wall = Vorstoß, Rückzug und Tunnel dürfen keine Fünferreihe bilden.
refusal-strands-pile = Nach diesem Plättchen ließe sich der restliche Vorrat nicht legen.
refusal-occupied = Dort liegt schon ein Plättchen.
refusal-touches = Ein neues Plättchen darf nur das vorige berühren.
refusal-off-table = Der Pfad muss auf einen Tisch von 9 × 9 passen.
refusal-dead-end = Dort ist eine Sackgasse: Der Pfad ließe sich nicht fertig legen.
refusal-card-on-start = Auf dem Start lässt sich keine Karte spielen. Würfle zuerst.
refusal-card-not-held = Diese Karte hat die Person nicht auf der Hand.
refusal-card-target = Feuerschutz und Granate werden auf eine andere Person gespielt, die noch dabei ist, die übrigen Karten auf niemanden.

refusal-house-rule-unknown = Dieses Spiel hat keine Hausregel „{ $name }“.
refusal-house-rule-switch = Die Hausregel „{ $name }“ muss true oder false sein.
refusal-board-not-text = Das Brett muss ein Text aus den Zeichen S . G * R F sein.
refusal-board-long = Dieses Brett hat { $count } Felder, erlaubt sind höchstens { $most }. Kürze es ab Feld { $most } (der Start ist Feld 0).
refusal-board-letter = Feld { $square } ist „{ $letter }“ und damit keines von S . G * R F (der Start ist Feld 0).
refusal-board-start = Feld 0 muss der Start sein, S.
refusal-board-finish = Das letzte Feld, { $square }, muss das Ziel sein, F.
refusal-board-inner = Feld { $square } ist „{ $letter }“, aber S darf nur am Anfang und F nur am Ende stehen (der Start ist Feld 0).
refusal-board-crowded = Feld { $square } liegt zu nah an Feld { $before }: Zwischen Start, Flüssen und Ziel müssen je drei Felder liegen (der Start ist Feld 0).
refusal-board-grass = Die erste Etappe, bis Feld { $square }, braucht mindestens zwei Grasfelder, G (der Start ist Feld 0).
refusal-tiles-not-counts = Die Plättchen müssen mit Namen und jeweiliger Anzahl angegeben werden.
refusal-tile-line = „{ $name }“ kann ich nicht lesen. Schreib ein Plättchen und seine Anzahl, etwa „Vorstoß: 3“.
refusal-tile-twice = „{ $name }“ steht zweimal in der Liste.
refusal-tile-unknown = Es gibt kein Plättchen „{ $name }“, dessen Anzahl sich festlegen lässt.
refusal-tile-count = Die Anzahl für { $tile } muss eine ganze Zahl von 0 bis { $most } sein.
refusal-tunnel-count = Die Anzahl für Tunnel muss 0 oder 2 sein: Ein Tunnel hat zwei Enden.
refusal-tiles-total = Das ergibt { $count } Plättchen, der Vorrat braucht aber { $least } bis { $most }. Ändere die Anzahl für { $tile }.
refusal-tiles-wall = Das ist zu oft { $tile }: Vorstoß, Rückzug und Tunnel müssten eine Fünferreihe bilden.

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
refusal-seed-missing = Das Protokoll hat weder Seed noch Hash, daher lassen sich seine Würfel nicht prüfen.
refusal-seed-malformed = Der Seed im Protokoll muss aus 64 Hexadezimalziffern bestehen.
refusal-seed-hash = Der Seed passt nicht zum Hash.
refusal-seed-draw = Der Seed bestimmt „{ $due }“, im Protokoll steht aber „{ $found }“.
