# Machine-translated from en.ftl, which has the notes.

## Commands

command-settings = ajustes
command-settings-about = Elige los canales, el ritmo, las reglas caseras y el idioma de este servidor
command-notifications = notificaciones
command-notifications-about = Elige qué puedo enviarte

## Messages

settings-title = Ajustes del servidor
settings-note = Cada cambio se guarda al instante y vale para las partidas que se abran desde ahora.
settings-channels = **Dónde se puede jugar**
settings-anywhere = Cualquier canal
settings-pace-live = Ritmo por defecto: en vivo
settings-pace-slow = Ritmo por defecto: lento
settings-live-seconds = Turno en vivo: { $time }
settings-slow-seconds = Turno lento: { $time }
settings-language-auto = Idioma: el del servidor
settings-language = Idioma: { $language }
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
prefer-title = Notificaciones
prefer-note = Valen para todos los servidores. Mi carta, en el tablero, siempre muestra tu carta.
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
