## Commands

command-journey = viaje
command-journey-about = Juega nivel tras nivel contra ocho rivales, en privado

## The map

journey-heading =
    { $game ->
        [choppa] Las misiones del Choppa
       *[migration] El Viaje
    }
journey-map =
    { $game ->
        [choppa] Misiones del Choppa
       *[migration] Niveles de Migration
    }
journey-pitch =
    { $game ->
        [choppa] Cada casilla es una misión, con tres estrellas por ganar.
       *[migration] Cada casilla es un nivel, con tres estrellas por ganar.
    }
journey-stars = { $count } de { $of } estrellas
journey-title =
    { $game ->
        [choppa] Misión { $number }: { $level }
       *[migration] Nivel { $number }: { $level }
    }
journey-play =
    { $game ->
        [choppa] Jugar la misión { $number }
       *[migration] Jugar el nivel { $number }
    }
journey-go-on = Seguir jugando
journey-against = Contra { $rivals }
journey-earlier = Volver a jugar uno
journey-complete = Has ganado todas las estrellas de aquí. ¡Bien jugado!
journey-lesson = Primeros pasos
journey-lesson-about = Una partida corta que se explica mientras juegas.
journey-lesson-play = Aprender a jugar
journey-lesson-skip = Ya sé las reglas

## A level

journey-to-map = Mapa
journey-card-waits = Podrás jugarla cuando dejes la salida.
journey-goal-win = Gana
journey-goal-well = Juega bien
journey-allowance =
    { $percent ->
        [0] La segunda estrella no admite errores claros.
       *[other] La segunda estrella admite un { $percent } %.
    }
journey-goal-spoken =
    { $earned ->
        [1] Estrella ganada. { $goal }
       *[other] Estrella sin ganar. { $goal }
    }
journey-well-explained = Jugar bien es acertar al menos la mitad de tus decisiones y regalar en total pocas opciones de ganar, tengas la suerte que tengas.
refusal-journey-attempt-gone = Esa partida ya no existe. `/journey` muestra por dónde vas.
refusal-journey-closed = Aún no está abierto. Gana una estrella en la etapa anterior.

## The result

journey-won = ¡Ganas tú!
journey-caught = El Depredador te atrapó
journey-too-long = Nadie ganó a tiempo
journey-given-up =
    { $count ->
        [one] Tu error regaló un { $percent } % de opciones de ganar, demasiado para la segunda estrella.
       *[other] Tus { $count } errores fueron demasiado para la segunda estrella. El más caro regaló un { $percent } % de opciones de ganar.
    }
journey-kept = Con tus intentos anteriores, tienes { $count } de las 3 estrellas.
journey-need-star = Basta una estrella para seguir.
journey-well-no-choice = Esta vez, ninguna decisión tuya podía cambiar mucho.
journey-well-unlucky = No cometiste ningún error: solo te faltó suerte.
journey-well-finest = «{ $move }» fue una gran jugada: cualquier otra regalaba un { $percent } % o más.
journey-well-count =
    { $count ->
        [0] Llegaste hasta el final, y ya conoces el terreno.
       *[other] Acertaste { $count } de { $of } decisiones.
    }
journey-unlocked = Ya puedes añadir a { $rivals } a tus partidas.
journey-next =
    { $game ->
        [choppa] Siguiente misión
       *[migration] Siguiente nivel
    }
journey-again = Repetir

## The costliest move

journey-retry = Repetir tu peor jugada
journey-retry-ask = Aquí elegiste «{ $move }». ¿Encuentras una jugada mejor?
journey-retry-right = ¡Eso es!
journey-retry-wrong = Hay una jugada mejor.
journey-back = Volver al resultado

## Other screens

journey-profile-stars =
    { $count ->
        [one] **{ $count }** estrella del Viaje
       *[other] **{ $count }** estrellas del Viaje
    }
journey-profile-beaten = Ha vencido a **{ $rival }**
journey-invitation = Tu primera estrella está a unos minutos.
journey-invitation-go = Abrir el Viaje
help-journey = `/journey` te enseña nivel a nivel
