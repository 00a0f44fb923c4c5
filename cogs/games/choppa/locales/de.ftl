# Machine-translated from en.ftl, which has the notes.

command-choice-choppa = Get to da Choppa!
command-choice-commando = Kommando (Get to da Choppa!)
game-choppa = Get to da Choppa!

## Pieces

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

## House rules

preset-tiles-classic = Klassisch
preset-tiles-wild = Wilder
type-tiles = Eigene Plättchen
type-tiles-help = Etwa „3 Vorstoß“ oder „kein Tunnel“. Dschungel füllt auf 24 auf, wenn du ihn nicht nennst.
rule-tiles = Andere Plättchen
rule-exact-landing = Punktlandung
rule-exact-landing-effect = Du musst genau auf dem Choppa landen. Mit zu vielen Schritten bleibst du stehen.
rule-new-cards = Neue Karten
rule-new-cards-effect = Eine gespielte Karte kommt zurück in den Stapel, und du ziehst eine neue.
rule-predator = Predator
rule-predator-effect = Nach 4 Runden steht der Predator auf dem Start, und am Ende jeder Runde geht er 3 Felder. Wen er erreicht, ist raus, außer in Führung.
rule-two-dice = Zwei Würfel
rule-two-dice-effect = Zu Beginn deines Zugs fallen zwei Würfel. Nimm einen, oder spiel statt beider deine Karte.
rule-last-call = Letzter Aufruf
rule-last-call-effect = Ist jemand an Bord des Choppa, wird die Runde zu Ende gespielt. Wer die meisten Schritte übrig hat, gewinnt; bei Gleichstand wird gestochen.
rule-strong-cards = Starke Karten
rule-strong-cards-effect = Jede Karte bringt dich 5 vor, die Rast 9. Die Granate wirft ihr Ziel 2 zurück, statt es aussetzen zu lassen.
format-commando = Kommando
choppa-classic-pitch = Die Originalregeln: ein Würfel, und wer zuerst am Choppa ist, gewinnt.
choppa-commando-pitch = Nimm einen von zwei Würfeln, mit starken Karten und gleich vielen Zügen für alle.

## Playing

choppa-quick-set-up =
    { $on ->
        [1] Schnellbau: an
       *[0] Schnellbau: aus
    }
choppa-quick-set-up-about = Beim Schnellbau legt die KI den Pfad, und das Rennen beginnt sofort.
choppa-quick-set-up-on = Schnellbau ist an: Die KI legt den Pfad für euch.
standing-caught = vom Predator erwischt
choppa-to-go = noch { $count }
choppa-arrived = an Bord
choppa-holds = hat { $card }
choppa-has-dice = hat { $first } und { $second } gewürfelt
choppa-stuck =
    { $count ->
        [one] sitzt fest
       *[other] sitzt { $count } Züge fest
    }
choppa-pitch = Legt einen Dschungelpfad und rennt mit Würfel und einer geheimen Karte um die Wette. 2–12 Personen.
choppa-how-to =
    1. Zuerst wird ein Pfad aus Plättchen gelegt, vom Start ⛺ bis zum Hubschrauber, dem Choppa 🚁.
    2. { $two_dice ->
        [1] Dann rennt: Nimm einen von zwei Würfeln. Bei 1–5 ziehst du, bei einer 6 versteckst du dich.
       *[0] Dann rennt: Bei 1–5 ziehst du, bei einer 6 versteckst du dich. Plättchen helfen oder bremsen.
    }
    3. Spiel deine einzige geheime Karte 🃏, statt zu würfeln. { $last_call ->
        [1] Wer bei 🚁 am meisten übrig hat, gewinnt.
       *[0] Wer zuerst bei 🚁 ist, gewinnt.
    }
