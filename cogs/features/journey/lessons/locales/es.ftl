# Machine-translated from en.ftl, which has the notes.

## Commands

command-learn = aprender
command-learn-about = Aprende un juego con una partida corta, en privado

## Messages

learn-game = Aprender { $game }
learn-title = Lección: { $game }
learn-done = Ya puedes empezar el Viaje, o jugar con tus amigos.
learn-unmet = Esta partida no mostró todas las reglas:
learn-enough = ¡Ya has practicado bastante!
learn-won = ¡Ganaste!
learn-lost = Esta vez ganó { $player }.
learn-not-done = Sigue con el Viaje, o repite la lección con otras jugadas.
learn-again = Repetir
learn-good = «{ $move }» fue una buena jugada.
learn-mistake = «{ $move }» fue una jugada floja. { $why } Era mejor «{ $better }».
learn-fine = «{ $move }» estuvo bien. Todas tus opciones eran parecidas.
refusal-old-lesson = Esa lección ha cambiado. `/learn` la empieza de nuevo.

## Migration

migration-lesson-move = Eres { $piece } y corres hacia la Meta 🏁. En cada turno recibes un número, y te mueves tú **o mueves a tu rival** esa distancia, adelante o atrás.
migration-lesson-grass = Cada hierba 🌿 te da 1 punto 🍀 la primera vez que caes en ella.
migration-lesson-river = Si caes en el río 🌊, tu rival mueve dos veces. También puedes tirar a tu rival, pero un punto suele valer más.
migration-lesson-wild = Una casilla de azar ⭐ actúa la primera vez que caes en ella. Ganas un punto, pierdes uno o no pasa nada.
migration-lesson-cross = Para cruzar el río 🌊 necesitas 2 puntos y haber caído en toda la hierba 🌿 anterior.
migration-lesson-finish = Para ganar, cae justo en la Meta 🏁 con 2 puntos.
migration-lesson-rains = Si ya usaste toda la hierba y el azar a tu alcance y aún no tienes 2 puntos, las lluvias los renuevan.

## Choppa

choppa-lesson-lay = Eres { $piece }. Antes de la carrera se monta el camino por turnos, y este está casi listo. Pulsa una dirección para poner la siguiente loseta.
choppa-lesson-touch = Una loseta solo puede tocar la anterior. El Choppa 🚁 se pone al final.
choppa-lesson-first = La máquina puso el Choppa 🚁, así que tú empiezas la carrera.
choppa-lesson-die = Tira el dado. Del 1 al 5, avanzas esa distancia por el camino.
choppa-lesson-hide = Con un 6 te escondes y no te mueves.
choppa-lesson-trap = Las lianas 🌿, el barro 🥾, el puente roto 🪵 y perder el rumbo ❓ son trampas. Cada una te cuesta un turno.
choppa-lesson-tunnel = El túnel 🌀 te lleva a su otro extremo, aunque quede atrás.
choppa-lesson-advance = Un Avance ⚡ te lleva 1 adelante.
choppa-lesson-retreat = Una Retirada ↩️ te lleva 1 atrás.
choppa-lesson-card = Puedes jugar tu carta secreta 🃏 una vez, en lugar de tirar. En una partida de verdad está en **Mi carta**.
choppa-lesson-choppa = Gana quien primero alcance o pase el Choppa 🚁.
choppa-lesson-cards = Hay otras tres cartas. Con Descanso esperas un turno y luego avanzas 5. Fuego de cobertura adelanta 2 a un rival, y Granada le hace perder un turno.

## /help

help-learn = `/learn` te enseña un juego en unos minutos
