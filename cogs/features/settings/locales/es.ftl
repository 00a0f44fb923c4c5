# Machine-translated from en.ftl, which has the notes.

## Commands

command-settings = ajustes
command-settings-about = Elige el calendario, los canales, las reglas caseras y el idioma de este servidor
command-notifications = notificaciones
command-notifications-about = Elige qué puedo enviarte

## Messages

settings-title = Ajustes del servidor
settings-pitch = Configura una vez las citas habituales, y yo me encargo de ellas.
settings-games = **Dónde y cómo se juega**
settings-page-channels = Canales
settings-page-times = Tiempos de turno
settings-page-looks = Idioma y tableros
settings-back = Volver a los ajustes
settings-note = Cada cambio se guarda al instante y vale para las partidas nuevas.
settings-channels = **Dónde se puede jugar**
    -# Un canal incluye sus hilos, y una categoría, sus canales.
settings-channels-deleted = Se borraron todos los canales elegidos, así que se puede jugar en cualquiera.
settings-time = **Tiempo por turno**
    -# Las partidas en vivo se juegan de una vez, y las lentas duran días. Quien abre una puede elegir.
settings-language-about = **Idioma de los mensajes públicos**
    -# Vale para los tableros y todo lo que ve todo el mundo. Las respuestas privadas usan el idioma de Discord de cada persona.
settings-anywhere = Cualquier canal
settings-pace-live = Por defecto: en vivo
settings-pace-slow = Por defecto: lento
settings-live-seconds = Turno en vivo: { $time }
settings-slow-seconds = Turno lento: { $time }
settings-language-auto = El idioma del servidor
settings-tiles-about = **Tableros**
    -# Sin los dibujos de Stampede, los tableros usan emojis normales.
settings-threads =
    { $on ->
        [1] Empezar siempre en un hilo: sí
       *[0] Empezar siempre en un hilo: no
    }
settings-tiles =
    { $on ->
        [1] Dibujos de Stampede: sí
       *[0] Dibujos de Stampede: no
    }
schedule-title = Calendario
schedule-back = Volver al calendario
schedule-set-up = Configurar
schedule-change = Cambiar
schedule-zone = Zona horaria
schedule-zone-now = { $city }, donde el reloj marca { $clock }.
schedule-no-zone = Las horas van en UTC hasta que indiques tu ciudad.
schedule-set-zone = Indicar tu ciudad
schedule-city = Escribe una ciudad grande cercana, como Madrid o Bogotá.
schedule-which-zone = Eso encaja con varias zonas horarias. ¿Cuál de estas tiene tu hora?
schedule-optional = Puedes dar más permisos a mi rol, aunque no hace falta.
prefer-title = Notificaciones
prefer-note = **En todos los servidores**
prefer-card-dms-about = Puedo enviarte tu carta secreta por MD. «Mi carta», en el tablero, también la muestra siempre.
prefer-pings-about = Puedo avisarte cuando una partida te necesita, como en un desafío o en tu turno de una partida lenta.
prefer-card-dms =
    { $on ->
        [1] Carta por MD: sí
       *[0] Carta por MD: no
    }
prefer-pings =
    { $on ->
        [1] Avisos: sí
       *[0] Avisos: no
    }
refusal-channels-out-of-sight = En este servidor solo se puede jugar en canales que tú o yo no podemos ver. Pide a quien gestiona el servidor que lo cambie.