choppa-rules =
    Baut zusammen einen Dschungelpfad und rennt dann zum Hubschrauber, dem Choppa.
    { "**" }Bauen**
    Legt reihum ein Plättchen ans Ende des Pfads. Es darf nur das vorige berühren. Der Choppa kommt zuletzt, und dann ziehen alle eine geheime Karte. Wer nach der Person dran ist, die den Choppa legt, rennt zuerst.
    { "**" }Rennen**
    { $two_dice ->
        [1] Bist du am Zug, fallen zwei Würfel, und du nimmst einen.
       *[0] Bist du am Zug, würfle.
    } Bei 1 bis 5 gehst du so weit, aber bei einer 6 versteckst du dich und bleibst stehen. Hast du den Start verlassen, darfst du stattdessen deine Karte spielen.
    { "**" }Gewinnen**
    { $last_call ->
        [1] Wer den Choppa 🚁 erreicht, ist an Bord, und die Runde wird zu Ende gespielt. { $exact_landing ->
            [1] Es braucht die genaue Schrittzahl, also stechen alle an Bord.
           *[0] Wer die meisten Schritte übrig hat, gewinnt: Fehlen noch 2, lässt eine 5 dir 3 übrig. Bei Gleichstand wird gestochen.
        }
       *[0] { $exact_landing ->
            [1] Wer den Choppa 🚁 zuerst mit genauer Schrittzahl erreicht, gewinnt.
           *[0] Wer den Choppa 🚁 zuerst erreicht, gewinnt.
        }
    }
    { "**" }Plättchen**
    ⛺ Start und 🟩 Dschungel sind sicher.
    🌿 Lianen, 🥾 Schlamm, 🪵 Brücke und ❓ Irrweg sind Fallen: Du setzt einmal aus.
    🌀 Ein Tunnel bringt dich an sein anderes Ende, vor oder zurück.
    ⚡ Vorstoß bringt dich 1 vor und ↩️ Rückzug 1 zurück. Das Plättchen dort gilt auch. Direkt nach einem Vorstoß darf kein Rückzug liegen.
    { "**" }Karten**
    { $new_cards ->
        [1] Du hast eine, und eine gespielte Karte wird ersetzt.
       *[0] Es gibt eine pro Person, mehr nicht.
    } Wen eine Karte bewegt, für den gilt das Plättchen dort.
    🔫 Feuerschutz: { $strong_cards ->
        [1] Du gehst 5 vor, und dann geht jemand anderes 2 vor.
       *[0] Jemand anderes geht 2 vor, am besten in eine Falle.
    }
    🎭 Köder: { $strong_cards ->
        [1] Du gehst 5 vor.
       *[0] Du gehst 3 vor.
    }
    💤 Rast: { $strong_cards ->
        [1] Du bleibst stehen und gehst im nächsten Zug 9 vor.
       *[0] Du bleibst stehen und gehst im nächsten Zug 5 vor.
    }
    💣 Granate: { $strong_cards ->
        [1] Du gehst 5 vor, und dann geht jemand anderes 2 zurück, höchstens bis zum Start.
       *[0] Jemand anderes setzt einmal aus.
    }
choppa-rulings =
    - Der Pfad muss auf einen Tisch von 9 × 9 passen und darf in keine Sackgasse führen.
    - Vorstoß, Rückzug und Tunnel dürfen keine Fünferreihe bilden, und kein Plättchen darf verhindern, dass sich der restliche Vorrat legen lässt.
    - { $last_call ->
        [1] Wer an Bord ist, ist vor Karten sicher und kommt nicht mehr dran, auch nach fremdem Feuerschutz. { $exact_landing ->
            [1] Ein Zug über den Choppa hinaus verfällt.
           *[0] Übrig sind die Schritte über den Choppa hinaus.
        } Im Stechen gewinnt der höchste Wurf, auch eine 6. Verlassen alle an Bord die Partie, geht das Rennen weiter. Kannst du nicht mehr gewinnen, macht die KI deinen letzten Zug, ohne deine Karte.{ $predator ->
            [1] { " " }Am Ende der letzten Runde zieht der Predator nicht mehr.
           *[0] { "" }
        }
       *[0] { $exact_landing ->
            [1] Wer den Choppa genau erreicht, gewinnt, auch durch fremden Feuerschutz.
           *[0] Wer den Choppa erreicht oder passiert, gewinnt, auch durch fremden Feuerschutz.
        }
    }
    - Der Tunnel wirkt in beide Richtungen. Stehenbleiben löst ein Plättchen nicht erneut aus.
    - { $two_dice ->
        [1] Aussetzen summiert sich und kommt vor den Schritten einer Rast. Bei beidem wird nicht gewürfelt.
       *[0] { $strong_cards ->
            [1] Aussetzen summiert sich und kommt vor den 9 Schritten einer Rast.
           *[0] Aussetzen summiert sich und kommt vor den 5 Schritten einer Rast.
        }
    }
    - Verlässt du die Partie, verschwinden deine Figur und deine Karte. Wer zuletzt übrig ist, gewinnt.
