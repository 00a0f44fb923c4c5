## Commands

command-play = spielen
command-play-about = Finde jemanden zum Spielen

## The three choices

pairing-choose = Gegen wen möchtest du spielen?
pairing-anyone = Irgendwer
pairing-server = Dieser Server
pairing-computer = Eine KI
pairing-players = { $number } Personen
pairing-players-range = { $fewest } oder { $most } Personen
pairing-in-dms = Eine Partie mit Menschen wird gewertet, und du spielst sie in deinen DMs mit mir.
pairing-made-up-name = Fremde sehen einen erfundenen Namen.
pairing-own-name = Fremde sehen deinen Namen.
pairing-slow = Langsame Partie
pairing-live = Live-Partie
pairing-show-name =
    { $on ->
        [1] Meinen Namen zeigen: an
       *[0] Meinen Namen zeigen: aus
    }
refusal-anyone-off = Partien mit Leuten von anderen Servern sind hier ausgeschaltet.
refusal-in-live-game = Du bist schon in einer Live-Partie, also spiel sie erst zu Ende. `/games` führt dich hin.
refusal-too-many-paired-games = Du bist schon in { $most } solchen Partien, also beende erst eine. `/games` zeigt sie.
refusal-dms-stopped = Discord lässt mich heute keine DMs senden, also kann ich dir niemanden suchen. `/newgame` geht weiterhin.

## Waiting

pairing-checking = Einen Moment. Ich prüfe, ob ich dir eine DM senden kann.
pairing-first-dm = 🔎 Du möchtest { $game } spielen. Sobald ich eine Partie finde, erscheint hier ihr Brett.
pairing-dms-closed = Ich konnte dir keine DM senden, und dort wäre dein Brett. Tippe auf den Namen eines gemeinsamen Servers, öffne die **Privatsphäreeinstellungen** und erlaube **Direktnachrichten**. Sind sie schon erlaubt, versuch es in einer Minute noch einmal.
pairing-try-again = Noch einmal
pairing-looking-anyone = Ich suche auf allen Servern und schicke dir das Brett als DM.
pairing-looking-server = Ich warte, bis andere auf deinem Server `/play` nutzen, und schicke dir das Brett als DM.
pairing-delayed = Du hast eine Partie abgebrochen, darum beginnt deine Suche { $time }.
pairing-until = Kommt niemand, endet die Suche { $time }.
pairing-shown-as = Du erscheinst als **{ $player }**.
pairing-meanwhile = Du kannst solange `/journey` spielen. `/daily` hat Rätsel.
pairing-cancel = Suche beenden
pairing-cancelled = Ich suche nicht mehr. `/play` beginnt eine neue Suche.
refusal-no-search = Diese Suche ist vorbei. Hat sie eine Partie gefunden, ist das Brett in deinen DMs. `/play` beginnt eine neue Suche.
pairing-found = Deine Partie hat begonnen. Das Brett ist in deinen DMs.
pairing-still-there = 🔔 Jemand ist bereit für { $game }. Bist du noch da? Ohne Antwort endet deine Suche { $time }.
pairing-here = Ich bin da
pairing-no-answer = Du hast nicht rechtzeitig geantwortet, also suche ich keine Partie { $game } mehr.
pairing-nobody = Für { $game } kamen nicht genug Leute, also suche ich nicht mehr. Du kannst stattdessen gegen eine KI spielen.
pairing-again = Neu suchen

## The board and the result

pairing-you-are = Du bist { $player }.
pairing-new-opponent = Neuer Gegner
pairing-walkover = Der Sieg ist kampflos und zählt nicht: Die Partie wurde aufgegeben, bevor alle { $turns } Züge hatten.
pairing-left-early = Wer mit weniger als { $turns } Zügen gegangen ist, bringt den anderen keine Wertung.
pairing-met-too-often = Nur die ersten { $games } Partien am Tag gegen dieselbe Person werden gewertet.

## Blocking

pairing-avoid = Nicht mehr mit ihnen spielen
pairing-block-whom = Wen möchtest du nicht mehr treffen?
pairing-is-blocked = Ich bringe dich nicht mehr mit { $player } zusammen.
pairing-block-secret = Die Person erfährt nichts davon.
pairing-block = { $player } blockieren
pairing-unblock = { $player } freigeben
pairing-blocked = Blockiert: { $number }
pairing-unblock-question = Darf ich dich wieder mit allen zusammenbringen, die du blockiert hast?
pairing-unblock-all = Alle freigeben
refusal-nobody-to-block = Deine Gegner haben ihre Daten gelöscht, also gibt es niemanden zu blockieren.

## /settings, /stats and /help

pairing-setting-title = **Andere Server**
pairing-setting-about = Mit `/play` können Mitglieder Fremde treffen, unter erfundenen Namen und ohne Chat.
pairing-setting =
    { $on ->
        [1] Mit allen spielen: an
       *[0] Mit allen spielen: aus
    }
pairing-profile = Wertung **{ $rating }** in { $game }, über alle Server
help-play = `/play` sucht dir einen Gegner
