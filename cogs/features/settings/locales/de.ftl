# Machine-translated from en.ftl, which has the notes.

## Commands

command-settings = einstellungen
command-settings-about = Leg Kanäle, Tempo, Hausregeln und Sprache dieses Servers fest
command-notifications = benachrichtigungen
command-notifications-about = Lege fest, was ich dir schicken darf

## Messages

settings-title = Servereinstellungen
settings-note = Jede Änderung wird sofort gespeichert und gilt für Partien, die ab jetzt eröffnet werden.
settings-channels = **Wo gespielt werden darf**
settings-anywhere = Jeder Kanal
settings-pace-live = Standardtempo: live
settings-pace-slow = Standardtempo: langsam
settings-live-seconds = Ein Live-Zug: { $time }
settings-slow-seconds = Ein langsamer Zug: { $time }
settings-language-auto = Sprache: die des Servers
settings-language = Sprache: { $language }
settings-threads =
    { $on ->
        [1] Immer im Thread starten: an
       *[0] Immer im Thread starten: aus
    }
settings-tiles =
    { $on ->
        [1] Eigene Stampede-Grafik: an
       *[0] Eigene Stampede-Grafik: aus
    }
prefer-title = Benachrichtigungen
prefer-note = Das gilt auf jedem Server. „Meine Karte“ am Brett zeigt dir deine Karte immer.
prefer-card-dms =
    { $on ->
        [1] Karten-DMs: an
       *[0] Karten-DMs: aus
    }
prefer-pings =
    { $on ->
        [1] Pings: an
       *[0] Pings: aus
    }
