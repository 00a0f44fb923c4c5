# Machine-translated from en.ftl, which has the notes.

## Messages

evening-open-ended = Runden: so viele ihr wollt
evening-first-to = Wer zuerst { $count } Siege hat
evening-score = Spielstand: { $scores }
evening-score-to = Bis { $count } Siege: { $scores }
evening-won = { $player } gewinnt den Abend!
evening-next = Nächste Runde
evening-again = Neuer Abend
evening-drop-out = Aussteigen
evening-dropped-out = Du bist ausgestiegen.
evening-next-up = Als Nächstes: { $names }
evening-queue = Warteschlange: { $names }
evening-queue-join = Anstellen
evening-winner-stays = Wer gewinnt, bleibt und spielt gegen Platz 1 der Warteschlange.
evening-place = Du bist Nummer { $place } in der Warteschlange.
evening-in-next = Du spielst in der nächsten Runde mit.
evening-uncontested = Diese Runde zählt nicht, weil niemand dagegen gespielt hat.
evening-leave-unrated = Noch haben nicht alle gezogen. Endet die Runde jetzt, wird sie nicht gewertet.
unrated-unconfirmed = Nicht gewertet: Jemand hat keinen Zug gemacht.

## Refusals: each says why, and what to do

refusal-evening-queued = Du stehst schon in der Warteschlange.
refusal-evening-not-queued = Du wartest auf keine Runde und musst daher nicht aussteigen.
refusal-evening-playing = Du hast in dieser Runde einen Platz. Ihr Ergebnis zeigt, wer danach spielt.
refusal-evening-under-way = Die nächste Runde läuft schon. Du kannst sie am Brett unter **Mehr** verlassen. Vor deinem ersten Zug kostet dich das keine Wertung.
refusal-evening-private = Diese Partien begannen als Herausforderung, daher kann sonst niemand mitspielen. `/newgame` startet deine eigene.
refusal-evening-queue-full = Die Warteschlange ist mit { $count } Leuten voll. Versuch es nach dieser Runde noch einmal.
refusal-evening-too-few = Sonst spielt niemand mehr mit. Warte, bis jemand zurückkommt, oder starte mit `/newgame` eine andere Partie.
refusal-evening-begun = Die nächste Runde läuft schon.
refusal-evening-gone-on = Seitdem wurden weitere Runden gespielt. Nutze die Buttons am neuesten Ergebnis.
refusal-evening-join-first = Nur wer mitspielt, kann eine Runde starten. Drücke zuerst **Beitreten**.
