# Machine-translated from en.ftl, which has the notes.

## Commands

command-privacy = datenschutz
command-privacy-about = Sieh ein, exportiere oder lösche, was über dich gespeichert ist

## Messages

privacy-title = Deine Daten
privacy-stored =
    Stampede speichert:
    - deine Discord-ID, deinen Anzeigenamen und deine Sprache, zu jeder Partie, der du beitrittst oder zu der du herausgefordert wirst;
    - deine ID, solange eine Lobby offen ist, aus der du entfernt wurdest;
    - Server, Kanal, Zeiten und Züge jeder Partie;
    - deine Siege und deinen Platz in der Warteschlange, zu jeder Runde eines Abends;
    - deine Teilnahme und Ergebnisse in jedem Turnier und jeder Liga;
    - deine Podestplätze, und ob du eine Champion-Rolle hast;
    - die wöchentlichen Turniere, an die du erinnert werden willst;
    - deine Wertungen, Ergebnisse und Genauigkeit auf jedem Server;
    - deine Antworten, Ergebnisse, Serie und Wertung bei den Rätseln und die Uhrzeit deiner Erinnerung;
    - deine Abzeichen;
    - deine Sterne und letzten Versuche auf der Reise;
    - deine Suche, Wertung, Blockierungen und abgebrochenen Partien aus dem Spiel mit Fremden;
    - welche Benachrichtigungen du willst.

    Es liest keine Nachrichten. Die Daten eines Servers werden 30 Tage, nachdem der Bot von dort entfernt wurde, gelöscht.
privacy-export = Meine Daten exportieren
privacy-erase = Meine Daten löschen
privacy-policy = Datenschutzerklärung
privacy-exported = Hier ist alles, was über dich gespeichert ist. Laufende Partien fehlen, weil sie Geheimnisse enthalten.
privacy-export-waits = Gerade wird ein anderer Export erstellt. Deiner erscheint hier, sobald er an der Reihe ist.
privacy-export-goes-on = Deine Daten sind zu groß für eine Datei. Hier ist ein Teil davon, der nächste folgt.
refusal-export-under-way = Dein Export ist schon unterwegs. Du musst nicht noch einmal drücken.
refusal-exports-busy = Es warten zu viele Exporte. Versuch es in einer Minute noch einmal.
privacy-confirm = Deine Daten auf allen Servern löschen? Du verlässt alle deine Partien, verlierst deine Wertungen und wirst im Verlauf der anderen anonym. Schon in Discord gepostete Nachrichten behalten deinen Namen, außer Podesten. Das lässt sich nicht rückgängig machen.
privacy-erased = Deine Daten wurden gelöscht. Schon in Discord gepostete Nachrichten bleiben unverändert, außer Podesten.
