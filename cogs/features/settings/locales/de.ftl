# Machine-translated from en.ftl, which has the notes.

## Commands

command-settings = einstellungen
command-settings-about = Leg Terminplan, Kanäle, Hausregeln und Sprache dieses Servers fest
command-notifications = benachrichtigungen
command-notifications-about = Lege fest, was ich dir schicken darf

## Messages

settings-title = Servereinstellungen
settings-pitch = Richte regelmäßige Termine einmal ein, und ich führe sie für dich durch.
settings-games = **Wo und wie gespielt wird**
settings-page-channels = Kanäle
settings-page-times = Zugzeiten
settings-page-looks = Sprache und Bretter
settings-back = Zu den Einstellungen
settings-note = Jede Änderung wird sofort gespeichert und gilt für neue Partien.
settings-channels = **Wo gespielt werden darf**
    -# Ein Kanal schließt seine Threads ein, eine Kategorie ihre Kanäle.
settings-channels-deleted = Alle gewählten Kanäle wurden gelöscht, daher darf überall gespielt werden.
settings-time = **Zeit für einen Zug**
    -# Live-Partien spielt man am Stück, langsame über Tage. Wer eine Partie eröffnet, kann wählen.
settings-language-about = **Sprache öffentlicher Nachrichten**
    -# Sie gilt für Bretter und alles, was alle sehen. Private Antworten folgen der Discord-Sprache jeder Person.
settings-anywhere = Jeder Kanal
settings-pace-live = Standardtempo: live
settings-pace-slow = Standardtempo: langsam
settings-live-seconds = Ein Live-Zug: { $time }
settings-slow-seconds = Ein langsamer Zug: { $time }
settings-language-auto = Die Sprache des Servers
settings-tiles-about = **Bretter**
    -# Ohne die eigene Stampede-Grafik bestehen Bretter aus gewöhnlichen Emojis.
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
schedule-title = Terminplan
schedule-back = Zum Terminplan
schedule-set-up = Einrichten
schedule-change = Ändern
schedule-zone = Zeitzone
schedule-zone-now = { $city }, dort ist es jetzt { $clock }.
schedule-no-zone = Zeiten gelten in UTC, bis du deine Stadt nennst.
schedule-set-zone = Stadt nennen
schedule-city = Gib eine große Stadt in deiner Nähe ein, etwa Berlin oder Wien.
schedule-which-zone = Das passt zu mehreren Zeitzonen. Welche davon hat deine Uhrzeit?
schedule-optional = Du kannst meiner Rolle weitere Berechtigungen geben, musst es aber nicht.
prefer-title = Benachrichtigungen
prefer-note = **Auf jedem Server**
prefer-card-dms-about = Ich kann dir deine geheime Karte per DM schicken. „Meine Karte“ am Brett zeigt sie dir auch immer.
prefer-pings-about = Ich kann dich anpingen, wenn eine Partie dich braucht, etwa bei einer Herausforderung oder deinem Zug in einer langsamen Partie.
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
refusal-channels-out-of-sight = Auf diesem Server darf nur in Kanälen gespielt werden, die du oder ich nicht sehen können. Bitte die Serververwaltung, das zu ändern.
