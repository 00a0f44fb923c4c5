# Machine-translated from en.ftl, which has the notes.

## Messages

unrated-user-install = Aquí no puntúa ni hay avisos. Si a alguien se le acaba el tiempo, el resto puede reclamar el turno o la partida.
user-install-behind = Ha contado, pero Discord no me dejó actualizar el tablero. Pulsa cualquiera de sus botones. Hasta entonces, el reloj está parado.
user-install-voted = Pediste terminar la partida. Terminará cuando todo el mundo acepte en el tablero.
user-install-help = Las demás personas no necesitan instalar nada. Aquí las partidas no puntúan ni envían avisos. Para salir de una o terminarla, pulsa Más en su tablero.
refresh = Actualizar
details = Detalles
show-board = Traer el tablero abajo
ask-to-end = Proponer terminar
already-playing = Ya estás en una partida de { $game } aquí.
start-another = Empezar otra
claim = Reclamar
claim-about =
    A { $player } se le acabó el tiempo. Puedes esperar o reclamar el turno, que jugará una IA. O { $duel ->
        [1] reclamar la partida y ganarla.
       *[0] sacar a esa persona de la partida.
    }
claim-turn = Reclamar el turno
claim-game =
    { $duel ->
        [1] Reclamar la partida
       *[0] Sacar de la partida
    }
claimed = Hecho. El tablero muestra lo que pasó.
refusal-claim-early = Aún queda tiempo. Podrás reclamar este turno <t:{ $time }:R>.
refusal-claim-own-turn = Es tu turno. Reclamar sirve cuando a otra persona se le acaba el tiempo.
refusal-claim-unshown = Puede que este turno no se viera en el tablero, así que su tiempo empieza de nuevo al mostrarse.
refusal-too-many-games = Estás en { $count } partidas en lugares donde no estoy, que es el máximo. Termina o abandona una primero: con Más, en su tablero.
user-install-privacy =
    Con cada partida de aquí a la que te unes o te desafían, Stampede guarda tu ID de Discord, tu nombre visible y tu idioma, y el lugar, las horas y las jugadas. No lee mensajes. Una partida así se borra 30 días después de terminar, o tras una semana, más o menos, sin jugadas.
    De los retos del día, guarda tus últimas respuestas y tus rachas, hasta que las borres.
    Los botones también abarcan tus datos en los servidores que tienen el bot.