choppa-credit = Get to da Choppa! ist von Jason Pace (2009).
choppa-legend = Der Pfad führt vom ⛺ Start zum 🚁 Choppa.
choppa-legend-traps = { $tiles }: einmal aussetzen.
choppa-legend-tunnel = { $tiles }: Du kommst am anderen Ende heraus.
choppa-legend-advance = { $tiles }: Geh 1 vor.
choppa-legend-retreat = { $tiles }: Geh 1 zurück.
choppa-legend-predator = Der Predator erwischt alle, die zurückfallen.
choppa-legend-arrows = Ein Pfeil neben dem Pfad zeigt, wohin das nächste Plättchen darf.
choppa-legend-footprints = Hier begann der letzte Zug.
choppa-legend-beside = Wer neben dem Pfad steht, teilt sich das Feld daneben.
choppa-legend-cards = Noch eine Karte auf der Hand: { $players }
choppa-winner = { $player } hat den Choppa erreicht!
choppa-won-ahead = { $player } erreichte den Choppa, als { $rival } noch { $count } vor sich hatte.
choppa-won-spare = Auch { $rival } kam an Bord, aber { $player } hatte mehr Schritte übrig: { $count } zu { $fewer }.
choppa-won-roll-off = { $player } kam mit so vielen übrigen Schritten an Bord wie { $rival } und gewann das Stechen.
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
way-north = Hoch
way-east = Rechts
way-south = Runter
way-west = Links
choppa-prompt-lay = { $player }, leg Plättchen { $number } von { $of }
choppa-prompt-roll = { $player }, würfle
choppa-prompt-keep =
    { $doubles ->
        [1] { $player }, du hast zweimal die { $low }
       *[0] { $player }, nimm die { $low } oder die { $high }
    }
choppa-how-to-lay = Drück eine Richtung, um dieses Plättchen zu legen, oder wähl ein anderes.
choppa-predator-at = Der Predator ist auf Feld { $square }.
choppa-last-round =
    Letzte Runde! { $people ->
        [one] { $player } ist an Bord
       *[other] { $player } sind an Bord
    }, mit { $count } übrig. Wer mit { $needed } übrig ankommt, zieht vorbei.
choppa-last-round-exact =
    Letzte Runde! { $people ->
        [one] { $player } ist an Bord
       *[other] { $player } sind an Bord
    }. Lande genau auf dem Choppa, um ein Stechen zu erzwingen.
choppa-aboard = an Bord, { $count } übrig
choppa-predator-coming =
    { $count ->
        [one] Der Predator erscheint nach dieser Runde am Start.
       *[other] Der Predator erscheint in { $count } Runden am Start.
    }
choppa-predator-next =
    { $count ->
        [one] Der Predator geht nach diesem Zug { $squares } vor.
       *[other] Der Predator geht in { $count } Zügen { $squares } vor.
    }
choppa-barred = { $what }: { $why }.
choppa-why-retreat-after-advance = nicht direkt nach einem Vorstoß
choppa-why-wall = wäre das fünfte Bewegungsplättchen in Folge
choppa-why-strands-pile = der restliche Vorrat ließe sich nicht legen
choppa-why-occupied = Belegt
choppa-why-touches = Zu eng
choppa-why-off-table = Tischkante
choppa-why-dead-end = Sackgasse
choppa-pick-tile = Plättchen wählen
choppa-tiles-left = { $tile } (noch { $count })
choppa-lay-for-me = Leg für mich
choppa-finish-path = Pfad fertig legen
choppa-delegated = Deine restlichen Plättchen werden für dich gelegt. Die anderen legen weiter selbst, denn den ganzen Pfad beendet nur, wer die Partie leitet.
choppa-premove =
    { $is_roll ->
        [1] Du hast für Runde { $round } im Voraus gewürfelt. Der Würfel fällt, sobald du dran bist.
       *[0] Du hast für Runde { $round } deine Karte gewählt. Willst du doch würfeln, drück zuerst „Zurücknehmen“.
    }
choppa-auto-roll =
    { $on ->
        [1] Für mich würfeln: an
       *[0] Für mich würfeln: aus
    }
