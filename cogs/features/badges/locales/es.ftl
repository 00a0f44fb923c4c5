# Machine-translated from en.ftl, which has the notes.

## Messages

badges = Insignias
badges-own = Tus insignias
badges-of = Insignias de { $player }
badges-to-earn = Aún por conseguir
badges-none = Aún no hay insignias en este juego.
badges-which-games = Las partidas contra la IA también cuentan. No cuentan las de otro tablero u otras losetas, ni una victoria por abandono.
badges-count =
    { $count ->
        [one] **{ $count }** insignia
       *[other] **{ $count }** insignias
    }
badges-new =
    { $count ->
        [one] Nueva insignia para { $player }:
       *[other] Nuevas insignias para { $player }:
    } { $badges }.
badges-new-own =
    { $count ->
        [one] Nueva insignia:
       *[other] Nuevas insignias:
    } { $badges }.

## The badges

badge-comeback = Remontada
badge-comeback-about = Gana después de que tu probabilidad baje del 10 %.
badge-rollercoaster = Montaña rusa
badge-rollercoaster-about = Gana después de que tu probabilidad caiga de más del 75 % a menos del 25 %.
badge-steady = Paso firme
badge-steady-about = Gana sin consejos y sin ninguna jugada que te cueste un 2 % o más.
badge-flawless = Impecable
badge-flawless-about = Juega una partida entera sin consejos y sin errores.
badge-giant-slayer = Matagigantes
badge-giant-slayer-about = Vence a la IA difícil sin consejos.
badge-crocodile = Cocodrilo
badge-crocodile-about = Empuja a tu rival a un río seis veces y gana.
badge-soaked = Hecho una sopa
badge-soaked-about = Gana después de caer seis veces en un río.
badge-rain-dancer = Danza de la lluvia
badge-rain-dancer-about = Gana después de que las lluvias lleguen dos veces para ti.
badge-lucky-hooves = Pezuñas con suerte
badge-lucky-hooves-about = Gana un punto en tres casillas de azar seguidas.
badge-photo-finish = Foto finish
badge-photo-finish-about = Llega a la Meta cuando a tu rival solo le falta una casilla.
badge-dust = Polvareda
badge-dust-about = Llega a la Meta antes de que tu rival cruce el segundo río.
badge-last-light = Última luz
badge-last-light-about = En Anochecer, ponte en cabeza en el último turno.
badge-last-to-first = De último a primero
badge-last-to-first-about = Gana desde el último puesto, a 12 casillas o más de la cabeza.
badge-wrong-way = A contramano
badge-wrong-way-about = Gana después de que el túnel te haga retroceder.
badge-muddy-boots = Botas embarradas
badge-muddy-boots-about = Gana después de atascarte tres veces.
badge-hide-and-seek = Escondite
badge-hide-and-seek-about = Gana después de tener que esconderte tres veces.
badge-friendly-fire = Fuego amigo
badge-friendly-fire-about = Haz retroceder a alguien por el túnel con tu carta.
badge-one-seat = Solo un asiento
badge-one-seat-about = Gana una carrera de ocho participantes o más.
badge-dead-heat = Desempate
badge-dead-heat-about = En Comando, gana el desempate con el dado.
badge-close-shave = Por los pelos
badge-close-shave-about = Gana después de tener al Depredador, una regla casera, a tres casillas o menos.
