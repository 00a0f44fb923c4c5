# Machine-translated from en.ftl, which has the notes.

## Messages

unrated-user-install = Aquí las partidas no puntúan ni envían avisos.
user-install-behind = Ha contado, pero Discord no me dejó actualizar el tablero. Pulsa cualquiera de sus botones. Hasta entonces, el reloj está parado.
user-install-voted = Pediste terminar la partida. Terminará cuando todo el mundo acepte en el tablero.
user-install-help = Las demás personas no necesitan instalar nada. Aquí las partidas no puntúan ni envían avisos. Para salir de una o terminarla, pulsa Más en su tablero.
refresh = Actualizar
show-board = Traer el tablero abajo
ask-to-end = Proponer terminar
already-playing = Ya estás en una partida de { $game } aquí.
start-another = Empezar otra
claim = Reclamar por demora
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
refusal-claim-early = Aún queda tiempo. Si no pasa nada, podrás reclamar este turno <t:{ $time }:R>. Entonces podrás hacer que lo juegue una IA o sacar a esa persona de la partida.
refusal-claim-own-turn = Es tu propio turno. Ese botón sirve cuando a otra persona se le acaba el tiempo.
refusal-claim-unshown = Puede que el tablero no mostrara a quién le toca, así que esa persona vuelve a tener todo su tiempo.
refusal-too-many-games = Puedes estar en { $count } partidas como máximo en MD y en servidores donde no estoy. Termina o deja una primero. Se sale desde la sala, o con «Más» en el tablero.
user-install-privacy =
    Con cada partida de aquí a la que te unes o te desafían, Stampede guarda:
    - tu ID de Discord, tu nombre visible y tu idioma;
    - el lugar, las horas y las jugadas de la partida.

    Una partida así se borra 30 días después de terminar, o tras más o menos una semana sin jugadas. Tus insignias, tus últimas respuestas, tus rachas, tu nivel y tu recordatorio de los retos se guardan hasta que los borres. Lo mismo vale para tu progreso en el Viaje.
    -# Stampede no lee mensajes. Los botones también abarcan tus datos en los servidores que tienen el bot.