choppa-auto-roll-about = „Für mich würfeln“ übernimmt jeden Zug, in dem du keine Karte spielen kannst.
choppa-premove-tip = Alle dürfen schon jetzt würfeln.
choppa-roll = Würfeln
choppa-keep = Nimm { $die }
choppa-same-die = Derselbe Wurf
choppa-move-lands = { $move }: { $where }
choppa-lay = { $tile } legen: { $way }
choppa-play = { $card } spielen
choppa-play-who = { $play } ({ $would })
choppa-play-and-move = { $play } (eigener Zug: { $where })
choppa-play-on = { $card } auf { $player }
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
card-cover-effect =
    { $strong_cards ->
        [1] Du gehst { $count } vor, und eine Person deiner Wahl geht 2 vor. Ziel auf eine Falle!
       *[0] Eine Person deiner Wahl geht 2 vor. Ziel auf eine Falle!
    }
card-decoy-effect = Du gehst { $count } vor.
card-rest-effect = Du bleibst jetzt stehen. Im nächsten Zug gehst du { $count } vor, ohne zu würfeln.
card-frag-effect =
    { $strong_cards ->
        [1] Du gehst { $count } vor, und eine Person deiner Wahl geht 2 zurück.
       *[0] Eine Person deiner Wahl setzt einmal aus.
    }
card-lands =
    Von hier aus würdest du { $kind ->
        [on] noch { $count } weiter kommen.
        [back] danach { $count } zurückfallen.
        [trap] in einer Falle landen und aussetzen.
        [overshoot] über den Choppa hinausgehen und deshalb stehen bleiben.
        [aboard] mit { $count } übrig an Bord kommen.
        [tied] an Bord kommen und gleichziehen.
        [beaten] an Bord kommen, aber mit zu wenig übrig.
        [choppa] den Choppa erreichen!
       *[plain] sicher landen.
    }
card-rest-warning =
    { $risk ->
        [late] Für eine Rast ist es zu spät: Das ist die letzte Runde.
       *[risky] Das kann zu spät sein: Jemand könnte die Partie vor deinem nächsten Zug beenden.
    }
card-target-at = Hat noch { $count } vor sich
card-target-would = { $at } und { $would }
card-target-lands =
    { $kind ->
        [on] käme danach { $count } vor
        [back] fiele danach { $count } zurück
        [trap] müsste aussetzen
        [overshoot] käme zu weit und bliebe stehen
        [choppa] würde gewinnen
       *[aboard] käme an Bord
    }
card-when =
    { $two_dice ->
        [1] Spiel sie in deinem Zug, statt einen Würfel zu nehmen.
       *[0] Spiel sie in deinem Zug, statt zu würfeln.
    }
card-when-on-start =
    Am Start kannst du sie nicht spielen. Spiel sie später, statt { $two_dice ->
        [1] einen Würfel zu nehmen.
       *[0] zu würfeln.
    }
card-look-again = Neu ansehen
card-choose-target = Spielen auf …
card-no-target = Alle anderen sind an Bord, also lässt sie sich nicht spielen.
card-dm = Das ist deine geheime Karte bei Get to da Choppa!
card-dm-how = Sobald du den Start verlassen hast, kannst du sie spielen: Drück am Brett „Meine Karte“. `/notifications` schaltet diese Nachrichten aus.
roll-for-order = Alle würfelten um die Reihenfolge: { $rolls }
roll-then = dann
tiles-laid =
    { $count ->
        [one] { $count } Plättchen wurde gelegt
       *[other] { $count } Plättchen wurden gelegt
    }
path-finished = Der Pfad wurde fertig gelegt
choppa-event-laid = legte { $tile }
choppa-event-dealt = zog { $card }
choppa-event-race = rennt zuerst. Alle zogen eine geheime Karte
choppa-event-rolled = würfelte eine { $count }
choppa-event-kept =
    { $both ->
        [1] nahm die { $count } statt der { $word }
       *[0] nahm eine { $count }
    }
choppa-event-kept-hopeless = konnte nicht mehr gewinnen, nahm also eine { $count }
choppa-event-hid = blieb im Versteck stehen
choppa-event-carried =
    { $word ->
        [advance] kam 1 weiter
        [retreat] wich 1 zurück
        [tunnel-back] fiel durch den Tunnel zurück
       *[tunnel] nahm den Tunnel
    }
