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

cancel = Cancelar la sala
cancel-confirm = ¿Cancelar esta sala? Se cierra para todo el mundo.
options-about = Pulsa un ajuste para cambiarlo.
options-moderator = Esta sala es de otra persona. Con tus permisos de moderación puedes cancelarla.
pace-about = Una partida en vivo se juega de una vez, y una lenta, durante días. Quien falta tres turnos seguidos queda fuera.
remove-challenge = Retirar la invitación
switch-coaching =
    { $on ->
        [1] Consejos: sí
       *[0] Consejos: no
    }
switch-coaching-about = Los consejos dan pistas a todo el mundo y muestran la probabilidad de ganar. Con ellos, la partida no puntúa.
lobby-opened = Tu sala está lista.
rematch-joined = Tienes asiento en la revancha.
lobby-left = Saliste de la sala de **{ $game }** de este canal.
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
games-which = ¿A qué partida te refieres?
games-this-one = Esta
which-game = Estás jugando a **{ $game }** con { $player }.
which-game-aside = Tu partida de **{ $game }** con { $player } está guardada aquí.
and-others = { $player } y { $count } más
end-confirm = Juegas en esta partida, así que terminarla con tus permisos de moderación cuenta como derrota tuya. Si todo el mundo acuerda terminarla, nadie pierde.
end-now = Terminar y asumir la derrota
end-ask = Preguntar al resto
leave-done = Abandonaste la partida.
permissions-lost = Tu clic contó, pero aquí me faltan estos permisos: { $permissions }. Hasta que la moderación me los devuelva, no funcionarán el reloj de turno ni los avisos.

## Private aids

earlier = Anterior
later = Siguiente
hint-estimated = Tu probabilidad de ganar tras cada jugada. Son estimaciones.
hint-all-alike = Cualquier jugada: todas valen lo mismo.
rules-choose = ¿Las reglas de qué juego?
rules-of = Reglas: { $game }
rulings-title = **Nuestras aclaraciones**, para lo que no dicen las reglas originales
rulings = Casos especiales
games-none = No estás en ninguna partida. `/newgame` empieza una.
games-with = { $game } con { $player }
games-in = { $game } en { $channel }
games-turn = **Te toca.**
games-turn-until = **Te toca.** Tu tiempo se acaba { $time }.
games-waiting = Le toca a { $player }.
games-lobby = Aún no ha empezado.
games-challenged = **Tienes una invitación.** Acéptala o recházala en la sala.
games-to-accept = **Hubo un cambio.** Acéptalo en la sala.
games-held = Está en pausa porque no puedo mostrar el tablero. La moderación debería revisar mis permisos allí o desbloquear el hilo.
games-held-until-click = Está en pausa. Pulsa cualquier botón del tablero para seguir.
games-more = Y { $count } más.
games-aside = Está guardada y termina { $time }.
games-channel-deleted = Se eliminó su canal. Si nadie la reanuda, termina { $time }.
games-resume-elsewhere = Para reanudarla, usa `/games` en el servidor o MD donde empezó.
games-most-aside = Puedes guardar { $count } partidas contra la IA. Una más termina la más antigua.
help-other-commands = Más comandos
help-rest =
    `/board` trae el tablero al final del chat
    `/games` muestra tus partidas y reanuda las guardadas
    `/leave` te retira de la partida de este canal
    `/endgame` propone terminar la partida de este canal{ $commands }
    `/notifications` elige qué puedo enviarte
    `/privacy` exporta o borra tus datos
    `/settings` me configura para este servidor
card-played = Carta jugada.
premove-none = No has elegido nada para tu próximo turno.
premove-dropped = Lo que elegiste para la ronda { $round } no se jugó, así que elige de nuevo.
premove-tip = Puedes elegirla ya, y se juega cuando llegue tu turno.
take-back = Deshacer

## Refusals: each says why, and what to do

refusal-no-rematch = Esta revancha ya no está disponible.
refusal-no-game-here-aside = Tu partida de aquí está guardada. `/games` la reanuda.
refusal-not-your-menu = Ese menú lo abrió otra persona. `/newgame` abre el tuyo.
refusal-format-of-other-game = Solo { $game } tiene el formato { $format }. Quita el juego o el formato.
refusal-resume-shut-out = { $player } no puede ver o usar este canal, así que no podría seguir jugando. Reanuda la partida en uno que todos puedan usar.
refusal-resume-unchecked = No pude comprobar que todos ven este canal. Inténtalo de nuevo en un momento.
refusal-resume-in-thread = En este servidor se juega en hilos. Reanuda tu partida en su tablero, o con `/games` en un hilo libre.

## /help

help-newgame = `/newgame` empieza una partida o desafía a alguien
help-rules = `/rules` explica un juego
help-dm = También puedes jugar en un MD conmigo.
help-describe = Con un lector de pantalla, pulsa Describir en el tablero.
help =
    ### Stampede
    Juega a juegos de carreras con tu gente o contra la IA. Cada jugada es un botón.
help-start = Empezar una partida
