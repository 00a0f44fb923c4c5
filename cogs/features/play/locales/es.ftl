# Machine-translated from en.ftl, which has the notes.

## Commands

command-newgame = nuevapartida
command-newgame-about = Abre una sala para jugar
command-board = tablero
command-board-about = Trae el tablero de este canal al final del chat
command-leave = abandonar
command-leave-about = Abandona la partida de este canal
command-endgame = terminar
command-endgame-about = Termina la partida de este canal, por moderación o de común acuerdo
command-games = partidas
command-games-about = Muestra tus partidas en curso, primero las que te esperan
command-rules = reglas
command-rules-about = Lee un resumen de las reglas de un juego
command-help = ayuda
command-help-about = Qué hace Stampede y cuáles son sus comandos
command-option-opponent = rival
command-option-opponent-about = A quién desafías; tendrá que aceptar
command-option-pace = ritmo
command-option-pace-about = Jugar ahora o a lo largo de varios días
command-option-format = formato
command-option-format-about = Las reglas originales o nuestra versión de un juego

## Everywhere

nothing-changed = No se cambió nada.

## The lobby

cancel = Cancelar
remove-challenge = Retirar la invitación
switch-coaching =
    { $on ->
        [1] Consejos: sí
       *[0] Consejos: no
    }
lobby-opened = Tu sala está lista.
rematch-joined = Tienes asiento en la revancha.
lobby-left = Saliste de la sala.
new-thread = Jugar en un hilo nuevo
thread-name = { $game } con { $player }
thread-opened = { $player } abrió una partida de { $game } en { $channel }.

## The board

resumed = Tu partida vuelve a estar en marcha.
reach-lost = Tu clic contó. Pero Discord no me deja usar este canal, así que no funcionan los tiempos ni los avisos. En un hilo privado, mencióname; si no, alguien de moderación debe revisar mis permisos.
seed-later = La semilla aparece aquí al acabar la partida.
more-small-tiles = Casillas más pequeñas
more-large-tiles = Casillas más grandes
more-put-aside = Guardar para luego
more-put-aside-done = Tu partida está guardada. Reanúdala en su tablero o con `/games`.
vote-cast = Pediste terminar la partida. Terminará cuando todo el mundo acepte, en el tablero o con `/endgame`.
end-confirm = Juegas en esta partida, así que terminarla con tus permisos de moderación cuenta como derrota tuya. Si todo el mundo acuerda terminarla, nadie pierde.
end-now = Terminar y asumir la derrota
end-ask = Preguntar al resto
leave-done = Abandonaste la partida.
permissions-lost = Tu clic contó, pero aquí me faltan estos permisos: { $permissions }. Hasta que la moderación me los devuelva, no funcionarán el reloj de turno ni los avisos.

## Private aids

earlier = Anterior
later = Siguiente
hint-estimated = Tu probabilidad de ganar tras cada jugada. Son estimaciones.
rules-choose = ¿Las reglas de qué juego?
rules-of = Reglas: { $game }
rulings-title = **Nuestras aclaraciones**, para lo que no dicen las reglas originales
games-none = No estás en ninguna partida. `/newgame` empieza una.
games-waiting = esperando a { $player }
games-lobby = en la sala
games-challenged = **tienes una invitación**
games-held = en pausa: no puedo mostrar el tablero. La moderación debería revisar mis permisos allí o desbloquear el hilo
games-held-until-click = en pausa: pulsa cualquier botón del tablero
games-more = Y { $count } más.
games-aside = guardada, termina { $time }
games-channel-deleted = canal eliminado
games-most-aside = Partidas guardadas contra la IA: { $count } como máximo. Una más termina la más antigua.
help-other-commands = Más comandos
help-rest =
    `/board` trae el tablero al final del chat
    `/games` muestra tus partidas y reanuda las guardadas
    `/leave` te retira de la partida
    `/endgame` termina una partida: por moderación o de común acuerdo
    `/rules` explica un juego{ $commands }
    `/notifications` elige qué puedo enviarte
    `/privacy` exporta o borra tus datos
    `/settings` es para quienes gestionan el servidor
    -# Si se te acaba el tiempo, una IA juega ese turno. A la tercera vez seguida, quedas fuera. A solas no hay reloj.
card-played = Carta jugada.
premove-none = No hay nada guardado para tu turno.
premove-dropped = Lo que elegiste para la ronda { $round } no se jugó y ya no está guardado.
premove-tip = Elígela ahora y quedará guardada para tu turno.
take-back = Deshacer

## Refusals: each says why, and what to do

refusal-no-game-here-aside = Tu partida de aquí está apartada. `/games` la reanuda.
refusal-not-your-menu = Ese menú lo abrió otra persona. `/newgame` abre el tuyo.
refusal-format-of-other-game = { $format } es un formato de { $game } – quita el juego o el formato.
refusal-resume-shut-out = { $player } no puede ver o usar este canal, así que no podría seguir jugando. Reanuda la partida en uno que todos puedan usar.
refusal-resume-unchecked = No pude comprobar que todos ven este canal. Inténtalo de nuevo en un momento.
refusal-resume-in-thread = En este servidor se juega en hilos. Reanuda tu partida en su tablero, o con `/games` en un hilo libre.

## /help

help =
    Juegos de carreras que se juegan con botones. Si no tienes con quién, añade una IA{ $dms ->
        [1] { " " }o usa `/newgame` en un MD conmigo.
       *[0] { "." }
    }
    ### Jugar
    { $commands }
    -# Con un lector de pantalla, pulsa Describir en el tablero.
help-newgame = `/newgame` abre una sala aquí