choppa-event-trapped =
    { $word ->
        [vines] verhedderte sich in Lianen
        [mud] blieb im Schlamm stecken
        [bridge] brach durch eine Brücke
       *[lost] verlief sich
    }
choppa-event-overshot = blieb stehen, weil das zu weit war
choppa-event-boarded = kam mit { $count } übrig an Bord
choppa-event-dashed = lief { $count } vor
choppa-event-blasted = wurde zurückgeworfen
choppa-event-level = Der Gleichstand führte zum Stechen
choppa-event-rolled-to-win = würfelte eine { $count }
choppa-event-played = spielte { $card }
choppa-event-played-on = spielte { $card } auf { $player }
choppa-event-skipped = setzte aus
choppa-event-sprinted = sprintete nach der Rast { $count } vor
choppa-event-prowled =
    { $count ->
        [0] Der Predator erschien am Start
       *[more] Der Predator rückte näher
    }
choppa-event-caught = wurde erwischt
choppa-event-first = erwürfelte sich das erste Plättchen
choppa-describe-path = Der Pfad führt von Feld 0 bis Feld { $square }. Alles ist Dschungel, außer: { $squares }.
choppa-describe-soldier = { $player } steht auf Feld { $square }, { $kind }
choppa-describe-card = Deine Karte ist { $card }. { $effect }
choppa-describe-dice = { $player } hat { $low } und { $high } gewürfelt.
choppa-describe-build = Du bist dran, ein Plättchen zu legen. Wähl im Menü des Bretts eines davon: { $tiles }. Drück dann einen dieser Buttons: { $ways }. Oder drück „Leg für mich“.
choppa-lands =
    { $kind ->
        [on] dann { $count } vor
        [back] dann { $count } zurück
        [trap] aussetzen
        [hide] verstecken, kein Zug
        [overshoot] zu weit, kein Zug
        [late] zu spät
        [risky] vielleicht zu spät
        [aboard] an Bord, { $count } übrig
        [tied] an Bord, Gleichstand
        [beaten] an Bord, reicht nicht
       *[choppa] der Choppa!
    }

## Refusals

refusal-choppa-already-delegated = Deine Plättchen werden schon für dich gelegt.
refusal-no-card-yet = Die Karten werden verteilt, sobald der Pfad fertig ist.
refusal-card-spent = Du hast deine Karte schon gespielt.
refusal-card-aboard = Du bist an Bord und brauchst deine Karte nicht mehr.
refusal-die-due = Jetzt muss gewürfelt werden: „die 1“ bis „die 6“.
refusal-tile-due = Jetzt muss ein Plättchen gelegt werden: north, east, south oder west.
refusal-deal-due = Jetzt muss eine Karte ausgeteilt werden: cover, decoy, rest oder frag.
refusal-roll-due = Wer am Zug ist, muss jetzt würfeln oder eine Karte spielen.
refusal-keep-due = Wer am Zug ist, muss jetzt einen der beiden gefallenen Würfel nehmen oder eine Karte spielen.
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
refusal-card-target = Feuerschutz und Granate werden auf eine andere Person gespielt, die noch dabei ist, die übrigen Karten auf niemanden.
refusal-card-target-out = Diese Person ist nicht mehr im Spiel. Wähl eine andere.
refusal-card-target-aboard = Diese Person ist an Bord und außer Reichweite.
refusal-tiles-not-counts = Die Plättchen müssen mit Namen und jeweiliger Anzahl angegeben werden.
refusal-tile-line = „{ $name }“ kann ich nicht lesen. Schreib ein Plättchen und seine Anzahl, etwa „Vorstoß: 3“.
refusal-tile-twice = „{ $name }“ steht zweimal in der Liste.
refusal-tile-unknown = Es gibt kein Plättchen „{ $name }“, dessen Anzahl sich festlegen lässt.
refusal-tile-count = Die Anzahl für { $tile } muss eine ganze Zahl von 0 bis { $most } sein.
refusal-tunnel-count = Die Anzahl für Tunnel muss 0 oder 2 sein: Ein Tunnel hat zwei Enden.
refusal-tiles-total = Das ergibt { $count } Plättchen, der Vorrat braucht aber { $least } bis { $most }. Ändere die Anzahl für { $tile }.
refusal-tiles-wall = Das ist zu oft { $tile }: Vorstoß, Rückzug und Tunnel müssten eine Fünferreihe bilden.
