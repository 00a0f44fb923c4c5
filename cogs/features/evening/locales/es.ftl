# Machine-translated from en.ftl, which has the notes.

## Messages

evening-open-ended = Rondas: sin límite
evening-first-to = Hasta { $count } victorias
evening-score = Marcador: { $scores }
evening-score-to = Hasta { $count } victorias: { $scores }
evening-won = ¡{ $player } gana la velada!
evening-next = Otra ronda
evening-again = Nueva velada
evening-drop-out = Retirarse
evening-dropped-out = Te retiraste.
evening-next-up = En la próxima ronda: { $names }
evening-queue = Cola: { $names }
evening-queue-join = Hacer cola
evening-winner-stays = Quien gana se queda y juega con la primera persona de la cola.
evening-place = Tienes el puesto { $place } en la cola.
evening-in-next = Juegas en la próxima ronda.
evening-uncontested = Esta ronda no cuenta, porque nadie jugó contra quien ganó.
evening-leave-unrated = Aún falta alguien por mover, así que la ronda no puntúa si termina ahora.
unrated-unconfirmed = No puntúa: alguien no llegó a mover.

## Refusals: each says why, and what to do

refusal-evening-queued = Ya estás en la cola.
refusal-evening-not-queued = No esperas ninguna ronda, así que no hace falta retirarse.
refusal-evening-playing = Tienes un asiento en esta ronda. Su resultado dirá quién juega después.
refusal-evening-under-way = La siguiente ronda ya empezó. Puedes salir desde **Más**, en su tablero. Antes de tu primera jugada, no pierdes puntuación.
refusal-evening-private = Estas partidas empezaron como un desafío, así que nadie más puede unirse. `/newgame` abre la tuya.
refusal-evening-queue-full = La cola está llena, con { $count } personas. Prueba después de esta ronda.
refusal-evening-too-few = No queda nadie más para jugar. Espera a que alguien vuelva, o abre otra partida con `/newgame`.
refusal-evening-begun = La siguiente ronda ya empezó.
refusal-evening-gone-on = Ya se jugaron más rondas después de esta. Usa los botones del último resultado.
refusal-evening-join-first = Solo quienes juegan pueden empezar una ronda. Pulsa primero **Unirse**.
