# Machine-translated from en.ftl, which has the notes.

## Commands

command-learn = lernen
command-learn-about = Lerne ein Spiel in einer kurzen Partie, die nur du siehst

## Messages

learn-game = { $game } lernen
learn-title = Übung: { $game }
learn-done = Du bist bereit für eine echte Partie.
learn-unmet = Außerdem:
learn-enough = Genug geübt!
refusal-old-lesson = Diese Übung hat sich geändert. `/learn` startet sie neu.

## Migration

migration-lesson-move = Du bist { $piece } und willst zu 🏁. Jede Karte bewegt dich **oder das andere Gnu**, vor oder zurück. Du wählst.
migration-lesson-grass = Jedes 🌿 gibt dir einmal 1 Punkt.
migration-lesson-river = Landest du im 🌊, zieht das andere Gnu zweimal. Schubs es hinein!
migration-lesson-wild = Jeder ⭐ ist einmal Glückssache: +1, 0 oder −1 Punkt.
migration-lesson-cross = Über den 🌊 geht es mit 2 Punkten und allem 🌿 davor.
migration-lesson-finish = Du gewinnst genau auf 🏁, mit 2 Punkten.
migration-lesson-rains = Gehen dir 🌿 und ⭐ unter 2 Punkten aus, erneuert sie der Regen.

## Choppa

choppa-lesson-lay = Du bist { $piece }. Erst legt ihr reihum einen Pfad; dieser ist fast fertig. Wähl ein Plättchen, dann eine Richtung.
choppa-lesson-touch = Ein Plättchen darf nur das vorige berühren. 🚁 kommt zuletzt.
choppa-lesson-first = Wer nach dem Legen von 🚁 dran ist, rennt zuerst: du!
choppa-lesson-die = Bei 1–5 ziehst du. „Voraus“ zeigt, wohin jeder Wurf führt.
choppa-lesson-hide = Bei einer 6 versteckst du dich und bleibst stehen.
choppa-lesson-trap = Auf 🌿🥾🪵❓ setzt du einmal aus.
choppa-lesson-tunnel = 🌀 bringt dich zum anderen Ende, vor oder zurück.
choppa-lesson-advance = ⚡ bringt dich 1 vor.
choppa-lesson-retreat = ↩️ bringt dich 1 zurück.
choppa-lesson-card = Spiel deine geheime 🃏 einmal, statt zu würfeln. Sonst liegt sie unter „Meine Karte“.
choppa-lesson-choppa = Wer 🚁 erreicht, gewinnt, auch mit zu hohem Wurf.
choppa-lesson-cards = Die anderen Karten sind 💤 (warten, dann 5 vor), 🔫 (jemand anderes geht 2 vor) und 💣 (jemand anderes setzt aus).

## /help

help-learn = `/learn` bringt dir ein Spiel in wenigen Minuten bei
