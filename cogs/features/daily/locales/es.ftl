# Machine-translated from en.ftl, which has the notes.

## Commands

command-daily = retos
command-daily-about = Los tres retos de hoy, en privado: encuentra la mejor jugada

## Messages

daily-title = Retos del día
daily-number = Reto { $number } de 3: { $grade }
daily-easy = Fácil
daily-medium = Medio
daily-hard = Difícil
daily-ask = Encuentra la mejor jugada. Tienes un intento.
daily-right = ¡Encontraste la mejor jugada!
daily-wrong = Había una jugada mejor.
daily-next = Siguiente
daily-result = Resultado
daily-score = { $count } de 3 bien
daily-streak =
    { $count ->
        [one] La racha es de 1 día.
       *[other] La racha es de { $count } días.
    }
daily-streak-rule = Un día cuenta si respondes los tres, aciertes o no. Tu racha solo termina si faltas dos días seguidos, sin contar los días en que estuve sin conexión.
daily-following = Habrá nuevos retos { $time }.
daily-entered = El mensaje de mañana en este servidor cuenta tu resultado y nombra a los mejores.
daily-again = Vuelve a ver un reto:
daily-share = Compartir
daily-copy = No puedes escribir en este canal. Aquí tienes tu resultado para copiarlo:
daily-new-day = Ese día terminó, así que ahora ves los retos de hoy.
daily-play = Jugar los retos de hoy
daily-pitch = ¿Encuentras la mejor jugada en tres posiciones de { $game }? Tienes un intento en cada una.
daily-yesterday = Ayer en este servidor
daily-people =
    { $count ->
        [one] 1 persona acertó
       *[other] { $count } personas acertaron
    } { $score } de 3.
daily-post = Mensaje diario
daily-post-about = Cada día publico un botón para los retos, con los resultados de ayer en este servidor. No avisa a nadie. Los retos cambian a medianoche UTC.
daily-post-off = El mensaje diario está desactivado.
daily-post-gone = El mensaje diario está desactivado, porque se borró su canal.
daily-post-on = Se publica en { $channel }. El próximo llega a las { $clock }, { $time }.
daily-post-midnight = Cada día a medianoche UTC
daily-post-hour = Cada día a las { $clock } ({ $city })
daily-post-refused = No pude publicar en { $channel }. Revisa mis permisos allí. Lo intentaré de nuevo { $time }.
daily-post-here = Publicar en este canal
daily-post-stop = Desactivar
daily-best-streak = Tu récord es de { $count }.
daily-best =
    { $count ->
        [0] El mejor resultado fue para { $player }.
       *[other] El mejor resultado fue para { $player } y { $count } más.
    }
daily-settings = Puedo publicar los retos del día en un canal cada día.
refusal-daily-over = Ese panel ya no está al día. `/daily` tiene los retos de hoy.
refusal-daily-shared = Acabas de compartir tu resultado aquí.

## /help

help-daily = `/daily` trae tres retos al día

## A puzzle's answer

puzzle-after-yours = Así queda el tablero tras tu jugada.
puzzle-after-best = Así queda el tablero tras la mejor jugada.
puzzle-show-best = Ver la mejor jugada
puzzle-show-yours = Ver mi jugada
puzzle-theme = Tema: **{ $theme }**
puzzle-theme-crossing = Cruza mientras puedas
puzzle-theme-grazing = Un punto seguro
puzzle-theme-wild = Un riesgo que compensa
puzzle-theme-wading = Mojarse los pies
puzzle-theme-reach = Ponerse a tiro
puzzle-theme-safety = Fuera de peligro
puzzle-theme-ducking = Al agua
puzzle-theme-trap = Tender una trampa
puzzle-theme-spoiling = Obligar a arriesgar
puzzle-theme-holding-back = Frenar al rival
puzzle-theme-last-defence = La última defensa
puzzle-theme-dusk = Delante al anochecer
puzzle-theme-card = El momento de tu carta
puzzle-theme-small-die = Menos es más
puzzle-theme-big-die = A toda marcha
puzzle-theme-judgement = Cuestión de criterio

## Practice

practice-open = Seguir practicando
practice-number = Reto de práctica { $number }
practice-own = Reto de práctica { $number }, de una partida tuya
practice-over = Ya dejaste atrás ese reto.
practice-rating =
    { $way ->
        [up] Tu nivel de retos sube { $count }, a **{ $rating }**.
        [down] Tu nivel de retos baja { $count }, a **{ $rating }**.
       *[same] Tu nivel de retos sigue en **{ $rating }**.
    }
practice-profile = Nivel de retos **{ $rating }**
daily-profile =
    { $count ->
        [one] **1** día de retos
       *[other] **{ $count }** días seguidos de retos
    }

## The daily reminder

reminder-title = Recordatorio
reminder-ask = ¿Te recuerdo los retos cada día a las **{ $time }**?
reminder-shift = { $hours } h
reminder-start = Sí, a esa hora
reminder-stop = Desactivar
reminder-on = Te recuerdo los retos del día a las **{ $time }**.
reminder-ask-zone = Seguir el horario de verano
reminder-zone = Sigue la hora de { $city }.
reminder-off = Tu recordatorio de los retos del día está desactivado.
reminder-about = La hora es la de tu zona horaria. El recordatorio es un MD, así que debes permitir mis MD. No llega si ya jugaste ese día, y se detiene si ignoras { $count } seguidos.
reminder-dm = Los tres retos de hoy te esperan.
reminder-ignored = No jugaste tras mis últimos { $count } recordatorios, así que los desactivé. Puedes volver a activarlos cuando quieras.
