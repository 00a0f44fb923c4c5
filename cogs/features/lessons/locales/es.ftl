# Machine-translated from en.ftl, which has the notes.

## Commands

command-learn = aprender
command-learn-about = Aprende un juego con una partida corta, en privado

## Messages

learn-game = Aprender { $game }
learn-title = Lección: { $game }
learn-done = Ya puedes jugar una partida de verdad.
learn-unmet = Además:
learn-enough = ¡Ya has practicado bastante!
refusal-old-lesson = Esa lección ha cambiado. `/learn` la empieza de nuevo.

## Migration

migration-lesson-move = Eres { $piece } y corres hacia 🏁. Cada carta te mueve a ti **o a tu rival**, adelante o atrás. Tú eliges.
migration-lesson-grass = Cada 🌿 te da 1 punto, una vez.
migration-lesson-river = Si caes en 🌊, tu rival mueve dos veces. ¡Que caiga tu rival!
migration-lesson-wild = Cada ⭐ es una sola apuesta: +1, 0 o −1 punto.
migration-lesson-cross = Para cruzar 🌊, ten 2 puntos y pasta cada 🌿 anterior.
migration-lesson-finish = Para ganar, cae justo en 🏁, con 2 puntos.
migration-lesson-rains = Si agotas 🌿 y ⭐ con menos de 2 puntos, la lluvia los renueva.

## Choppa

choppa-lesson-lay = Eres { $piece }. Primero se traza un camino por turnos; a este le falta poco. Elige una loseta y una dirección.
choppa-lesson-touch = Una loseta solo puede tocar la anterior. 🚁 va al final.
choppa-lesson-first = Corre primero quien sigue a quien coloca 🚁: ¡tú!
choppa-lesson-die = Con 1–5 avanzas. «Por delante» muestra adónde lleva cada tirada.
choppa-lesson-hide = Con un 6 te escondes y no te mueves.
choppa-lesson-trap = 🌿🥾🪵❓ te quitan un turno.
choppa-lesson-tunnel = 🌀 te lleva a su otro extremo, adelante o atrás.
choppa-lesson-advance = ⚡ te hace avanzar 1.
choppa-lesson-retreat = ↩️ te hace retroceder 1.
choppa-lesson-card = Juega tu 🃏 secreta una vez, en vez de tirar. En partidas reales está en «Mi carta».
choppa-lesson-choppa = Llega a 🚁, o pásate, para ganar.
choppa-lesson-cards = Las otras cartas son 💤 (espera y avanza 5), 🔫 (un rival avanza 2) y 💣 (un rival pierde un turno).

## /help

help-learn = `/learn` te enseña un juego en unos minutos
