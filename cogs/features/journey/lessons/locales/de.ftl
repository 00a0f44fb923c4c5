# Machine-translated from en.ftl, which has the notes.

## Commands

command-learn = lernen
command-learn-about = Lerne ein Spiel in einer kurzen Partie, die nur du siehst

## Messages

learn-game = { $game } lernen
learn-title = Übung: { $game }
learn-done = Du bist bereit für die Reise oder für eine Partie mit Freunden.
learn-unmet = Diese Partie hat nicht jede Regel gezeigt:
learn-enough = Genug geübt!
learn-won = Du hast gewonnen!
learn-lost = Diesmal hat { $player } gewonnen.
learn-not-done = Mach mit der Reise weiter, oder versuch die Übung mit anderen Zügen.
learn-again = Noch einmal
learn-good = „{ $move }“ war ein guter Zug.
learn-mistake = „{ $move }“ war ein schwacher Zug. { $why } Besser war „{ $better }“.
learn-fine = „{ $move }“ war in Ordnung. Alle Züge waren etwa gleich gut.
refusal-old-lesson = Diese Übung hat sich geändert. `/learn` startet sie neu.

## Migration

migration-lesson-move = Du bist { $piece } und rennst zum Ziel 🏁. In jedem Zug bekommst du eine Zahl und bewegst dich **oder das andere Tier** so weit vor oder zurück.
migration-lesson-grass = Jedes Gras 🌿 gibt dir 1 Punkt 🍀, wenn du zum ersten Mal darauf landest.
migration-lesson-river = Landest du im Fluss 🌊, zieht das andere Tier zweimal. Du kannst es auch hineinschubsen, aber ein Punkt ist oft mehr wert.
migration-lesson-wild = Ein Glücksfeld ⭐ wirkt, wenn du zum ersten Mal darauf landest. Du gewinnst einen Punkt, verlierst einen, oder nichts passiert.
migration-lesson-cross = Über den Fluss 🌊 kommst du mit 2 Punkten, wenn du auf allem Gras 🌿 davor warst.
migration-lesson-finish = Du gewinnst, wenn du mit 2 Punkten genau auf dem Ziel 🏁 landest.
migration-lesson-rains = Hast du alles erreichbare Gras und alle Glücksfelder genutzt und noch keine 2 Punkte, macht der Regen sie wieder frisch.

## Choppa

choppa-lesson-lay = Du bist { $piece }. Vor dem Rennen legt ihr reihum den Pfad, und dieser ist fast fertig. Drück eine Richtung, um das nächste Plättchen zu legen.
choppa-lesson-touch = Ein Plättchen darf nur das vorige berühren. Der Choppa 🚁 kommt zuletzt.
choppa-lesson-first = Der Computer hat den Choppa 🚁 gelegt, also beginnst du das Rennen.
choppa-lesson-die = Würfle. Bei 1 bis 5 ziehst du so weit den Pfad entlang.
choppa-lesson-hide = Bei einer 6 versteckst du dich und bleibst stehen.
choppa-lesson-trap = Lianen 🌿, Schlamm 🥾, die kaputte Brücke 🪵 und der Irrweg ❓ sind Fallen. In jeder setzt du einmal aus.
choppa-lesson-tunnel = Der Tunnel 🌀 bringt dich zu seinem anderen Ende, auch wenn das hinten liegt.
choppa-lesson-advance = Ein Vorstoß ⚡ bringt dich 1 vor.
choppa-lesson-retreat = Ein Rückzug ↩️ bringt dich 1 zurück.
choppa-lesson-card = Deine geheime Karte 🃏 kannst du einmal spielen, statt zu würfeln. In einer echten Partie liegt sie unter **Meine Karte**.
choppa-lesson-choppa = Wer den Choppa 🚁 zuerst erreicht, gewinnt, auch mit zu hohem Wurf.
choppa-lesson-cards = Es gibt drei weitere Karten. Mit Rast wartest du einen Zug und gehst dann 5 vor. Feuerschutz schickt jemanden 2 vor, und die Granate lässt jemanden aussetzen.

## /help

help-learn = `/learn` bringt dir ein Spiel in wenigen Minuten bei
